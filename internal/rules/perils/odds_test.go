package perils_test

import (
	"math"
	"testing"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestOddsWorkedOutByHand(t *testing.T) {
	fight(t, sheet("Bo", "guard: shield")).HasOdds("held: 2/5, warded: 3/20, missed: 9/20", "grapple Ann Bo")
	fight(t, sheet("Bo", "size: 6")).HasOdds("held: 1/3, no_control: 2/3", "grapple Ann Bo", scores("Ann", "hit"))

	// On 1d6 against 2 control, 3 escapes and 4 to 6 reverse, which hits 11 times in 20.
	annHoldsBo(t, 2).HasOdds("still_held: 1/3, escaped: 47/120, reversed: 11/40", "escape Bo", scores("Bo", "hit"))
}

func TestOddsEqualACountOfEveryFace(t *testing.T) {
	smallDice := options("damage: {hit: 1d3, severe: 1d4+1, deadly: 2d3+3}")
	fight(t, smallDice, sheet("Ann", "hit_points: 5, av: 1"), boParries, sheet("Bo", "size: 3")).
		OddsMatchBruteForce("grapple Ann Bo", choose("Ann", "accept_hit", "yes"))

	for _, variant := range []rulestest.Setup{standard, alternative} {
		one := annHoldsBo(t, 2, variant, smallDice, annIsArmed, sheet("Bo", "av: 3, hth: 8"), sheet("Cy", "guard: shield"))
		for _, line := range []string{"improve Ann", "squeeze Ann", "act Bo", "strike Ann Bo", "strike Ann Cy {with: weapon}"} {
			one.OddsMatchBruteForce(line)
		}
		one.OddsMatchBruteForce("escape Bo", scores("Bo", "severe"))
		one.OddsMatchBruteForce("escape Bo", rulestest.Result("Bo", "reversal_attack", "hit"))
		threeHoldBo(t, 2, 1, 1, variant, smallDice).OddsMatchBruteForce("escape Bo Ann")
	}
}

func TestOddsOfLargeDiceAgreeWithSeededPlay(t *testing.T) {
	const plays = 3000
	table := annHoldsBo(t, 20, alternative, options("damage: {hit: 2d12, severe: 5d10, deadly: 10d20}"), rulestest.Traits("Bo", "choices: auto"))
	cmd, roll := table.Command("escape Bo"), seededDice()
	seen := map[engine.Outcome]float64{}
	for range plays {
		step, err := table.Referee.Apply(table.Position, engine.Request{Command: cmd, Roll: roll})
		if err != nil {
			t.Fatal(err)
		}
		seen[step.Outcome]++
	}
	outcomes := table.Odds("escape Bo").Outcomes
	if len(outcomes) != len(seen) {
		t.Errorf("the odds have %v, and play had %v", outcomes, seen)
	}
	for _, o := range outcomes {
		expected := plays * o.Probability
		if deviation := math.Sqrt(expected * (1 - o.Probability)); math.Abs(seen[o.Outcome]-expected) > 4*deviation {
			t.Errorf("%s came up %.0f times, and the odds say %.0f", o.Outcome, seen[o.Outcome], expected)
		}
	}
}

func seededDice() engine.Roller {
	seed, counter := dice.SeedFrom("perils"), 0
	return func(hand dice.Hand) ([]int, int) {
		counter++
		return seed.Roll(counter, hand), counter
	}
}

func BenchmarkOddsOfAnEscapeWithItsReversal(b *testing.B) {
	table := annHoldsBo(b, 5, alternative)
	cmd := table.Command("escape Bo")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := table.RawOdds(b.Context(), cmd, func(*engine.Combatant) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkStrike(b *testing.B) {
	table := fight(b, sheet("Bo", "av: 1"))
	cmd, roll := table.Command("strike Ann Bo"), seededDice()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := table.Referee.Apply(table.Position, engine.Request{Command: cmd, Roll: roll}); err != nil {
			b.Fatal(err)
		}
	}
}
