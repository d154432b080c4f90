package dnd5e

import (
	"fmt"
	"strconv"
	"strings"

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
}

// A grader says how a roll fares, and never worse as the die rises. Natural is 0
// for a total that was entered without it.
type grader func(total, natural int) int

// A verdict ends the sentence about a roll.
type verdict func(v engine.Sight, grade int) string

// sources are reasons, each a clause such as "Bo is prone".
type sources []source

type source struct {
	subject   *engine.Combatant
	predicate string
}

func (s *sources) addIf(applies bool, subject *engine.Combatant, predicate string) {
	if applies {
		*s = append(*s, source{subject, predicate})
	}
}

// addConditions adds whichever of these conditions c has.
func (s *sources) addConditions(state *engine.State, c *engine.Combatant, conditions ...string) {
	for _, condition := range conditions {
		if is(state, c, condition) {
			*s = append(*s, source{c, "is " + condition})
		}
	}
}

func (s sources) String() string {
	clauses := make([]string, len(s))
	for i, each := range s {
		clauses[i] = each.subject.String() + " " + each.predicate
	}
	return strings.Join(clauses, "; ")
}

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
	p.Together(mine, theirs)
	return mine.Throw(p).Reading.grade > theirs.Throw(p).Reading.grade
}

// d20Reading is no more than the grade of the die that counts, so that the odds
// of a save have two paths and not twenty.
type d20Reading struct {
	rolled bool
	grade  int
	// These are set where they were entered in place of the dice.
	total, natural int
}

var edgeOptions = []engine.Option{{ID: none, Label: "Neither"}, {ID: advantage, Label: "Advantage"}, {ID: disadvantage, Label: "Disadvantage"}}

// roll is dnd5e.d20.
func (d d20) roll(p *engine.Play, grade grader, verdict verdict) *engine.Roll[d20Reading] {
	d = d.with(p.Ask(engine.Question{
		Who: d.who, Name: edgeChoice, Rule: ruleD20, Options: edgeOptions, Default: none, Silent: true,
		Text: func() string { return fmt.Sprintf("Does %s have Advantage or Disadvantage from anything else?", d.who) },
	}))
	terms := engine.Terms(d.bonus, engine.Term{Label: "exhaustion", Value: d.fatigue}, p.Modifier(d.who, d.name))
	bonus := engine.SumOf(terms)

	return &engine.Roll[d20Reading]{
		Who: d.who, Name: d.name, Rule: d.rule, Hand: d.dice().Hand(),
		Read: func(r d20Reading, die dice.Die) d20Reading {
			next := grade(die.Face+bonus, die.Face)
			if r.rolled {
				next = d.keep(r.grade, next)
			}
			return d20Reading{rolled: true, grade: next}
		},
		Shortcut: &engine.Shortcut[d20Reading]{Form: engine.AsTotal, TakesNatural: true, Read: func(e engine.Entry) (d20Reading, error) {
			return d20Reading{grade: grade(e.Number, e.Natural), total: e.Number, natural: e.Natural}, nil
		}},
		Describe: func() string { return d.describe(bonus) },
		Report: func(v engine.Sight, t engine.Throw[d20Reading]) engine.Report {
			total, working := t.Reading.total, ""
			if t.Reading.natural != 0 {
				working = fmt.Sprintf("a natural %d, for ", t.Reading.natural)
			}
			if !t.ByShortcut {
				total = d.keep(t.Dice[0].Face, t.Dice[len(t.Dice)-1].Face) + bonus
				if len(t.Dice)+len(terms) > 1 {
					working = d.dice().Working(t.Dice) + engine.Spell(terms) + " = "
				}
			}
			return engine.Report{
				Text:       d.describe(bonus) + ": " + working + strconv.Itoa(total) + verdict(v, t.Reading.grade) + ".",
				Expression: d.dice().Plus(bonus).String(), Terms: terms, Total: &total,
			}
		},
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

func (d d20) dice() dice.Expression {
	if (d.pros == nil) == (d.cons == nil) {
		return dice.Plain(1, 20)
	}
	return dice.OneOfTwo(20, d.cons != nil)
}

// keep returns the one of two results that counts.
func (d d20) keep(first, second int) int {
	if d.cons != nil {
		return min(first, second)
	}
	return max(first, second)
}

func (d d20) describe(bonus int) string {
	text := fmt.Sprintf("%s rolls %s for %s", d.who, d.dice().Plus(bonus), d.purpose)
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
