// Package pgtest gives tests real, throwaway PostgreSQL databases.
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
//
//	func TestStore(t *testing.T) {
//		pool, err := pgxpool.New(t.Context(), pgtest.URL(t))
//		...
//	}
package pgtest

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// shared is the cluster behind [URL]: one for the whole test binary.
var shared struct {
	once      sync.Once
	server    *server
	admin     *pgxpool.Pool
	err       error
	databases atomic.Int64
}

// Main runs a package's tests and returns their exit code, once the cluster
// behind [URL] is gone. Call it from TestMain.
func Main(m *testing.M) int {
	code := m.Run()
	if shared.server != nil {
		if err := shared.server.remove(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
			return 1
		}
	}
	return code
}

// URL returns the address of a new, empty UTF-8 database, which lasts until the
// tests end. It is safe in parallel tests. The cluster is shared and does not
// sync to disk: to crash or measure one, use [NewCluster].
func URL(t testing.TB) string {
	t.Helper()
	return newDatabase(t, "template0")
}

// Copy is like [URL], for a copy of a database from there that nobody is using.
func Copy(t testing.TB, databaseURL string) string {
	t.Helper()
	config, err := pgx.ParseConfig(databaseURL)
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	return newDatabase(t, config.Database)
}

func newDatabase(t testing.TB, template string) string {
	t.Helper()
	shared.once.Do(func() {
		shared.server, shared.err = newServer(context.Background(),
			"fsync = off", "full_page_writes = off", "autovacuum = off", "shared_buffers = 32MB", "max_connections = 500",
			"wal_level = minimal", "max_wal_senders = 0") // so that copying a database writes it only once
		if shared.err == nil {
			shared.admin, shared.err = pgxpool.New(context.Background(), shared.server.url("postgres"))
		}
	})
	if shared.err != nil {
		t.Fatalf("pgtest: %v", shared.err)
	}
	name := fmt.Sprintf("test_%d", shared.databases.Add(1))
	if _, err := shared.admin.Exec(t.Context(), "CREATE DATABASE "+name+" TEMPLATE "+template); err != nil {
		t.Fatalf("pgtest: create a database: %v", err)
	}
	return shared.server.url(name)
}

// Cluster is a durable PostgreSQL that one test has to itself.
type Cluster struct {
	t      testing.TB
	server *server
}

// NewCluster starts a cluster for a fault test or a benchmark, and removes it
// when the test ends.
func NewCluster(t testing.TB) *Cluster {
	t.Helper()
	s, err := newServer(t.Context(), "fsync = on", "max_connections = 200", "max_wal_size = 4GB")
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	t.Cleanup(func() {
		if err := s.remove(); err != nil {
			t.Errorf("pgtest: %v", err)
		}
	})
	return &Cluster{t: t, server: s}
}

// URL returns the address of the cluster's database. A restart keeps it.
func (c *Cluster) URL() string { return c.server.url("postgres") }

// Program returns the path of a program of the cluster's own version, such as
// pg_dump, pgbench or psql.
func (c *Cluster) Program(name string) string { return c.server.installation.Program(name) }

// Crash stops the cluster at once, with no checkpoint, so that the next start
// has to recover from the write-ahead log.
func (c *Cluster) Crash() {
	c.t.Helper()
	if err := c.server.run(c.t.Context(), "pg_ctl", "stop", "--mode=immediate"); err != nil {
		c.t.Fatalf("pgtest: %v", err)
	}
}

// Start brings the cluster back after [Cluster.Crash], and waits until it
// accepts connections.
func (c *Cluster) Start() {
	c.t.Helper()
	if err := c.server.start(c.t.Context()); err != nil {
		c.t.Fatalf("pgtest: %v", err)
	}
}
