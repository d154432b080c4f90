// Package browsertest drives an installed Chromium or Firefox for tests, over WebDriver BiDi.
package browsertest

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
)

// Browser is a headless browser, which lasts until its test ends.
type Browser struct {
	t       *testing.T
	session *session
}

// object is a JSON object of the protocol.
type object = map[string]any

// Chromium starts one, through chromedriver.
func Chromium(t *testing.T) Browser {
	t.Helper()
	args := []string{
		"--headless", "--disable-gpu", "--hide-scrollbars", "--disable-component-update", "--force-prefers-reduced-motion",
		"--user-data-dir=" + profile(t),
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", // A page that wanted another host would fail.
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium will not start as root with it.
	}
	return start(t, object{"goog:chromeOptions": object{"args": args}}, "chromedriver", "--port=0")
}

// Firefox starts one, under Debian's name for it or its own.
func Firefox(t *testing.T) Browser {
	t.Helper()
	dir := profile(t)
	must(t, os.WriteFile(filepath.Join(dir, "user.js"), []byte(`
		user_pref("network.dns.disabled", true);
		user_pref("ui.prefersReducedMotion", 1);`), 0o600))
	program := "firefox-esr"
	if _, err := exec.LookPath(program); err != nil {
		program = "firefox"
	}
	return start(t, object{}, program, "--headless", "--no-remote", "--profile", dir, "--remote-debugging-port=0")
}

// profile is not t.TempDir, which fails the test if a dying browser writes one more file.
func profile(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "clinch-browser") //nolint:usetesting // see above
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

var listening = regexp.MustCompile(`(?:successfully on port |BiDi listening on ws://127.0.0.1:)(\d+)`)

func start(t *testing.T, capabilities object, program string, args ...string) Browser {
	t.Helper()
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})

	for lines := bufio.NewScanner(output); lines.Scan(); {
		if port := listening.FindStringSubmatch(lines.Text()); port != nil {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			b := Browser{t, dial(t, "ws://127.0.0.1:"+port[1]+"/session")}
			b.Call("session.new", object{"capabilities": object{"alwaysMatch": capabilities}})
			b.Call("session.subscribe", object{"events": []string{"log.entryAdded", "network.responseCompleted"}})
			b.Call("script.addPreloadScript", object{
				"functionDeclaration": `() => addEventListener("securitypolicyviolation", (e) => console.error("breach of", e.violatedDirective))`,
			})
			return b
		}
	}
	t.Fatalf("%s stopped before it listened", program)
	return Browser{}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
