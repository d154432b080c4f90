package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/paging"
)

const stampColumns = `version, command_id, undone, created_at`

func scanStamped(row pgx.CollectableRow, stamp *encounter.Stamp, rest ...any) error {
	return row.Scan(append([]any{&stamp.Version, &stamp.CommandID, &stamp.Undone, &stamp.CreatedAt}, rest...)...)
}

func within(id uuid.UUID, number string, span paging.Span) (w where) {
	w.and("encounter_id = %s AND "+number+" > %s", id, span.After)
	return w
}

// Commands returns accepted commands and answers, without their undo points.
func (in session) Commands(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.CommandRecord, error) {
	scan := func(row pgx.CollectableRow) (c encounter.CommandRecord, err error) {
		err = scanStamped(row, &c.Stamp, &c.Type, &c.Outcome, &c.SentBy, (*[]byte)(&c.Body))
		return c, err
	}
	return queryWhere(ctx, in, scan, `SELECT `+stampColumns+`, type, outcome, sent_by, body FROM commands`,
		within(id, "version", span), "version", span.Limit)
}

// Events returns part of the log.
func (in session) Events(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.Event, error) {
	scan := func(row pgx.CollectableRow) (e encounter.Event, err error) {
		err = scanStamped(row, &e.Stamp, &e.Seq, &e.Round, &e.Type, &e.Rule, &e.Text, &e.Outcome, (*[]byte)(&e.Data), &e.SentBy, &e.Secrecy)
		return e, err
	}
	return queryWhere(ctx, in, scan,
		`SELECT `+stampColumns+`, seq, round, type, rule, text, coalesce(outcome, ''), data, sent_by, secrecy FROM events`,
		within(id, "seq", span), "seq", span.Limit)
}

// Rolls returns part of the roll history.
func (in session) Rolls(ctx context.Context, id uuid.UUID, filter encounter.RollFilter, span paging.Span) ([]encounter.Roll, error) {
	w := within(id, "id", span)
	w.andIf(filter.Combatant != "", "combatant = %s", filter.Combatant)
	w.andIf(filter.Source != "", "source = %s", filter.Source)
	w.andIf(filter.Round != 0, "round = %s", filter.Round)
	scan := func(row pgx.CollectableRow) (r encounter.Roll, err error) {
		err = scanStamped(row, &r.Stamp, &r.ID, &r.Round, &r.Line, &r.Total, &r.Counter, &r.Combatant, &r.Name, &r.Rule, &r.Source,
			&r.Expression, &r.Label, &r.Result, &r.Commitment, &r.CombatantName, &r.Dice, &r.Terms, &r.Secrecy)
		return r, err
	}
	return queryWhere(ctx, in, scan, `
		SELECT `+stampColumns+`, id, round, line, total, counter, combatant, name, rule, source,
			expression, coalesce(label, ''), coalesce(result, ''), coalesce(commitment, ''), coalesce(combatant_name, ''), dice, terms, secrecy
		FROM rolls`, w, "id", span.Limit)
}

// Grapples returns grapples, active or not.
func (in session) Grapples(ctx context.Context, id uuid.UUID, filter encounter.GrappleFilter, span paging.Span) ([]engine.HoldRecord, error) {
	w := within(id, "id", span)
	w.andIf(filter.Combatant != "", "%s IN (holder, held)", filter.Combatant)
	w.andIf(filter.Active != nil, "(end_reason IS NULL AND NOT undone) = %s", filter.Active)
	scan := func(row pgx.CollectableRow) (g engine.HoldRecord, err error) {
		err = row.Scan(&g.ID, &g.Holder, &g.Held, (*[]byte)(&g.Fields), &g.StartedRound, &g.EndedRound, &g.EndReason, &g.Undone, &g.Secret)
		return g, err
	}
	return queryWhere(ctx, in, scan,
		`
		SELECT id, holder, held, coalesce(fields, json_strip_nulls(json_build_object('control', control, 'immobilized', immobilized))),
			started_round, ended_round, end_reason, undone, secret
		FROM grapples`,
		w, "id", span.Limit)
}
