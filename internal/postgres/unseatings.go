package postgres

import "context"

func (l lockedEncounter) Unseat(ctx context.Context, version int, combatants []string) error {
	return l.exec(ctx, `
		WITH noted AS (
			INSERT INTO unseatings (encounter_id, version, combatant, seat_ids)
			SELECT $1, $2, combatant, array_agg(id) FROM seats, unnest(combatants) AS combatant
			WHERE encounter_id = $1 AND combatant = ANY ($3) GROUP BY combatant
		)
		UPDATE seats SET combatants = ARRAY(SELECT own FROM unnest(combatants) AS own WHERE own <> ALL ($3))
		WHERE encounter_id = $1 AND combatants && $3`, l.id, version, combatants)
}

const reseat = `
	UPDATE seats SET combatants = combatants || combatant FROM unseatings
	WHERE seats.encounter_id = $1 AND id = ANY (seat_ids) AND role = 'player' AND combatant <> ALL (combatants)
		AND unseatings.encounter_id = $1 AND combatant = $2 AND version = `

func (l lockedEncounter) Reseat(ctx context.Context, version int, combatant string) error {
	return l.exec(ctx, reseat+`$3`, l.id, combatant, version)
}

func (l lockedEncounter) ReseatCharacter(ctx context.Context, id string) error {
	return l.exec(ctx, reseat+`(SELECT version`+lastDeparture+`)`, l.id, id)
}
