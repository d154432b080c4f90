package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueRolls(batch *pgx.Batch, id uuid.UUID, rolls []encounter.Roll) {
	for _, r := range rolls {
		batch.Queue(`
			INSERT INTO rolls (encounter_id, id, version, command_id, undone, created_at, round, combatant, combatant_name, name, rule,
				source, expression, dice, terms, line, total, counter, secrecy, label, result, commitment)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11,
				$12, $13, $14, $15, $16, $17, $18, $19, nullif($20, ''), nullif($21, ''), nullif($22, ''))`,
			id, r.ID, r.Version, r.CommandID, r.Undone, r.CreatedAt, r.Round, r.Combatant, r.CombatantName, r.Name, r.Rule,
			r.Source, r.Expression, r.Dice, r.Terms, r.Line, r.Total, r.Counter, r.Secrecy, r.Label, r.Result, r.Commitment)
	}
}

const undoRolls = `UPDATE rolls SET undone = true WHERE encounter_id = $1 AND command_id = $2 AND id > $3`

// Rolls returns part of the roll history.
func (in session) Rolls(ctx context.Context, id uuid.UUID, filter encounter.RollFilter, span paging.Span) ([]encounter.Roll, error) {
	return queryAll(ctx, in, func(row pgx.CollectableRow) (r encounter.Roll, err error) {
		err = row.Scan(&r.ID, &r.Version, &r.CommandID, &r.Undone, &r.CreatedAt, &r.Round, &r.Combatant, &r.CombatantName, &r.Name, &r.Rule,
			&r.Source, &r.Expression, &r.Dice, &r.Terms, &r.Line, &r.Total, &r.Counter, &r.Secrecy, &r.Label, &r.Result, &r.Commitment)
		return r, err
	}, `
		SELECT id, version, command_id, undone, created_at, round, combatant, combatant_name, name, rule,
			source, expression, dice, terms, line, total, counter, secrecy, coalesce(label, ''), coalesce(result, ''), coalesce(commitment, '')
		FROM rolls
		WHERE encounter_id = $1 AND id > $2 AND $4 IN ('', combatant) AND $5 IN ('', source) AND $6 IN (0, round)
		ORDER BY id LIMIT $3`, id, span.After, span.Limit, filter.Combatant, filter.Source, filter.Round)
}
