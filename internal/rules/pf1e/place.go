package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type setHoldArgs struct {
	Holder string `json:"holder"`
	Held   string `json:"held"`
	Pinned *bool  `json:"pinned"`
}

var setHold = engine.Move[setHoldArgs]{
	Type: "set_hold", Summary: "Start a grapple without a roll, or correct whether it is a pin.", Table: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args setHoldArgs) {
		if holder, captive := c.Sides(args.Holder, args.Held); holder != nil {
			mustBeAble(c, holder)
			mustBeOutside(c, holder, captive)
			mustNotBePinned(c, holder)
			mustHaveNoOtherHolder(c, holder, captive)
		}
	},
	Do: func(p *engine.Play, args setHoldArgs) engine.Outcome {
		holder, captive := p.Combatant(args.Holder), p.Combatant(args.Held)
		forgetAid(p.State, holder, captive)
		hold := p.HoldBetween(holder, captive)
		isNew := hold == nil
		if isNew {
			hold = p.StartHold(holder, captive, grappleWith(holder, sheetOf(holder).fists()))
		}
		state, verb := stateOf(hold), "grapples"
		state.Pinned = d20.Or(args.Pinned, state.Pinned)
		if hold.State = state; state.Pinned {
			verb = "pins"
		}
		p.Emit(rulePlace, func(v engine.Sight) engine.Story {
			var fact engine.Fact = engine.HoldChanged(p.HoldFact(v, hold))
			if isNew {
				fact = p.HoldFact(v, hold)
			}
			return engine.Tell(fact, "The game master rules that %s %s %s.", holder, verb, captive)
		})
		if state.Pinned {
			endGrapplesBy(p, captive, holderPinned, rulePinned)
		}
		return engine.Done
	},
}
