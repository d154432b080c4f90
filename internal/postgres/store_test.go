package postgres

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func open(t *testing.T, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url, slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(s.Close)
	must(t, s.Migrate(t.Context()))
	return s
}

func value[T any](t *testing.T, s *Store, sql string, args ...any) T {
	t.Helper()
	v, err := queryOne(t.Context(), s.session, pgx.RowTo[T], sql, args...)
	must(t, err)
	return v
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hangUp ends every session on the database, as a restart does.
func hangUp(t *testing.T, url string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), `
		SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	must(t, err)
}

func TestConnectionSettings(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		parameters, keepAlive string
		poolSize              int32
	}{{"", "10", defaultPoolSize}, {"&pool_max_conns=3&tcp_keepalives_idle=77", "77", 3}} {
		s := open(t, pgtest.URL(t)+c.parameters)
		keepAlive, poolSize := value[string](t, s, `SHOW tcp_keepalives_idle`), s.PoolStats().MaxConns()
		if keepAlive != c.keepAlive || poolSize != c.poolSize || s.viaPooler {
			t.Errorf("with %q: keep-alive %s, pool %d, pooler %t", c.parameters, keepAlive, poolSize, s.viaPooler)
		}
	}
}

func TestValuesAreEncodedInEveryQueryMode(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	for _, mode := range []string{"cache_statement", "describe_exec", "exec", "simple_protocol"} {
		s := open(t, url+"&default_query_exec_mode="+mode)
		if got := value[string](t, s, `SELECT $1::json::text`, encounter.Sender{Role: access.Player, Name: "<é>"}); got != `{"role":"player","name":"<é>"}` {
			t.Errorf("%s: got %s", mode, got)
		}
	}
}

func TestOpenRefusesAnotherEncoding(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	s := open(t, url)
	name := value[string](t, s, `SELECT current_database()`) + "_latin"
	_, err := s.pool.Exec(t.Context(), `CREATE DATABASE `+name+` TEMPLATE template0 ENCODING 'LATIN1'`)
	must(t, err)
	if _, err := Open(t.Context(), url+"&dbname="+name, s.log); err == nil || !strings.Contains(err.Error(), "ENCODING 'UTF8'") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyPassingErrorsMeanUnavailable(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	for condition, unavailable := range map[string]bool{
		"read_only_sql_transaction": true, "deadlock_detected": true, "disk_full": true, "lock_not_available": true, "query_canceled": true,
		"unique_violation": false, "syntax_error": false, "insufficient_privilege": false,
	} {
		err := s.exec(t.Context(), `DO 'BEGIN RAISE `+condition+`; END'`)
		if err == nil || errors.Is(err, fault.ErrUnavailable) != unavailable {
			t.Errorf("%s: got %v", condition, err)
		}
	}
}

func TestNoticesReachOtherReplicasAgainAfterAnOutage(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	sender, listener := open(t, url), open(t, url)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	heard := make(chan uuid.UUID, 10_000)
	go listener.Listen(ctx, func(id uuid.UUID) { heard <- id })

	for range 2 {
		missing := map[uuid.UUID]bool{}
		for range 2*idsPerNotice + 1 {
			missing[uuid.New()] = true
		}
		eventually(t, "every change is heard of", func() bool {
			for len(heard) > 0 {
				delete(missing, <-heard)
			}
			for id := range missing { // a notice is lost while nobody listens
				sender.Announce(id)
			}
			return len(missing) == 0
		})
		hangUp(t, url)
	}
}

func TestNoReplicaAcceptsAKeyOnceItIsRevoked(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	operator, replica := open(t, url), open(t, url)
	const key = "a-key-that-is-in-constant-use"
	must(t, operator.AddKey(t.Context(), "table", key))
	if caller, err := replica.Caller(t.Context(), access.HashToken(key)); caller.Owner != "table" || err != nil {
		t.Fatalf("a live key: got %+v, %v", caller, err)
	}

	must(t, operator.RevokeKey(t.Context(), key))
	if _, err := replica.Caller(t.Context(), access.HashToken(key)); !errors.Is(err, fault.ErrMissing) {
		t.Errorf("a revoked key: got %v, want %v", err, fault.ErrMissing)
	}
}

func TestAnOperatorsCommandWritesNothingToAnotherSchema(t *testing.T) {
	t.Parallel()
	s, ctx := open(t, pgtest.URL(t)), t.Context()
	must(t, s.AddKey(ctx, "table", "first"))
	must(t, s.exec(ctx, `UPDATE clinch_migrations SET version = version + 1`))
	for name, err := range map[string]error{"adding": s.AddKey(ctx, "other", "second"), "revoking": s.RevokeKey(ctx, "first"), "purging": s.Purge(ctx, "table")} {
		if !errors.Is(err, errOtherSchema) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if keys, err := s.Keys(ctx); err != nil || len(keys) != 1 || keys[0].Owner != "table" || keys[0].RevokedAt != nil {
		t.Errorf("the keys are %v, %v", keys, err)
	}
}

func TestAFilteredListReadsLittleMoreThanItsPage(t *testing.T) {
	t.Parallel()
	s, ctx := open(t, pgtest.URL(t)), t.Context()
	rare := uuid.New()
	// Only the oldest of many matches any filter.
	must(t, s.exec(ctx, `INSERT INTO campaigns (`+campaignColumns+`) VALUES ($1, 'ann', 'pf1e', NULL, 1, now(), now(), '{}')`, rare))
	must(t, s.exec(ctx, `
		INSERT INTO encounters (id, campaign_id, created_at, updated_at, version, last_seq, round, owner, ruleset, status, external_id, name, seed, options, state)
		SELECT gen_random_uuid(), CASE n WHEN 1 THEN $1::uuid END, to_timestamp(n), now(), 1, 1, 1, 'ann', CASE n WHEN 1 THEN 'pf1e' ELSE 'perils' END,
			CASE n WHEN 1 THEN 'active' ELSE 'ended' END, n, '', '', '{}', '{}' FROM generate_series(1, 3000) AS n`, rare))
	must(t, s.exec(ctx, `ANALYZE encounters`))
	start, err := paging.Request{}.Place()
	must(t, err)
	// PostgreSQL may settle on one plan for a statement that it has run five times.
	filters := slices.Repeat([]encounter.Filter{{}, {Status: "active"}, {Ruleset: "pf1e"}, {ExternalID: new("1")}, {CampaignID: &rare}}, 3)
	must(t, s.transact(ctx, beginSnapshot, func(tx session) error {
		in := &Store{session: tx}
		rowsRead := func() int {
			return value[int](t, in, `SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'encounters'`)
		}
		for _, filter := range filters {
			before := rowsRead()
			page, err := in.Encounters(ctx, "ann", filter, start, 10)
			if read := rowsRead() - before; len(page) == 0 || read > 30 || err != nil {
				t.Errorf("%+v read %d rows for a page of %d: %v", filter, read, len(page), err)
			}
		}
		return nil
	}))
}

func TestASweepKeepsEachSmallStep(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	for _, test := range []struct{ count, bytes, firstStep int }{{2500, 10, sweepRows}, {20, 1 << 20, sweepBytes >> 20}} {
		err := s.exec(t.Context(), `
			INSERT INTO receipts (resource_id, answered_at, version, scope, request, reply)
			SELECT gen_random_uuid(), '2020-01-01', 1, int4send(n), '', repeat('x', $2)::bytea FROM generate_series(1, $1) AS n`, test.count, test.bytes)
		must(t, err)
		if swept, err := s.sweepStep(t.Context()); swept != test.firstStep || err != nil {
			t.Errorf("one step swept %d receipts of %d bytes, want %d: %v", swept, test.bytes, test.firstStep, err)
		}
		must(t, s.SweepReceipts(t.Context()))
		if left := value[int](t, s, `SELECT count(*) FROM receipts`); left != 0 {
			t.Errorf("%d receipts are left", left)
		}
	}
}

func TestReceiptsExpire(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	add := func(scope receipt.Digest, age time.Duration) {
		err := s.exec(t.Context(), `
			INSERT INTO receipts (resource_id, answered_at, version, scope, request, reply)
			VALUES (gen_random_uuid(), now() - $2::interval, 1, $1, '', '\x00')`, scope[:], age)
		must(t, err)
	}
	fresh, reused, forgotten := receipt.Digest{1}, receipt.Digest{2}, receipt.Digest{3}
	add(fresh, receipt.Lifetime-time.Minute)
	add(reused, receipt.Lifetime+time.Minute)
	add(forgotten, receipt.Lifetime+time.Minute)

	if receipt, err := s.Receipt(t.Context(), reused); !errors.Is(err, fault.ErrMissing) {
		t.Errorf("an expired receipt: got %v, %v", receipt, err)
	}
	add(reused, 0)
	must(t, s.SweepReceipts(t.Context()))
	if kept := value[int](t, s, `SELECT count(*) FROM receipts`); kept != 2 {
		t.Errorf("%d receipts are kept, want 2", kept)
	}
	if receipt, err := s.Receipt(t.Context(), fresh); err != nil {
		t.Errorf("a fresh receipt: got %v, %v", receipt, err)
	}
}
