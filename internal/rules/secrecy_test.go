package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// Each command is also played with another sheet, and no effects, behind the screen. Where the
// public facts come out the same, a spectator's log must too: no sentence, and
// no closing event, may tell the two sheets apart.
func TestASecretSheetDoesNotShowInTheLog(t *testing.T) {
	inEveryGame(t, func(t *testing.T, game rulestest.Game) {
		referee, compared := game.Referee(), 0
		rapid.Check(t, func(t *rapid.T) {
			state, err := referee.Start(game.Draft().Draw(t, "draft"))
			if err != nil {
				t.Fatal(err)
			}
			state.Combatants[0].Secret = true
			at, number := engine.Position{State: state}, 0
			t.Repeat(map[string]func(*rapid.T){"command": func(t *rapid.T) {
				number++
				cmd, seed := game.Command(at).Draw(t, "command"), rapid.Int().Draw(t, "seed")
				if number <= 2 {
					cmd = game.EffectCommand(at).Draw(t, "effect")
					cmd.Target = state.Combatants[0].ID
				}
				step, err := referee.Apply(at, request(cmd, number, seed))
				if err != nil {
					return
				}
				twin, err := referee.Apply(withOtherSecrets(t, game, at), request(cmd, number, seed))
				facts, log := seen(step)
				if twinFacts, twinLog := seen(twin); err == nil && slices.Equal(facts, twinFacts) {
					if compared++; !slices.Equal(log, twinLog) {
						t.Fatalf("the logs differ:\n%s", cmp.Diff(log, twinLog))
					}
				}
				at = step.Position
			}})
		})
		if compared == 0 {
			t.Error("no two logs were compared")
		}
	})
}

// request rolls each hand the same, however many hidden rolls come before it.
func request(cmd engine.Command, number, seed int) engine.Request {
	return engine.Request{Command: cmd, Number: number, Roll: func(hand dice.Hand) ([]int, int) { return dice.SeedFrom(fmt.Sprint(seed)).Roll(0, hand), 0 }}
}

func withOtherSecrets(t *rapid.T, game rulestest.Game, at engine.Position) engine.Position {
	state := *at.State
	state.Combatants = slices.Clone(state.Combatants)
	for i, c := range state.Combatants {
		sheet, err := game.Ruleset.NewSheet(game.Sheet.Draw(t, "other sheet"))
		claimed := slices.ContainsFunc(at.Waiting, func(w *engine.Waiting) bool { return w.Claim.Covers(c.ID) })
		if err != nil || !c.Secret || claimed || !slices.Equal(sheet.Conditions(), c.Sheet.Conditions()) {
			continue
		}
		// The conditions that holds give are public too, and may depend on the sheet.
		other := *c
		other.Sheet, state.Combatants[i] = sheet, &other
		err = game.Referee().RestoreEffects(&state, c.ID, nil)
		if err != nil || !slices.Equal(game.Ruleset.ConditionsOf(&state, state.Combatants[i]), game.Ruleset.ConditionsOf(&state, c)) {
			state.Combatants[i] = c
		}
	}
	return engine.Position{State: &state, Waiting: at.Waiting}
}

// seen returns the typed facts that a spectator gets, and the sentences.
func seen(step engine.Step) (facts, log []string) {
	facts = []string{string(step.Outcome)}
	for _, event := range step.Events {
		event, ok := event.For(func(string) bool { return false })
		if !ok {
			continue
		}
		if log = append(log, event.Rule+": "+event.Text); event.Type != (engine.Resolved{}).EventType() {
			facts = append(facts, event.Type, string(event.Data))
		}
	}
	return facts, log
}
