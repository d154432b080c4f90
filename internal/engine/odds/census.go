package odds

import (
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// A survey is what a forecast wants to know of each round.
type survey struct {
	// sides are sets of ids, each of which may all be down.
	sides [][]string
	// conditions, if any, are all that the game has.
	conditions []string
}

// A census counts the ways in which a group may stand after one round, out of total.
type census struct {
	*script
	survey
	total *big.Int
	// These are for each member. damage is the sum over all the ways.
	damage, free []big.Int
	having       [][]big.Int
	// allDown is for each side, as far as it is in this group.
	allDown []big.Int
}

func (sc *script) newCensus(wanted survey) *census {
	c := &census{
		script: sc, survey: wanted, total: new(big.Int),
		damage: make([]big.Int, len(sc.Combatants)), free: make([]big.Int, sc.size), allDown: make([]big.Int, len(wanted.sides)),
	}
	for range sc.size {
		c.having = append(c.having, make([]big.Int, len(wanted.conditions)))
	}
	return c
}

// count notes that the group comes to a state in so many ways.
func (c *census) count(s *engine.State, ways *big.Int) {
	add := func(sum *big.Int) { sum.Add(sum, ways) }
	add(c.total)
	members := s.Combatants[:c.size]
	for i, member := range members {
		if !member.Sheet.Down() && !s.IsHeld(member) {
			add(&c.free[i])
		}
		if c.conditions != nil {
			for _, condition := range c.referee.ShownConditions(s, member) {
				add(&c.having[i][slices.Index(c.conditions, condition)])
			}
		}
	}
	for i, side := range c.sides {
		if !slices.ContainsFunc(members, func(m *engine.Combatant) bool { return !m.Sheet.Down() && slices.Contains(side, m.ID) }) {
			add(&c.allDown[i])
		}
	}
}

func (c *census) share(ways *big.Int) *big.Rat { return new(big.Rat).SetFrac(ways, c.total) }

func rounded(exact *big.Rat) float64 {
	f, _ := exact.Float64()
	return f
}

// report has fractions only if the census is exact.
func (c *census) report(method string) []CombatantForecast {
	all := make([]CombatantForecast, c.size)
	for i, member := range c.members() {
		all[i] = CombatantForecast{member.ID, rounded(c.share(&c.damage[i])), rounded(c.share(&c.free[i])), []ConditionChance{}}
		for j, condition := range c.conditions {
			if ways := &c.having[i][j]; ways.Sign() != 0 {
				odds := chance(c.share(ways))
				if method == Sampled {
					odds.Fraction = ""
				}
				all[i].Conditions = append(all[i].Conditions, ConditionChance{condition, odds})
			}
		}
	}
	return all
}
