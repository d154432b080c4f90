package odds

import (
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// chain carries the exact chances of a group's positions from one step to the next.
type chain struct {
	*script
	*positions
	rehearsal *engine.Rehearsal
	links     map[*step]*link

	now *chances
	// damage is each combatant's mean so far, times now.total. Kept beside the
	// positions, it does not tell them apart.
	damage []big.Int
	pace   pace
}

// chances gives positions[i] the chance ways[i] / total.
type chances struct {
	positions []position
	ways      []big.Int
	total     *big.Int
	index     map[position]int
}

func (ch *chances) add(row []byte, ways *big.Int) {
	i, known := ch.index[position(row)]
	if !known {
		at := position(row)
		i = len(ch.positions)
		ch.index[at], ch.positions, ch.ways = i, append(ch.positions, at), append(ch.ways, big.Int{})
	}
	ch.ways[i].Add(&ch.ways[i], ways)
}

// workOut returns an exact census of each group in each round.
func workOut(budget *Budget, scripts []*script, wanted survey) (byGroup [][]*census, err error) {
	byGroup = make([][]*census, len(scripts))
	for i, sc := range scripts {
		if byGroup[i], err = sc.workOut(budget, wanted); err != nil {
			return nil, err
		}
	}
	return byGroup, nil
}

func (sc *script) workOut(budget *Budget, wanted survey) ([]*census, error) {
	c := &chain{
		script: sc, positions: newPositions(budget, sc.referee.Ruleset), rehearsal: sc.referee.Rehearse(),
		links: map[*step]*link{}, damage: make([]big.Int, len(sc.Combatants)),
		pace: pace{budget: budget, stepsLeft: len(slices.Concat(sc.rounds...))},
	}
	start, err := c.of(sc.State, origin{})
	if err != nil {
		return nil, err
	}
	c.now = &chances{positions: []position{start}, ways: []big.Int{*big.NewInt(1)}, total: one}
	var censuses []*census
	for round, steps := range sc.rounds {
		c.pace.startRound(len(sc.rounds)-1-round, round == 0)
		for _, st := range steps {
			if err := c.take(st); err != nil {
				return nil, err
			}
		}
		censuses = append(censuses, c.census(wanted))
	}
	return censuses, nil
}

// take tries a step in every position. One that has never been anything but a
// mistake is reported, since skipping it would hide that from its sender.
func (c *chain) take(st *step) error {
	l := c.links[st]
	if l == nil {
		l = &link{step: st, touches: map[int][]int{}, from: map[string]*transition{}}
		c.links[st] = l
	}
	if c.pace.tooManyToCarry(len(c.now.positions)) {
		return errTooLarge
	}
	c.pace.stepsLeft--
	c.pace.carried += len(c.now.positions)
	for range st.mostCommands() {
		routes, err := c.route(l)
		switch {
		case err != nil:
			return err
		case !l.sound && !slices.ContainsFunc(routes, func(t *transition) bool { return t.mistake == nil }):
			return fault.Under(st.pointer, routes[0].mistake)
		case !slices.ContainsFunc(routes, func(t *transition) bool { return !t.skipped }):
			return c.budget.spend(len(routes) / edgesPerStep)
		}
		if err := c.advance(routes); err != nil {
			return err
		}
	}
	return nil
}

const (
	// Moving a chance along one edge costs about so much of a step, and more as its
	// numbers grow long. Taking up a position costs a few edges.
	edgesPerStep     = 40
	wordsPerEdge     = 50
	edgesPerPosition = 3
	// maxChancesBytes bounds the positions of one moment, each of which takes about
	// positionBytes besides its numbers.
	maxChancesBytes = 16 << 20
	positionBytes   = 150
)

// advance moves each position's chance along its transition.
func (c *chain) advance(routes []*transition) error {
	// With one denominator for them all, the rest is whole numbers.
	type load struct{ scale, ways big.Int }
	loads, common, edges := map[*transition]*load{}, big.NewInt(1), 0
	var ways, term big.Int
	for _, t := range routes {
		if edges += edgesPerPosition + len(t.next); loads[t] != nil {
			continue
		}
		if loads[t] = new(load); term.Rem(common, t.outOf).Sign() != 0 {
			common.Mul(common, term.Quo(t.outOf, term.GCD(nil, nil, common, t.outOf)))
		}
	}
	for t, l := range loads {
		l.scale.Quo(common, t.outOf)
	}
	next := &chances{total: new(big.Int).Mul(c.now.total, common), index: make(map[position]int, len(routes))}
	row, words := make([]byte, len(c.now.positions[0])), len(next.total.Bits())
	steps := edges * (1 + words*len(common.Bits())/wordsPerEdge) / edgesPerStep
	if c.pace.carrying += steps; steps > c.budget.left() {
		return errTooLarge
	}

	for i, t := range routes {
		l := loads[t]
		l.ways.Add(&l.ways, ways.Mul(&c.now.ways[i], &l.scale))
		copy(row, c.now.positions[i])
		for j, to := range t.next {
			copy(row, to[:numberSize])
			for _, who := range t.touched {
				copy(row[(1+who)*numberSize:], to.part(who))
			}
			next.add(row, term.Mul(&ways, t.ways[j]))
		}
		if len(next.positions)*(positionBytes+len(row)+8*words) > maxChancesBytes {
			return errTooLarge
		}
	}
	for i := range c.damage {
		c.damage[i].Mul(&c.damage[i], common)
	}
	for t, l := range loads {
		for j, who := range t.harmed {
			c.damage[who].Add(&c.damage[who], term.Mul(&l.ways, t.harm[j]))
		}
	}
	c.now, next.index = next, nil
	return c.budget.spend(steps)
}

// census sums up the present positions, of which only the stances matter.
func (c *chain) census(wanted survey) *census {
	byStance := make([]big.Int, len(c.stances.values))
	for i, at := range c.now.positions {
		ways := &byStance[at.stance()]
		ways.Add(ways, &c.now.ways[i])
	}
	all := c.newCensus(wanted)
	for stance := range byStance {
		if byStance[stance].Sign() != 0 {
			all.count(c.stances.values[stance], &byStance[stance])
		}
	}
	for i := range c.damage {
		all.damage[i].Set(&c.damage[i])
	}
	return all
}
