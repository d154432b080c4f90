package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var pin = engine.Move[engine.NoArgs]{
	Type: "pin", Summary: "Keep up a grapple, and pin the captive.", Roles: bothSides, Action: true,
	Outcomes: []engine.Outcome{pinned, lostGrip, resisted}, Rolls: maintainingRolls,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		if hold := mustMaintain(c); hold != nil && stateOf(hold).Pinned {
			c.Refuse(engine.AlreadyHolding, ruleEffects, "%s has already pinned %s; maintain keeps that up.", c.Actor, c.Target)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		hold := p.HoldBetween(p.Actor, p.Target)
		if !keepsUp(p, hold, "pin", nil) {
			return falter(p, hold)
		}
		state := stateOf(hold)
		state.Pinned = true
		hold.State = state
		tellChange(p, rulePinned, hold, "%[1]s pins %[2]s, who can do nothing but try to escape. Neither can dodge, and %[2]s has four less AC and CMD.")
		endGrapplesBy(p, p.Target, holderPinned, rulePinned)
		dealUpkeepDamage(p, state)
		return pinned
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Pin %s", c.Target))
	},
}
