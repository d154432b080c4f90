package e2e

import (
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

// crowd is more than a replica has connections.
const crowd = 24

func TestStoppedDatabase(t *testing.T) {
	t.Parallel()
	cluster := pgtest.NewCluster(t)
	checkOutage(t, cluster.URL(), cluster.Crash, cluster.Start)
}

func TestFrozenDatabase(t *testing.T) {
	t.Parallel()
	network := newProxy(t, apptest.Database(t))
	checkOutage(t, network.URL, network.Freeze, network.Thaw)
}

func TestDatabaseThatVanishesAndIsReplaced(t *testing.T) {
	t.Parallel()
	network := newProxy(t, apptest.Database(t))
	checkOutage(t, network.URL, network.Freeze, network.Replace)
}

// checkOutage logs how long each stage takes; go test -v shows it.
func checkOutage(t *testing.T, databaseURL string, leave, comeBack func()) {
	clinch := on(databaseURL)
	replica := clinch.Start(t)
	client, other := clientOf(t, replica), clientOf(t, clinch.Start(t))
	fight := client.Create(brawl)
	player := fight.Seat("player", "hero") // its token needs the database
	listening := follow(t, player)
	listening.readTo(fight.Do(grab).Get("encounter.last_seq").Int())
	wantReads := func(status int) {
		t.Helper()
		var readers sync.WaitGroup
		for range crowd {
			readers.Go(func() { want(t, "a read", fight.Send(http.MethodGet, "", "").Status, status) })
		}
		readers.Wait()
	}
	stage := func(name string, do func()) {
		start := time.Now()
		do()
		t.Logf("%s: %s", name, time.Since(start).Round(100*time.Microsecond))
	}
	wantReads(http.StatusOK) // fills the pool

	leave()
	stage("the first 503s", func() { wantReads(http.StatusServiceUnavailable) })
	stage("a later 503", func() {
		refused := fight.Post(nextRound, "Idempotency-Key", "during")
		want(t, "a command", refused.Get("code").String(), "unavailable")
		want(t, "Retry-After", refused.Header.Get("Retry-After"), "1")
	})
	want(t, "a seat's read", player.Send(http.MethodGet, "", "").Status, http.StatusServiceUnavailable)
	want(t, "ready", isReady(client), false)
	client.OK(http.MethodGet, "/healthz", "")
	follow(t, player).wantRetry()
	refuse(t, "check the server's database", clinch.With("CLINCH_ADDR="+strings.TrimPrefix(replica.URL, "http://")), "healthcheck")

	comeBack()
	stage("ready again", func() {
		eventually(t, "the replica is ready", func() bool { return isReady(client) })
	})
	stage("the first reads", func() { wantReads(http.StatusOK) })
	want(t, "the version", fight.Do(nextRound, "Idempotency-Key", "during").Get("version").Int(), 3)
	eventually(t, "the other replica is ready", func() bool { return isReady(other) })
	listening.readTo(other.Join(fight.ID).Do(nextRound).Get("encounter.last_seq").Int())
}

func TestReadOnlyDatabase(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	client := clientOf(t, on(database).Start(t))
	fight := client.Create(brawl)
	db := connect(t, database)
	alter := "ALTER DATABASE " + query[string](t, db, "SELECT current_database()")

	execute(t, db, alter+" SET default_transaction_read_only = on")
	execute(t, db, "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()")
	eventually(t, "reads work again", func() bool { return fight.Send(http.MethodGet, "", "").Status == http.StatusOK })
	want(t, "ready", isReady(client), false)
	want(t, "a command", fight.Post(grab).Get("code").String(), "unavailable")

	execute(t, db, alter+" RESET default_transaction_read_only")
	eventually(t, "the replica is ready", func() bool { return isReady(client) })
	want(t, "the version", fight.Do(grab).Get("version").Int(), 2)
}

func TestHeldRowHoldsUpOnlyItsEncounter(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	client := clientOf(t, on(database).Start(t))
	held, free := client.Create(brawl), client.Create(brawl)

	holder, answered := sendBlocked(t, database, held)
	for range 5 {
		free.Do(nextRound)
	}
	want(t, "the held encounter's version", held.State().Get("version").Int(), 1)
	want(t, "answers so far", len(answered), 0)

	want(t, "the blocked command", (<-answered).Status, http.StatusServiceUnavailable)
	execute(t, holder, "ROLLBACK")
	want(t, "the version", held.Do(grab).Get("version").Int(), 2)
}

func TestSIGTERMFinishesRequestsAndClosesStreams(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	replica := on(database).Start(t)
	fight := clientOf(t, replica).Create(brawl)
	listening := follow(t, fight)

	holder, answered := sendBlocked(t, database, fight)
	replica.Signal(syscall.SIGTERM)
	listening.wantRetry()
	execute(t, holder, "ROLLBACK")

	want(t, "the command in flight", (<-answered).Get("outcome").String(), "held")
	want(t, "the exit code", replica.Wait(), 0)
	want(t, "the stored version", query[int](t, holder, "SELECT version FROM encounters"), 2)
}

func TestSIGTERMWhileTheDatabaseIsFrozen(t *testing.T) {
	t.Parallel()
	network := newProxy(t, apptest.Database(t))
	replica := on(network.URL).Start(t)
	clientOf(t, replica).Create(brawl).Do(grab)
	network.Freeze()
	want(t, "the exit code", replica.Stop(), 0)
}

// sendBlocked holds an encounter's row, and returns once a command waits for it.
func sendBlocked(t *testing.T, databaseURL string, fight apptest.Fight) (holder *pgx.Conn, answered <-chan apptest.Response) {
	t.Helper()
	holder = connect(t, databaseURL)
	execute(t, holder, "BEGIN")
	execute(t, holder, "SELECT FROM encounters WHERE id = $1 FOR UPDATE", fight.ID)
	answer := make(chan apptest.Response, 1)
	go func() {
		defer close(answer)
		answer <- fight.Post(grab)
	}()
	eventually(t, "the command waits", func() bool { return blockedBy(t, holder) > 0 })
	return holder, answer
}

// blockedBy counts the sessions that wait for this one.
func blockedBy(t *testing.T, holder *pgx.Conn) int {
	t.Helper()
	return query[int](t, holder, "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))")
}
