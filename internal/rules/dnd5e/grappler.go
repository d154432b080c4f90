package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var punchAndGrabOptions = engine.YesOrNo("Grapple with the same blow", "Only punch")

// punchAndGrab is the 2024 feat, after fists have hit at the cost of an attack.
func punchAndGrab(p *engine.Play) bool {
	actor, target := p.Actor, p.Target
	couldGrapple := canHold(p) && isSmallEnough(p.Cast) && hasFreeHand(p.State, actor)
	if in2014(p.State) || !sheetOf(actor).has(Grappler) || actor.Marks.Has(grabSpent) || !couldGrapple {
		return false
	}
	if p.Ask(engine.Question{
		Who: actor, Name: grabChoice, Rule: ruleGrappler, Options: punchAndGrabOptions, Default: engine.Yes, Private: true,
		Text: func() string {
			return fmt.Sprintf("%s may grapple %s with the same blow, once this round. Try it?", actor, target)
		},
	}) == engine.No {
		return false
	}
	actor.Marks.Add(grabSpent, 1)
	return grab(p, ruleGrappler)
}

var pin = engine.Move[engine.NoArgs]{
	Type: "pin", Summary: "As a 2014 Grappler, restrain both the actor and its captive.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{pinned, resisted},
	Rolls:    overpowerRolls, Asks: overpowerChoices,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		if !in2014(c.State) || !sheetOf(c.Actor).has(Grappler) {
			c.Refuse(d20.LacksFeature, ruleGrappler, "A pin takes the grappler feature, and the 2014 edition.")
		}
		mustBeOutside(c, c.Actor, c.Target)
		if hold := c.HoldBetween(c.Actor, c.Target); !isGrapple(hold) {
			c.Refuse(engine.NotHolding, ruleGrappler, "%s is not grappling %s; grapple first.", c.Actor, c.Target)
		} else if stateOf(hold).Pinned {
			c.Refuse(engine.AlreadyHolding, ruleGrappler, "%s has already pinned %s.", c.Actor, c.Target)
		}
		mustAfford(c, WholeAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		spend(p, WholeAction)
		if !overpowers(p, ruleGrappler, "pin", Restrained) {
			return resisted
		}
		hold := p.HoldBetween(p.Actor, p.Target)
		state := stateOf(hold)
		state.Pinned = true
		hold.State = state
		p.Emit(ruleGrappler, func(v engine.Sight) engine.Story {
			return engine.Tell(engine.HoldChanged(p.HoldFact(v, hold)), "%s pins %s, in a hold that restrains them both.", p.Actor, p.Target)
		})
		return pinned
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Pin %s", c.Target))
	},
}
