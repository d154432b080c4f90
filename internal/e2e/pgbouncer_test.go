//go:build external

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/e2e/process"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/internal/postgres/private/system"
)

func TestThroughPgBouncer(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	clinch := on(startPgBouncer(t, database))
	var clients []apptest.Client
	for _, replica := range []*process.Replica{clinch.Launch(t), clinch.Launch(t)} {
		replica.WaitReady()
		clients = append(clients, clientOf(t, replica))
	}
	key := succeed(t, clinch, "keys", "create", "club")

	// More tables than PgBouncer has connections, so that sessions are shared.
	var tables sync.WaitGroup
	for range 6 {
		here := clients[0].As(key).Create(brawl)
		there := clients[1].As(key).Join(here.ID)
		streams := []*stream{follow(t, here), follow(t, there.Seat("spectator"))}
		tables.Go(func() {
			for round := range 5 {
				retryKey := fmt.Sprint(round)
				grabbed := here.Do(grab, "Idempotency-Key", retryKey)
				want(t, "a retry", there.Do(grab, "Idempotency-Key", retryKey).Body, grabbed.Body)
				want(t, "holds after an undo", there.Do(undo).Get("encounter.grapples").Raw, "[]")
				here.Do(nextRound)
			}
			for _, s := range streams {
				s.readTo(there.State().Get("last_seq").Int())
			}
			want(t, "grapples", len(there.All("grapples")), 5)
			archive := here.OK(http.MethodGet, "/export", "").Body
			clients[1].As(key).OK(http.MethodPost, "/v1/imports/encounter", archive)
			there.OK(http.MethodDelete, "", "")
		})
	}
	tables.Wait()
	locks := `SELECT count(*) FROM pg_locks JOIN pg_database ON oid = database WHERE locktype = 'advisory' AND datname = current_database()`
	want(t, "locks left in shared sessions", query[int](t, connect(t, database), locks), 0)
}

func TestASchemaOfItsOwnThroughPgBouncer(t *testing.T) {
	t.Parallel()
	database := pgtest.URL(t)
	db, pooled := connect(t, database), startPgBouncer(t, database)
	refuse(t, "ALTER ROLE", on(pooled+"&search_path=clinch"), "migrate")

	name := query[string](t, db, "SELECT current_database()")
	execute(t, db, `CREATE SCHEMA clinch; CREATE TABLE events AS SELECT 'theirs'; ALTER ROLE CURRENT_USER IN DATABASE `+name+` SET search_path = clinch`)
	execute(t, db, `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	fight := clientOf(t, on(pooled).Start(t)).Create(brawl)
	fight.Do(grab)
	fight.OK(http.MethodDelete, "", "")
	want(t, "the events of each program", query[string](t, db, `SELECT (SELECT count(*) FROM public.events) || ' ' || (SELECT count(*) FROM clinch.events)`), "1 0")
}

// startPgBouncer returns the database's URL through transaction pooling.
func startPgBouncer(t *testing.T, databaseURL string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer" // Debian's, which is not on a user's PATH
	}
	address, err := url.Parse(databaseURL)
	must(t, err)
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, spare.Close())
	password, _ := address.User.Password()

	dir := process.TempDir(t)
	users, config := filepath.Join(dir, "users"), filepath.Join(dir, "pgbouncer.ini")
	must(t, os.WriteFile(users, fmt.Appendf(nil, "%q %q\n", address.User.Username(), password), 0o644))
	must(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = scram-sha-256
auth_file = %s
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`, address.Port(), spare.Addr().(*net.TCPAddr).Port, users), 0o644))

	account, err := system.AccountFor("") // PgBouncer refuses root, too
	must(t, err)
	var log strings.Builder
	bouncer := account.Command(t.Context(), program, config)
	bouncer.Stderr = &log
	must(t, bouncer.Start())
	t.Cleanup(func() {
		if _ = bouncer.Wait(); t.Failed() {
			t.Log(log.String())
		}
	})
	address.Host = spare.Addr().String()
	eventually(t, "PgBouncer answers", func() bool {
		conn, err := pgx.Connect(t.Context(), address.String())
		return err == nil && conn.Close(t.Context()) == nil
	})
	return address.String()
}
