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
		hindrance.add("on someone not pinned", onlyIf(!is(p.State, target, pinned), -10))
		if !keepsUp(p, hold, "tie up", hindrance) {
			return falter(p, hold)
		}
		p.EndHold(hold, tied, ruleTie)
		bind(p, actor, target)
		dealUpkeepDamage(p, stateOf(hold))
		return bound
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Tie up %s", c.Target))
	},
}
