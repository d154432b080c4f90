package e2e

import (
	"net/http"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func TestReplicasThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	// A table that is being made stops the first migration half way, so that the
	// others are sure to arrive while it runs.
	holder := connect(t, database)
	execute(t, holder, "BEGIN; CREATE TABLE events ()")
	launch := func() *process.Replica { return on(database).Launch(t) }
	killed := launch()
	eventually(t, "the first migration waits", func() bool { return blockedBy(t, holder) == 1 })
	replicas := []*process.Replica{launch(), launch(), launch()}
	eventually(t, "the others wait their turn", func() bool {
		return query[int](t, holder, `
			SELECT count(*) FROM pg_locks JOIN pg_database ON oid = database
			WHERE NOT granted AND datname = current_database()`) == len(replicas)
	})
	killed.Kill()
	execute(t, holder, "ROLLBACK")

	for _, replica := range replicas {
		replica.WaitReady()
		clientOf(t, replica).Create(brawl).Do(grab)
	}
	want(t, "clean versions", query[int](t, holder, "SELECT count(*) FROM clinch_migrations WHERE NOT dirty"), 1)
}

func TestAReplicaThatAnUpgradeLeavesBehindWritesNothing(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	clinch, db := on(database), connect(t, database)
	client := clientOf(t, clinch.Start(t))
	fight := client.Create(brawl)
	fight.Do(grab)
	execute(t, db, "UPDATE clinch_migrations SET version = 9999")

	for _, refused := range []apptest.Response{fight.Post(nextRound), fight.Post(undo), fight.Send(http.MethodDelete, "", ""), client.Send(http.MethodPost, "/v1/encounters", brawl)} {
		want(t, "a write", refused.Status, http.StatusServiceUnavailable)
	}
	want(t, "ready", isReady(client), false)
	want(t, "the versions stored", query[int](t, db, "SELECT sum(version) FROM encounters"), 2)
	for _, migrate := range []string{"true", "false"} {
		refuse(t, "a later release", clinch.With("CLINCH_MIGRATE="+migrate))
	}
}

func TestAnUpgradeThatIsKilledChangesNothing(t *testing.T) {
	t.Parallel()
	database := apptest.Released(t, 7, releasedData(t))
	db := connect(t, database)
	const stored = `SELECT string_agg(e::text, '' ORDER BY id) FROM encounters e`
	before := query[string](t, db, stored)
	// The first row is rewritten, and the second waits.
	execute(t, db, `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN new; END';
		CREATE TRIGGER stall BEFORE UPDATE ON encounters FOR EACH ROW WHEN (old.state_patch IS NOT NULL) EXECUTE FUNCTION stall();
		SELECT pg_advisory_lock(1)`)
	killed := on(database).Launch(t)
	eventually(t, "the upgrade is half way", func() bool { return blockedBy(t, db) == 1 })
	killed.Kill()
	execute(t, db, `SELECT pg_advisory_unlock(1); DROP FUNCTION stall CASCADE`)
	want(t, "the encounters", query[string](t, db, stored), before)

	want(t, "the encounters served", clientOf(t, on(database).Start(t)).OK(http.MethodGet, "/v1/encounters", "").Get("items.#").Int(), 2)
}

func TestAMigrationWaitsForOthersWithoutHoldingThemUp(t *testing.T) {
	t.Parallel()
	database := apptest.Released(t, 7, releasedData(t))
	backup, replica := connect(t, database), connect(t, database)
	execute(t, backup, "BEGIN; LOCK receipts IN ACCESS SHARE MODE")
	execute(t, replica, "BEGIN; SELECT FROM receipts")
	migrating := on(database).Launch(t)
	eventually(t, "the migration has some tables, and waits for another", func() bool { return blockedBy(t, backup) == 1 })
	// This takes them in the other order, as a deadlock needs.
	execute(t, replica, "UPDATE encounters SET name = name; COMMIT")
	execute(t, backup, "COMMIT")
	migrating.WaitReady()
}

func releasedData(t *testing.T) string {
	return filepath.Join(process.Checkout(t), "internal/upgrade/testdata/schema7.sql")
}

func TestMigratingApartFromServing(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	db := connect(t, database)
	clinch := on(database).With("CLINCH_MIGRATE=false")
	refuse(t, "run clinch migrate", clinch)
	refuse(t, "run clinch migrate", clinch, "keys", "list")
	want(t, "tables", query[int](t, db, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0)

	role := query[string](t, db, "SELECT current_database()") + "_server"
	execute(t, db, "CREATE ROLE "+role+" LOGIN PASSWORD 'secret' IN ROLE pg_read_all_data, pg_write_all_data")
	limited, err := url.Parse(database)
	must(t, err)
	limited.User = url.UserPassword(role, "secret")
	refuse(t, "may create tables", on(limited.String()))

	succeed(t, clinch, "migrate")
	for _, server := range []process.Program{clinch, on(limited.String())} {
		clientOf(t, server.Start(t)).Create(brawl).Do(grab)
	}
}
