package apptest

import (
	"context"
	"crypto/rand"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/access"
)

var shared struct {
	once   sync.Once
	server *Server
}

// NewOwner returns a client with a key of its own, on a server that all of a
// package's tests share. That is far quicker than [Start].
func NewOwner(t testing.TB) Client {
	t.Helper()
	shared.once.Do(func() { shared.server = Start(everlasting{t}) })
	key := access.NewKey()
	must(t, shared.server.Store.AddKey(t.Context(), rand.Text(), key))
	return shared.server.In(t).As(key)
}

// everlasting is a test whose end stops nothing.
type everlasting struct{ testing.TB }

func (everlasting) Cleanup(func())           {}
func (everlasting) Context() context.Context { return context.Background() }
