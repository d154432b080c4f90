package odds

import (
	"errors"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// chain carries the chances of a group's positions from one command to the next.
type chain struct {
	*positions
	referee engine.Referee
	ids     []string
	now     *dice.Distribution[*position]
	// damage is each combatant's mean so far, times now.Total. Kept beside the
	// positions, it does not tell them apart.
	damage []big.Int
}

// step is one of the commands that a chain takes again and again.
type step struct {
	engine.Command
	// made is set once it has been carried out in some position.
	made bool
}

// transition is where a command leads from one position: to next[i], with the
// chance ways[i] / outOf.
type transition struct {
	next  []*position
	ways  []*big.Int
	outOf *big.Int
	harms []meanHarm
	// mistake is set if the command was skipped as wrong in itself.
	mistake error
}

// meanHarm is the mean damage to one of a chain's combatants, times outOf.
type meanHarm struct {
	combatant int
	amount    *big.Int
}

func newChain(budget *Budget, referee engine.Referee, s *engine.State) (*chain, error) {
	c := &chain{newPositions(budget), referee, s.IDs(), &dice.Distribution[*position]{}, make([]big.Int, len(s.Combatants))}
	start, err := c.of(s)
	c.now.Add(start, one, one)
	return c, err
}

// take tries a command in every position. One that has yet to be anything but a
// mistake is reported, since skipping it would hide that from its sender.
func (c *chain) take(cmd *step) error {
	for _, at := range c.now.Values {
		if at.after[cmd] == nil {
			t, err := c.explore(at, cmd)
			if err != nil {
				return err
			}
			at.after[cmd] = t
		}
	}
	if !cmd.made && !slices.ContainsFunc(c.now.Values, func(at *position) bool { return at.after[cmd].mistake == nil }) {
		return c.now.Values[0].after[cmd].mistake
	}
	return c.advance(cmd)
}

var outOfTurn = []fault.Code{engine.NotYourTurn}

func (c *chain) explore(at *position, cmd *step) (*transition, error) {
	var next dice.Distribution[*position]
	harms := map[string]*big.Rat{}
	job, err := c.referee.Prepare(engine.Position{State: at.state}, engine.Request{Command: cmd.Command, Lifted: outOfTurn})
	if err == nil {
		_, err = Explore(c.budget, job, func(path Next) error {
			to, err := c.of(path.State)
			next.Add(to, path.Ways, path.OutOf)
			for _, h := range path.Harms {
				if harms[h.Combatant] == nil {
					harms[h.Combatant] = new(big.Rat)
				}
				harms[h.Combatant].Add(harms[h.Combatant], new(big.Rat).SetFrac(new(big.Int).Mul(path.Ways, big.NewInt(int64(h.Amount))), path.OutOf))
			}
			return err
		})
	}
	skipped := &transition{next: []*position{at}, ways: []*big.Int{one}, outOf: one}
	if refusal, ok := errors.AsType[*fault.Refusal](err); ok && refusal.Code != TooLarge {
		return skipped, c.budget.spend(1)
	} else if _, ok := errors.AsType[*fault.Invalid](err); ok {
		skipped.mistake = err
		return skipped, c.budget.spend(1)
	} else if err != nil {
		return nil, err
	}
	cmd.made = true
	t := &transition{next: next.Values, ways: next.Weights, outOf: next.Total}
	for id, mean := range harms {
		t.harms = append(t.harms, meanHarm{slices.Index(c.ids, id), mean.Mul(mean, new(big.Rat).SetInt(t.outOf)).Num()})
	}
	return t, nil
}

const wordsPerStep = 2000

// advance moves the chances along transitions that are all known.
func (c *chain) advance(cmd *step) error {
	// With one denominator for them all, the rest is whole numbers.
	common, edges := big.NewInt(1), 0
	var ways, term big.Int
	for _, at := range c.now.Values {
		t := at.after[cmd]
		if term.Rem(common, t.outOf).Sign() != 0 {
			common.Mul(common, term.Quo(t.outOf, term.GCD(nil, nil, common, t.outOf)))
		}
		edges += len(t.next)
	}
	next := &dice.Distribution[*position]{Total: new(big.Int).Mul(c.now.Total, common)}
	if err := c.budget.spend(edges * (40 + len(next.Total.Bits())*(4+len(common.Bits()))) / wordsPerStep); err != nil {
		return err
	}
	for i := range c.damage {
		c.damage[i].Mul(&c.damage[i], common)
	}
	for i, at := range c.now.Values {
		t := at.after[cmd]
		ways.Mul(c.now.Weights[i], term.Quo(common, t.outOf))
		for j, to := range t.next {
			next.Add(to, term.Mul(&ways, t.ways[j]), next.Total)
		}
		for _, h := range t.harms {
			c.damage[h.combatant].Add(&c.damage[h.combatant], term.Mul(&ways, h.amount))
		}
	}
	c.now = next
	return nil
}
