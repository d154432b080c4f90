// Package rulestest tests rulesets: a [Table] for tests that read like the
// game, text playthroughs, brute-force odds, and one random-play suite that
// every game must pass.
//
//	table := rulestest.New(t, Ruleset,
//		Fighter("hero", "ocv: 9, dcv: 6, hit_points: 28"),
//		Fighter("guard", "ocv: 5, dcv: 4, hit_points: 18, guard: parry"))
//	table.Do("grapple hero guard", Result("hero", "attack", "shield")).Waits("hero", "accept_hit")
//	table.Answer("hero", "no").Is("warded").Cites("perils.shield-hit")
//	table.Refuses("no_action", "grapple hero guard")
//	table.HasHolds()
package rulestest

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// T is what a Table needs of a *testing.T, a *testing.B or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Table is a fight in progress. Each command goes through the contract and the
// engine, the common invariants are checked, and the position is stored as JSON
// and read back, as a server would between two requests.
type Table struct {
	Referee engine.Referee
	engine.Position

	t       T
	draft   engine.Draft
	seed    dice.Seed
	counter int
	// rigged are faces that the server rolls before it turns to the seed.
	rigged []int
	steps  []*Step
	ended  []engine.HoldRecord
	// uncounted keeps random play from standing in for a rule's own tests.
	uncounted bool
}

// Do sends a command, written as for [Command], that must be accepted.
func (tb *Table) Do(line string, inputs ...Input) *Step {
	tb.t.Helper()
	return tb.accept(tb.Command(line, inputs...))
}

// Answer answers who's open prompt with a choice. With "" it takes the default,
// or has the server roll.
func (tb *Table) Answer(who, choice string, inputs ...Input) *Step {
	tb.t.Helper()
	cmd := tb.Command("answer", inputs...)
	cmd.Prompt, cmd.Choice = tb.Prompt(who).ID, choice
	return tb.accept(cmd)
}

// AnswerRoll answers who's open prompt with dice: "faces: [4, 2]" or "total: 7".
func (tb *Table) AnswerRoll(who, brief string, inputs ...Input) *Step {
	tb.t.Helper()
	return tb.Do("answer {prompt: "+tb.Prompt(who).ID+", roll: {"+brief+"}}", inputs...)
}

// Refuses sends a command that the rules must refuse with this code.
func (tb *Table) Refuses(code fault.Code, line string, inputs ...Input) fault.Refusal {
	tb.t.Helper()
	step, err := tb.Send(tb.Command(line, inputs...))
	refusal, ok := errors.AsType[*fault.Refusal](err)
	if !ok || refusal.Code != code {
		tb.t.Fatalf("%s: want the refusal %s, got %s", line, code, describe(step, err))
		return fault.Refusal{}
	}
	return *refusal
}

// Rejects sends a command that must be invalid at this JSON pointer, and
// returns what the sender is told.
func (tb *Table) Rejects(pointer, line string, inputs ...Input) string {
	tb.t.Helper()
	step, err := tb.Send(tb.Command(line, inputs...))
	invalid, ok := errors.AsType[*fault.Invalid](err)
	if !ok || invalid.Fields[0].Pointer != pointer {
		tb.t.Fatalf("%s: want a mistake at %s, got %s", line, pointer, describe(step, err))
		return ""
	}
	return invalid.Fields[0].Detail
}

// ServerRolls makes the server's next dice show these faces.
func (tb *Table) ServerRolls(faces ...int) *Table {
	tb.rigged = slices.Concat(tb.rigged, faces)
	return tb
}

// Command builds a command for this table's ruleset.
func (tb *Table) Command(line string, inputs ...Input) engine.Command {
	return Command(tb.Referee.Ruleset, line, inputs...)
}

// Fork returns a table that carries on from here by itself, reporting to t.
func (tb *Table) Fork(t T) *Table {
	fork := *tb
	fork.t, fork.steps, fork.ended = t, slices.Clip(tb.steps), slices.Clip(tb.ended)
	return &fork
}

func (tb *Table) accept(cmd engine.Command) *Step {
	tb.t.Helper()
	step, err := tb.Send(cmd)
	if err != nil {
		tb.t.Fatalf("%s: got %s", Encode(cmd), describe(nil, err))
	}
	return step
}

// Send sends a command that may or may not be accepted.
func (tb *Table) Send(cmd engine.Command) (*Step, error) {
	tb.t.Helper()
	doc := Encode(cmd)
	if err := tb.Referee.Schemas.Check("Command", doc); err != nil {
		return nil, err
	}
	cmd = decode[engine.Command](doc)
	doc = Encode(cmd)
	before, counter := Encode(tb.Position), tb.counter
	applied, err := tb.Referee.Apply(tb.Position, engine.Request{Command: cmd, Number: len(tb.steps) + 1, Roll: tb.roll})
	if !bytes.Equal(Encode(tb.Position), before) || !bytes.Equal(Encode(cmd), doc) {
		tb.t.Fatalf("%s: Apply changed its own input", doc)
	}
	if err != nil {
		if tb.counter != counter && fault.CodeOf(err) != engine.RulesChanged {
			tb.t.Fatalf("%s: refused after the server had rolled: %v", doc, err)
		}
		tb.checkRefusal(err)
		return nil, err
	}
	step := &Step{Step: applied, Command: cmd, t: tb.t}
	tb.checkStep(step)
	tb.Position = tb.reload(applied.Position)
	tb.steps, tb.ended = append(tb.steps, step), append(tb.ended, applied.Ended...)
	return step, nil
}

func (tb *Table) roll(hand dice.Hand) ([]int, int) {
	tb.counter++
	faces := tb.seed.Roll(tb.counter, hand)
	tb.rigged = tb.rigged[copy(faces, tb.rigged):]
	return faces, tb.counter
}

func (tb *Table) reload(at engine.Position) (reloaded engine.Position) {
	tb.t.Helper()
	err := tb.Referee.Decode(Encode(at), &reloaded)
	if err == nil {
		err = reloaded.State.Ready()
	}
	if err != nil {
		tb.t.Fatalf("the stored position cannot be read back: %v", err)
	}
	if was, is := Encode(at), Encode(reloaded); !bytes.Equal(was, is) {
		tb.t.Fatalf("the position changed in storage:\nwas %s\n is %s", was, is)
	}
	return reloaded
}

func describe(step *Step, err error) string {
	if err != nil {
		return strings.TrimSpace(string(fault.CodeOf(err)) + " (" + err.Error() + ")")
	}
	return step.String()
}
