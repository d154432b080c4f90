package upgrade

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

// restoreSeed is for an encounter that had ended when it was imported. The first
// release gave it a fresh seed, and kept the one that rolled its dice in the import's command.
func (e *storedEncounter) restoreSeed(ctx context.Context, tx pgx.Tx) error {
	if !e.Books.Imported || !e.State.Ended {
		return nil
	}
	var earlier encounter.EarlierDice
	err := tx.QueryRow(ctx, `SELECT body FROM commands WHERE encounter_id = $1 AND type = 'import' AND body->>'seed' IS NOT NULL ORDER BY version LIMIT 1`, e.id).Scan(&earlier)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	if seed, invalid := dice.ParseSeed(*earlier.Seed); invalid == nil && seed.Commitment() == earlier.Commitment {
		e.Books.ChosenSeed = earlier.ChosenSeed
		_, err = tx.Exec(ctx, `UPDATE encounters SET seed = $2 WHERE id = $1`, e.id, seed[:])
	}
	return err
}

// RolledDice is restoreSeed for the archive of such an encounter: in place of the dice
// that it shows, it returns those of the import that has the commitment of its last roll.
func RolledDice(shown encounter.EarlierDice, commands []encounter.CommandRecord, lastCommitment string) encounter.EarlierDice {
	for _, command := range slices.Backward(commands) {
		var earlier encounter.EarlierDice
		if command.Type == encounter.ImportCommand && json.Unmarshal(command.Body, &earlier) == nil && earlier.Seed != nil && earlier.Commitment == lastCommitment {
			return earlier
		}
	}
	return shown
}
