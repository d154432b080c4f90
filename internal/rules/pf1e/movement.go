package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type walkArgs struct {
	Feet int `json:"feet"`
}

var walk = engine.Move[walkArgs]{
	Type: "walk", Summary: "Spend a move action to go up to the speed.", Roles: engine.Actor, Action: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args walkArgs) {
		mustNotBePinned(c, c.Actor)
		if is(c.State, c.Actor, Grappled) || len(grapplesBy(c.State, c.Actor)) > 0 {
			c.Refuse(d20.NoMovement, ruleGrappled, "%s is in a hold, and cannot walk; a holder moves both with maintain.", c.Actor)
		} else if args.Feet > stride(c.Actor) {
			c.Refuse(d20.NoMovement, ruleCost, "%s goes at most %s in one move.", c.Actor, d20.Distance(stride(c.Actor)))
		}
		mustAfford(c, moveAction)
	},
	Do: func(p *engine.Play, args walkArgs) engine.Outcome {
		spend(p, moveAction)
		p.Emit(ruleCost, func(engine.Sight) engine.Story {
			fact := d20.Walked{Actor: p.Actor.ID, Feet: args.Feet, Dragged: d20.Captives(p.HoldsBy(p.Actor))}
			return engine.Tell(fact, "%s moves %s.", p.Actor, d20.Distance(args.Feet))
		})
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[walkArgs] {
		feet := stride(c.Actor)
		return []engine.Offer[walkArgs]{{Label: "Move " + d20.Distance(feet), Args: walkArgs{feet}, Placeholders: []string{"feet"}}}
	},
}

// stride returns how far one move takes c.
func stride(c *engine.Combatant) int {
	const crawl = 5
	if sheetOf(c).is(Prone) {
		return min(speedOf(c), crawl)
	}
	return speedOf(c)
}

var stand = engine.Move[engine.NoArgs]{
	Type: "stand", Summary: "Spend a move action to stand up.", Roles: engine.Actor, Action: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		mustNotBePinned(c, c.Actor)
		if !sheetOf(c.Actor).is(Prone) {
			c.Refuse(d20.NotProne, ruleConditions, "%s is already standing.", c.Actor)
		} else if !ownSheet(c.Actor).is(Prone) {
			c.Refuse(d20.NoMovement, ruleConditions, "An effect keeps %s prone; it must end first.", c.Actor)
		}
		mustAfford(c, moveAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		spend(p, moveAction)
		p.Announce(ruleConditions, p.Actor, "%s stands up.")
		p.Alter(p.Actor, func() { sheetOf(p.Actor).lose(Prone) })
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Stand up") },
}
