package browsertest

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Visitor is one person's window, with storage of its own. An exception, a breach of the
// content security policy or a response of 400 or more fails the test.
type Visitor struct {
	Browser
	// Window is the id of its browsing context.
	Window string
	user   string
}

// Visit opens url on a desktop. Complaints that hold an expected text are let through.
func (b Browser) Visit(url string, expected ...string) Visitor {
	b.t.Helper()
	return Visitor{Browser: b, user: b.Call("browser.createUserContext", object{}).Get("userContext").Str}.AlsoOpens(url, expected...)
}

// AlsoOpens is like Visit, in another window of the same person.
func (v Visitor) AlsoOpens(url string, expected ...string) Visitor {
	v.t.Helper()
	v.Window = v.Call("browsingContext.create", object{"type": "window", "userContext": v.user}).Get("context").Str
	v.session.listeners.Store(v.Window, func(complaint string) {
		if !slices.ContainsFunc(expected, func(text string) bool { return strings.Contains(complaint, text) }) {
			v.t.Errorf("the browser complains: %s", complaint)
		}
	})
	v.Resizes(1440, 900)
	v.Call("browsingContext.navigate", object{"context": v.Window, "url": url, "wait": "none"})
	return v
}

// Reloads loads the page again.
func (v Visitor) Reloads() {
	v.t.Helper()
	v.Call("browsingContext.reload", object{"context": v.Window, "wait": "complete"})
}

// Resizes sets the size of the page.
func (v Visitor) Resizes(width, height int) {
	v.t.Helper()
	v.Call("browsingContext.setViewport", object{"context": v.Window, "viewport": object{"width": width, "height": height}})
}

// Find is a script's expression for the first element that matches and holds the text.
func Find(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find((e) => e.textContent.includes(%q))", selector, text)
}

// evaluate returns a script's result as text, or an element's id.
func (v Visitor) evaluate(script string) (string, error) {
	reply, err := v.session.call(v.t.Context(), "script.evaluate",
		object{"expression": script, "target": object{"context": v.Window}, "awaitPromise": true})
	if thrown := reply.Get("exceptionDetails.text"); thrown.Exists() {
		return "", errors.New(thrown.Str)
	}
	if element := reply.Get("result.sharedId"); element.Exists() {
		return element.Str, nil
	}
	return reply.Get("result.value").String(), err
}

// Runs runs a script once, and returns its result as text.
func (v Visitor) Runs(script string) string {
	v.t.Helper()
	result, err := v.evaluate(script)
	must(v.t, err)
	return result
}

// Until waits for a script's expression to be truthy, across page loads too, and returns it as text.
func (v Visitor) Until(expression string) string {
	v.t.Helper()
	return v.await(expression, func() (string, error) { return v.evaluate("(" + expression + `) || ""`) })
}

func (v Visitor) await(what string, try func() (string, error)) string {
	v.t.Helper()
	for start := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		result, err := try()
		if err == nil && result != "" {
			return result
		}
		if time.Since(start) > patience {
			shown, _ := v.evaluate(`(document.querySelector("dialog:last-of-type")?.innerText ?? "") + "\n" + document.body.innerText`)
			v.t.Fatalf("waited in vain for %s (error: %v)\nThe page shows:\n%.1500s", what, err, shown)
		}
	}
}

// Sees waits for an element that matches and holds the text.
func (v Visitor) Sees(selector, text string) {
	v.t.Helper()
	v.Until(Find(selector, text))
}

// SeesNo waits until there is none.
func (v Visitor) SeesNo(selector, text string) {
	v.t.Helper()
	v.Until("!" + Find(selector, text))
}

// Uploads picks a file with this content in the last file field of the page.
func (v Visitor) Uploads(name, content string) {
	v.t.Helper()
	path := filepath.Join(v.t.TempDir(), name)
	must(v.t, os.WriteFile(path, []byte(content), 0o600))
	field := v.Until(`[...document.querySelectorAll("input[type=file]")].at(-1)`)
	v.Call("input.setFiles", object{"context": v.Window, "element": object{"sharedId": field}, "files": []string{path}})
}

// Downloads presses a button, and returns the content of the file that it must save.
func (v Visitor) Downloads(button, name string) string {
	v.t.Helper()
	dir := v.t.TempDir()
	v.Call("browser.setDownloadBehavior",
		object{"downloadBehavior": object{"type": "allowed", "destinationFolder": dir}, "userContexts": []string{v.user}})
	v.Presses(button)
	return v.await(name, func() (string, error) {
		content, err := os.ReadFile(filepath.Join(dir, name))
		return string(content), err
	})
}

// Screenshot saves a PNG of the page, from top to bottom.
func (v Visitor) Screenshot(path string) {
	v.t.Helper()
	reply := v.Call("browsingContext.captureScreenshot", object{"context": v.Window, "origin": "document"})
	picture, err := base64.StdEncoding.DecodeString(reply.Get("data").Str)
	must(v.t, err)
	must(v.t, os.WriteFile(path, picture, 0o600))
}
