package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

var d100 = dice.Of(1, 100)

// attack is a d100 read on the combat table.
type attack struct {
	roller, opponent *engine.Combatant
	name, rule       string
	// aim goes between "to" and the opponent's name.
	aim   string
	skill engine.Term
	// opposed attacks add the opponent's HTH.
	opposed bool
}

// hthRoll is perils.roll.
func hthRoll(p *engine.Play, name string, roller *engine.Combatant, aim string, opponent *engine.Combatant) result {
	return attack{
		roller: roller, opponent: opponent, name: name, rule: ruleRoll, aim: aim,
		skill: sheetOf(roller).hthSkill(), opposed: true,
	}.roll(p)
}

func (s *sheet) hthSkill() engine.Term { return engine.Term{Label: "HTH", Value: -s.HTH} }

func (a attack) line() int {
	dcv, _ := sheetOf(a.opponent).defense()
	return sheetOf(a.roller).OCV - dcv
}

// terms lists what is added to the die, with or without the opponent's part.
func (a attack) terms(p *engine.Play, withOpponent bool) []engine.Term {
	resistance := engine.Term{Label: "opponent's HTH"}
	if a.opposed && withOpponent {
		_, resistance.Value = sheetOf(a.opponent).defense()
	}
	return append(engine.Terms(a.skill, resistance), p.Modifiers(a.roller, a.name).Terms...)
}

func onTheDie(adjusted int) int { return min(max(adjusted, 1), 100) }

func (a attack) roll(p *engine.Play) result {
	if sheetOf(a.opponent).Down() {
		p.Explain(ruleDown, a.opponent, func() string {
			return fmt.Sprintf("%s is down, and defends with a DCV and HTH of 0.", a.opponent)
		})
	}
	row, known := optionsOf(p).rowFor(a.line())
	known = known && !p.MetGap(a.roller, a.name)
	adjustment := engine.SumOf(a.terms(p, true))
	throw := engine.Roll[reading]{
		Who: a.roller, Name: a.name, Rule: a.rule, Hand: d100,
		Read: func(_ reading, die dice.Die) reading {
			if !known {
				return reading{adjusted: onTheDie(die.Face + adjustment)}
			}
			return reading{hit: row.read(onTheDie(die.Face + adjustment))}
		},
		Shortcut: resultFromOwnTable,
		Describe: func() string { return a.describe(p) },
		Report:   func(v engine.Sight, t engine.Throw[reading]) engine.Report { return a.report(p, v, row, t) },
	}.Throw(p)
	if throw.Reading.hit == "" {
		return a.lookUp(p, throw.Reading.adjusted)
	}
	if len(throw.Dice) > 0 {
		a.explainTableEnds(p, row, throw.Dice[0].Face+adjustment)
	}
	return throw.Reading.hit
}

// reading is an attack's result or, on a line with no row, the roll to look up.
type reading struct {
	hit      result
	adjusted int
}

// resultFromOwnTable serves people who look the roll up in their own book.
var resultFromOwnTable = &engine.Shortcut[reading]{
	Form: "result",
	Read: func(e engine.Entry) (reading, error) {
		if _, known := resultWords[result(e.Word)]; !known {
			return reading{}, fmt.Errorf("%q is not on the combat table; send deadly, severe, hit, shield or miss", e.Word)
		}
		return reading{hit: result(e.Word)}, nil
	},
}

func (a attack) explainTableEnds(p *engine.Play, used row, adjusted int) {
	if used.Line != a.line() {
		p.Explain(ruleTableEnds, a.roller, func() string {
			return fmt.Sprintf("The combat table has no line %+d, so line %+d stands for it.", a.line(), used.Line)
		}, a.opponent)
	}
	if adjusted != onTheDie(adjusted) {
		p.Explain(ruleTableEnds, a.roller, func() string {
			return fmt.Sprintf("The combat table runs from 1 to 100, so %d is read as %d.", adjusted, onTheDie(adjusted))
		}, a.opponent)
	}
}

func (a attack) headline() string {
	return a.roller.String() + " rolls d100 to " + a.aim + " " + a.opponent.String()
}

// describe gives what is needed to read a printed table, unless that is secret.
func (a attack) describe(p *engine.Play) string {
	if a.opponent.Secret {
		return a.headline()
	}
	text := fmt.Sprintf("%s, on line %+d", a.headline(), a.line())
	if terms := a.terms(p, true); len(terms) > 0 {
		text += ", with" + engine.Spell(terms)
	}
	return text
}

func (a attack) report(p *engine.Play, v engine.Sight, used row, t engine.Throw[reading]) engine.Report {
	seesOpponent := v.Sees(a.opponent)
	report := engine.Report{Terms: a.terms(p, seesOpponent), Result: string(t.Reading.hit)}
	if seesOpponent {
		report.Line = new(a.line())
	}
	if t.ByShortcut {
		report.Text = fmt.Sprintf("%s: %s.", a.headline(), t.Reading.hit)
		return report
	}
	face := t.Dice[0].Face
	working := fmt.Sprintf("%d%s", face, engine.Spell(report.Terms))
	if seesOpponent || !a.opposed {
		adjusted := face + engine.SumOf(report.Terms)
		report.Total = new(onTheDie(adjusted))
		if len(report.Terms) > 0 {
			working += fmt.Sprintf(" = %d", adjusted)
		}
	}
	working += v.Aside(a.opponent, " on line %+d", a.line())
	if t.Reading.hit != "" {
		working += ", " + t.Reading.hit.String()
		if a.isApproximate(p, v, used) {
			report.Label, working = string(approximate), working+" (approximate table)"
		}
	}
	report.Text = fmt.Sprintf("%s: %s.", a.headline(), working)
	return report
}

// isApproximate speaks of the whole table to a reader who may not know the line.
func (a attack) isApproximate(p *engine.Play, v engine.Sight, used row) bool {
	if v.Sees(a.opponent) {
		return used.StandIn
	}
	return optionsOf(p).tableIsApproximate()
}

// fail reports a grapple or a strike that came to nothing.
func fail(p *engine.Play, rule string, actor, target *engine.Combatant, outcome engine.Outcome, text func(engine.Sight) string) engine.Outcome {
	p.Emit(rule, func(v engine.Sight) engine.Story {
		return engine.Story{Fact: engine.AttackFailed{Actor: actor.ID, Target: target.ID, Outcome: outcome}, Text: text(v)}
	})
	return outcome
}
