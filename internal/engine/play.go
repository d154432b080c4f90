package engine

import (
	"cmp"
	"slices"
	"strings"
)

// Play is one run of one command's rule. The rule may change the holds and marks
// of its State, and any combatant that it gets from its Cast or [Play.Combatant].
type Play struct {
	*State
	Cast

	job    *Job
	driver driver
	// log is nil when nobody will read it.
	log *log
	// owned lists the combatants that this run has copied.
	owned []*Combatant
	// aside are those of them whose effects alone it has dealt with.
	aside []*Combatant
	// altered are those of them that have been through [Play.Alter].
	altered []*Combatant
	// inPlace is set if no other state shares the combatants, so none needs copying.
	inPlace bool
	harms   []Harm
	// effectChanges lists the effects that have begun and ended, as a string so
	// that it can be compared.
	effectChanges string

	ledger     Ledger
	holdsTaken int
	progress
	// missing is set when an input has been asked for, and the rule must wait.
	missing bool
	// settling is set once the move is over, and [Turns.Settle] has begun.
	settling bool
}

// progress is what the rest of a run needs to know of its inputs so far.
type progress struct {
	// committed is set once refusing an entry would reveal a roll or take back
	// something published. From then on a misfit becomes a prompt.
	committed bool
	// These list the rolls and choices made. They are strings so that they can be compared.
	thrown, asked string
}

// stop unwinds a rule that cannot go on, so that rules need no error handling.
// It never leaves this package.
type stop struct {
	err error // nil when the command waits
}

