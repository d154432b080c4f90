package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// physical are the types of damage that rage resists.
var physical = []string{bludgeoning, "piercing", "slashing"}

// loseRage ends a rage that c can no longer keep up.
func loseRage(p *engine.Play, c *engine.Combatant) {
	if sheet := sheetOf(c); sheet.is(Unconscious) || !in2014(p.State) && sheet.is(Incapacitated) {
		endRage(p, c)
	}
}

// endRages follows the end of the encounter.
func endRages(p *engine.Play) {
	for _, c := range p.Combatants {
		endRage(p, c)
	}
}

func endRage(p *engine.Play, c *engine.Combatant) {
	if c.Sheet.(*Sheet).has(Raging) {
		c = p.Combatant(c.ID)
		p.Explain(ruleConditions, c, func() string { return fmt.Sprintf("The rage of %s ends.", c) })
		p.Alter(c, sheetOf(c).calmDown)
	}
}

func (s *Sheet) calmDown() {
	s.Features = those(s.Features, func(f Feature) bool { return f != Raging })
}
