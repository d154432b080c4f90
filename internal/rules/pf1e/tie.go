package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var tied = engine.Ending{Reason: bound, Text: "%[1]s ties up %[2]s, and need hold on no longer."}

var tie = engine.Move[engine.NoArgs]{
	Type: "tie", Summary: "Keep up a grapple, and tie the captive up.", Roles: bothSides, Action: true,
	Outcomes: []engine.Outcome{bound, lostGrip, resisted}, Rolls: maintainingRolls,

	Check: func(c *engine.Check, _ engine.NoArgs) { mustMaintain(c) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		actor, target, hold := p.Actor, p.Target, p.HoldBetween(p.Actor, p.Target)
		var hindrance terms
		hindrance.add("on someone not pinned", when(!is(p.State, target, pinned), -10))
		if !keepsUp(p, hold, "tie up", hindrance) {
			return falter(p, hold)
		}
		p.EndHold(hold, tied, ruleTie)
		dc := 20 + sheetOf(actor).cmb() + boostOf(actor, func(b boost) int { return b.ability(sheetOf(actor).isNimble()) + b.size })
		p.Alter(target, func() { sheetOf(target).Bonds = new(min(dc, maxBonds)) })
		p.Explain(ruleTie, target, func() string {
			return fmt.Sprintf("The ropes keep %s pinned until an escape reaches DC %d, and a natural 20 is no sure way out.", target, *sheetOf(target).Bonds)
		}, actor)
		squeeze(p, stateOf(hold))
		return bound
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Tie up %s", c.Target))
	},
}

// maxBonds is the contract's bound.
const maxBonds = 999

func isBound(c *engine.Combatant) bool { return sheetOf(c).is(bound) }

// strainAtBonds is the escape of someone whom only ropes hold.
func strainAtBonds(p *engine.Play) engine.Outcome {
	c := p.Actor
	t := breakFree(p.State, c)
	t.rule, t.plainTwenty, t.purpose = ruleTie, true, func() string { return "a check to get out of the ropes" }
	if !t.passes(p, defense{owner: c, name: "DC", base: *sheetOf(c).Bonds}) {
		p.Announce(ruleTie, c, "%s strains, but the ropes hold.")
		return stillHeld
	}
	untie(p, c)
	return escaped
}

func untie(p *engine.Play, c *engine.Combatant) {
	p.Announce(ruleTie, c, "The ropes come off %s.")
	p.Alter(c, func() { sheetOf(c).Bonds = nil })
}
