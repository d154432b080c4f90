package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type setHoldArgs struct {
	Holder string `json:"holder"`
	Held   string `json:"held"`
	Attack string `json:"attack"`
	Pinned *bool  `json:"pinned"`
}

var setHold = engine.Move[setHoldArgs]{
	Type: "set_hold", Summary: "Start a grapple without a roll, or correct it.", Table: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args setHoldArgs) {
		if holder, captive := c.Sides(args.Holder, args.Held); holder != nil {
			mustBeAble(c, holder)
			mustBeOutside(c, holder, captive)
			mustNotBePinned(c, holder)
			mustHaveNoOtherHolder(c, holder, captive)
			if a := mustHaveWeapon(c, holder, args.Attack); a != nil && a.ID != fists && a.Hold == nil {
				c.Refuse(engine.NoWeapon, rulePlace, "%s does not grab with %s; name another attack, or leave it out.", holder, a.Name)
			}
		}
	},
	Do: func(p *engine.Play, args setHoldArgs) engine.Outcome {
		holder, captive := p.Combatant(args.Holder), p.Combatant(args.Held)
		forgetAid(p.State, holder, captive)
		hold, a := p.HoldBetween(holder, captive), sheetOf(holder).weapon(args.Attack)
		isNew := hold == nil
		if isNew {
			hold = p.StartHold(holder, captive, grappleWith(holder, a))
		}
		state, verb := stateOf(hold), "grapples"
		if args.Attack != "" {
			state.Attack, state.With = a.ID, a
		}
		state.Pinned = d20.Or(args.Pinned, state.Pinned)
		hold.State = state
		if state.Pinned {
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
