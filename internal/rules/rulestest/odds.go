package rulestest

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
)

// maxWays bounds a brute-force count to some seconds.
const maxWays = 250_000

// Odds returns a command's odds, each part of which must sum to exactly 1.
func (tb *Table) Odds(line string, inputs ...Input) odds.Odds {
	tb.t.Helper()
	got, err := tb.odds(tb.Command(line, inputs...))
	tb.expect(err == nil, "%s has no odds: %v", line, err)
	return got
}

// HasOdds expects exactly these outcomes: "held: 11/20, missed: 9/20".
func (tb *Table) HasOdds(brief, line string, inputs ...Input) *Table {
	tb.t.Helper()
	got := map[engine.Outcome]string{}
	for _, o := range tb.Odds(line, inputs...).Outcomes {
		got[o.Outcome] = o.Fraction
	}
	want := decode[map[engine.Outcome]string](Encode(Brief(brief)))
	return tb.expect(cmp.Equal(got, want), "the odds of %s are %v, want %v", line, got, want)
}

// RawOdds works out a command's odds with no checks of its own, as by [odds.Of].
func (tb *Table) RawOdds(ctx context.Context, cmd engine.Command, involve func(*engine.Combatant) error) (odds.Odds, error) {
	job, err := tb.Referee.Prepare(tb.Position, engine.Request{Command: cmd})
	if err != nil {
		return odds.Odds{}, err
	}
	return odds.Of(odds.NewBudget(ctx), job, involve)
}

func (tb *Table) odds(cmd engine.Command) (odds.Odds, error) {
	tb.t.Helper()
	before := string(Encode(tb.Position))
	got, err := tb.RawOdds(context.Background(), cmd, func(*engine.Combatant) error { return nil })
	tb.require(string(Encode(tb.Position)) == before, "the odds of %s changed the position", line(cmd))
	if err != nil {
		return got, err
	}
	for measure, chances := range tabulate(got) {
		sum := new(big.Rat)
		for value, fraction := range chances {
			exact, ok := new(big.Rat).SetString(fraction)
			tb.require(ok && exact.Sign() > 0 && exact.String() == fraction, "%s %s has the chance %s in %s", measure, value, fraction, line(cmd))
			sum.Add(sum, exact)
		}
		tb.require(sum.String() == "1/1", "the odds of %s sum to %s in %s", measure, sum, line(cmd))
	}
	return got, nil
}

// chances holds fractions by what is measured, and then by its value.
type chances map[string]map[string]string

const outcomeMeasure = "outcome"

func damageMeasure(kind, who string) string     { return kind + " damage to " + who }
func controlMeasure(holder, held string) string { return "control of " + holder + " on " + held }

func tabulate(got odds.Odds) chances {
	all := chances{outcomeMeasure: {}}
	for _, o := range got.Outcomes {
		all[outcomeMeasure][string(o.Outcome)] = o.Fraction
	}
	add := func(measure string, spread odds.Spread) {
		all[measure] = map[string]string{}
		for _, v := range spread.Values {
			all[measure][fmt.Sprint(v.Value)] = v.Fraction
		}
	}
	for _, damage := range got.Damage {
		add(damageMeasure("all", damage.Combatant), damage.Spread)
		for _, kind := range damage.Kinds {
			add(damageMeasure(kind.Kind, damage.Combatant), kind.Spread)
		}
	}
	for _, control := range got.Holds {
		add(controlMeasure(control.Holder, control.Held), control.Spread)
	}
	return all
}

// OddsMatchBruteForce plays a command through Apply once for every face of
// every die, taking each default, and expects the same outcomes, damage and
// control as its odds give. Keep the dice small, or enter some of them.
func (tb *Table) OddsMatchBruteForce(line string, inputs ...Input) odds.Odds {
	tb.t.Helper()
	got := tb.Odds(line, inputs...)
	if !tb.bruteForce(tb.Command(line, inputs...), got, maxWays) {
		tb.t.Fatalf("%s can fall more than %d ways; use smaller dice, or enter some", line, maxWays)
	}
	return got
}

