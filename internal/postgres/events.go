package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueEvents(batch *pgx.Batch, changes []encounter.Change) {
	var rows rows
	for _, change := range changes {
		for _, e := range change.Events {
			rows.add(binaryID(change.Record.ID), e.Seq, e.Version, e.CommandID, e.Undone, e.CreatedAt, e.Round,
				e.Type, e.Rule, e.Text, zeronull.Text(e.Outcome), e.Data, e.SentBy, e.Secrecy)
		}
	}
	rows.queue(batch, `
		INSERT INTO events (encounter_id, seq, version, command_id, undone, created_at, round,
			type, rule, text, outcome, data, sent_by, secrecy)
		SELECT unnest($1::uuid[]), unnest($2::int[]), unnest($3::int[]), unnest($4::int[]), unnest($5::bool[]),
			unnest($6::timestamptz[]), unnest($7::int[]), unnest($8::text[]), unnest($9::text[]), unnest($10::text[]),
			unnest($11::text[]), unnest($12::json[]), unnest($13::json[]), unnest($14::json[])`)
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
