package vampire_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// brawler has this many dice for Strength + Brawl.
func brawler(pool, hunger int) string {
	strength := (pool + 1) / 2
	return fmt.Sprintf("strength: %d, brawl: %d, hunger: %d", strength, pool-strength, hunger)
}

func TestOddsEqualABruteForceCount(t *testing.T) {
	t.Run("a grapple against a knife", func(t *testing.T) {
		scene(t, marius(brawler(2, 1)), anton("dexterity: 1, weapon: {rating: 1}")).OddsMatchBruteForce("grapple marius anton", defends("anton", "weapon"))
	})
	t.Run("claws against a mortal in armor", func(t *testing.T) {
		scene(t, marius(brawler(2, 2), claws), anton(brawler(1, 0), mortal, "armor: 1")).OddsMatchBruteForce("strike marius anton", defends("anton", "brawl"))
	})
	t.Run("a surge that may leave nothing to drink", func(t *testing.T) {
		bitten(t, anton(brawler(1, 4), "blood_potency: 0")).
			OddsMatchBruteForce("contest anton", surges("anton"), scores("marius", 1), rt.Choose("marius", "maneuver", "feed"))
	})
	t.Run("both sides re-roll", func(t *testing.T) {
		held(t, marius(brawler(1, 0)), anton(brawler(1, 0), "ask: [reroll]")).
			OddsMatchBruteForce("contest marius", rerolls("marius", "failures"), rerolls("anton", "criticals"))
	})
	for _, choice := range []string{"failures", "criticals", "avoid_messy"} {
		t.Run("re-rolling "+choice, func(t *testing.T) {
			held(t, marius(brawler(2, 1), claws)).OddsMatchBruteForce("contest marius", scores("anton", 0), rerolls("marius", choice))
			held(t, marius(claws)).OddsMatchBruteForce("contest marius", scores("anton", 0), shows("marius", 10, 7, 2, 3, 10), rerolls("marius", choice))
		})
	}
}

// chances is a distribution of successes, worked out apart from the rules.
type chances map[int]*big.Rat

// eachFall calls visit with the multinomial chance of each way that n dice can
// fall into failures, 6s to 9s, and 10s.
func eachFall(n int, visit func(failures, plain, tens int, chance *big.Rat)) {
	power := func(base, exponent int) *big.Int {
		return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
	}
	for tens := range n + 1 {
		for plain := range n - tens + 1 {
			ways := new(big.Int).Binomial(int64(n), int64(tens))
			ways.Mul(ways, new(big.Int).Binomial(int64(n-tens), int64(plain)))
			ways.Mul(ways, power(4, plain)).Mul(ways, power(5, n-tens-plain))
			visit(n-tens-plain, plain, tens, new(big.Rat).SetFrac(ways, power(10, n)))
		}
	}
}

func successesOf(pool, hunger int, reroll string) chances {
	all := chances{}
	eachFall(pool-hunger, func(failures, plain, tens int, regular *big.Rat) {
		again := 0
		switch reroll {
		case "failures":
			again = min(failures, 3)
		case "criticals":
			again = min(failures+plain, 3)
			plain -= max(again-failures, 0)
		case "avoid_messy":
			again = min(tens, 3)
			tens -= again
		}
		// Hunger dice and re-rolled dice both fall once, and stand.
		eachFall(hunger+again, func(_, morePlain, moreTens int, rest *big.Rat) {
			successes := plain + morePlain + tens + moreTens + (tens+moreTens)/2*2
			if all[successes] == nil {
				all[successes] = new(big.Rat)
			}
			all[successes].Add(all[successes], rest.Mul(rest, regular))
		})
	})
	return all
}

func (c chances) beats(other chances) *big.Rat {
	sum := new(big.Rat)
	for mine, chance := range c {
		for theirs, otherChance := range other {
			if mine > theirs {
				sum.Add(sum, new(big.Rat).Mul(chance, otherChance))
			}
		}
	}
	return sum
}

