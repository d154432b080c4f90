package rulestest

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Plan builds a plan from commands written as for [Command].
func (tb *Table) Plan(rounds int, lines ...string) odds.Plan {
	plan := odds.Plan{Rounds: rounds}
	for _, line := range lines {
		plan.Commands = append(plan.Commands, tb.Command(line))
	}
	return plan
}

// RawForecast checks a plan and works it out, with no checks of its own.
func (tb *Table) RawForecast(ctx context.Context, plan odds.Plan) (odds.Forecast, error) {
	if _, err := plan.Covers(tb.Referee.Ruleset, tb.State); err != nil {
		return odds.Forecast{}, err
	}
	return plan.Forecast(odds.NewBudget(ctx), tb.Referee, tb.State)
}

// Forecast returns a plan's forecast, which must leave the position as it was.
func (tb *Table) Forecast(plan odds.Plan) odds.Forecast {
	tb.t.Helper()
	before := string(Encode(tb.Position))
	got, err := tb.RawForecast(context.Background(), plan)
	tb.expect(err == nil, "%s has no forecast: %v", Encode(plan), err)
	tb.require(string(Encode(tb.Position)) == before, "the forecast of %s changed the position", Encode(plan))
	return got
}

// ForecastMatchesBruteForce plays a plan through Apply for every face of every
// die, and expects exactly its forecast. Keep the dice small.
func (tb *Table) ForecastMatchesBruteForce(plan odds.Plan) {
	tb.t.Helper()
	rounds := tb.follow(plan, tb.everyFace, maxWays)
	tb.expect(len(rounds) == plan.Rounds, "the plan can fall more than %d ways; use smaller dice", maxWays)
	tb.compare(plan, rounds, 0)
}

// ForecastAgreesWithPlay plays a plan many times with seeded dice, and expects
// each figure of its forecast to be within chance of what happened.
func (tb *Table) ForecastAgreesWithPlay(plan odds.Plan, plays int) {
	tb.t.Helper()
	roll, rounds := tb.Fork(tb.t).roll, make([][]fate, plan.Rounds)
	once := func(s *engine.State, cmd engine.Command) iter.Seq[fate] {
		return slices.Values([]fate{tb.fateOf(s, cmd, roll)})
	}
	for range plays {
		for i, fates := range tb.follow(plan, once, maxWays) {
			rounds[i] = append(rounds[i], fate{fates[0].State, fates[0].Damage, big.NewRat(1, int64(plays))})
		}
	}
	tb.compare(plan, rounds, plays)
}

// fate is one way that a fight may have gone.
type fate struct {
	State  *engine.State
	Damage map[string]int
	chance *big.Rat
}

// futures lists the ways that one command may go.
type futures func(*engine.State, engine.Command) iter.Seq[fate]

var outOfTurn = []fault.Code{engine.NotYourTurn}

// fateOf plays a command that the rules accept, out of turn if need be.
func (tb *Table) fateOf(s *engine.State, cmd engine.Command, roll engine.Roller) fate {
	last, events := tb.playOut(engine.Position{State: s}, engine.Request{Command: cmd, Roll: roll, Lifted: outOfTurn})
	f, amounts := fate{last.State, map[string]int{}, big.NewRat(1, 1)}, tb.measures(last.State, events)
	for _, id := range s.IDs() {
		f.Damage[id] = amounts[damageMeasure("all", id)]
	}
	return f
}

func (tb *Table) everyFace(s *engine.State, cmd engine.Command) iter.Seq[fate] {
	return func(yield func(fate) bool) {
		var faces odometer
		for more := true; more; more = faces.advance() {
			f := tb.fateOf(s, cmd, faces.roll)
			if f.chance = faces.chance(); !yield(f) {
				return
			}
		}
	}
}

