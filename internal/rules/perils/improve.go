package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// costsAction is the usual value of the option improve; the other is "free".
const costsAction = "action"

// improvedMark is on the holder, so that a new hold brings no second free try.
const improvedMark engine.Mark = "improved"

var improve = engine.Move[engine.NoArgs]{
	Type: "improve", Summary: "Roll for a new control, at the risk of losing the hold.",
	Roles: engine.Actor, Action: true,
	Outcomes: []engine.Outcome{regripped, lostGrip},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{resultChoice: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		if c.Options.(*options).Improve == costsAction {
			basic.NeedActionOutOfTurn(c)
		} else if c.Actor.Marks.Has(improvedMark) {
			c.Refuse(engine.OncePerRound, ruleImprove, "%s has already tried for a better grip this round; send next_round.", c.Actor)
		}
		basic.ActorsHold(c, ruleImprove)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		holder, hold := p.Actor, basic.HoldBy(p.State, p.Actor)
		captive := p.Combatant(hold.Held)
		if optionsOf(p).Improve == costsAction {
			basic.SpendAction(p, holder)
		} else {
			holder.Marks.Add(improvedMark, 1)
		}

		control := 0
		if hit := closeRoll(p, attackRoll, holder, "get a better grip on", captive); hit != miss {
			control = rollDamage(p, damageRoll, holder, hit, nil)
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
