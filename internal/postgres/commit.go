package postgres

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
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
	var updates, histories pgx.Batch
	updates.Queue(beginWrite)
	updates.Queue(guardWrite)
	for i, change := range changes {
		queueUpdate(&updates, change).Exec(func(tag pgconn.CommandTag) error {
			if written[i] = tag.RowsAffected() > 0; written[i] {
				queueAdditions(&histories, change)
			}
			return nil
		})
	}
	err := within(ctx, queryTimeout, func(ctx context.Context) error {
		// The pool closes a connection that comes back in mid-transaction, which rolls that back.
		return s.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
			if err := conn.SendBatch(ctx, &updates).Close(); err != nil {
				return err
			}
			histories.Queue(`COMMIT`)
			return conn.SendBatch(ctx, &histories).Close()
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
	queueUpdate(&batch, change).Exec(func(tag pgconn.CommandTag) error {
		if tag.RowsAffected() == 0 {
			return errors.New("the change does not follow from the locked encounter")
		}
		return nil
	})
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
	return l.send(ctx, queryTimeout, &batch)
}

// queueAdditions queues the rows that go with an encounter's update.
func queueAdditions(batch *pgx.Batch, change encounter.Change) {
	queueHistory(batch, change.Record.ID, change.History)
	queueReceipt(batch, change.Receipt, "")
}

func queueHistory(batch *pgx.Batch, id uuid.UUID, history encounter.History) {
	queueCommands(batch, id, history.Commands)
	queueEvents(batch, id, history.Events)
	queueRolls(batch, id, history.Rolls)
	queueGrapples(batch, id, history.Grapples)
}
