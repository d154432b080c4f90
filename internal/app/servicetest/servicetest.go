// Package servicetest calls the services directly, on real PostgreSQL, for tests whose subject
// is not HTTP. Requests and replies are JSON, and are checked against the contract. A method
// fails the test if it is refused, unless its name starts with Try.
//
// A test package that uses it calls pgtest.Main from its TestMain.
package servicetest

import (
	"crypto/rand"
	"log/slog"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/archive"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/internal/rules"
)

// Database returns the address of a new database that has the schema.
func Database(t testing.TB) string {
	t.Helper()
	migrated.once.Do(func() {
		migrated.url = pgtest.URL(t)
		store, err := postgres.Open(t.Context(), migrated.url, slog.New(slog.DiscardHandler))
		NoError(t, err)
		defer store.Close()
		NoError(t, store.Migrate(t.Context()))
	})
	return pgtest.Copy(t, migrated.url)
}

// migrated is a database to copy, which is quicker than migrating each. shared is for [NewOwner].
var migrated, shared struct {
	once    sync.Once
	url     string
	replica *Replica
}

// Replica is the services of one server.
type Replica struct {
	Store      *postgres.Store
	Games      catalog.Catalog
	Encounters *encounter.Service
	Campaigns  *campaign.Service
	Archives   *archive.Service

	url string
}

func open(t testing.TB, url string) *Replica {
	t.Helper()
	store, err := postgres.Open(t.Context(), url, slog.New(slog.DiscardHandler))
	NoError(t, err)
	r := &Replica{Store: store, Games: catalog.Catalog{Rulesets: rules.All, Schemas: Contract(t)}, url: url}
	r.Encounters = encounter.New(encounter.Config{Store: store, Games: r.Games, Observer: noStreams{}})
	r.Campaigns = &campaign.Service{Store: store, Games: r.Games, DeleteEncounter: r.Encounters.Delete, Changed: noStreams{}.Changed}
	r.Archives = &archive.Service{Encounters: r.Encounters, Receipts: store, Games: r.Games}
	return r
}

type noStreams struct{}

func (noStreams) Advanced(*encounter.Encounter, []encounter.Event) {}
func (noStreams) Changed(uuid.UUID)                                {}

// Contract returns the API's contract.
func Contract(t testing.TB) *contract.Contract {
	t.Helper()
	c, err := contract.Load()
	NoError(t, err)
	return c
}

// Caller is a key or a seat, at one replica.
type Caller struct {
	T testing.TB
	*Replica

	token string
}

// NewOwner makes the test parallel, and returns a new key in a database that all of a package's tests share.
func NewOwner(t *testing.T) Caller {
	t.Helper()
	t.Parallel()
	shared.once.Do(func() { shared.replica = open(t, Database(t)) })
	return Caller{T: t, Replica: shared.replica}.OtherOwner()
}

// SoleOwner is NewOwner in a new database, for a test that uses [Caller.SQL].
func SoleOwner(t *testing.T) Caller {
	t.Helper()
	t.Parallel()
	return Caller{T: t, Replica: &Replica{url: Database(t)}}.Elsewhere().OtherOwner()
}

// OtherOwner returns the key of a new owner.
func (c Caller) OtherOwner() Caller {
	c.T.Helper()
	c.token = access.NewKey()
	NoError(c.T, c.Store.AddKey(c.T.Context(), rand.Text(), c.token))
	return c
}

// Elsewhere returns the caller at a replica that has just started.
func (c Caller) Elsewhere() Caller {
	c.T.Helper()
	c.Replica = open(c.T, c.url)
	c.T.Cleanup(c.Store.Close)
	return c
}

// In returns the caller for another test.
func (c Caller) In(t testing.TB) Caller {
	c.T = t
	return c
}

// SQL runs a statement behind the services' backs, and returns its one column.
func (c Caller) SQL(statement string) []string {
	c.T.Helper()
	return SQL(c.T, c.url, statement)
}

// SQL runs a statement in a database, and returns its one column.
func SQL(t testing.TB, databaseURL, statement string) []string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	NoError(t, err)
	defer conn.Close(t.Context())
	rows, _ := conn.Query(t.Context(), statement)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	NoError(t, err)
	return values
}
