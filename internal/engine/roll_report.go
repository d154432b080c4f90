package engine

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// publish adds the roll to the history, and its sentence to the log.
func (r *Roll[R]) publish(p *Play, t thrown) {
	throw := r.read(*t.Entry)
	record := RollRecord{Combatant: r.Who.ID, Name: r.Name, Rule: r.Rule, Source: ManualDice}
	if t.Counter != nil {
		record.Source = ServerDice
	}

	full, secrecy := veil(func(v Sight) *Showing {
		switch {
		case v.Sees(r.Who):
			return r.showing(r.Report(v, throw), throw, t.Counter)
		case r.Private:
			return nil
		}
		return &Showing{}
	})
	record.Showing, record.Secrecy = *full, secrecy
	p.rolls = append(p.rolls, record)

	p.Emit(r.Rule, func(v Sight) Story {
		fact := Rolled{Combatant: r.Who.ID, Name: r.Name, Source: record.Source}
		switch {
		case v.Sees(r.Who):
			report := r.Report(v, throw)
			fact.Faces, fact.SpecialDice = dice.Faces(throw.Dice), specialDice(throw.Dice)
			fact.Total, fact.Result = report.Total, report.Result
			return Story{Fact: fact, Text: report.Text}
		case r.Private:
			return Story{}
		}
		return Tell(fact, "%s rolls behind the screen.", r.Who)
	})
}

func (r *Roll[R]) showing(report Report, throw Throw[R], counter *int) *Showing {
	plain := dice.Plain(r.Hand.Count(), r.Hand[0].Sides)
	return &Showing{
		Expression: cmp.Or(report.Expression, plain.String()),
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
