//go:build external

package examples_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

const grapple = `{"type": "grapple", "actor": "ilse", "target": "tomas", "dice": {"ilse": {"pool": {"successes": 8}}}}`

func TestTypeScriptClient(t *testing.T) {
	server := apptest.Start(t)
	page := httptest.NewServer(http.FileServer(http.Dir(buildClient(t))))
	t.Cleanup(page.Close)

	// join seats Tomas's player on the page's origin, with a proxy before the server.
	join := func(t *testing.T) (apptest.Fight, browsertest.Visitor, *browsertest.Network) {
		t.Helper()
		fight := server.In(t).Create(`{"ruleset": "vampire", "seed": "alley", "combatants": [
			{"id": "ilse", "name": "<b>Ilse</b>", "sheet": {"strength": 4, "dexterity": 2, "stamina": 3}},
			{"id": "tomas", "dice": "manual", "sheet": {"strength": 2, "dexterity": 3, "stamina": 2}}]}`)
		front := browsertest.NewNetwork(t, server.URL)
		player := browsertest.Chromium(t).Visit(page.URL, "favicon", front.URL)
		player.Fills("server", front.URL)
		player.Runs("delete Crypto.prototype.randomUUID") // as on plain HTTP, away from loopback
		player.Fills("token", fight.Seat("player", "tomas").Token+browsertest.Enter)
		player.Sees("li", "tomas")
		return fight, player, front
	}

	t.Run("follows the stream and answers prompts", func(t *testing.T) {
		fight, player, _ := join(t)
		fight.Do(grapple)
		player.Presses("Dodge")
		finish(t, fight, player)
	})

	t.Run("retries with the same key when a response is lost", func(t *testing.T) {
		fight, player, front := join(t)
		fight.Do(grapple)
		front.Always("POST /commands", browsertest.DropAnswer)
		player.Presses("Dodge")
		player.Sees("#status", "No answer yet")
		front.Recover()
		player.SeesNo("#status", "No answer yet")
		player.Until(`document.getElementById("notice").textContent === ""`)
		finish(t, fight, player)
	})

	t.Run("opens the stream again after a 502", func(t *testing.T) {
		fight, player, front := join(t)
		front.GoDown()
		player.Sees("#status", "out of reach")
		fight.Do(grapple)
		front.Recover()
		player.Presses("Dodge")
		finish(t, fight, player)
	})

	t.Run("stops when its seat is revoked", func(t *testing.T) {
		fight, player, _ := join(t)
		fight.OK(http.MethodDelete, "/seats/"+fight.All("seats")[0].Get("id").String(), "")
		player.Sees("#notice", "This seat is gone")
	})
}

// finish answers the grapple's second prompt, and wants each event on the page once.
func finish(t *testing.T, fight apptest.Fight, player browsertest.Visitor) {
	t.Helper()
	player.Presses("Leave it to the server")
	player.Sees("li", "tomas, held")

	var log []string
	for _, event := range fight.All("events") {
		log = append(log, event.Get("text").String())
	}
	want, _ := json.Marshal(strings.Join(log, "\n"))
	player.Until(fmt.Sprintf(`[...document.querySelectorAll("#log p")].map((p) => p.textContent).join("\n") === %s`, want))
}

// buildClient builds a copy, so as not to disturb the node_modules of the work tree.
func buildClient(t *testing.T) (publicDir string) {
	t.Helper()
	root := t.TempDir()
	dir, core := filepath.Join(root, "examples/typescript"), filepath.Join(root, "internal/web")
	build(t, ".", "mkdir", "-p", dir, core)
	build(t, ".", "cp", "-R", "../internal/web/client", core)
	build(t, "typescript", "cp", "-R", "package.json", "package-lock.json", "tsconfig.json", "public", "src", dir)
	build(t, dir, "npm", "ci", "--prefer-offline", "--no-audit", "--no-fund")
	build(t, dir, "npm", "run", "build")
	return filepath.Join(dir, "public")
}
