package engine

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// driver supplies what a rule cannot decide for itself: dice, and people's answers.
type driver interface {
	// wait is called when inputs are missing. If it returns, the rule goes on
	// with each default and every reading.
	wait(p *Play)
	// lack is called before waiting at a gap, which has no default to go on with.
	lack(gap *Gap)
	// chose is told a choice that is not in the ledger. It is open if a person
	// made it, or could have.
	chose(p *Play, key Key, choice string, open bool)
	// entered is told an entry that was sent ahead, and fits.
	entered(p *Play, key Key, entry Entry)
	// roll makes rolls whose entries, if they have any, are known to fit.
	roll(p *Play, rolls []AnyRoll)
	// read returns a reading for a roll that roll has left with no entry.
	read(p *Play, roll AnyRoll) any
}

// Roller rolls the server's dice, and returns the counter value that it used.
type Roller func(dice.Hand) (faces []int, counter int)

// live drives real play, and writes what it settles into the ledger.
type live struct {
	roller Roller
	// published lists the rolls that this run has reported.
	published []Key
}

func (*live) wait(*Play) { panic(stop{}) }

func (*live) lack(*Gap) {}

func (*live) chose(p *Play, key Key, choice string, _ bool) { p.ledger.Chosen.Set(key, choice) }

func (*live) entered(p *Play, key Key, entry Entry) { p.ledger.Thrown.Set(key, Thrown{Entry: &entry}) }

func (l *live) roll(p *Play, rolls []AnyRoll) {
	for _, roll := range rolls {
		key := p.keyOf(roll)
		if slices.Contains(l.published, key) {
			continue
		}
		t, _ := p.ledger.Thrown.Get(key)
		if t.Entry == nil {
			faces, counter := l.roller(roll.hand())
			t, p.committed = Thrown{Entry: &Entry{Faces: faces}, Counter: &counter}, true
			p.ledger.Thrown.Set(key, t)
		}
		roll.publish(p, t)
		l.published = append(l.published, key)
		p.commitIfSecret()
	}
}

// commitIfSecret follows a roll. Free refusals after it would let the sender try
// roll after roll, and measure a secret sheet by what is asked for next.
func (p *Play) commitIfSecret() {
	p.committed = p.committed || slices.ContainsFunc(p.involved(), func(c *Combatant) bool { return !p.job.sender.Sees(c) })
}

func (*live) read(*Play, AnyRoll) any { panic("engine: a roll in play has no entry") }

// Explorer leads a rule down one of the paths through its dice. Package odds
// has the one that tries them all.
type Explorer interface {
	// Branch returns the reading that this path takes for a roll.
	Branch(roll Readings) (any, error)
	// Merge returns the value that this path takes, of those that part returns
	// on its own paths. Parts with equal keys have equal results.
	Merge(key any, part func() any) (any, error)
	// Assume is told each choice that is taken as made.
	Assume(key Key, choice string)
}

// Readings is a roll whose readings can be counted, as by [dice.Count].
type Readings interface {
	Count(afford func(faces int) error) (*dice.Distribution[any], error)
	// Sum is equal, if not nil, for rolls that have the same readings.
	Sum() *dice.Expression
}

// Path is where one path through a rule leads.
type Path struct {
	State   *State
	Outcome Outcome
	Harms   []Harm
	// Involved are the combatants whose sheets the rule dealt with.
	Involved []*Combatant
	// Altered are those whose wounds may have come into it.
	Altered []*Combatant
}

// Ruleset returns the game that the job is for.
func (j *Job) Ruleset() *Ruleset { return j.referee.Ruleset }

// Warnings returns those of the options that the job runs under.
func (j *Job) Warnings() []Warning { return j.start.Options.Warnings() }

// Explore runs the rule down the explorer's present path.
func (j *Job) Explore(x Explorer) (Path, error) {
	p := j.newPlay(exploring{x}, nil)
	outcome, err := p.run()
	return Path{p.job.withLatecomers(p.State), outcome, p.harms, p.involved(), p.altered}, err
}

// exploring drives a run that stands for play. It never writes to the ledger,
// which every path shares.
type exploring struct{ Explorer }

func (exploring) wait(p *Play) { p.committed = true }

func (exploring) lack(gap *Gap) { panic(stop{gap.refusal()}) }

func (x exploring) chose(_ *Play, key Key, choice string, open bool) {
	if open {
		x.Assume(key, choice)
	}
}

func (exploring) entered(*Play, Key, Entry) {}

func (exploring) roll(p *Play, rolls []AnyRoll) {
	// In play, the server would now roll whatever has not been entered.
	p.committed = p.committed || slices.ContainsFunc(rolls, func(roll AnyRoll) bool { return !p.job.command.Dice.Has(p.keyOf(roll)) })
	if len(rolls) > 0 {
		p.commitIfSecret()
	}
}

func (x exploring) read(_ *Play, roll AnyRoll) any { return orStop(x.Branch(roll)) }

func (x exploring) merge(p *Play, key any, part func() any) any {
	type partKey struct {
		key                          any
		thrown, asked, effectChanges string
	}
	type result struct {
		value any
		progress
	}
	start := p.progress
	r, _ := orStop(x.Merge(partKey{key, start.thrown, start.asked, p.effectChanges}, func() any {
		p.progress = start
		value := part()
		return result{value, p.progress}
	})).(result)
	p.progress = progress{start.committed || r.committed, r.thrown, r.asked}
	return r.value
}

func orStop(value any, err error) any {
	if err != nil {
		panic(stop{err})
	}
	return value
}

// Merges reports whether [Merge] does more than call its part. If not, a rule that
// runs very often can spare itself the making of a key and a closure.
func (p *Play) Merges() bool {
	_, explores := p.driver.(exploring)
	return explores
}

// Merge runs part of a rule, such as a pool and its re-roll. In play it simply
// calls part. For odds it works that part out once, and the rest of the rule
// then branches only on its distinct results.
//
// So part may roll, ask and emit, but must not change the state, and its result
// must depend on nothing that differs between calls with the same key.
func Merge[K, V comparable](p *Play, key K, part func() V) V {
	x, explores := p.driver.(exploring)
	if !explores {
		return part()
	}
	value, _ := x.merge(p, key, func() any { return part() }).(V)
	return value
}
