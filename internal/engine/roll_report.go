package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// Report is a roll's entry in the history, and its sentence.
type Report struct {
	Text string
	// Expression defaults to the hand, as NdM.
	Expression, Label string
	Terms             []Term
	Line, Total       *int
	Result            string
}

// Term is one bonus or penalty.
type Term struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// Terms lists the terms that are not zero.
func Terms(terms ...Term) []Term {
	return slices.DeleteFunc(terms, func(t Term) bool { return t.Value == 0 })
}

// SumOf adds terms up.
func SumOf(terms []Term) int {
	sum := 0
	for _, term := range terms {
		sum += term.Value
	}
	return sum
}

// Spell writes terms to follow a number: " + 3 (bonus) - 1 (modifier)".
func Spell(terms []Term) string {
	var text strings.Builder
	for _, term := range terms {
		sign := "+"
		if term.Value < 0 {
			sign = "-"
		}
		fmt.Fprintf(&text, " %s %d (%s)", sign, max(term.Value, -term.Value), term.Label)
	}
	return text.String()
}

// RollRecord is a roll in the history.
type RollRecord struct {
	Combatant string `json:"combatant"`
	Name      string `json:"name"`
	Rule      string `json:"rule"`
	Source    string `json:"source"`
	RollContent
	Secrecy *Secrecy[RollContent] `json:"secrecy,omitempty"`
}

// RollContent is a roll as one reader gets it.
type RollContent struct {
	Expression string     `json:"expression,omitempty"`
	Label      string     `json:"label,omitempty"`
	Dice       []dice.Die `json:"dice,omitzero"`
	Terms      []Term     `json:"terms,omitzero"`
	Line       *int       `json:"line,omitempty"`
	Total      *int       `json:"total,omitempty"`
	Result     string     `json:"result,omitempty"`
	// Counter is set for the server's rolls.
	Counter *int `json:"counter,omitempty"`
}

// For returns the roll as one reader gets it, if it does.
func (r RollRecord) For(reader Controls) (_ RollRecord, ok bool) {
	r.RollContent, ok = r.Secrecy.For(r.RollContent, reader)
	r.Secrecy = nil
	return r, ok
}

// publish adds the roll to the history, and its sentence to the log.
func (r *Roll[R]) publish(p *Play, t Thrown) {
	throw := r.read(*t.Entry)
	record := RollRecord{Combatant: r.Who.ID, Name: r.Name, Rule: r.Rule, Source: ManualDice}
	if t.Counter != nil {
		record.Source = ServerDice
	}

	var report Report
	full, secrecy := redact(func(v Sight) *RollContent {
		switch {
		case v.Sees(r.Who):
			report = r.Report(v, throw)
			return r.content(report, throw, t.Counter)
		case r.Private:
			return nil
		}
		return &RollContent{}
	})
	record.RollContent, record.Secrecy = *full, secrecy
	p.log.rolls = append(p.log.rolls, record)

	p.Emit(r.Rule, func(v Sight) Story {
		fact := Rolled{Combatant: r.Who.ID, Name: r.Name, Source: record.Source}
		switch {
		case v.Sees(r.Who):
			if secrecy != nil { // or there is only the one report
				report = r.Report(v, throw)
			}
			fact.Faces, fact.SpecialDice = dice.Faces(throw.Dice), specialDice(throw.Dice)
			fact.Total, fact.Result = report.Total, report.Result
			if t.Entry.Faces == nil {
				return Tell(fact, "%s, as entered.", strings.TrimSuffix(report.Text, "."))
			}
			return Story{Fact: fact, Text: report.Text}
		case r.Private:
			return Story{}
		}
		return Tell(fact, "%s rolls behind the screen.", r.Who)
	})
}

func (r *Roll[R]) content(report Report, throw Throw[R], counter *int) *RollContent {
	if report.Expression == "" && r.gap == nil {
		report.Expression = dice.Plain(r.Hand.Count(), r.Hand[0].Sides).String()
	}
	return &RollContent{
		Expression: report.Expression,
		Label:      report.Label,
		Dice:       append([]dice.Die{}, throw.Dice...),
		Terms:      append([]Term{}, report.Terms...),
		Line:       report.Line,
		Total:      report.Total,
		Result:     report.Result,
		Counter:    counter,
	}
}

func specialDice(rolled []dice.Die) int {
	count := 0
	for _, die := range rolled {
		if die.Kind != dice.Regular {
			count++
		}
	}
	return count
}
