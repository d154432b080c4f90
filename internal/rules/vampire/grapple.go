package vampire

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var grapple = engine.Move[engine.NoArgs]{
	Type: "grapple", Summary: "Try to take hold of the target.", Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{outcomeHeld, outcomeRepelled, outcomeMissed},
	Rolls:    conflictRolls(bothSides), Asks: attackChoices,
	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.CheckGrapple(c)
		leavesFormerHolderAlone(c)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.Emit(ruleGrapple, func(engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s grabs at %s.", p.Actor, p.Target)
		})
		switch e := attack(p, grappling(p.Actor), false); {
		case e.winner() == e.actor:
			takeHold(p, ruleGrapple, p.Actor, p.Target)
			basic.LoseAction(p.Target)
			if len(p.HoldsOn(p.Target)) > 1 {
				p.Announce(ruleMany, p.Target, "%s now has several holders, and must get free of each.")
			}
			return outcomeHeld
		case e.counterLands():
			p.Fail(ruleGrapple, outcomeRepelled, "%s is beaten back by %s.")
			e.strikeBack(p)
			return outcomeRepelled
		default:
			return p.Fail(ruleGrapple, outcomeMissed, "%s gets no hold on %s.")
		}
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled("Grapple " + c.Target.String())
	},
}

func takeHold(p *engine.Play, rule string, holder, held *engine.Combatant) {
	hold := basic.StartHold(p, holder, held, holdState{})
	p.Emit(rule, func(v engine.Sight) engine.Story {
		return engine.Tell(p.HoldFact(v, hold), "%s takes hold of %s.", holder, held)
	})
}