// follow returns the fates after each round that fits in so many ways. It takes
// none of a forecast's short cuts: it keeps everyone, tries each command afresh,
// and merges only fates that are the same to the byte.
func (tb *Table) follow(plan odds.Plan, ways futures, most int) (rounds [][]fate) {
	fates, commands := []fate{{tb.State, map[string]int{}, big.NewRat(1, 1)}}, plan.Commands
	for range plan.Rounds {
		for _, cmd := range commands {
			merged := map[string]fate{}
			for _, from := range fates {
				next := slices.Values([]fate{{State: from.State, chance: big.NewRat(1, 1)}})
				if _, err := tb.Referee.Prepare(engine.Position{State: from.State}, engine.Request{Command: cmd, Lifted: outOfTurn}); err == nil {
					next = ways(from.State, cmd)
				}
				for step := range next {
					if most--; most < 0 {
						return rounds
					}
					to := from.then(step)
					key := string(Encode(to))
					if same, seen := merged[key]; seen {
						to.chance.Add(to.chance, same.chance)
					}
					merged[key] = to
				}
			}
			fates = slices.Collect(maps.Values(merged))
		}
		rounds, commands = append(rounds, fates), slices.Concat([]engine.Command{{Type: engine.NextRoundCommand}}, plan.Commands)
	}
	return rounds
}

func (f fate) then(step fate) fate {
	damage := maps.Clone(f.Damage)
	for id, amount := range step.Damage {
		if amount > 0 {
			damage[id] += amount
		}
	}
	return fate{step.State, damage, new(big.Rat).Mul(f.chance, step.chance)}
}

// compare expects a plan's forecast to sum up these fates: exactly, or within
// chance if they come from so many plays.
func (tb *Table) compare(plan odds.Plan, rounds [][]fate, plays int) {
	tb.t.Helper()
	const standardErrors = 5
	for i, round := range tb.Forecast(plan).Rounds {
		fates := rounds[i]
		tb.require(round.Round == fates[0].State.Round && len(round.Combatants) > 0, "round %d is forecast as %v", fates[0].State.Round, round)
		for _, c := range round.Combatants {
			about := fmt.Sprintf("%s in round %d of %s", c.ID, round.Round, Encode(plan))
			agrees := func(forecast float64, mean *big.Rat, variance float64) bool {
				seen, _ := mean.Float64()
				return forecast == seen || plays > 0 && math.Abs(forecast-seen) <= standardErrors*math.Sqrt(variance/float64(plays))+1/float64(plays)
			}
			damage := meanOf(fates, func(f fate) int { return f.Damage[c.ID] })
			squares, _ := meanOf(fates, func(f fate) int { return f.Damage[c.ID] * f.Damage[c.ID] }).Float64()
			mean, _ := damage.Float64()
			tb.require(agrees(c.MeanDamage, damage, squares-mean*mean), "the mean damage to %s is %v, and forecast as %v", about, mean, c.MeanDamage)

			for _, condition := range tb.Referee.AllConditions() {
				got := odds.Chance{Fraction: "0/1"}
				if j := slices.IndexFunc(c.Conditions, func(o odds.ConditionChance) bool { return o.Condition == condition }); j >= 0 {
					got = c.Conditions[j].Chance
				}
				chance := meanOf(fates, func(f fate) int {
					if slices.Contains(tb.Referee.ShownConditions(f.State, f.State.Combatant(c.ID)), condition) {
						return 1
					}
					return 0
				})
				tb.require(agrees(got.Probability, chance, got.Probability*(1-got.Probability)) && (plays > 0 || got.Fraction == chance.String()),
					"the chance of %s for %s is %s, and forecast as %v", condition, about, chance, got)
			}
		}
	}
}

func meanOf(fates []fate, measure func(fate) int) *big.Rat {
	mean := new(big.Rat)
	for _, f := range fates {
		if n := measure(f); n != 0 {
			mean.Add(mean, new(big.Rat).Mul(f.chance, big.NewRat(int64(n), 1)))
		}
	}
	return mean
}
