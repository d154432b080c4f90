package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueGrapples(batch *pgx.Batch, changes []encounter.Change) {
	for _, change := range changes {
		for _, g := range change.Grapples {
			batch.Queue(`
				INSERT INTO grapples (encounter_id, id, holder, held, started_round, undone, fields, secret, ended_round, end_reason)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
				ON CONFLICT (encounter_id, id) DO UPDATE SET fields = $7, secret = $8, ended_round = $9, end_reason = $10`,
				change.Record.ID, g.ID, g.Holder, g.Held, g.StartedRound, g.Undone, jsondoc.OrEmpty(g.Fields), g.Secret, g.EndedRound, g.EndReason)
		}
	}
}

const undoGrapples = `UPDATE grapples SET undone = true WHERE encounter_id = $1 AND id = ANY ($2)`

// Grapples returns grapples, active or not.
func (in session) Grapples(ctx context.Context, id uuid.UUID, filter encounter.GrappleFilter, span paging.Span) ([]engine.HoldRecord, error) {
	return queryAll(ctx, in, func(row pgx.CollectableRow) (g engine.HoldRecord, err error) {
		err = row.Scan(&g.ID, &g.Holder, &g.Held, &g.StartedRound, &g.Undone, (*[]byte)(&g.Fields), &g.Secret, &g.EndedRound, &g.EndReason)
		return g, err
	}, `
		SELECT id, holder, held, started_round, undone, fields, secret, ended_round, end_reason
		FROM grapples
		WHERE encounter_id = $1 AND id > $2 AND $4 IN ('', holder, held)
			AND ($5::boolean IS NULL OR $5 = (end_reason IS NULL AND NOT undone))
		ORDER BY id LIMIT $3`, id, span.After, span.Limit, filter.Combatant, filter.Active)
}