// bruteForce compares the odds with a count, unless the dice can fall more ways than most.
func (tb *Table) bruteForce(cmd engine.Command, got odds.Odds, most int) (compared bool) {
	tb.t.Helper()
	counts := map[string]map[string]*big.Rat{}
	count := func(measure string, value any, chance *big.Rat) {
		if counts[measure] == nil {
			counts[measure] = map[string]*big.Rat{}
		}
		key := fmt.Sprint(value)
		if counts[measure][key] == nil {
			counts[measure][key] = new(big.Rat)
		}
		counts[measure][key].Add(counts[measure][key], chance)
	}
	var faces odometer
	for ways, more := 1, true; more; ways, more = ways+1, faces.advance() {
		if ways > most {
			return false
		}
		last, events := tb.playOut(tb.Position, engine.Request{Command: cmd, Roll: faces.roll})
		chance := faces.chance()
		count(outcomeMeasure, last.Outcome, chance)
		for measure, amount := range tb.measures(last.State, events) {
			count(measure, amount, chance)
		}
	}
	predicted := tabulate(got)
	counted := withZeros(counts)
	before := tb.measures(tb.State, nil)
	for _, hold := range tb.State.Holds {
		// Odds may leave out a hold with a bystander in it, and one that cannot change.
		measure := controlMeasure(hold.Holder, hold.Held)
		cast := []string{cmd.Actor, cmd.Target, cmd.From}
		bystander := !slices.Contains(cast, hold.Holder) || !slices.Contains(cast, hold.Held)
		if predicted[measure] == nil && (bystander || counted[measure][fmt.Sprint(before[measure])] == "1/1") {
			delete(counted, measure)
		}
	}
	if diff := cmp.Diff(counted, predicted); diff != "" {
		tb.t.Fatalf("%s (-brute force +odds):\n%s\nafter:\n%s", line(cmd), diff, tb.Transcript())
	}
	return true
}

// playOut applies a command and answers its prompts with their defaults.
func (tb *Table) playOut(at engine.Position, req engine.Request) (last engine.Step, events []engine.Event) {
	last.Position = at
	for req.Number = len(tb.steps) + 1; ; req.Number++ {
		last = must(tb.Referee.Apply(last.Position, req))
		events = append(events, last.Events...)
		if last.Outcome != "" {
			return last, events
		}
		req.Command = engine.Command{Type: engine.AnswerCommand, Prompt: last.Prompts()[0].ID}
	}
}

// measures returns the damage dealt and the control held, where they are not 0.
func (tb *Table) measures(s *engine.State, events []engine.Event) map[string]int {
	amounts := map[string]int{}
	for _, event := range events {
		if event.Type != (engine.Damaged{}).EventType() {
			continue
		}
		if damage := decode[engine.Damaged](event.Data); damage.Amount != nil && *damage.Amount > 0 {
			amounts[damageMeasure("all", damage.Combatant)] += *damage.Amount
			amounts[damageMeasure(damage.Kind, damage.Combatant)] += *damage.Amount
		}
	}
	for _, hold := range s.Holds {
		if strength := tb.Referee.Holds.Strength; strength != nil {
			amounts[controlMeasure(hold.Holder, hold.Held)] = strength(hold)
		}
	}
	return amounts
}

// withZeros gives the value 0 whatever chance each measure has left over.
func withZeros(counts map[string]map[string]*big.Rat) chances {
	all := chances{}
	for measure, values := range counts {
		all[measure] = map[string]string{}
		left := big.NewRat(1, 1)
		for value, chance := range values {
			all[measure][value] = chance.String()
			left.Sub(left, chance)
		}
		if left.Sign() != 0 {
			all[measure]["0"] = left.String()
		}
	}
	return all
}

// odometer steps through every way in which the dice of a command can fall.
type odometer struct {
	dice []dice.Die
	next int
}

func (o *odometer) roll(hand dice.Hand) (faces []int, counter int) {
	for _, group := range hand {
		for range group.Count {
			if o.next == len(o.dice) {
				o.dice = append(o.dice, dice.Die{Sides: group.Sides, Face: 1})
			}
			faces = append(faces, o.dice[o.next].Face)
			o.next++
		}
	}
	return faces, o.next
}

func (o *odometer) chance() *big.Rat {
	ways := int64(1)
	for _, die := range o.dice {
		ways *= int64(die.Sides)
	}
	return big.NewRat(1, ways)
}

func (o *odometer) advance() bool {
	for o.next = 0; len(o.dice) > 0; o.dice = o.dice[:len(o.dice)-1] {
		if last := &o.dice[len(o.dice)-1]; last.Face < last.Sides {
			last.Face++
			return true
		}
	}
	return false
}
