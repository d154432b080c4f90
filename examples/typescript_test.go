//go:build external

package examples_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

const grapple = `{"type": "grapple", "actor": "ilse", "target": "tomas", "dice": {"ilse": {"pool": {"successes": 9}}}}`

func TestTypeScriptClient(t *testing.T) {
	server := apptest.Start(t)
	page := httptest.NewServer(http.FileServer(http.Dir(buildClient(t))))
	t.Cleanup(page.Close)

	// join seats Tomas's player on the page's origin, with a proxy before the server.
	join := func(t *testing.T) (apptest.Fight, browsertest.Visitor, *proxy) {
		t.Helper()
		fight := server.In(t).Create(`{"ruleset": "vampire", "seed": "alley", "combatants": [
			{"id": "ilse", "name": "<b>Ilse</b>", "sheet": {"strength": 4, "dexterity": 2, "stamina": 3}},
			{"id": "tomas", "dice": "manual", "sheet": {"strength": 2, "dexterity": 3, "stamina": 2}}]}`)
		front := startProxy(t, server.URL)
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
		dodge(t, fight, player)
	})

	t.Run("retries with the same key when a response is lost", func(t *testing.T) {
		fight, player, front := join(t)
		front.losesReplies.Store(true)
		fight.Do(grapple)
		dodge(t, fight, player)
		await(t, front.replayed, "a command to be sent again with its key")
	})

	t.Run("opens the stream again after a 502", func(t *testing.T) {
		fight, player, front := join(t)
		front.isDown.Store(true)
		front.CloseClientConnections()
		await(t, front.turnedAway, "the stream to get a 502")
		fight.Do(grapple)
		front.isDown.Store(false)
		dodge(t, fight, player)
	})

	t.Run("stops when its seat is revoked", func(t *testing.T) {
		fight, player, _ := join(t)
		fight.OK(http.MethodDelete, "/seats/"+fight.All("seats")[0].Get("id").String(), "")
		player.Sees("#notice", "This seat is gone")
	})
}

// dodge answers both of the grapple's prompts, and wants each event on the page once.
func dodge(t *testing.T, fight apptest.Fight, player browsertest.Visitor) {
	t.Helper()
	player.Presses("Dodge")
	player.Presses("Leave it to the server")
	player.Sees("li", "tomas, held")

	var log []string
	for _, event := range fight.All("events") {
		log = append(log, event.Get("text").String())
	}
	want, _ := json.Marshal(strings.Join(log, "\n"))
	player.Until(fmt.Sprintf(`[...document.querySelectorAll("#log p")].map((p) => p.textContent).join("\n") === %s`, want))
}

// proxy fails in the ways that one in front of a restarting server does.
type proxy struct {
	*httptest.Server
	isDown       atomic.Bool
	losesReplies atomic.Bool // those to commands, unless they are replays

	replayed, turnedAway chan struct{}
}

func startProxy(t *testing.T, serverURL string) *proxy {
	t.Helper()
	target, err := url.Parse(serverURL)
	if err != nil {
		t.Fatal(err)
	}
	p := &proxy{replayed: make(chan struct{}, 1), turnedAway: make(chan struct{}, 1)}
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ModifyResponse = func(response *http.Response) error {
		switch request := response.Request; {
		case p.isDown.Load():
			response.StatusCode = http.StatusBadGateway
			if strings.HasSuffix(request.URL.Path, "/stream") {
				signal(p.turnedAway)
			}
		case response.Header.Get("Idempotent-Replayed") == "true":
			signal(p.replayed)
		case request.Method == http.MethodPost && p.losesReplies.Load():
			response.StatusCode = http.StatusBadGateway
		}
		return nil
	}
	p.Server = httptest.NewServer(forward)
	t.Cleanup(p.Close)
	return p
}

func signal(happened chan<- struct{}) {
	select {
	case happened <- struct{}{}:
	default:
	}
}

func await(t *testing.T, happened <-chan struct{}, what string) {
	t.Helper()
	select {
	case <-happened:
	case <-time.After(time.Minute):
		t.Fatal("waited in vain for " + what)
	}
}

// buildClient builds a copy, so as not to disturb the node_modules of the work tree.
func buildClient(t *testing.T) (publicDir string) {
	t.Helper()
	dir := t.TempDir()
	build(t, "typescript", "cp", "-R", "package.json", "package-lock.json", "public", "src", dir)
	build(t, dir, "npm", "ci", "--prefer-offline", "--no-audit", "--no-fund")
	build(t, dir, "npm", "run", "build")
	return filepath.Join(dir, "public")
}
