package postgres

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
)

// locked implements [encounter.Locked].
type locked struct {
	seats
	store *Store
	owner string
	base  *base
}

// Lock runs do while it holds the encounter's row.
func (s *Store) Lock(ctx context.Context, id uuid.UUID, do func(encounter.Record, encounter.Locked) error) error {
	return s.transact(ctx, beginWrite, func(tx session) error {
		stored, err := queryOne(ctx, tx, scanStored, selectRecord+` FOR NO KEY UPDATE`, id)
		if err != nil {
			return err
		}
		return do(stored.Record, locked{tx.encounterSeats(id), s, stored.Owner, stored.base})
	})
}

func (l locked) Commit(ctx context.Context, change encounter.Change) (overheadBytes int, err error) {
	var rest pgx.Batch
	row, err := l.rowFor(change, &rest)
	if err != nil {
		return 0, err
	}
	if undone := change.Undone; undone != nil {
		id := undone.CommandID
		rest.Queue(`UPDATE commands SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND version >= $2`, l.id, id)
		rest.Queue(`UPDATE events SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND seq > $3`, l.id, id, undone.LastSeq)
		rest.Queue(`UPDATE rolls SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND id > $3`, l.id, id, undone.LastRoll)
		rest.Queue(`UPDATE grapples SET undone = true WHERE encounter_id = $1 AND id = ANY ($2)`, l.id, undone.Holds)
	}
	written, err := l.write(ctx, []changeRow{row})
	if err = overtakenUnless(err == nil && written[0], err); err == nil && rest.Len() > 0 {
		err = l.send(ctx, queryTimeout, &rest)
	}
	l.store.rememberBase(&row) // for a revision that will not exist unless this commits
	return row.Record.OverheadBytes, err
}

func (l locked) rowFor(change encounter.Change, rest *pgx.Batch) (changeRow, error) {
	if !change.Record.IsLarge() {
		return rowOf(change, compress), nil
	}
	if row, ok, err := patched(change, cmp.Or(l.store.baseAt(l.id, change.From), l.base)); ok || err != nil {
		return row, err
	}
	return rebased(change, rest)
}

func (l locked) Delete(ctx context.Context, redact func(reply []byte) []byte) error {
	var batch pgx.Batch
	batch.Queue(commitSettings)
	batch.Queue(`DELETE FROM encounters WHERE id = $1`, l.id)
	if err := l.send(ctx, bulkTimeout, &batch); err != nil {
		return err
	}
	return l.deleteReceipts(ctx, l.id, l.owner, redact)
}

func (l locked) UndoableBesides(ctx context.Context, commandID int) (int, error) {
	return queryOne(ctx, l.session, pgx.RowTo[int], `
		SELECT coalesce(max(version), 0) FROM commands
		WHERE encounter_id = $1 AND command_id <> $2 AND NOT undone AND (undo_point IS NOT NULL OR undo_patch IS NOT NULL)`, l.id, commandID)
}
