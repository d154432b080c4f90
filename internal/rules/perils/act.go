package perils

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var act = engine.Move[engine.NoArgs]{
	Type: "act", Summary: "While held, roll for the room to strike instead of escaping.",
	Roles: engine.Actor | engine.FromHolder, Action: true,
	Outcomes: []engine.Outcome{mayAct, missed},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{resultChoice: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) { canStruggle(c, ruleAct) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		captive, holder := p.Actor, p.From
		ref := p.HoldBetween(holder, captive).Ref()

		if closeRoll(p, attackRoll, captive, "act in spite of", holder) == miss {
			basic.SpendAction(p, captive)
			p.Emit(ruleAct, func(engine.Sight) engine.Story {
				return engine.Tell(actTried{ref, false}, "%s finds no room to act in the grip of %s, and loses the action.", captive, holder)
			})
			return missed
		}
		captive.Marks.Add(basic.MayAct, 1)
		p.Emit(ruleAct, func(engine.Sight) engine.Story {
			return engine.Tell(actTried{ref, true}, "%s wins room to act, though still in the grip of %s.", captive, holder)
		})
		return mayAct
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.From == nil {
			return nil
		}
		return engine.Labelled("Try to act in spite of " + c.From.String())
	},
}

// canStruggle is the precondition of both escape and act.
func canStruggle(c *engine.Check, rule string) {
	basic.NeedAction(c)
	c.HoldOnActor(rule)
	if c.Actor.Marks.Has(basic.MayAct) {
		c.Refuse(engine.OncePerRound, ruleAct, "%s has already won room to act this round; send strike or pass.", c.Actor)
	}
}
