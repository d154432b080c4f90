package rulestest

import (
	"context"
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
	return plan.Forecast(odds.NewBudget(ctx), tb.Referee, tb.State, nil)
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
	fates := []fate{{tb.State, map[string]int{}, big.NewRat(1, 1)}}
	for round := range plan.Rounds {
		for _, cue := range tb.cues(plan, round == 0) {
			merged := map[string]fate{}
			for _, from := range fates {
				next := slices.Values([]fate{{State: from.State, chance: big.NewRat(1, 1)}})
				if cmd, due := cue(from.State); due && tb.accepts(from.State, cmd) {
					next = ways(from.State, cmd)
				}
				for step := range next {
					if step.State != from.State {
						most--
					}
					if most < 0 {
						return rounds
					}
					to, key := from.then(step), ""
					if len(fates) > 1 || to.chance.Cmp(from.chance) != 0 {
						key = string(Encode(to))
					}
					if same, seen := merged[key]; seen {
						to.chance.Add(to.chance, same.chance)
					}
					merged[key] = to
				}
			}
			fates = slices.Collect(maps.Values(merged))
		}
		rounds = append(rounds, fates)
	}
	return rounds
}

func (tb *Table) accepts(s *engine.State, cmd engine.Command) bool {
	_, err := tb.Referee.Prepare(engine.Position{State: s}, engine.Request{Command: cmd, Lifted: outOfTurn})
	return err == nil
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

// compare expects a plan's forecast to sum up these fates: exactly, or within chance
// if it is sampled or they come from so many plays.
func (tb *Table) compare(plan odds.Plan, rounds [][]fate, plays int) {
	tb.t.Helper()
	const standardErrors = 5
	forecast := tb.Forecast(plan)
	// noise is the variance of the difference, for each unit of a measure's own.
	noise := forecast.Margin * forecast.Margin / (0.98 * 0.98)
	if plays > 0 {
		noise += 1 / float64(plays)
	}
	for i, round := range forecast.Rounds {
		fates := rounds[i]
		tb.require(round.Round == fates[0].State.Round && len(round.Combatants) > 0, "round %d is forecast as %v", fates[0].State.Round, round)
		agree := func(what string, got, leastVariance float64, measure func(fate) int) *big.Rat {
			exact := meanOf(fates, measure)
			mean, _ := exact.Float64()
			squares, _ := meanOf(fates, func(f fate) int { return measure(f) * measure(f) }).Float64()
			slack := standardErrors * (math.Sqrt(max(squares-mean*mean, leastVariance)*noise) + noise)
			tb.require(math.Abs(got-mean) <= slack, "%s in round %d of %s is %v, and forecast as %v", what, round.Round, Encode(plan), mean, got)
			return exact
		}
		chanceOf := func(what string, got float64, holds func(*engine.State) bool) *big.Rat {
			return agree("the chance of "+what, got, got*(1-got), func(f fate) int {
				if holds(f.State) {
					return 1
				}
				return 0
			})
		}
		for _, team := range round.Teams {
			chanceOf("down for team "+team.Team, team.Down, func(s *engine.State) bool {
				return !slices.ContainsFunc(s.Combatants, func(c *engine.Combatant) bool { return c.Team != nil && *c.Team == team.Team && !c.Sheet.Down() })
			})
		}
		for _, c := range round.Combatants {
			agree("the mean damage to "+c.ID, c.MeanDamage, c.MeanDamage, func(f fate) int { return f.Damage[c.ID] })
			chanceOf("free for "+c.ID, c.Free, func(s *engine.State) bool {
				return !s.IsHeld(s.Combatant(c.ID)) && !s.Combatant(c.ID).Sheet.Down()
			})
			for _, condition := range tb.Referee.AllConditions() {
				got := odds.Chance{Fraction: "0/1"}
				if j := slices.IndexFunc(c.Conditions, func(o odds.ConditionChance) bool { return o.Condition == condition }); j >= 0 {
					got = c.Conditions[j].Chance
				}
				chance := chanceOf(condition+" for "+c.ID, got.Probability, func(s *engine.State) bool {
					return slices.Contains(tb.Referee.ShownConditions(s, s.Combatant(c.ID)), condition)
				})
				tb.require(noise > 0 || got.Fraction == chance.String(), "the chance of %s for %s is %s, and forecast as %v", condition, c.ID, chance, got)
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
