package upgrade

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules"
)

// storedEncounter is an encounter while it is being rewritten.
type storedEncounter struct {
	id      uuid.UUID
	ruleset *engine.Ruleset
	options engine.Options
	encounter.StoredState
}

// nextEncounter reads the encounter whose id follows after.
func nextEncounter(ctx context.Context, tx pgx.Tx, after uuid.UUID) (e storedEncounter, err error) {
	var game string
	var format, version int
	var options, state, patch []byte
	err = tx.QueryRow(ctx, `SELECT id, ruleset, format, version, options, state, state_patch FROM encounters WHERE id > $1 ORDER BY id LIMIT 1`, after).
		Scan(&e.id, &game, &format, &version, &options, &state, &patch)
	if err == nil && patch != nil {
		state, err = applyPatch(slices.Concat(options, state), patch)
	}
	if err != nil {
		return e, err
	}
	referee, err := catalog.Catalog{Rulesets: rules.All}.Referee(game)
	if err != nil {
		return e, fmt.Errorf("there is no ruleset %q", game)
	}
	e.ruleset = referee.Ruleset
	if e.options, err = e.ruleset.NewOptions(options); err != nil {
		return e, err
	}
	if format == 1 {
		e.StoredState, err = readFormat1(e.ruleset, state, e.options, version)
		return e, err
	}
	return e, e.ruleset.Decode(state, &e.StoredState)
}

func (e *storedEncounter) upgrade(ctx context.Context, tx pgx.Tx) error {
	if err := e.rewriteUndoPoints(ctx, tx); err != nil {
		return err
	}
	if err := e.restoreSeed(ctx, tx); err != nil {
		return err
	}
	ids, names := []string{}, []string{}
	for _, c := range e.State.Combatants {
		ids, names = append(ids, c.ID), append(names, RollerName(&e.State, c.ID))
	}
	e.State.Options = nil
	options, state := jsondoc.MustEncode(e.options), jsondoc.MustEncode(&e.StoredState)
	var batch pgx.Batch
	batch.Queue(`UPDATE encounters SET options = $2, state = $3, size_bytes = $4 WHERE id = $1`,
		e.id, options, state, e.Books.HistoryBytes+len(options)+len(state))
	batch.Queue(`
		UPDATE rolls SET combatant_name = coalesce(($3::text[])[array_position($2::text[], combatant)], combatant)
		WHERE encounter_id = $1 AND combatant_name IS NULL`, e.id, ids, names)
	return tx.SendBatch(ctx, &batch).Close()
}

// rewriteUndoPoints goes back through the commands as undo would, because a point
// of format 1 has a meaning only beside the state that its command led to.
func (e *storedEncounter) rewriteUndoPoints(ctx context.Context, tx pgx.Tx) error {
	const isFormat1 = `undo_point::text LIKE '{"format":1,%'`
	rows, _ := tx.Query(ctx, `
		SELECT max(version) FROM commands
		WHERE encounter_id = $1 AND NOT undone AND (undo_point IS NOT NULL OR undo_patch IS NOT NULL)
		GROUP BY command_id
		HAVING max(version) >= (SELECT min(version) FROM commands WHERE encounter_id = $1 AND (undo_patch IS NOT NULL OR `+isFormat1+`))
		ORDER BY 1 DESC`, e.id)
	versions, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return err
	}
	now := new(e.State)
	now.Options = e.options
	for _, version := range versions {
		point, err := e.readUndoPoint(ctx, tx, version, now)
		if err == nil {
			_, err = tx.Exec(ctx, `UPDATE commands SET undo_point = $3 WHERE encounter_id = $1 AND version = $2`, e.id, version, jsondoc.MustEncode(&point))
		}
		if err == nil {
			now, err = now.Revert(point.Diff)
		}
		if err != nil {
			return fmt.Errorf("undo point %d: %w", version, err)
		}
	}
	// No undo reaches the rest: their commands were undone, or have a later point.
	_, err = tx.Exec(ctx, `UPDATE commands SET undo_point = NULL WHERE encounter_id = $1 AND `+isFormat1, e.id)
	return err
}

func (e *storedEncounter) readUndoPoint(ctx context.Context, tx pgx.Tx, version int, now *engine.State) (encounter.UndoPoint, error) {
	var doc, base, patch []byte
	err := tx.QueryRow(ctx, `
		SELECT undo_point, bases.body, undo_patch
		FROM commands LEFT JOIN bases ON (bases.encounter_id, bases.version) = (commands.encounter_id, commands.base) AND undo_patch IS NOT NULL
		WHERE commands.encounter_id = $1 AND commands.version = $2`, e.id, version).Scan(&doc, &base, &patch)
	if err == nil && patch != nil {
		doc, err = applyPatch(base, patch)
	}
	var point struct {
		Format int `json:"format"`
		encounter.UndoPoint
	}
	if err := errors.Join(err, e.ruleset.Decode(doc, &point)); err != nil || point.Format != 1 {
		return point.UndoPoint, err
	}
	return readFormat1UndoPoint(e.ruleset, doc, now)
}
