package browsertest

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"sync"
	"sync/atomic"
	"testing"
)

// Mishap is what a bad network does with a request, in place of passing it on.
type Mishap func(w http.ResponseWriter, r *http.Request, server http.Handler)

// BadGateway keeps the request from the server.
func BadGateway(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
}

// Hang keeps the request from the server, and never answers.
func Hang(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // Until then the server would not notice the browser leave.
	<-r.Context().Done()
}

// DropAnswer lets the server act, and breaks the connection.
func DropAnswer(_ http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// HangAnswer lets the server act, and never answers.
func HangAnswer(w http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	Hang(w, r, server)
}

// Network is a proxy on which things go wrong. A request is named by its method and the
// last part of its path, such as "POST /commands".
type Network struct {
	*httptest.Server
	origin  atomic.Value
	mishaps sync.Map
	streams atomic.Int64
}

// NewNetwork starts one before a server.
func NewNetwork(t *testing.T, origin string) *Network {
	t.Helper()
	n := new(Network)
	n.LeadTo(origin)
	server := &httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(request *httputil.ProxyRequest) {
		target, _ := url.Parse(n.origin.Load().(string))
		request.SetURL(target)
	}}
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request := r.Method + " /" + path.Base(r.URL.Path)
		if request == "GET /stream" {
			n.streams.Add(1)
			defer n.streams.Add(-1)
		}
		if befall, ok := n.mishaps.Load(request); ok {
			befall.(Mishap)(w, r, server)
			return
		}
		server.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		_ = n.Config.Close() // A browser's streams would hold up Close.
		n.Close()
	})
	return n
}

// LeadTo sends later requests to another server.
func (n *Network) LeadTo(origin string) { n.origin.Store(origin) }

// Always mishandles a request until the network recovers.
func (n *Network) Always(request string, m Mishap) { n.mishaps.Store(request, m) }

// Once mishandles a request the next time that it comes.
func (n *Network) Once(request string, m Mishap) {
	n.Always(request, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		n.mishaps.Delete(request)
		m(w, r, server)
	})
}

// GoDown cuts every stream, and lets neither streams nor commands through.
func (n *Network) GoDown() {
	n.Always("GET /stream", BadGateway)
	n.Always("POST /commands", BadGateway)
	n.CloseClientConnections()
}

// Recover ends every mishap.
func (n *Network) Recover() { n.mishaps.Clear() }

// Streams returns how many are open.
func (n *Network) Streams() int { return int(n.streams.Load()) }
