package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func queueRolls(batch *pgx.Batch, changes []encounter.Change) {
	var rows rows
	for _, change := range changes {
		for _, r := range change.Rolls {
			rows.add(binaryID(change.Record.ID), r.ID, r.Version, r.CommandID, r.Undone, r.CreatedAt, r.Round,
				r.Combatant, r.CombatantName, r.Name, r.Rule, r.Source, r.Expression, r.Dice, r.Terms,
				r.Line, r.Total, r.Counter, r.Secrecy, zeronull.Text(r.Label), zeronull.Text(r.Result), zeronull.Text(r.Commitment))
		}
	}
	rows.queue(batch, `
		INSERT INTO rolls (encounter_id, id, version, command_id, undone, created_at, round,
			combatant, combatant_name, name, rule, source, expression, dice, terms,
			line, total, counter, secrecy, label, result, commitment)
		SELECT unnest($1::uuid[]), unnest($2::int[]), unnest($3::int[]), unnest($4::int[]), unnest($5::bool[]),
			unnest($6::timestamptz[]), unnest($7::int[]), unnest($8::text[]), unnest($9::text[]), unnest($10::text[]),
			unnest($11::text[]), unnest($12::text[]), unnest($13::text[]), unnest($14::json[]), unnest($15::json[]), unnest($16::int[]),
			unnest($17::int[]), unnest($18::int[]), unnest($19::json[]), unnest($20::text[]), unnest($21::text[]), unnest($22::text[])`)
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
