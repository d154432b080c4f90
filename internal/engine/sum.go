package engine

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// Sum describes a roll of dice that are added up, such as damage.
type Sum struct {
	Who        *Combatant
	Name, Rule string
	Dice       dice.Expression
	// Bonuses are Who's own. Its [Modifiers] are added to them.
	Bonuses []Term
	// Purpose, if set, follows "for" in the sentence. Label goes in the history.
	Purpose, Label string
	// Range, if set, has a floor for every total, and a ceiling for one entered.
	Range *Range
}

// Range bounds a total.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Total makes the roll. An entered total stands for the dice with every bonus.
func (s Sum) Total(p *Play) int {
	bonus := s.whole(p).Bonus
	return s.atLeastMin(s.Roll(p).Throw(p).Reading.Sum + bonus)
}

func (s Sum) whole(p *Play) dice.Expression {
	m := p.Modifiers(s.Who, s.Name)
	return m.DiceAfter(s.Dice).Plus(SumOf(s.Bonuses) + SumOf(m.Terms))
}

func (s Sum) atLeastMin(total int) int {
	if s.Range != nil {
		return max(total, s.Range.Min)
	}
	return total
}

// Roll returns the roll, whose reading is the sum of the dice alone, with any
// that effects add.
func (s Sum) Roll(p *Play) Roll[dice.Tally] {
	all := p.Modifiers(s.Who, s.Name).DiceAfter(s.Dice)
	return Roll[dice.Tally]{
		Who: s.Who, Name: s.Name, Rule: s.Rule, Hand: all.Hand(), Read: all.Tally, sum: &all, Whole: s.whole(p),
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

func (s Sum) ownTerms() []Term {
	return Terms(slices.Concat([]Term{{"dice bonus", s.Dice.Bonus}}, s.Bonuses)...)
}

func (s Sum) terms(p *Play) []Term {
	return append(s.ownTerms(), p.Modifiers(s.Who, s.Name).Listed()...)
}

func (s Sum) report(p *Play, t Throw[dice.Tally]) Report {
	sum := t.Reading.Sum + s.whole(p).Bonus
	total := s.atLeastMin(sum)
	text := s.describe(p) + ": " + p.Modifiers(s.Who, s.Name).working(s.Dice, t.Dice, s.ownTerms(), sum, total) + "."
	return Report{Text: text, Expression: s.whole(p).String(), Label: s.Label, Terms: s.terms(p), Total: &total}
}
