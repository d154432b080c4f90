package odds

import (
	"errors"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Forecast is where a plan leads.
type Forecast struct {
	Rounds []RoundForecast `json:"rounds"`
	// Warnings are those of the options that the forecast rests on.
	Warnings []engine.Warning `json:"warnings,omitempty"`
}

// RoundForecast is the position after one round's plan.
type RoundForecast struct {
	Round      int                 `json:"round"`
	Combatants []CombatantForecast `json:"combatants"`
}

// CombatantForecast is how one combatant may stand by then.
type CombatantForecast struct {
	ID         string            `json:"id"`
	MeanDamage float64           `json:"mean_damage"`
	Conditions []ConditionChance `json:"conditions"`
}

// ConditionChance is the chance of having one condition.
type ConditionChance struct {
	Condition string `json:"condition"`
	Chance
}

var errForecastTooLarge = fault.Refuse(TooLarge, "This forecast would take more than %d steps to work out; ask for fewer rounds, or plan fewer commands.", MaxSteps)

// Forecast works out a plan that [Plan.Covers] has accepted.
func (p Plan) Forecast(budget *Budget, referee engine.Referee, s *engine.State) (Forecast, error) {
	rounds := make([]RoundForecast, p.Rounds)
	for _, group := range p.groups(s) {
		if err := p.follow(budget, referee, alone(s, group), rounds); errors.Is(err, errTooLarge) {
			return Forecast{}, errForecastTooLarge
		} else if err != nil {
			return Forecast{}, err
		}
	}
	ids := s.IDs()
	for i := range rounds {
		rounds[i].Round = s.Round + i
		slices.SortFunc(rounds[i].Combatants, func(a, b CombatantForecast) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	}
	return Forecast{rounds, s.Options.Warnings()}, nil
}

// follow adds one group's combatants to each round.
func (p Plan) follow(budget *Budget, referee engine.Referee, group *engine.State, rounds []RoundForecast) error {
	c, err := newChain(budget, referee, group)
	if err != nil {
		return err
	}
	links := []*link{newLink(engine.Command{Type: engine.NextRoundCommand}, "")}
	for i, cmd := range p.Commands {
		if group.Combatant(cmd.Actor) != nil {
			links = append(links, newLink(cmd, pointerTo(i)))
		}
	}
	due := links[1:] // the first round has begun
	for round := range rounds {
		c.roundsLeft = len(rounds) - 1 - round
		for _, l := range due {
			if err := c.take(l); err != nil {
				return err
			}
		}
		due = links
		rounds[round].Combatants = append(rounds[round].Combatants, c.report()...)
	}
	return nil
}

// report sums up the positions that the chain has come to.
func (c *chain) report() []CombatantForecast {
	all := make([]CombatantForecast, len(c.ids))
	for i, id := range c.ids {
		ways := map[string]*big.Int{}
		for j, at := range c.now.Values {
			for _, condition := range c.referee.ShownConditions(at.State, at.Combatants[i]) {
				if ways[condition] == nil {
					ways[condition] = new(big.Int)
				}
				ways[condition].Add(ways[condition], c.now.Weights[j])
			}
		}
		mean, _ := new(big.Rat).SetFrac(&c.damage[i], c.now.Total).Float64()
		all[i] = CombatantForecast{id, mean, []ConditionChance{}}
		for _, condition := range c.referee.AllConditions() {
			if ways[condition] != nil {
				all[i].Conditions = append(all[i].Conditions, ConditionChance{condition, chance(new(big.Rat).SetFrac(ways[condition], c.now.Total))})
			}
		}
	}
	return all
}
