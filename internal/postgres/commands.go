package postgres

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueCommands(batch *pgx.Batch, changes []encounter.Change) {
	var rows rows
	for _, change := range changes {
		for _, c := range change.Commands {
			rows.add(binaryID(change.Record.ID), c.Version, c.CommandID, c.Undone, c.CreatedAt, c.Type, (*string)(c.Outcome), c.SentBy, c.Body, c.UndoPoint)
		}
	}
	rows.queue(batch, `
		INSERT INTO commands (encounter_id, version, command_id, undone, created_at, type, outcome, sent_by, body, undo_point)
		SELECT unnest($1::uuid[]), unnest($2::int[]), unnest($3::int[]), unnest($4::bool[]), unnest($5::timestamptz[]),
			unnest($6::text[]), unnest($7::text[]), unnest($8::json[]), unnest($9::json[]), unnest($10::json[])`)
}

const undoCommands = `UPDATE commands SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND version >= $2`

// Commands returns accepted commands and answers, without their undo points.
func (in session) Commands(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.CommandRecord, error) {
	return queryAll(ctx, in, func(row pgx.CollectableRow) (c encounter.CommandRecord, err error) {
		err = row.Scan(&c.Version, &c.CommandID, &c.Undone, &c.CreatedAt, &c.Type, &c.Outcome, &c.SentBy, (*[]byte)(&c.Body))
		return c, err
	}, `
		SELECT version, command_id, undone, created_at, type, outcome, sent_by, body
		FROM commands WHERE encounter_id = $1 AND version > $2 ORDER BY version LIMIT $3`, id, span.After, span.Limit)
}

func (l lockedEncounter) UndoPoint(ctx context.Context, version int) (json.RawMessage, error) {
	return queryOne(ctx, l.session, pgx.RowTo[[]byte], `SELECT undo_point FROM commands WHERE encounter_id = $1 AND version = $2`, l.id, version)
}

func (l lockedEncounter) UndoableBesides(ctx context.Context, commandID int) (int, error) {
	return queryOne(ctx, l.session, pgx.RowTo[int], `
		SELECT coalesce(max(version), 0) FROM commands
		WHERE encounter_id = $1 AND command_id <> $2 AND NOT undone AND undo_point IS NOT NULL`, l.id, commandID)
}
