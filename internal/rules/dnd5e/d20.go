package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// d20Test is an attack roll, a check or a saving throw.
type d20Test struct {
	who        *engine.Combatant
	name, rule string
	// target is that of an attack.
	target *engine.Combatant
	bonus  engine.Term
	// fatigue is what exhaustion adds.
	fatigue int
	// pros and cons are the sources of Advantage and Disadvantage.
	pros, cons sources
}

// reaches makes the roll against a DC, which is its owner's secret.
func (d d20Test) reaches(p *engine.Play, dc int, owner *engine.Combatant) bool {
	grade := func(total, _ int) int { return min(max(total-dc+1, 0), 1) }
	return d.against(p, dc, grade, func(v engine.Sight, grade int) string {
		return v.Aside(owner, " against DC %d", dc) + [...]string{", a failure", ", a success"}[grade]
	}) == 1
}

// against makes the roll against an AC or a DC, and returns its grade.
func (d d20Test) against(p *engine.Play, number int, grade d20.Grader, verdict d20.Verdict) int {
	if !p.Merges() {
		return d.throw(p, grade, verdict)
	}
	type like struct {
		who, name, rule string
		number, bonus   int
		pros, cons      bool
	}
	// A save after damage is reached on as many paths as the damage has totals.
	key := like{d.who.ID, d.name, d.rule, number, d.bonus.Value + d.fatigue, d.pros != nil, d.cons != nil}
	return engine.Merge(p, key, func() int { return d.throw(p, grade, verdict) })
}

func (d d20Test) throw(p *engine.Play, grade d20.Grader, verdict d20.Verdict) int {
	d = d.withChosenEdge(p)
	return d.roll(p).Grade(p, grade, func() d20.Words { return d.words(verdict) })
}

// beats makes a contest, which the opponent wins on a tie.
func (d d20Test) beats(p *engine.Play, opponent d20Test) bool {
	total := func(total, _ int) int { return total }
	plain := func(engine.Sight, int) string { return "" }
	d, opponent = d.withChosenEdge(p), opponent.withChosenEdge(p)
	mine, theirs := d.roll(p).Graded(total, d.words(plain)), opponent.roll(p).Graded(total, opponent.words(plain))
	p.Together(&mine, &theirs)
	return mine.Throw(p).Reading.Grade > theirs.Throw(p).Reading.Grade
}

// roll is dnd5e.d20.
func (d *d20Test) roll(p *engine.Play) d20.Roll {
	return d20.Roll{
		Who: d.who, Name: d.name, Rule: d.rule, Keep: d.keep(),
		Terms: []engine.Term{d.bonus, {Label: "exhaustion", Value: d.fatigue}}, Modifiers: p.Modifiers(d.who, d.name),
	}
}

var edgeOptions = []engine.Option{{ID: none, Label: "Neither"}, {ID: advantage, Label: "Advantage"}, {ID: disadvantage, Label: "Disadvantage"}}

func (d d20Test) withChosenEdge(p *engine.Play) d20Test {
	return d.with(p.Ask(engine.Question{
		Who: d.who, Name: edgeChoice, Rule: ruleD20, Options: edgeOptions, Default: none, Silent: true,
		Text: func() string { return "Is there Advantage or Disadvantage from anything else?" },
	}))
}

// with adds the choice of edge.
func (d d20Test) with(edge string) d20Test {
	d.pros.addIf(edge == advantage, d.who, "has it from outside")
	d.cons.addIf(edge == disadvantage, d.who, "has it from outside")
	return d
}

// average is the mean of the die that counts and its bonus.
func (d d20Test) average() float64 {
	const ofOne, gainOfTwo = 10.5, 3.325
	mean := ofOne + float64(d.bonus.Value)
	switch {
	case (d.pros == nil) == (d.cons == nil):
		return mean
	case d.pros != nil:
		return mean + gainOfTwo
	}
	return mean - gainOfTwo
}

func (d *d20Test) keep() d20.Keep {
	switch {
	case (d.pros == nil) == (d.cons == nil):
		return d20.Only
	case d.pros != nil:
		return d20.Higher
	}
	return d20.Lower
}

func (d d20Test) words(verdict d20.Verdict) d20.Words {
	remarks := func() []engine.Term { return append(d.pros.terms("Advantage"), d.cons.terms("Disadvantage")...) }
	return d20.Words{Purpose: d.describe, Verdict: verdict, Remarks: remarks}
}

func (d *d20Test) describe() string {
	switch {
	case d.pros != nil && d.cons != nil:
		return fmt.Sprintf("%s, where Advantage (%s) and Disadvantage (%s) cancel", d.purpose(), d.pros, d.cons)
	case d.pros != nil:
		return fmt.Sprintf("%s, with Advantage (%s)", d.purpose(), d.pros)
	case d.cons != nil:
		return fmt.Sprintf("%s, with Disadvantage (%s)", d.purpose(), d.cons)
	}
	return d.purpose()
}

// purpose follows "for".
func (d *d20Test) purpose() string {
	switch {
	case d.name == attackRoll:
		return "an attack on " + d.target.String()
	case d.name == checkRoll:
		return "the " + d.bonus.Label + " check"
	case d.rule == ruleDeath:
		return "a death save"
	}
	return "the " + d.bonus.Label + " save"
}
