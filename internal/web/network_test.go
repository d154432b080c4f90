//go:build external

package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// mishap is what a bad network does with a request, in place of passing it on.
type mishap func(w http.ResponseWriter, r *http.Request, server http.Handler)

func badGateway(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
}

func hang(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // Until then the server would not notice the browser leave.
	<-r.Context().Done()
}

func dropAnswer(_ http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

func hangAnswer(w http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	hang(w, r, server)
}

// network is a proxy on which things go wrong.
type network struct {
	*httptest.Server
	mishaps sync.Map // By method and last part of the path.
}

func newNetwork(t *testing.T, origin string) *network {
	t.Helper()
	target, err := url.Parse(origin)
	if err != nil {
		t.Fatal(err)
	}
	n, server := new(network), httputil.NewSingleHostReverseProxy(target)
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if befall, ok := n.mishaps.Load(r.Method + " " + r.URL.Path[strings.LastIndex(r.URL.Path, "/"):]); ok {
			befall.(mishap)(w, r, server)
			return
		}
		server.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		n.CloseClientConnections()
		n.Close()
	})
	return n
}

func (n *network) always(request string, m mishap) { n.mishaps.Store(request, m) }

func (n *network) once(request string, m mishap) {
	n.always(request, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		n.mishaps.Delete(request)
		m(w, r, server)
	})
}

func TestBadNetworkLosesAndDoublesNothing(t *testing.T) {
	t.Parallel() // It is mostly waiting for deadlines.
	server := apptest.Start(t)
	fight := server.Create(gate)
	network := newNetwork(t, server.URL)
	network.once("GET /fight.js", badGateway)
	network.once("GET /me", badGateway)
	network.once("GET /stream", hang)
	network.once("GET /actions", hang)
	gm := sit(t, network.URL, fight.Seat("gm"), "status of 502", "dynamically imported")
	gm.Sees(".legend", "% held")

	network.always("POST /commands", dropAnswer)
	edits(gm, "Brenna")
	gm.Fills("amount", "5"+browsertest.Enter)
	gm.Sees("dialog [role=status]", "it will count only once")
	gm.Types(browsertest.Enter)
	gm.Until(`(` + browsertest.Find("dialog button", "Stop trying") + `?.click(), document.querySelector("dialog .error"))`)
	network.mishaps.Clear()
	gm.Fills("amount", "5"+browsertest.Enter)
	gm.SeesNo("dialog", "")
	want(t, fight, "combatants.0.sheet.real_damage", "5")

	network.once("POST /commands", hangAnswer)
	gm.Presses("Roll")
	gm.Presses("Do it")
	gm.Sees("[role=status]", "Sending")
	gm.Presses("Next round")
	gm.Sees(".round h2", "Round 2")
	if rolls := len(fight.All("rolls")); rolls != 1 {
		t.Errorf("%d rolls are stored, want 1", rolls)
	}

	network.always("POST /seats", dropAnswer)
	gm.Presses("Seats")
	gm.Presses("Add a seat")
	gm.Ticks("Brenna")
	gm.Presses("Make a link")
	gm.Sees("dialog [role=status]", "No answer yet")
	network.mishaps.Clear()
	gm.Sees(".link", "")
	if seats := len(fight.All("seats")); seats != 2 {
		t.Errorf("there are %d seats, want the game master's and the new one", seats)
	}
	gm.Presses("Close")

	network.always("GET /stream", badGateway)
	network.CloseClientConnections()
	gm.Sees("[role=status]", "The connection is lost")
	fight.Do(`{"type": "next_round"}`)
	network.mishaps.Clear()
	gm.Sees(".round h2", "Round 3")
	gm.Until(`document.querySelectorAll(".log p[data-type=round_started]").length === 2`)
	gm.SeesNo(".notices .notice, .error", "")
}
