package odds

import (
	"errors"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// link is a step, and where it is known to lead.
type link struct {
	*step
	// touches has, for a stance, those whose wounds the step is known to deal with.
	touches map[int][]int
	// from has transitions, by the numbers of a stance and of those sheets.
	from map[string]*transition
	// sound is set once it has been carried out in some position.
	sound bool
}

// transition is where a step leads: to next[i] with the chance ways[i] / outOf. Only
// the stance and the sheets of those touched change.
type transition struct {
	touched []int
	next    []position
	ways    []*big.Int
	outOf   *big.Int
	// harmed are those who may be hurt, by harm[i] / outOf on average.
	harmed []int
	harm   []*big.Int
	// skipped is set if the step has no command here, and mistake if that is because
	// it is wrong in itself.
	skipped bool
	mistake error
}

// appendKey appends all of a position that the step is known to depend on.
func (l *link) appendKey(key []byte, at position) []byte {
	key = append(key, at[:numberSize]...)
	for _, who := range l.touches[at.stance()] {
		key = append(key, at.part(who)...)
	}
	return key
}

// route returns the transition from each present position, and works out any that
// are new. Doing so may show that the step depends on more sheets than was known.
func (c *chain) route(l *link) ([]*transition, error) {
	routes := make([]*transition, len(c.now.positions))
	var key []byte
	for {
		var open []position
		seen := map[string]bool{}
		for i, at := range c.now.positions {
			if routes[i] != nil {
				continue
			}
			key = l.appendKey(key[:0], at)
			if routes[i] = l.from[string(key)]; routes[i] == nil && !seen[string(key)] {
				open, seen[string(key)] = append(open, at), true
			}
		}
		if open == nil {
			return routes, nil
		}
		before := c.budget.spent
		for done, at := range open {
			if c.pace.tooManyToExplore(c.budget.spent-before, done, len(open)) {
				return nil, errTooLarge
			}
			t, err := c.explore(l, at)
			if err != nil {
				return nil, err
			}
			l.touches[at.stance()], l.sound = t.touched, l.sound || !t.skipped
			l.from[string(l.appendKey(nil, at))] = t
		}
	}
}

func (c *chain) explore(l *link, at position) (*transition, error) {
	s, touched := c.stateAt(at), slices.Clip(l.touches[at.stance()])
	skip := func(mistake error) *transition {
		return &transition{touched: touched, next: []position{at}, ways: []*big.Int{one}, outOf: one, skipped: true, mistake: mistake}
	}
	if err := c.budget.spend(1 + len(s.Combatants)/stepsToKeep); err != nil {
		return nil, err
	}
	c.rehearsal.Begin(s)
	if accepted, mistake := l.try(c.rehearsal); !accepted {
		return skip(mistake), nil
	}

	var next dice.Distribution[position]
	var harms dice.Distribution[int]
	var harm big.Int
	from := c.origin(s, at)
	_, err := Explore(c.budget, c.rehearsal.Job(), func(path Next) error {
		for _, h := range path.Harms {
			harms.Add(c.indexOf(h.Combatant), harm.Mul(path.Ways, harm.SetInt64(int64(h.Amount))), path.OutOf)
		}
		to, err := c.of(path.State, from)
		for who, combatant := range path.State.Combatants {
			if (to.sheet(who) != at.sheet(who) || slices.Contains(path.Altered, combatant)) && !slices.Contains(touched, who) {
				touched = append(touched, who)
			}
		}
		next.Add(to, path.Ways, path.OutOf)
		return err
	})
	if isMistake(err) {
		return skip(err), nil
	} else if err != nil {
		return nil, err
	}
	for _, harm := range harms.Weights {
		harm.Quo(harm.Mul(harm, next.Total), harms.Total) // exact, as every path of harms is one of next
	}
	return &transition{touched: touched, next: next.Values, ways: next.Weights, outOf: next.Total, harmed: harms.Values, harm: harms.Weights}, nil
}

func isMistake(err error) bool {
	_, is := errors.AsType[*fault.Invalid](err)
	return is
}
