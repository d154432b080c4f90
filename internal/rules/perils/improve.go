package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var improve = engine.Move[engine.NoArgs]{
	Type: "improve", Summary: "Roll for a new control, at the risk of losing the hold.",
	Roles: engine.Actor, Action: true,
	Outcomes: []engine.Outcome{regripped, lostGrip},

	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.NeedActionOutOfTurn(c)
		basic.ActorsHold(c, ruleImprove)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		holder, hold := p.Actor, basic.HoldBy(p.State, p.Actor)
		captive := p.Combatant(hold.Held)
		basic.SpendAction(p, holder)

		control := 0
		if hit := closeRoll(p, attackRoll, holder, "get a better grip on", captive); hit != miss {
			control = damageFor(p, damageRoll, holder, hit, nil).Total(p)
		}
		if control == 0 {
			p.EndHold(hold, lostGripEnding, ruleImprove)
			return lostGrip
		}
		changeControl(p, ruleImprove, hold, control, false, func() string {
			return fmt.Sprintf("%s takes a new grip on %s", holder, captive)
		})
		return regripped
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Try for a better grip") },
}
