package postgres

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/quota"
)

// An encounter's state counts its history, so an import knows its row only at the
// end. Until then, that history refers to this one.
const insertStandIn = `
	INSERT INTO encounters (id, created_at, updated_at, version, last_seq, round, format, owner, ruleset, status, name, seed, options, state)
	VALUES ($1, now(), now(), 1, 0, 0, 0, '', '', 'ended', '', '', '{}', '{}')`

// Import is Create for an encounter with a past.
func (s *Store) Import(ctx context.Context, of encounter.Owned, limits quota.Limits, read func(encounter.Keep) (encounter.Change, error)) error {
	return s.transact(ctx, beginWrite, func(tx session) error {
		checkRoom, err := tx.roomForEncounter(ctx, of.Owner, limits)
		if err != nil {
			return err
		}
		var batch pgx.Batch
		batch.Queue(commitSettings)
		batch.Queue(insertStandIn, of.ID)
		if err := tx.send(ctx, queryTimeout, &batch); err != nil {
			return err
		}
		var change encounter.Change
		err = tx.copyWhile(ctx, of.ID, func(store func(encounter.History) error) (err error) {
			change, err = read(func(part encounter.History, bytesSoFar int) error {
				if checkRoom(bytesSoFar) == nil {
					return store(part)
				}
				return nil // reading goes on, so that the refusal can give the whole size
			})
			return err
		})
		if err = cmp.Or(err, checkRoom(change.Size)); err != nil {
			return err
		}
		return tx.CreateEncounter(ctx, change, limits)
	})
}

// copyWhile stores the parts of a history while produce makes the next ones. It
// is for a transaction.
func (in session) copyWhile(ctx context.Context, id uuid.UUID, produce func(store func(encounter.History) error) error) (err error) {
	const partsAhead = 16
	parts := make(chan encounter.History, partsAhead)
	copying, ctx := errgroup.WithContext(ctx)
	copying.Go(func() error {
		to := &copier{conn: in.db.(pgx.Tx).Conn().PgConn()}
		to.change.Record.ID = id
		for part := range parts {
			err := in.run(ctx, bulkTimeout, func(ctx context.Context) error {
				return cmp.Or(commandsTable.copy(ctx, to, part.Commands), eventsTable.copy(ctx, to, part.Events),
					rollsTable.copy(ctx, to, part.Rolls), grapplesTable.copy(ctx, to, part.Grapples))
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	defer func() {
		close(parts)
		err = cmp.Or(copying.Wait(), err)
	}()
	return produce(func(part encounter.History) error {
		select {
		case parts <- part:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

// copier sends one encounter's records.
type copier struct {
	conn   *pgconn.PgConn
	change changeRow
	buf    []byte
}

func (t table[T]) copy(ctx context.Context, to *copier, records []T) error {
	if len(records) == 0 {
		return nil
	}
	rows := make([]owned[T], len(records))
	for i := range records {
		rows[i] = owned[T]{&to.change, &records[i]}
	}
	to.buf = t.columns.appendCopy(to.buf[:0], rows)
	_, err := to.conn.CopyFrom(ctx, bytes.NewReader(to.buf), fmt.Sprintf(`COPY %s (%s) FROM STDIN (FORMAT binary)`, t.name, t.columns.names()))
	return err
}
