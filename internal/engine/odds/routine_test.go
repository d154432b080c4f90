package odds_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

// With dice of one side, each strike of a routine deals 1.
var sureBlows = rulestest.Options("sides: 1")

func withRoutines(table *rulestest.Table, rounds int, lines ...string) odds.Plan {
	plan := table.Plan(rounds, lines...)
	plan.Others = odds.Routine
	return plan
}

func TestRoutinesGoAfterThePlanByInitiative(t *testing.T) {
	table := brawl(t, sureBlows, fighter("ann", "wounds: 9"), fighter("bob", "wounds: 9"),
		traits("ann", "team: red"), traits("bob", "team: blue, initiative: 1"))
	forecast := table.Forecast(withRoutines(table, 1))
	equal(t, "by initiative", told(forecast), "1: ann 1 down 1/1 bob 0\n")
	equal(t, "teams", fmt.Sprint(forecast.Rounds[0].Teams), "[{red 1} {blue 0}]")
	equal(t, "after the plan", told(table.Forecast(withRoutines(table, 1, "strike ann bob"))), "1: ann 0 bob 1 down 1/1\n")
}

func TestARoutineKnowsItsFoesWithoutTeams(t *testing.T) {
	table := brawl(t, sureBlows, fighter("dan"), traits("bob", "team: blue"), traits("cat", "team: blue"))
	equal(t, "whoever attacks a friend", told(table.Forecast(withRoutines(table, 1, "strike ann bob", "pass dan"))), "1: ann 2 bob 1 cat 0 dan 0\n")
	plan := withRoutines(table, 1, "pass ann")
	plan.Against, plan.Rest = []string{"dan"}, odds.Routine
	equal(t, "those that the plan is against", told(table.Forecast(plan)), "1: ann 1 dan 0\n")
}

func TestABlowIsWorkedOutOnceForAllItsStrikersWounds(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 2"))
	runs := countRuns(table, toy.Strike)
	table.Forecast(table.Plan(4, "strike ann bob", "strike bob ann"))
	// Each is struck unhurt in the first round, and later with 1 to 6 wounds.
	equal(t, "runs", *runs, 2*(1+6)*2)
}

func TestASampleIsTheSameEachTimeAndHasNoFractions(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 1000"))
	plan := table.Plan(2, "grapple ann bob")
	plan.Estimate = true
	first := table.Forecast(plan)
	equal(t, "accuracy", first.Accuracy, odds.Accuracy{Method: odds.Sampled, Margin: 0.02})
	equal(t, "fraction", first.Rounds[0].Combatants[0].Conditions[0].Fraction, "")
	table.Do("roll cat {expression: 1d6}")
	equal(t, "after a real roll", fmt.Sprint(table.Forecast(plan)), fmt.Sprint(first))
}

func TestSmallGroupsLeaveALargeOneItsFullSample(t *testing.T) {
	var loners []rulestest.Setup
	var ids []string
	for i := range 24 {
		ids = append(ids, fmt.Sprint("loner", i))
		loners = append(loners, fighter(ids[i]))
	}
	table := brawl(t, loners...)
	plan := table.Plan(7, slices.Repeat([]string{"strike ann bob"}, 40)...)
	plan.Against, plan.Sample = ids, true
	equal(t, "margin", table.Forecast(plan).Margin, 0.02)
}

func TestTwoPlansMeetTheSameLuck(t *testing.T) {
	table := brawl(t)
	harmToCat := func(first string) float64 {
		plan := table.Plan(1, first, "strike bob cat")
		plan.Sample, plan.Others, plan.Against = true, odds.Routine, []string{"bob"}
		return table.Forecast(plan).Rounds[0].Combatants[2].MeanDamage
	}
	equal(t, "whether or not ann has rolled", harmToCat("strike ann bob"), harmToCat("pass ann"))
}

func TestSamplesAndAdviceStopWhenCancelled(t *testing.T) {
	for name, work := range map[string]func(context.Context, *rulestest.Table) error{
		"a sample": func(ctx context.Context, table *rulestest.Table) error {
			plan := table.Plan(1, "strike ann bob")
			plan.Sample = true
			_, err := table.RawForecast(ctx, plan)
			return err
		},
		"advice": func(ctx context.Context, table *rulestest.Table) error {
			_, err := odds.Question{Actor: "ann", Target: "bob", Rounds: 3}.Advice(ctx, table.Referee, table.State)
			return err
		},
	} {
		table, strike := brawl(t), toy.Strike
		ctx, cancel := context.WithCancel(t.Context())
		strike.Do = func(*engine.Play, toy.StrikeArgs) engine.Outcome { cancel(); return "hit" }
		runs := countRuns(table, strike)
		equal(t, name, work(ctx, table), context.Canceled)
		equal(t, name+", runs", *runs, 1)
	}
}
