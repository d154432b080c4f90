package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// session runs statements on a pool or in a transaction, each with a deadline.
type session struct {
	db interface {
		Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
		Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
		SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
	}
}

// within gives a call a deadline, and its error a meaning.
func within(ctx context.Context, timeout time.Duration, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return classify(call(ctx))
}

func (in session) exec(ctx context.Context, sql string, args ...any) error {
	return within(ctx, queryTimeout, func(ctx context.Context) error {
		_, err := in.db.Exec(ctx, sql, args...)
		return err
	})
}

func (in session) send(ctx context.Context, timeout time.Duration, batch *pgx.Batch) error {
	return within(ctx, timeout, func(ctx context.Context) error { return in.db.SendBatch(ctx, batch).Close() })
}

func queryAll[T any](ctx context.Context, in session, scan pgx.RowToFunc[T], sql string, args ...any) (items []T, err error) {
	err = within(ctx, queryTimeout, func(ctx context.Context) (err error) {
		rows, _ := in.db.Query(ctx, sql, args...) // CollectRows reports its error
		items, err = pgx.CollectRows(rows, scan)
		return err
	})
	return items, err
}

func queryOne[T any](ctx context.Context, in session, scan pgx.RowToFunc[T], sql string, args ...any) (item T, err error) {
	items, err := queryAll(ctx, in, scan, sql, args...)
	if err != nil {
		return item, err
	}
	if len(items) == 0 {
		return item, fault.ErrMissing
	}
	return items[0], nil
}

// The server enforces deadlines too, so that a replica that hangs or vanishes cannot
// keep a lock. They last only for the transaction, because a pooler shares sessions.
const (
	beginSnapshot = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = '30s'`
	beginWrite    = `BEGIN ISOLATION LEVEL READ COMMITTED`
)

// queueGuard opens every write. It reads the schema's version, so a migration waits for
// writes under way, and a replica that it leaves behind writes nothing more. Planning a
// commit anew, or building a hash table for its few rows, would take longer than running it.
func queueGuard(batch *pgx.Batch) {
	batch.Queue(`
		SELECT set_config('lock_timeout', '4s', true), set_config('statement_timeout', '60s', true),
			set_config('idle_in_transaction_session_timeout', '10s', true),
			set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_hashjoin', 'off', true)
		FROM clinch_migrations WHERE version = $1`, SchemaVersion).Exec(func(selected pgconn.CommandTag) error {
		if selected.RowsAffected() == 0 {
			return errOtherSchema
		}
		return nil
	})
}

var errOtherSchema = fmt.Errorf("%w: its schema is not the version that this release of Clinch knows; stop it, and start the newest", fault.ErrUnavailable)

// write runs do in a transaction that may write.
func (s *Store) write(ctx context.Context, do func(tx session) error) error {
	return s.transact(ctx, beginWrite, func(tx session) error {
		var guard pgx.Batch
		queueGuard(&guard)
		if err := tx.send(ctx, queryTimeout, &guard); err != nil {
			return err
		}
		return do(tx)
	})
}

// transact commits if do returns nil. Errors from do pass through unchanged.
func (s *Store) transact(ctx context.Context, begin string, do func(tx session) error) error {
	var tx pgx.Tx
	err := within(ctx, queryTimeout, func(ctx context.Context) (err error) {
		tx, err = s.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin})
		return err
	})
	if err != nil {
		return err
	}
	// Ending a transaction is worth finishing even for a caller who has left.
	ctx = context.WithoutCancel(ctx)
	defer func() { _ = within(ctx, queryTimeout, tx.Rollback) }()
	if err := do(session{tx}); err != nil {
		return err
	}
	return within(ctx, commitTimeout, tx.Commit)
}

// planAnew, as a first argument, has PostgreSQL plan for the values given. A list
// then gets the index that suits the filters in use.
const planAnew = pgx.QueryExecModeCacheDescribe