// run calls the rule. The outcome is empty if it stopped to wait.
func (p *Play) run() (_ Outcome, err error) {
	defer func() {
		for _, c := range p.owned {
			c.cover() // which brings its own sheet up to date
		}
		switch cause := recover().(type) {
		case nil:
		case stop:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	if commandType := p.job.command.Type; p.Forced() {
		p.Confide(RuleForce, p.job.privateActor(), func() Story { return Tell(Forced{commandType}, "The game master forces this %s.", commandType) })
	}
	p.revealNamed()
	round := p.Round
	outcome := p.job.move.do(p)
	if p.Round > round {
		p.countDownEffects()
	}
	if settle := p.job.referee.Turns.Settle; settle != nil && p.job.settles && !p.Ended {
		p.settling = true
		settle(p)
		if p.job.latecomers != nil {
			p.admitLatecomers()
			settle(p)
		}
	}
	return outcome, nil
}

// admitLatecomers goes on as if they had been there from the start, so that a
// turn can pass to one of them.
func (p *Play) admitLatecomers() {
	job := *p.job
	p.Combatants = slices.Concat(p.Combatants, job.latecomers)
	p.findNamesakes()
	job.start, job.latecomers = job.withLatecomers(job.start), nil
	p.job = &job
}

// Forced reports whether a game master sent the command with force.
func (p *Play) Forced() bool { return p.job.command.Force }

// Combatant returns a combatant that the rule may change, or nil. A rule reads
// others through it too: that is how odds know whom a command involves.
func (p *Play) Combatant(id string) *Combatant {
	c := p.own(id)
	p.aside = slices.DeleteFunc(p.aside, func(other *Combatant) bool { return other == c })
	return c
}

// bystander is [Play.Combatant] for one whom the odds do not come to involve.
func (p *Play) bystander(id string) *Combatant {
	if !slices.Contains(p.owned, p.State.Combatant(id)) {
		p.aside = append(p.aside, p.own(id))
	}
	return p.own(id)
}

// involved returns the combatants whose sheets the rule has dealt with.
func (p *Play) involved() []*Combatant {
	if len(p.aside) == 0 {
		return p.owned
	}
	return slices.DeleteFunc(slices.Clone(p.owned), func(c *Combatant) bool { return slices.Contains(p.aside, c) })
}

func (p *Play) own(id string) *Combatant {
	i := p.indexOf(id)
	if i < 0 {
		return nil
	}
	if !slices.Contains(p.owned, p.Combatants[i]) {
		if !p.inPlace {
			p.Combatants[i] = p.Combatants[i].copyToChange()
		}
		p.owned = append(p.owned, p.Combatants[i])
	}
	return p.Combatants[i]
}

func (c *Combatant) copyToChange() *Combatant {
	copied := *c
	if c.covered != nil {
		copied.covered = c.covered.Clone()
	} else {
		copied.Sheet = c.Sheet.Clone()
	}
	return &copied
}

// SetMarks replaces the marks of a combatant whose sheet the rule has no use
// for, and so does not involve it in the odds.
func (p *Play) SetMarks(c *Combatant, marks Marks) {
	i := p.indexOf(c.ID)
	if !p.inPlace && !slices.Contains(p.owned, p.Combatants[i]) {
		p.Combatants[i] = new(*p.Combatants[i])
	}
	p.Combatants[i].Marks = marks
}

// Emit records an event. Odds never call tell, so it is the place for all
// formatting, and it must change nothing.
func (p *Play) Emit(rule string, tell func(v Sight) Story) { p.log.event(rule, tell) }

// Confide records an event whose mere presence would tell of owner's sheet.
// Readers who cannot see owner, and every further owner, get no event at all.
func (p *Play) Confide(rule string, owner *Combatant, tell func() Story, owners ...*Combatant) {
	p.Emit(rule, func(v Sight) Story {
		if !v.Sees(owner) || !v.Sees(owners...) {
			return Story{}
		}
		return tell()
	})
}

// Explain confides how a rule applied to a combatant.
func (p *Play) Explain(rule string, about *Combatant, text func() string, owners ...*Combatant) {
	p.Confide(rule, about, func() Story { return Story{Fact: RuleApplied{about.ID}, Text: text()} }, owners...)
}

// Announce is Explain for what turns on nothing secret. The format is given the combatant.
func (p *Play) Announce(rule string, about *Combatant, format string) {
	p.Emit(rule, func(Sight) Story { return Tell(RuleApplied{about.ID}, format, about) })
}

// Fail reports that the actor's attack on the target came to nothing. The format
// is given the actor and then the target.
func (p *Play) Fail(rule string, outcome Outcome, format string) Outcome {
	p.Emit(rule, func(Sight) Story {
		return Tell(AttackFailed{Actor: p.Actor.ID, Target: p.Target.ID, Outcome: outcome}, format, p.Actor, p.Target)
	})
	return outcome
}

// Harm is damage to one combatant.
type Harm struct {
	Combatant, Kind string
	Amount          int
	// Split stands in place of Kind when odds know only the total of several.
	Split *Split
}

// Harm counts damage towards the odds. The rule marks the sheet itself, within
// [Play.Alter].
func (p *Play) Harm(c *Combatant, kind string, amount int) {
	if amount > 0 {
		p.harms = append(p.harms, Harm{Combatant: c.ID, Kind: kind, Amount: amount})
	}
}

// Alter makes a change to c's own sheet, from which any effects are lifted meanwhile.
// It reports the conditions that come and go, ends the holds of the dead and the
// effects that the fallen kept up, and lets the game end what else it must.
func (p *Play) Alter(c *Combatant, change func()) {
	before := p.log.conditionsOf(c)
	p.altered = append(p.altered, c)
	c.uncover()
	change()
	c.cover()
	p.reportConditions(c, before, p.log.conditionsOf(c))
	if c.Sheet.Dead() {
		p.EndHoldsOf(c, Death, RuleDown)
		p.endEffectsAwaiting(c)
	}
	if c.Sheet.Down() {
		p.EndEffectsFrom(c)
	}
	p.job.referee.Altered(p, c)
}

func (p *Play) reportConditions(c *Combatant, before, after []string) {
	if slices.Equal(before, after) {
		return
	}
	r, gained, lost := p.job.referee, without(after, before), without(before, after)
	var clauses []string
	if len(gained) > 0 {
		clauses = append(clauses, "now "+r.conditionWords(gained))
	}
	if len(lost) > 0 {
		clauses = append(clauses, "no longer "+r.conditionWords(lost))
	}
	if clauses != nil {
		p.Emit(r.ConditionRule, func(Sight) Story {
			return Tell(ConditionsChanged{c.ID, gained, lost}, "%s is %s.", c, strings.Join(clauses, ", and "))
		})
	}
}

func (r *Ruleset) conditionWords(conditions []string) string {
	return series(pluck(conditions, func(name string) string { return cmp.Or(r.ConditionWords[name], name) }), "and")
}
