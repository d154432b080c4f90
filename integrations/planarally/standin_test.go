//go:build external

package planarally_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestFightsInAStandIn(t *testing.T) {
	host := standIn{pack(t)}
	playEachGame(t, host)
	playOnTheMap(t, host)
	t.Run("on a bad network", func(t *testing.T) { playOnABadNetwork(t, host) })
}

// standIn serves testdata/host.js, which has just enough of PlanarAlly.
type standIn struct{ mod }

func (s standIn) open(t *testing.T, browser browsertest.Browser) (gm, player browsertest.Visitor) {
	t.Helper()
	files, err := zip.NewReader(bytes.NewReader(s.pam), int64(len(s.pam)))
	must(t, err)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.Handle("/mods/clinch-test/", http.StripPrefix("/mods/clinch-test", http.FileServerFS(files)))
	mux.HandleFunc("/vue.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, s.vuePath) })
	mux.Handle("/changes", &relay{browsers: map[*websocket.Conn]bool{}})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return browser.Visit(server.URL+"?user=gm", expected...), browser.Visit(server.URL+"?user=player", expected...)
}

func (standIn) place(gm person, token token) {
	gm.Runs(fmt.Sprintf("placeToken(%q, %d, %d)", token.name, token.x, token.y))
}

// relay passes each change to the other browsers, and all of them to one that joins.
type relay struct {
	mu       sync.Mutex
	changes  [][]byte
	browsers map[*websocket.Conn]bool
}

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	ctx := request.Context()

	r.mu.Lock()
	r.browsers[conn] = true
	for _, change := range r.changes {
		_ = conn.Write(ctx, websocket.MessageText, change)
	}
	_ = conn.Write(ctx, websocket.MessageText, []byte(`["loaded"]`))
	r.mu.Unlock()

	for {
		_, change, err := conn.Read(ctx)
		if err != nil {
			return
		}
		r.mu.Lock()
		r.changes = append(r.changes, change)
		for other := range r.browsers {
			if other != conn {
				_ = other.Write(ctx, websocket.MessageText, change) // It may have left.
			}
		}
		r.mu.Unlock()
	}
}
