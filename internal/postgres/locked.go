package postgres

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// locked implements [encounter.Locked].
type locked struct {
	session
	id uuid.UUID
}

// Lock runs do while it holds the encounter's row.
func (s *Store) Lock(ctx context.Context, id uuid.UUID, do func(encounter.Record, encounter.Locked) error) error {
	return s.transact(ctx, beginWrite, func(tx session) error {
		record, err := queryOne(ctx, tx, scanRecord, selectRecord+` FOR NO KEY UPDATE`, id)
		if err != nil {
			return err
		}
		return do(record, locked{tx, id})
	})
}

func (l locked) Commit(ctx context.Context, change encounter.Change) error {
	written, err := l.write(ctx, []changeRow{change})
	if err := overtakenUnless(err == nil && written[0], err); err != nil || change.Undone == nil {
		return err
	}
	var batch pgx.Batch
	mark := func(sql string, r encounter.Range) { batch.Queue(sql, l.id, r.After, r.Last) }
	mark(`UPDATE commands SET undone = true WHERE encounter_id = $1 AND version > $2 AND version <= $3`, change.Undone.Versions)
	mark(`UPDATE events SET undone = true WHERE encounter_id = $1 AND seq > $2 AND seq <= $3`, change.Undone.Seqs)
	mark(`UPDATE rolls SET undone = true WHERE encounter_id = $1 AND id > $2 AND id <= $3`, change.Undone.Rolls)
	mark(`UPDATE grapples SET undone = true WHERE encounter_id = $1 AND id > $2 AND id <= $3`, change.Undone.Grapples)
	return l.send(ctx, queryTimeout, &batch)
}

func (l locked) UndoPoint(ctx context.Context, version int) (json.RawMessage, error) {
	return queryOne(ctx, l.session, pgx.RowTo[[]byte], `SELECT undo_point FROM commands WHERE encounter_id = $1 AND version = $2`, l.id, version)
}

func (l locked) Seats(ctx context.Context) ([]access.Seat, error) {
	return l.session.Seats(ctx, l.id)
}

func (l locked) AddSeat(ctx context.Context, seat access.Seat, hash access.TokenHash, receipt *receipt.Receipt) error {
	var batch pgx.Batch
	batch.Queue(`INSERT INTO seats (`+seatColumns+`, token_hash) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		seat.ID, l.id, seat.Role, seat.Name, seat.Combatants, seat.CreatedAt, hash[:])
	queueUnguarded(&batch, changeRow{Record: encounter.Record{ID: l.id}, Receipt: receipt})
	return l.send(ctx, queryTimeout, &batch)
}

func (l locked) UpdateSeat(ctx context.Context, seat access.Seat) error {
	_, err := l.exec(ctx, `UPDATE seats SET role = $3, name = $4, combatants = $5 WHERE encounter_id = $1 AND id = $2`,
		l.id, seat.ID, seat.Role, seat.Name, seat.Combatants)
	return err
}

func (l locked) DeleteSeat(ctx context.Context, id uuid.UUID) error {
	_, err := l.exec(ctx, `DELETE FROM seats WHERE encounter_id = $1 AND id = $2`, l.id, id)
	return err
}