func TestOddsEqualTheMultinomialFormula(t *testing.T) {
	for _, tc := range []struct {
		marius, anton, hunger int
		reroll                string
	}{
		{6, 4, 1, "none"}, {12, 12, 5, "none"}, {20, 19, 0, "none"},
		{12, 12, 1, "failures"}, {9, 7, 5, "failures"}, {8, 12, 2, "criticals"}, {10, 6, 3, "avoid_messy"},
	} {
		his, theirs := successesOf(tc.marius, tc.hunger, tc.reroll), successesOf(tc.anton, tc.hunger, tc.reroll)
		won, lost := his.beats(theirs), theirs.beats(his)
		tied := new(big.Rat).Sub(big.NewRat(1, 1), new(big.Rat).Add(won, lost))
		held(t, marius(brawler(tc.marius, tc.hunger)), anton(brawler(tc.anton, tc.hunger))).
			HasOdds(fmt.Sprintf("damaged: %s, broke_free: %s, tied: %s", won, lost, tied), "contest marius", rerolls("marius", tc.reroll), rerolls("anton", tc.reroll))
	}
}

func TestOddsAgainstADifficulty(t *testing.T) {
	// Five dice all fail once in 32, and show a lone success five times in 32.
	scene(t).HasOdds("held: 31/32, missed: 1/32", "grapple marius anton", defends("anton", "none"))
	pinned(t).HasOdds("hit: 11/16, missed: 5/16", "strike henrietta anton {with: weapon}")
	pinned(t).HasOdds("hit: 13/16, missed: 3/16", "strike henrietta anton")
}

func TestLargeOddsAgreeWithSeededPlay(t *testing.T) {
	const fights = 4000
	table := held(t, marius(brawler(12, 2)), anton(brawler(12, 1)), rt.Traits("marius", "choices: auto"), rt.Traits("anton", "choices: auto"))
	inputs := []rt.Input{surges("anton"), rerolls("marius", "failures"), rerolls("anton", "criticals")}
	seed, counter := dice.SeedFrom("a long night"), 0
	roll := func(hand dice.Hand) ([]int, int) {
		counter++
		return seed.Roll(counter, hand), counter
	}
	cmd, seen := table.Command("contest marius", inputs...), map[engine.Outcome]float64{}
	for range fights {
		step, err := table.Referee.Apply(table.Position, engine.Request{Command: cmd, Roll: roll})
		if err != nil {
			t.Fatal(err)
		}
		seen[step.Outcome]++
	}
	for _, o := range table.Odds("contest marius", inputs...).Outcomes {
		deviation := math.Sqrt(o.Probability * (1 - o.Probability) / fights)
		if got := seen[o.Outcome] / fights; math.Abs(got-o.Probability) > 4*deviation {
			t.Errorf("%s came up in %.3f of fights, against odds of %.3f", o.Outcome, got, o.Probability)
		}
	}
}

// bigContest is a contest between equal pools, in which both sides choose alike.
type bigContest struct {
	pool, hunger  int
	reroll, surge string
}

func (c bigContest) String() string {
	return fmt.Sprintf("dice=%d/hunger=%d/reroll=%s/surge=%s", c.pool, c.hunger, c.reroll, c.surge)
}

func (c bigContest) set(t rt.T) (*rt.Table, []rt.Input) {
	var inputs []rt.Input
	for _, who := range []string{"marius", "anton"} {
		inputs = append(inputs, rt.Modifier(who, "pool", c.pool-2), rerolls(who, c.reroll), rt.Choose(who, "surge", c.surge))
	}
	return held(t, marius(brawler(2, c.hunger)), anton(brawler(2, c.hunger))), inputs
}

func TestOddsFarAboveRealPlayAreWithinTheBound(t *testing.T) {
	for _, c := range []bigContest{{30, 4, "criticals", "yes"}, {30, 5, "failures", "no"}, {100, 5, "none", "no"}} {
		table, inputs := c.set(t)
		fractions := map[engine.Outcome]string{}
		for _, o := range table.Odds("contest marius", inputs...).Outcomes {
			fractions[o.Outcome] = o.Fraction
		}
		equal(t, "outcomes of "+c.String(), len(fractions), 3)
		equal(t, "equal sides' chances in "+c.String(), fractions["damaged"], fractions["broke_free"])
	}
}

func BenchmarkContestOdds(b *testing.B) {
	for _, c := range []bigContest{
		{12, 1, "none", "no"}, {12, 5, "none", "no"}, {12, 1, "none", "yes"},
		{12, 1, "failures", "no"}, {12, 5, "failures", "no"}, {12, 5, "criticals", "no"}, {12, 4, "failures", "yes"},
		{30, 1, "none", "no"}, {30, 5, "failures", "no"},
	} {
		b.Run(c.String(), func(b *testing.B) {
			table, inputs := c.set(b)
			cmd := table.Command("contest marius", inputs...)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := table.RawOdds(b.Context(), cmd, func(*engine.Combatant) error { return nil }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
