package dnd5e

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// d20 is an attack roll, a check or a saving throw.
type d20 struct {
	who        *engine.Combatant
	name, rule string
	// purpose follows "for": "the Strength save".
	purpose string
	bonus   engine.Term
	// fatigue is what exhaustion adds.
	fatigue int
	// pros and cons are the sources of Advantage and Disadvantage.
	pros, cons sources
	// modifiers are filled in as it is rolled.
	modifiers engine.Modifiers
}

// A grader says how a roll fares, and never worse as the die rises. Natural is 0
// for a total that was entered without it.
type grader func(total, natural int) int

// A verdict ends the sentence about a roll.
type verdict func(v engine.Sight, grade int) string

// reaches makes the roll against a DC, which is its owner's secret.
func (d d20) reaches(p *engine.Play, dc int, owner *engine.Combatant) bool {
	grade := func(total, _ int) int { return min(max(total-dc+1, 0), 1) }
	return d.against(p, dc, grade, func(v engine.Sight, grade int) string {
		return v.Aside(owner, " against DC %d", dc) + [...]string{", a failure", ", a success"}[grade]
	}) == 1
}

// against makes the roll against an AC or a DC, and returns its grade.
func (d d20) against(p *engine.Play, number int, grade grader, verdict verdict) int {
	type like struct {
		who, name, rule string
		number, bonus   int
		pros, cons      bool
	}
	// A save after damage is reached on as many paths as the damage has totals.
	return engine.Merge(p, like{d.who.ID, d.name, d.rule, number, d.bonus.Value + d.fatigue, d.pros != nil, d.cons != nil}, func() int {
		return d.roll(p, grade, verdict).Throw(p).Reading.grade
	})
}

// beats makes a contest, which the opponent wins on a tie.
func (d d20) beats(p *engine.Play, opponent d20) bool {
	total := func(total, _ int) int { return total }
	plain := func(engine.Sight, int) string { return "" }
	mine, theirs := d.roll(p, total, plain), opponent.roll(p, total, plain)
	p.Together(&mine, &theirs)
	return mine.Throw(p).Reading.grade > theirs.Throw(p).Reading.grade
}

// d20Reading is in the end no more than a grade, so that the odds of a save have
// two paths and not twenty.
type d20Reading struct {
	grade int
	// These are kept only until the last die has been read.
	seen, face int
	extra      dice.Tally
	// These are set where they were entered in place of the dice.
	total, natural int
}

var edgeOptions = []engine.Option{{ID: none, Label: "Neither"}, {ID: advantage, Label: "Advantage"}, {ID: disadvantage, Label: "Disadvantage"}}

// roll is dnd5e.d20.
func (d d20) roll(p *engine.Play, grade grader, verdict verdict) engine.Roll[d20Reading] {
	d = d.with(p.Ask(engine.Question{
		Who: d.who, Name: edgeChoice, Rule: ruleD20, Options: edgeOptions, Default: none, Silent: true,
		Text: func() string { return fmt.Sprintf("Does %s have Advantage or Disadvantage from anything else?", d.who) },
	}))
	d.modifiers = p.Modifiers(d.who, d.name)
	whole := d.modifiers.DiceAfter(d.dice()).Plus(d.bonus.Value + d.fatigue + engine.SumOf(d.modifiers.Terms))

	return engine.Roll[d20Reading]{
		Who: d.who, Name: d.name, Rule: d.rule, Hand: whole.Hand(), Read: d.reader(grade, whole.Bonus),
		Shortcut: &engine.Shortcut[d20Reading]{Form: engine.AsTotal, TakesNatural: true, Read: func(e engine.Entry) (d20Reading, error) {
			return d20Reading{grade: grade(e.Number, e.Natural), total: e.Number, natural: e.Natural}, nil
		}},
		Describe: func() string { return d.describe(whole) },
		Report: func(v engine.Sight, t engine.Throw[d20Reading]) engine.Report {
			return d.report(whole, t, verdict(v, t.Reading.grade))
		},
	}
}

// reader grades the d20s, and then any dice that effects add.
func (d *d20) reader(grade grader, bonus int) dice.Reader[d20Reading] {
	if d.modifiers.Dice == nil {
		// Each die can be graded as it comes, which leaves odds far fewer readings to count.
		return func(r d20Reading, die dice.Die) d20Reading {
			return d20Reading{seen: 1, grade: d.keep(r.seen, r.grade, grade(die.Face+bonus, die.Face))}
		}
	}
	extra := d.modifiers.DiceAfter(dice.Expression{})
	own, extras := d.dice().Hand().Count(), extra.Hand().Count()
	return func(r d20Reading, die dice.Die) d20Reading {
		if r.seen < own {
			r.face = d.keep(r.seen, r.face, die.Face)
		} else {
			r.extra = extra.Tally(r.extra, die)
		}
		if r.seen++; r.seen < own+extras {
			return r
		}
		return d20Reading{grade: grade(r.face+r.extra.Sum+bonus, r.face)}
	}
}

func (d *d20) report(whole dice.Expression, t engine.Throw[d20Reading], verdict string) engine.Report {
	own := engine.Terms(d.bonus, engine.Term{Label: "exhaustion", Value: d.fatigue})
	total, working := t.Reading.total, ""
	if t.Reading.natural != 0 {
		working = fmt.Sprintf("a natural %d, for ", t.Reading.natural)
	}
	if !t.ByShortcut {
		total = dice.Reader[dice.Tally](whole.Tally).Read(t.Dice).Sum + whole.Bonus
		if terms := slices.Concat(own, d.modifiers.Terms); len(t.Dice)+len(terms) > 1 {
			working = d.modifiers.Working(d.dice(), t.Dice) + engine.Spell(terms) + " = "
		}
	}
	return engine.Report{
		Text:       d.describe(whole) + ": " + working + strconv.Itoa(total) + verdict + ".",
		Expression: whole.String(), Total: &total,
		Terms: slices.Concat(own, d.modifiers.Listed(), d.pros.terms("Advantage"), d.cons.terms("Disadvantage")),
	}
}

// with adds the choice of edge.
func (d d20) with(edge string) d20 {
	d.pros.addIf(edge == advantage, d.who, "has it from outside")
	d.cons.addIf(edge == disadvantage, d.who, "has it from outside")
	return d
}

// average is the mean of the die that counts and its bonus.
func (d d20) average() float64 {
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

var oneD20 = dice.Plain(1, 20)

func (d *d20) dice() dice.Expression {
	if (d.pros == nil) == (d.cons == nil) {
		return oneD20
	}
	return dice.OneOfTwo(20, d.cons != nil)
}

// keep returns the result that counts, of the next die's and that of those seen so far.
func (d *d20) keep(seen, kept, next int) int {
	switch {
	case seen == 0:
		return next
	case d.cons != nil:
		return min(kept, next)
	}
	return max(kept, next)
}

func (d *d20) describe(whole dice.Expression) string {
	text := fmt.Sprintf("%s rolls %s for %s", d.who, whole, d.purpose)
	switch {
	case d.pros != nil && d.cons != nil:
		return fmt.Sprintf("%s, where Advantage (%s) and Disadvantage (%s) cancel", text, d.pros, d.cons)
	case d.pros != nil:
		return fmt.Sprintf("%s, with Advantage (%s)", text, d.pros)
	case d.cons != nil:
		return fmt.Sprintf("%s, with Disadvantage (%s)", text, d.cons)
	}
	return text
}
