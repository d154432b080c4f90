package apptest

import (
	"context"
	"crypto/rand"
	"sync"
	"testing"
)

var shared struct {
	once   sync.Once
	server *Server
}

// NewOwner returns a client with a key of its own, on a server that all of a
// package's tests share. That is far quicker than [Start].
func NewOwner(t testing.TB) Client {
	t.Helper()
	return Shared(t).Client
}

// Shared is that server, with such a client. The test must not stop it, nor touch
// what others have in its database.
func Shared(t testing.TB) *Server {
	t.Helper()
	shared.once.Do(func() { shared.server = Start(everlasting{t}) })
	s := &Server{Client: shared.server.In(t), DatabaseURL: shared.server.DatabaseURL, Store: shared.server.Store}
	s.Client = s.Owner(rand.Text())
	s.Key = s.Token
	return s
}

// everlasting is a test whose end stops nothing.
type everlasting struct{ testing.TB }

func (everlasting) Cleanup(func())           {}
func (everlasting) Context() context.Context { return context.Background() }
