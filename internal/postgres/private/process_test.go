package private

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

// With this variable set, the test binary stands in for the real server.
const serveVariable = "PRIVATE_TEST_SERVE"

// installed is a link to a copy of the test binary that has the supervisor
// beside it, as after `make install`. Any user may run it.
var installed string

func TestMain(m *testing.M) {
	if dir := os.Getenv(serveVariable); dir != "" {
		serve(dir)
		return
	}
	prefix, err := os.MkdirTemp("/tmp", "clinch-install-")
	if err == nil {
		err = install(prefix)
	}
	code := 1
	if err == nil {
		code = m.Run()
	}
	if err := errors.Join(err, os.RemoveAll(prefix)); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

// serve prints the database's address or an error, and runs until its input ends.
func serve(dir string) {
	syscall.Umask(0o077) // the strictest that a hardened machine sets
	server, err := Start(context.Background(), dir)
	if err != nil {
		fmt.Printf("%q\n", err)
		return
	}
	fmt.Println(server.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	if err := server.Close(); err != nil {
		log.Fatal(err)
	}
}

func install(prefix string) error {
	supervisor, err := findSupervisor(context.Background())
	if err != nil {
		return err
	}
	installed = filepath.Join(prefix, "clinch")
	const script = `mkdir "$0/real" && cp "$1" "$0/real/clinch" && cp "$2" "$0/real/clinch-supervisor" &&
		ln -s real/clinch "$0/clinch" && chmod -R a+rX "$0"`
	return exec.Command("/bin/sh", "-c", script, prefix, os.Args[0], supervisor).Run()
}

// process is a stand-in server.
type process struct {
	cmd   *exec.Cmd
	input io.Closer
	lines *bufio.Reader
}

func spawn(t *testing.T, account system.Account, program, dir string) *process {
	t.Helper()
	cmd := account.Command(context.WithoutCancel(t.Context()), program) // outside any Go module
	cmd.Env = append(cmd.Env, serveVariable+"="+dir)
	cmd.Stderr = t.Output()
	input, err := cmd.StdinPipe()
	check(t, err)
	output, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	p := &process{cmd: cmd, input: input, lines: bufio.NewReader(output)}
	t.Cleanup(func() { _ = p.stop() })
	return p
}

// answer waits for the address or the error.
func (p *process) answer() string {
	line, _ := p.lines.ReadString('\n')
	return strings.TrimSpace(line)
}

func (p *process) stop() error { return errors.Join(p.input.Close(), p.cmd.Wait()) }

// eachAccount runs a test as the current user, and if that is root, as an
// ordinary user too. The data directory has mode 0700 and an awkward name.
func eachAccount(t *testing.T, newDir func(*testing.T) string, test func(t *testing.T, account system.Account, dir string)) {
	t.Helper()
	accounts := map[string]system.Account{"current": current()}
	if os.Geteuid() == 0 {
		nobody, err := system.Lookup("nobody")
		check(t, err)
		accounts["ordinary"] = nobody
	}
	for name, account := range accounts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := newDir(t)
			if !account.IsCurrent() {
				check(t, exec.Command("chown", "-R", fmt.Sprintf("%d:%d", account.UID, account.GID), dir).Run())
			}
			test(t, account, dir)
		})
	}
}

// initialized is a data directory that has been started once, by the current user.
var initialized = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(filepath.Dir(installed), "data")
	server, err := Start(context.Background(), dir)
	if err != nil {
		return "", err
	}
	return dir, server.Close()
})

// usedDir is tempDir for a test that is not about the first start, which is slow.
func usedDir(t *testing.T) string {
	t.Helper()
	original, err := initialized()
	check(t, err)
	dir := tempDir(t)
	check(t, exec.Command("cp", "-Rp", original+"/.", dir).Run())
	return dir
}

func current() system.Account {
	return system.Account{UID: uint32(os.Geteuid()), GID: uint32(os.Getegid())}
}

func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "clinch's données ") //nolint:usetesting // PostgreSQL's user cannot enter t.TempDir's parent.
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// query runs statements and returns the first value of the last one.
func query(t *testing.T, url, sql string) string {
	t.Helper()
	conn, err := pgconn.Connect(t.Context(), url)
	if err != nil {
		t.Fatalf("connect to %s: %v", url, err)
	}
	defer conn.Close(t.Context())
	results, err := conn.Exec(t.Context(), sql).ReadAll()
	check(t, err)
	return string(results[len(results)-1].Rows[0][0])
}

const storeHold = "CREATE TABLE holds AS SELECT 'headlock' AS name; SELECT name FROM holds"

func wantHold(t *testing.T, url string) {
	t.Helper()
	if got := query(t, url, "SELECT name FROM holds"); got != "headlock" {
		t.Errorf("the stored hold is %q", got)
	}
}

// pids returns the process ids of a running PostgreSQL and its supervisor.
func pids(t *testing.T, dir string) (postgres, supervisor int) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, clusterDir, "postmaster.pid"))
	check(t, err)
	_, err = fmt.Sscan(string(content), &postgres)
	check(t, err)
	// Small Linux systems have no ps, and macOS has no /proc.
	const parent = `awk '/^PPid:/ { print $2 }' "/proc/$0/status" || ps -o ppid= -p "$0"`
	output, err := exec.Command("/bin/sh", "-c", parent, strconv.Itoa(postgres)).Output()
	check(t, err)
	_, err = fmt.Sscan(string(output), &supervisor)
	check(t, err)
	return postgres, supervisor
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func exists(names ...string) bool {
	_, err := os.Stat(filepath.Join(names...))
	return err == nil
}
