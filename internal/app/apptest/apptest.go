// Package apptest starts the real server for tests, and talks to it as a client
// would. A test package that uses it calls pgtest.Main from its TestMain.
package apptest

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/app"
	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/postgres"
)

// Server is a running replica. Its Client has Key.
type Server struct {
	Client
	// Key is a stored API key of the default owner.
	Key         string
	DatabaseURL string
	Store       *postgres.Store
	// Stop shuts the replica down; the end of the test does so too.
	Stop func()

	log lockedBuffer
}

// Start runs a server on a new database, without rate limits unless adjusted.
func Start(t testing.TB, adjust ...func(*app.App)) *Server {
	t.Helper()
	return StartOn(t, Database(t), adjust...)
}

// Database returns the address of a new database that has the schema.
func Database(t testing.TB) string {
	t.Helper()
	return st.Database(t)
}

// StartOn runs a server on a database that others may share.
func StartOn(t testing.TB, databaseURL string, adjust ...func(*app.App)) *Server {
	t.Helper()
	s := &Server{DatabaseURL: databaseURL}
	log := slog.New(slog.NewJSONHandler(&s.log, nil))
	var err error
	s.Store, err = postgres.Open(t.Context(), databaseURL, log)
	must(t, err)
	t.Cleanup(s.Store.Close)
	must(t, s.Store.Migrate(t.Context()))
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	s.Client = Client{T: t, URL: "http://" + listener.Addr().String()}
	s.Client = s.Owner(access.DefaultOwner)
	s.Key = s.Token

	replica := app.App{Store: s.Store, Log: log, Origins: []string{"*"}}
	for _, change := range adjust {
		change(&replica)
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	stopped := make(chan error)
	go func() { stopped <- replica.Serve(ctx, listener) }()
	s.Stop = sync.OnceFunc(func() {
		httpClient.CloseIdleConnections()
		cancel()
		if err := <-stopped; err != nil {
			t.Errorf("the server stopped with: %v", err)
		}
	})
	t.Cleanup(func() {
		s.Stop()
		for line := range strings.Lines(s.Log()) {
			if t.Failed() && !strings.Contains(line, `"level":"INFO"`) {
				t.Log(line)
			}
		}
	})
	return s
}

// Owner returns a client with a new API key of this owner.
func (s *Server) Owner(name string) Client {
	s.T.Helper()
	key := access.NewKey()
	must(s.T, s.Store.AddKey(s.T.Context(), name, key))
	return s.As(key)
}

// Log returns what the server has logged.
func (s *Server) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
