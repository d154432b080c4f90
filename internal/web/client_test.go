//go:build external

package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// TestClientCore runs the core in Node.js, which has no DOM, through a proxy that drops and hangs.
func TestClientCore(t *testing.T) {
	owner := apptest.NewOwner(t)
	node := exec.CommandContext(t.Context(), "node", "--test", "--test-reporter=spec", "clienttest/moves.test.js", "clienttest/stream.test.js")
	node.Env = append(os.Environ(), "CLINCH_URL="+owner.URL, "CLINCH_API_KEY="+owner.Token)
	output, err := node.CombinedOutput()
	t.Logf("%s", output)
	if err != nil {
		t.Fatal(err)
	}
}

func TestClientCoreCanBeImportedFromElsewhere(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html><h1>Mine</h1>") }))
	t.Cleanup(elsewhere.Close)
	manual, err := os.ReadFile("../../docs/clients.md")
	if err != nil {
		t.Fatal(err)
	}
	script := regexp.MustCompile("(?s)```js\n(.*?)```").FindSubmatch(manual)[1]

	page := browsertest.Chromium(t).Visit(elsewhere.URL)
	page.Sees("h1", "Mine")
	page.Runs(fmt.Sprintf("(async (server, token, id) => {%s})(%q, %q, %q)", script, server.URL, fight.Seat("player", "ilse").Token, fight.ID))
	want(t, fight, "prompts.0.combatant", "tomas")
}
