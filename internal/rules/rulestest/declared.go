package rulestest

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// checkDeclared makes sure that all that a rule has rolled or asked could have
// been sent ahead.
func (tb *Table) checkDeclared(step *Step) {
	tb.t.Helper()
	takes := tb.Referee.Takes(tb.Position, step.Command)
	rolled, asked := step.Ledger.Thrown.Keys(), step.Ledger.Chosen.Keys()
	if waiting := step.Position.Command(step.ID()); waiting != nil {
		for _, prompt := range waiting.Prompts {
			for _, form := range prompt.Accepts {
				tb.require(tb.Referee.HasEntryForm(form), "the form %s is not among the game's EntryForms", form)
			}
			if key := (engine.Key{Combatant: prompt.Combatant, Name: prompt.Name}); prompt.Kind == engine.DicePrompt {
				rolled = append(rolled, key)
			} else {
				asked = append(asked, key)
			}
		}
	}
	var touchedByTurns []string
	for _, key := range rolled {
		name, _, _ := strings.Cut(key.Name, "#")
		// The command may itself have changed the settings by which turns pass.
		if names := tb.Referee.Turns.Rolls; names != nil && names(tb.State)[name]|names(step.State)[name] != 0 {
			touchedByTurns = append(touchedByTurns, key.Combatant)
			continue
		}
		tb.require(takes.Admits(takes.Rolls[name], key.Combatant), "%s has %s roll %s, which the move's Rolls leave out", step.Type, key.Combatant, name)
	}
	// A save that fails unrolled, as a turn ends by itself, can be resisted too.
	if was, waiting := tb.Referee.Turns.Current(tb.State), step.Position.Command(step.ID()); was != nil {
		if now := tb.Referee.Turns.Current(step.State); now == nil || now.ID != was.ID || waiting != nil && waiting.Settling {
			touchedByTurns = append(touchedByTurns, was.ID)
		}
	}
	for _, key := range asked {
		// A turn that ends by itself may ask what only the moves that end one declare.
		name, _, _ := strings.Cut(key.Name, "#")
		declared := takes.Admits(takes.Choices[name], key.Combatant) || slices.Contains(touchedByTurns, key.Combatant)
		tb.require(declared, "%s asks %s for %s, which the move's Asks leave out", step.Type, key.Combatant, name)
	}
}
