package postgres

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/migrations"
)

// unmigrated opens a store on a database in which some SQL has been run.
func unmigrated(t *testing.T, sql string) *Store {
	t.Helper()
	s, err := Open(t.Context(), pgtest.URL(t), slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(s.Close)
	_, err = s.pool.Exec(t.Context(), sql)
	must(t, err)
	s.pool.Reset() // a session keeps the settings that it began with
	return s
}

func TestMigratingLeavesSchemaMigrationsAlone(t *testing.T) {
	t.Parallel()
	firstRelease, err := migrations.Files.ReadFile("0001_initial.up.sql")
	must(t, err)
	const table = `CREATE TABLE schema_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL); INSERT INTO schema_migrations VALUES `
	for name, before := range map[string]string{
		"another program's, ahead":           table + `(7, false)`,
		"another program's, at 1":            table + `(1, false)`,
		"another program's, dirty":           table + `(3, true)`,
		"another tool's":                     `CREATE TABLE schema_migrations (version text); INSERT INTO schema_migrations VALUES ('2024a'), ('2025b')`,
		"the first release's":                string(firstRelease) + table + `(1, false)`,
		"the first release's, since another": string(firstRelease) + table + `(7, false)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const rows = `SELECT string_agg(xmin || ' ' || m::text, ',') FROM schema_migrations m`
			s := unmigrated(t, before)
			theirs := value[string](t, s, rows)
			if err := s.CheckSchema(t.Context()); !errors.Is(err, ErrSchemaBehind) {
				t.Errorf("before migrating: got %v", err)
			}
			must(t, s.Migrate(t.Context()))
			must(t, errors.Join(s.CheckSchema(t.Context()), s.Ping(t.Context())))
			if now := value[string](t, s, rows); now != theirs {
				t.Errorf("schema_migrations had %s, and has %s", theirs, now)
			}
		})
	}
}

func TestAFailedMigrationSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	for before, advice := range map[string]string{
		`CREATE TABLE encounters (id uuid); CREATE TABLE receipts ()`:                                                      "a database or schema of its own",
		`DO 'BEGIN EXECUTE format(''ALTER DATABASE %I SET default_transaction_read_only = on'', current_database()); END'`: "is read-only",
	} {
		s := unmigrated(t, before)
		if err := s.Migrate(t.Context()); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want advice with %q", err, advice)
		}
		if value[bool](t, s, `SELECT to_regclass('clinch_migrations') IS NOT NULL OR to_regclass('api_keys') IS NOT NULL`) {
			t.Error("a table was left behind")
		}
	}
}
