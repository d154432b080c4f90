package postgres

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// database is a pool or a transaction.
type database interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}

// session runs statements, each with a deadline.
type session struct {
	db database
	// connections is set when db is the pool, of which no owner may take all.
	connections *fair.Pool
}

// awaitConnection waits until the request's owner may use one more.
func (in session) awaitConnection(ctx context.Context) (release func(), err error) {
	turn := fair.TurnOf(ctx)
	if in.connections == nil || turn == nil {
		return func() {}, nil
	}
	return in.connections.Take(ctx, turn.Party, 1)
}

func (in session) run(ctx context.Context, timeout time.Duration, statement func(context.Context) error) error {
	return classify(withTimeout(ctx, timeout, func(ctx context.Context) error {
		release, err := in.awaitConnection(ctx)
		if err != nil {
			return err
		}
		defer release()
		return statement(ctx)
	}))
}

func (in session) exec(ctx context.Context, sql string, args ...any) (rowsAffected int64, err error) {
	var tag pgconn.CommandTag
	err = in.run(ctx, queryTimeout, func(ctx context.Context) (err error) {
		tag, err = in.db.Exec(ctx, sql, args...)
		return err
	})
	return tag.RowsAffected(), err
}

func (in session) send(ctx context.Context, timeout time.Duration, batch *pgx.Batch) error {
	return in.run(ctx, timeout, func(ctx context.Context) error { return in.db.SendBatch(ctx, batch).Close() })
}

func queryAll[T any](ctx context.Context, in session, scan pgx.RowToFunc[T], sql string, args ...any) (items []T, err error) {
	err = in.run(ctx, queryTimeout, func(ctx context.Context) (err error) {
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

// The server enforces these too, so that a replica that hangs or vanishes
// cannot keep a lock. They are LOCAL because a pooler shares sessions.
const (
	beginWrite = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '4s'; SET LOCAL statement_timeout = '60s'; SET LOCAL idle_in_transaction_session_timeout = '10s'`
	beginRead  = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = '30s'`
)

// transact commits if do returns nil. Errors from do pass through unchanged.
func (s *Store) transact(ctx context.Context, begin string, do func(tx session) error) error {
	step := func(ctx context.Context, call func(context.Context) error) error {
		return classify(withTimeout(ctx, queryTimeout, call))
	}
	var tx pgx.Tx
	var release func()
	err := step(ctx, func(ctx context.Context) (err error) {
		release, err = s.awaitConnection(ctx)
		return err
	})
	if err != nil {
		return err
	}
	defer release()
	err = step(ctx, func(ctx context.Context) (err error) {
		tx, err = s.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin})
		return err
	})
	if err != nil {
		return err
	}
	// Ending a transaction is worth finishing even for a caller who has left.
	defer func() { _ = step(context.WithoutCancel(ctx), tx.Rollback) }()
	if err := do(session{db: tx}); err != nil {
		return err
	}
	return step(context.WithoutCancel(ctx), tx.Commit)
}

// where builds a condition from only the filters in use, so that each
// combination gets its own plan, on the index that suits it.
type where struct {
	clauses []string
	args    []any
}

// and adds a clause, with %s for each argument.
func (w *where) and(clause string, args ...any) {
	placeholders := make([]any, len(args))
	for i, arg := range args {
		w.args = append(w.args, arg)
		placeholders[i] = fmt.Sprintf("$%d", len(w.args))
	}
	w.clauses = append(w.clauses, fmt.Sprintf(clause, placeholders...))
}

func (w *where) andIf(inUse bool, clause string, args ...any) {
	if inUse {
		w.and(clause, args...)
	}
}

func queryWhere[T any](ctx context.Context, in session, scan pgx.RowToFunc[T], selectFrom string, w where, orderBy string, limit int) ([]T, error) {
	sql := fmt.Sprintf("%s WHERE %s ORDER BY %s LIMIT $%d", selectFrom, strings.Join(w.clauses, " AND "), orderBy, len(w.args)+1)
	return queryAll(ctx, in, scan, sql, append(w.args, limit)...)
}
