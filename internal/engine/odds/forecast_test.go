package odds_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

// told sums a forecast up, a line for each round.
func told(forecast odds.Forecast) string {
	var text strings.Builder
	for _, round := range forecast.Rounds {
		fmt.Fprint(&text, round.Round, ":")
		for _, c := range round.Combatants {
			fmt.Fprintf(&text, " %s %.4g", c.ID, c.MeanDamage)
			for _, o := range c.Conditions {
				fmt.Fprintf(&text, " %s %s", o.Condition, o.Fraction)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

// countRuns counts each run of one of the table's rules.
func countRuns[A any](table *rulestest.Table, move engine.Move[A]) *int {
	runs, game, do := new(int), *table.Referee.Ruleset, move.Do
	move.Do = func(p *engine.Play, args A) engine.Outcome { *runs++; return do(p, args) }
	game.Moves = slices.Insert(slices.Clone(game.Moves), 0, engine.AnyMove(move))
	table.Referee.Ruleset = &game
	return runs
}

func TestAForecastWorkedOutByHand(t *testing.T) {
	table := brawl(t, fighter("cat", "wounds: 8"))
	table.Do("next_round")
	equal(t, "grappling until it holds", told(table.Forecast(table.Plan(2, "grapple ann bob"))),
		"2: ann 0 holding 5/12 bob 0 held 5/12\n3: ann 0 holding 95/144 bob 0 held 95/144\n")
	equal(t, "striking, who is down stays down", told(table.Forecast(table.Plan(2, "strike ann cat"))),
		"2: ann 0 cat 3.5 down 5/6\n3: ann 0 cat 7 down 1/1 dead 1/36\n")
}

func TestTheFirstRoundIsTheRestOfThisOne(t *testing.T) {
	table := brawl(t, rulestest.Settings("order: initiative"))
	table.Do("pass ann")
	// Ann has no action left, and Cat need not wait for Bob.
	equal(t, "forecast", told(table.Forecast(table.Plan(2, "strike ann cat", "strike cat ann"))), "1: ann 3.5 cat 0\n2: ann 7 down 1/6 cat 3.5\n")
}

func TestForecastsEqualACountOfEveryFace(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 3"), fighter("bob", "wounds: 6"), fighter("dan"), traits("dan", "choices: ask, dice: manual"))
	table.ForecastMatchesBruteForce(table.Plan(3, "grapple ann bob {choices: {ann: {wrench: 'yes'}}}", "escape bob", "strike bob ann"))
	table.ForecastMatchesBruteForce(table.Plan(2, "grapple ann bob", "strike cat dan", "grapple dan cat"))
	// Bob's escape names no holder, so it is skipped where he has two.
	table.ForecastMatchesBruteForce(table.Plan(2, "grapple ann bob", "grapple cat bob", "escape bob"))
}

func TestAForecastCoversThoseNamedAndLinked(t *testing.T) {
	table := brawl(t, fighter("dan"))
	table.Do("set_hold {holder: ann, held: cat}")
	table.Do("set_hold {holder: dan, held: cat}")
	equal(t, "forecast", told(table.Forecast(table.Plan(1, "release dan"))), "1: ann 0 holding 1/1 cat 0 held 1/1 dan 0\n")
}

func TestEachStepIsWorkedOutOnce(t *testing.T) {
	table := brawl(t)
	runs := countRuns(table, toy.Grapple)
	table.Forecast(table.Plan(10, "grapple ann bob", "release ann"))
	equal(t, "runs, for the first round and for any other", *runs, 2*36)
}

func TestSeparateStrugglesDoNotMultiply(t *testing.T) {
	table := brawl(t, fighter("dan"))
	runs := countRuns(table, toy.Strike)
	table.Forecast(table.Plan(3, "strike ann bob"))
	alone := *runs
	table.Forecast(table.Plan(3, "strike ann bob", "strike cat dan"))
	equal(t, "runs for two", *runs-alone, 2*alone)
}

func TestAMistakeInAPlanIsReported(t *testing.T) {
	table := brawl(t)
	table.Do("pass cat")
	for line, pointer := range map[string]string{
		"next_round":                   "/type",
		"declare ann bob":              "/type",
		"answer":                       "/type",
		"pass ann {force: true}":       "/force",
		"strike ann zed":               "/target",
		"strike ann ann":               "/target",
		"strike ann bob {attack: arm}": "/attack",
		"strike ann bob {dice: {ann: {damage: {total: 1}}}}": "/dice",
		"strike ann bob {modifiers: {zed: {damage: 1}}}":     "/modifiers/zed",
		// Cat first comes to this choice in the second round.
		"grapple cat bob {choices: {bob: {stance: shield}}}": "/choices/bob/stance",
	} {
		plan := table.Plan(2, "pass bob", line)
		for _, plan.Sample = range []bool{false, true} {
			_, err := table.RawForecast(t.Context(), plan)
			if invalid, ok := errors.AsType[*fault.Invalid](err); !ok || invalid.Fields[0].Pointer != "/plan/1"+pointer {
				t.Errorf("%s: got %v, want a mistake at %s", line, err, pointer)
			}
		}
	}
}

func TestAForecastPastTheBoundIsRefusedEarly(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 100"))
	runs := countRuns(table, toy.Grapple)
	_, err := table.RawForecast(t.Context(), table.Plan(10, "strike cat bob", "grapple ann cat"))
	equal(t, "refusal", fault.CodeOf(err), odds.TooLarge)
	if *runs > odds.MaxSteps/10 {
		t.Errorf("it took %d runs to refuse", *runs)
	}
}

func TestAForecastStopsWhenCancelled(t *testing.T) {
	table := brawl(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := table.RawForecast(ctx, table.Plan(1, "pass ann"))
	equal(t, "error", err, context.Canceled)
}
