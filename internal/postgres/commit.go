package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Commit writes a change in one transaction with whatever others are ready,
// unless its encounter has moved on, or is about to.
func (s *Store) Commit(ctx context.Context, change encounter.Change) (written bool, err error) {
	return s.commits.do(ctx, change)
}

// commitAll takes two round trips: one updates the encounters that it can, and
// the other adds their histories.
func (s *Store) commitAll(ctx context.Context, changes []encounter.Change) ([]bool, error) {
	written := make([]bool, len(changes))
	err := within(ctx, queryTimeout, func(ctx context.Context) error {
		// The pool closes a connection that comes back in mid-transaction, which rolls that back.
		return s.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
			var updates, additions pgx.Batch
			updates.Queue(beginWrite)
			queueGuard(&updates)
			queueUpdates(&updates, written, changes...)
			if err := conn.SendBatch(ctx, &updates).Close(); err != nil {
				return err
			}
			var updated []encounter.Change
			for i, change := range changes {
				if written[i] {
					updated = append(updated, change)
				}
			}
			queueAdditions(&additions, updated...)
			additions.Queue(`COMMIT`)
			return conn.SendBatch(ctx, &additions).Close()
		})
	})
	if _, refused := errors.AsType[*pgconn.PgError](err); refused && !errors.Is(err, fault.ErrUnavailable) {
		// That may be for one change's sake. Each is tried again alone, and gets its own answer.
		s.log.WarnContext(ctx, "a batch of commits failed", "error", err)
		return make([]bool, len(changes)), nil
	}
	return written, err
}

func (l lockedEncounter) Commit(ctx context.Context, change encounter.Change) error {
	var batch pgx.Batch
	if change.Reseeds {
		batch.Queue(reseedEncounter, l.id, change.Record.Seed[:])
	}
	written := []bool{false}
	queueUpdates(&batch, written, change)
	queueAdditions(&batch, change)
	if undone := change.Undone; undone != nil {
		batch.Queue(undoCommands, l.id, undone.CommandID)
		batch.Queue(undoEvents, l.id, undone.CommandID, undone.LastSeq)
		batch.Queue(undoRolls, l.id, undone.CommandID, undone.LastRoll)
		batch.Queue(undoGrapples, l.id, undone.Holds)
	}
	if change.Record.Status == encounter.Ended {
		queueNews(&batch, change.Record, encounter.Ended)
	}
	if err := l.send(ctx, queryTimeout, &batch); err != nil || written[0] {
		return err
	}
	return errors.New("the change does not follow from the locked encounter")
}

// queueAdditions queues the rows that go with encounters' updates.
func queueAdditions(batch *pgx.Batch, changes ...encounter.Change) {
	queueCommands(batch, changes)
	queueEvents(batch, changes)
	queueRolls(batch, changes)
	queueGrapples(batch, changes)
	receipts := make([]*receipt.Receipt, len(changes))
	for i, change := range changes {
		receipts[i] = change.Receipt
	}
	queueReceipts(batch, "", receipts...)
}
