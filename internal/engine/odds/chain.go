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
	// roundsLeft come after the present one.
	roundsLeft int
}

// link is a command that a chain takes in each round.
type link struct {
	engine.Command
	// pointer is where it stands in the plan.
	pointer string
	// from has the positions in which it has been worked out.
	from map[*position]*transition
	// sound is set once it has been carried out in one of them.
	sound bool
}

func newLink(cmd engine.Command, pointer string) *link {
	return &link{Command: cmd, pointer: pointer, from: map[*position]*transition{}}
}

// transition is where a command leads from one position: to next[i], with the
// chance ways[i] / outOf.
type transition struct {
	next  []*position
	ways  []*big.Int
	outOf *big.Int
	// harmed indexes those who may be hurt, by harm[i] / outOf on average.
	harmed []int
	harm   []*big.Int
	// mistake is set if the command was skipped as wrong in itself.
	mistake error
}

func newChain(budget *Budget, referee engine.Referee, s *engine.State) (*chain, error) {
	c := &chain{positions: newPositions(budget), referee: referee, ids: s.IDs(), now: &dice.Distribution[*position]{}, damage: make([]big.Int, len(s.Combatants))}
	start, err := c.of(s)
	c.now.Add(start, one, one)
	return c, err
}

// take tries a command in every position. One that has never been anything but a
// mistake is reported, since skipping it would hide that from its sender.
func (c *chain) take(l *link) error {
	if err := c.exploreAll(l); err != nil {
		return err
	}
	if !l.sound && !slices.ContainsFunc(c.now.Values, func(at *position) bool { return l.from[at].mistake == nil }) {
		return fault.Under(l.pointer, l.from[c.now.Values[0]].mistake)
	}
	return c.advance(l)
}

// exploreAll works a command out wherever that is still to do.
func (c *chain) exploreAll(l *link) error {
	var open []*position
	var jobs []*engine.Job
	for _, at := range c.now.Values {
		if l.from[at] != nil {
			continue
		}
		request := engine.Request{Command: l.Command, Lifted: []fault.Code{engine.NotYourTurn}}
		if job, err := c.referee.Prepare(engine.Position{State: at.State}, request); err != nil {
			l.skip(at, err)
		} else {
			open, jobs = append(open, at), append(jobs, job)
		}
		if err := c.budget.spend(1); err != nil {
			return err
		}
	}
	before := c.budget.spent
	for done, at := range open {
		if c.hopeless(c.budget.spent-before, done, len(open)) {
			return errTooLarge
		}
		switch t, err := c.explore(jobs[done]); {
		case err == nil:
			l.from[at], l.sound = t, true
		case isMistake(err):
			l.skip(at, err)
		default:
			return err
		}
	}
	return nil
}

// hopeless reports whether a command is on course to take more steps than are
// left, having spent these on so many of its new positions. As those seldom stop
// coming at once, it allows for as many again if another round follows.
func (c *chain) hopeless(spent, done, all int) bool {
	const samplePositions, sampleSteps = 16, MaxSteps / 20
	toCome := all - done + all*min(c.roundsLeft, 1)
	return (done >= samplePositions || spent >= sampleSteps) && spent*toCome/done > c.budget.left()
}

func isMistake(err error) bool {
	_, is := errors.AsType[*fault.Invalid](err)
	return is
}

// skip notes that the command is refused in a position, which stays as it is.
func (l *link) skip(at *position, why error) {
	l.from[at] = &transition{next: []*position{at}, ways: []*big.Int{one}, outOf: one}
	if isMistake(why) {
		l.from[at].mistake = why
	}
}

func (c *chain) explore(job *engine.Job) (*transition, error) {
	var next dice.Distribution[*position]
	var harms dice.Distribution[int]
	var harm big.Int
	_, err := Explore(c.budget, job, func(path Next) error {
		for _, h := range path.Harms {
			harms.Add(slices.Index(c.ids, h.Combatant), harm.Mul(path.Ways, big.NewInt(int64(h.Amount))), path.OutOf)
		}
		to, err := c.of(path.State)
		next.Add(to, path.Ways, path.OutOf)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, harm := range harms.Weights {
		harm.Quo(harm.Mul(harm, next.Total), harms.Total) // exact, as every path of harms is one of next
	}
	return &transition{next: next.Values, ways: next.Weights, outOf: next.Total, harmed: harms.Values, harm: harms.Weights}, nil
}

// Moving a chance along one edge costs about so much of a step, and more as its
// numbers grow long.
const (
	edgesPerStep = 40
	wordsPerEdge = 50
)

// advance moves the chances along transitions that are all known.
func (c *chain) advance(l *link) error {
	// With one denominator for them all, the rest is whole numbers.
	common, edges := big.NewInt(1), 0
	var ways, term big.Int
	for _, at := range c.now.Values {
		t := l.from[at]
		if term.Rem(common, t.outOf).Sign() != 0 {
			common.Mul(common, term.Quo(t.outOf, term.GCD(nil, nil, common, t.outOf)))
		}
		edges += len(t.next)
	}
	next := &dice.Distribution[*position]{Total: new(big.Int).Mul(c.now.Total, common)}
	words := len(next.Total.Bits()) * len(common.Bits())
	if err := c.budget.spend(edges * (1 + words/wordsPerEdge) / edgesPerStep); err != nil {
		return err
	}
	for i := range c.damage {
		c.damage[i].Mul(&c.damage[i], common)
	}
	for i, at := range c.now.Values {
		t := l.from[at]
		ways.Mul(c.now.Weights[i], term.Quo(common, t.outOf))
		for j, to := range t.next {
			next.Add(to, term.Mul(&ways, t.ways[j]), next.Total)
		}
		for j, who := range t.harmed {
			c.damage[who].Add(&c.damage[who], term.Mul(&ways, t.harm[j]))
		}
	}
	c.now = next
	return nil
}
