package engine

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// Sum describes a roll of dice that are added up, such as damage.
type Sum struct {
	Who        *Combatant
	Name, Rule string
	Dice       dice.Expression
	// Bonuses are Who's own. The command's modifier is added to them.
	Bonuses []Term
	// Purpose, if set, follows "for" in the sentence. Label goes in the history.
	Purpose, Label string
	// Range, if set, has a floor for every total, and a ceiling for one entered.
	Range *Range
}

// Range bounds a total.
type Range struct{ Min, Max int }

// Total makes the roll. An entered total stands for the dice with every bonus.
func (s Sum) Total(p *Play) int {
	bonus := s.whole(p).Bonus
	return s.atLeastMin(s.Roll(p).Throw(p).Reading.Sum + bonus)
}

func (s Sum) whole(p *Play) dice.Expression {
	return s.Dice.Plus(SumOf(s.Bonuses) + p.Modifier(s.Who, s.Name).Value)
}

func (s Sum) atLeastMin(total int) int {
	if s.Range != nil {
		return max(total, s.Range.Min)
	}
	return total
}

// Roll returns the roll, whose reading is the sum of the dice alone.
func (s Sum) Roll(p *Play) Roll[dice.Tally] {
	return Roll[dice.Tally]{
		Who: s.Who, Name: s.Name, Rule: s.Rule, Hand: s.Dice.Hand(), Read: s.Dice.Tally, sum: &s.Dice,
		Shortcut: &Shortcut[dice.Tally]{Form: AsTotal, Read: func(e Entry) (dice.Tally, error) {
			if s.Range != nil && (e.Number < s.Range.Min || e.Number > s.Range.Max) {
				return dice.Tally{}, fmt.Errorf("a total for %s is %d to %d, not %d", s.Name, s.Range.Min, s.Range.Max, e.Number)
			}
			return dice.Tally{Sum: e.Number - s.whole(p).Bonus}, nil
		}},
		Describe: func() string { return s.describe(p) },
		Report:   func(_ Sight, t Throw[dice.Tally]) Report { return s.report(p, t) },
	}
}

func (s Sum) describe(p *Play) string {
	text := s.Who.String() + " rolls " + s.whole(p).String()
	if s.Purpose != "" {
		text += " for " + s.Purpose
	}
	return text
}

func (s Sum) terms(p *Play) []Term {
	return Terms(slices.Concat([]Term{{"dice bonus", s.Dice.Bonus}}, s.Bonuses, []Term{p.Modifier(s.Who, s.Name)})...)
}

func (s Sum) report(p *Play, t Throw[dice.Tally]) Report {
	terms := s.terms(p)
	sum := t.Reading.Sum + SumOf(terms)
	total := s.atLeastMin(sum)
	text := s.describe(p) + ": " + working(s.Dice, t.Dice, terms, sum, total) + "."
	return Report{Text: text, Expression: s.whole(p).String(), Label: s.Label, Terms: terms, Total: &total}
}

// working writes how any dice and the terms make a sum, which counts as total.
func working(e dice.Expression, rolled []dice.Die, terms []Term, sum, total int) string {
	text := strconv.Itoa(sum)
	if len(rolled) > 0 && len(rolled)+len(terms) > 1 {
		text = e.Working(rolled) + Spell(terms) + " = " + text
	}
	if total != sum {
		text += ", which counts as " + strconv.Itoa(total)
	}
	return text
}
