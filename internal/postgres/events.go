package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueEvents(batch *pgx.Batch, id uuid.UUID, events []encounter.Event) {
	for _, e := range events {
		batch.Queue(`
			INSERT INTO events (encounter_id, seq, version, command_id, undone, created_at, round, type, rule, text, outcome, data, sent_by, secrecy)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, nullif($11, ''), $12, $13, $14)`,
			id, e.Seq, e.Version, e.CommandID, e.Undone, e.CreatedAt, e.Round, e.Type, e.Rule, e.Text, e.Outcome, e.Data, e.SentBy, e.Secrecy)
	}
}

const undoEvents = `UPDATE events SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND seq > $3`

// Events returns part of the log.
func (in session) Events(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.Event, error) {
	return queryAll(ctx, in, func(row pgx.CollectableRow) (e encounter.Event, err error) {
		err = row.Scan(&e.Seq, &e.Version, &e.CommandID, &e.Undone, &e.CreatedAt, &e.Round, &e.Type, &e.Rule, &e.Text, &e.Outcome,
			(*[]byte)(&e.Data), &e.SentBy, &e.Secrecy)
		return e, err
	}, `
		SELECT seq, version, command_id, undone, created_at, round, type, rule, text, coalesce(outcome, ''), data, sent_by, secrecy
		FROM events WHERE encounter_id = $1 AND seq > $2 ORDER BY seq LIMIT $3`, id, span.After, span.Limit)
}
