package perils

import (
	"cmp"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// missingFigure tells a program what to ask the game master for.
type missingFigure struct {
	Line   *int   `json:"line,omitempty"`
	Damage string `json:"damage,omitempty"`
}

const orApproximate = ", or set options.figures to approximate."

var resultOptions = []engine.Option{
	{ID: string(deadlyHit), Label: "Deadly hit"},
	{ID: string(severeHit), Label: "Severe hit"},
	{ID: string(normalHit), Label: "Normal hit"},
	{ID: string(shieldHit), Label: "Shield hit"},
	{ID: string(miss), Label: "Miss"},
}

// lookUp is perils.figures, for an attack on a line that had no row when it was
// rolled. The game master may have supplied one since.
func (a attack) lookUp(p *engine.Play, adjusted int) result {
	row, filled := optionsOf(p).rowFor(a.line())
	lookup := engine.Lookup{
		Gap: a.missingRow(row.Line), Who: a.roller, Roll: a.name, Name: resultChoice, Rule: ruleFigures, Options: resultOptions,
		Text: func(v engine.Sight) string {
			return fmt.Sprintf("What does the book give %s%s?", a.roller, v.Aside(a.opponent, " for %d on line %+d", adjusted, row.Line))
		},
	}
	if a.name == reversalAttackRoll {
		lookup.Earlier = 1 // the escape's own attack
	}
	if filled {
		lookup.Filled = string(row.read(adjusted))
	}
	read := p.LookUp(lookup)
	hit := result(cmp.Or(read, lookup.Filled))
	p.Emit(ruleFigures, func(v engine.Sight) engine.Story {
		if !v.Sees(a.roller) {
			return engine.Story{}
		}
		source := "the book"
		if read == "" && a.isApproximate(p, v, row) {
			source = "the approximate table"
		}
		return engine.Tell(engine.RuleApplied{Combatant: a.roller.ID}, "By %s, %s scores %s.", source, a.roller, hit)
	})
	return hit
}

func (a attack) missingRow(line int) engine.Gap {
	return engine.Gap{
		Lack: func(v engine.Sight) string {
			if !v.Sees(a.roller, a.opponent) {
				return "The combat table has no row for this attack."
			}
			return fmt.Sprintf("The combat table has no row for line %+d.", line)
		},
		Remedy: "Add it to options.combat_table" + orApproximate,
		Missing: func(v engine.Sight) any {
			if !v.Sees(a.roller, a.opponent) {
				return nil
			}
			return missingFigure{Line: &line}
		},
	}
}

func missingDice(roller *engine.Combatant, hit result) engine.Gap {
	return engine.Gap{
		Lack: func(v engine.Sight) string {
			return fmt.Sprintf("No damage dice have been entered%s.", v.Aside(roller, " for %s", hit))
		},
		Remedy:  "Add them to options.damage" + orApproximate,
		Missing: func(engine.Sight) any { return missingFigure{Damage: string(hit)} },
	}
}
