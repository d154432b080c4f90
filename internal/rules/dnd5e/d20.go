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
	// pros and cons are the sources of Advantage and Disadvantage.
	pros, cons sources
}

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

// check is Athletics for Strength, and Acrobatics for Dexterity.
func check(s *engine.State, c *engine.Combatant, a Ability) d20 {
	skill := sheetOf(c).skill(a)
	d := d20{who: c, name: checkRoll, rule: ruleD20, purpose: "the " + skill.Label + " check", bonus: skill}
	d.pros.addIf(a == Strength && sheetOf(c).has(Raging), c, "is raging")
	d.cons.addConditions(s, c, Poisoned)
	return d
}

// saves reports whether c makes a saving throw against one of its foe's DCs.
func saves(p *engine.Play, c *engine.Combatant, name string, save Save, foe *engine.Combatant) bool {
	sheet, a := sheetOf(c), save.Ability
	if (a == Strength || a == Dexterity) && sheet.helpless() {
		p.Announce(ruleConditions, c, "%s is helpless, and fails the save without a roll.")
		return false
	}
	bonus := sheet.save(a)
	d := d20{who: c, name: name, rule: ruleD20, purpose: "the " + bonus.Label + " save", bonus: bonus}
	d.pros.addIf(a == Strength && sheet.has(Raging), c, "is raging")
	if a == Dexterity {
		d.cons.addConditions(p.State, c, Restrained)
	}
	return d.reaches(p, save.DC, foe)
}

// reaches makes the roll against a DC, which is its owner's secret.
func (d d20) reaches(p *engine.Play, dc int, owner *engine.Combatant) bool {
	type like struct {
		who, name  string
		needed     int
		pros, cons bool
	}
	// A save after damage is reached on as many paths as the damage has totals.
	return engine.Merge(p, like{d.who.ID, d.name, dc - d.bonus.Value, d.pros != nil, d.cons != nil}, func() bool {
		grade := func(total, _ int) int { return min(max(total-dc+1, 0), 1) }
		return d.roll(p, grade, func(v engine.Sight, grade int) string {
			return v.Aside(owner, " against DC %d", dc) + [...]string{", a failure", ", a success"}[grade]
		}).Throw(p).Reading.grade == 1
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
	// entered is the total, where that was entered in place of the dice.
	entered int
}

var edgeOptions = []engine.Option{{ID: none, Label: "Neither"}, {ID: advantage, Label: "Advantage"}, {ID: disadvantage, Label: "Disadvantage"}}

// roll is dnd5e.d20. A grade never falls as the die rises; natural is 0 for an
// entered total. The verdict ends the roll's sentence.
func (d d20) roll(p *engine.Play, grade func(total, natural int) int, verdict func(v engine.Sight, grade int) string) *engine.Roll[d20Reading] {
	edge := p.Ask(engine.Question{
		Who: d.who, Name: edgeChoice, Rule: ruleD20, Options: edgeOptions, Default: none, Silent: true,
		Text: func() string { return fmt.Sprintf("Does %s have Advantage or Disadvantage from anything else?", d.who) },
	})
	d.pros.addIf(edge == advantage, d.who, "has it from outside")
	d.cons.addIf(edge == disadvantage, d.who, "has it from outside")
	terms := engine.Terms(d.bonus, p.Modifier(d.who, d.name))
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
		Shortcut: &engine.Shortcut[d20Reading]{Form: engine.AsTotal, Read: func(e engine.Entry) (d20Reading, error) {
			return d20Reading{grade: grade(e.Number, 0), entered: e.Number}, nil
		}},
		Describe: func() string { return d.describe(bonus) },
		Report: func(v engine.Sight, t engine.Throw[d20Reading]) engine.Report {
			total, working := t.Reading.entered, ""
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
