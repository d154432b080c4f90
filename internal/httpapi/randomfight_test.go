package httpapi_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var fights = flag.Int("fights", 1, "random fights for each property and game")

// randomFight plays through the API. The generators need an engine's position,
// so it plays the same fight on the engine alongside, with the same seed.
type randomFight struct {
	apptest.Fight
	engine.Position
	game             rulestest.Game
	seed             dice.Seed
	version, counter int
	// draws seeds the next command.
	draws int
	// undoable has each command that stands, in the order of its last step.
	undoable []engine.Trace
}

// inRandomFights checks a property in every game, on the same fights each run.
func inRandomFights(t *testing.T, property func(t *testing.T, fight *randomFight)) {
	server := newOwner(t)
	for _, game := range gamestest.All() {
		for n := range *fights {
			name := fmt.Sprintf("%s %d", game.Ruleset.ID, n)
			t.Run(name, func(t *testing.T) {
				draft := game.Draft().Example(n)
				state, err := game.Referee().Start(draft)
				noError(t, err)
				property(t, &randomFight{
					Fight:    server.In(t).Create(asJSON(encounter.Input{Draft: draft, Ruleset: game.Ruleset.ID, Seed: name})),
					Position: engine.Position{State: state}, game: game, seed: dice.SeedFrom(name), version: 1, draws: n << 16,
				})
			})
		}
	}
}

// draw returns any command but undo and end. It may well be refused.
func (f *randomFight) draw() engine.Command {
	for {
		if f.draws++; f.draws%6 == 1 && len(f.Position.State.Combatants) > 0 {
			return f.game.EffectCommand(f.Position).Example(f.draws)
		}
		if cmd := f.game.Command(f.Position).Example(f.draws); cmd.Type != engine.EndCommand {
			return cmd
		}
	}
}

// send posts a command as some caller, and checks that the engine agrees.
func (f *randomFight) send(as apptest.Fight, cmd engine.Command) (r apptest.Response, accepted bool) {
	f.T.Helper()
	if r = as.Post(asJSON(cmd)); r.Status == 403 {
		return r, false
	}
	step, err := f.game.Referee().Apply(f.Position, engine.Request{Command: cmd, Number: f.version + 1, Roll: func(hand dice.Hand) ([]int, int) {
		f.counter++
		return f.seed.Roll(f.counter-1, hand), f.counter - 1
	}})
	if accepted = r.Status == 200; accepted != (err == nil) || accepted && r.Get("outcome").String() != string(step.Outcome) {
		f.T.Fatalf("to %s the engine says %q, %v, and the server %s", asJSON(cmd), step.Outcome, err, r.Body)
	}
	if accepted {
		f.undoable = append(slices.DeleteFunc(f.undoable, func(t engine.Trace) bool { return t.ID() == step.ID() }), step.Trace)
		f.Position = step.Position
		f.version++
	}
	return r, accepted
}

func (f *randomFight) sendText(as apptest.Fight, command string) apptest.Response {
	f.T.Helper()
	var cmd engine.Command
	noError(f.T, cmd.UnmarshalJSON([]byte(command)))
	r, accepted := f.send(as, cmd)
	if !accepted {
		f.T.Fatalf("%s was refused: %s", command, r.Body)
	}
	return r
}

func (f *randomFight) undo() apptest.Response {
	f.T.Helper()
	top := len(f.undoable) - 1
	at, _, err := f.TakeBack(&f.undoable[top])
	noError(f.T, err)
	f.Position, f.undoable = at, f.undoable[:top]
	f.version++
	return f.Do(undoLast)
}
