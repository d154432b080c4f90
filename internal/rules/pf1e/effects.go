package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

var effects = engine.Effects{
	Presets: presetsForEngine(),
	Sums:    rollNames,
	Fixed:   []string{"hit_points", "damage_taken", "nonlethal_taken", "temporary_hit_points", "dead", "bonds", "cut_open"},
	Check: func(c *engine.Check, e engine.Effect) {
		const instead = "roll that at the table, and send end_effect"
		if e.Save != nil {
			c.Reject(fault.At("/save", "a Pathfinder sheet has no saving throws; "+instead))
		}
		if e.Escape != nil {
			c.Reject(fault.At("/escape", "in Pathfinder, escape is only for holds and ropes; "+instead))
		}
		if turns.AwaitsShownTurn(c.State, e) {
			c.ClaimEveryone()
		}
	},
	Apply: func(p *engine.Play, c *engine.Combatant, e engine.Effect) {
		if turns.AwaitsShownTurn(p.State, e) {
			turns.Begin(p)
		}
		p.ApplyEffect(engine.RuleEffect, c, e)
	},
}

var calmed = engine.Ending{Reason: engine.Expired.Reason, Text: "%[2]s is unconscious, which ends %[1]s."}

func endRage(p *engine.Play, c *engine.Combatant) {
	if e := c.Preset(rage); e != nil && sheetOf(c).is(Unconscious) {
		p.EndEffect(ruleConditions, c, e.ID, calmed)
	}
}
