package dnd5e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var calmed = engine.Ending{Reason: engine.Expired.Reason, Text: "%[2]s cannot keep up %[1]s."}

// loseRage ends a rage that c can no longer keep up.
func loseRage(p *engine.Play, c *engine.Combatant) {
	if sheet := sheetOf(c); sheet.is(Unconscious) || !in2014(p.State) && sheet.is(Incapacitated) {
		if e := c.Preset(rage); e != nil {
			p.EndEffect(ruleConditions, c, e.ID, calmed)
		}
		endRage(p, c)
	}
}

// endRages follows the end of the encounter.
func endRages(p *engine.Play) {
	for _, c := range p.Combatants {
		endRage(p, c)
	}
}

// endRage ends one that is on the sheet itself.
func endRage(p *engine.Play, c *engine.Combatant) {
	if ownSheet(c).has(Raging) {
		c = p.Combatant(c.ID)
		p.Confide(ruleConditions, c, func() engine.Story {
			return engine.Tell(engine.EffectEnded{Combatant: c.ID, Effect: rage, Reason: calmed.Reason}, "The rage of %s ends.", c)
		})
		p.Alter(c, sheetOf(c).calmDown)
	}
}

func (s *Sheet) calmDown() {
	s.Features = d20.Those(s.Features, func(f Feature) bool { return f != Raging })
}
