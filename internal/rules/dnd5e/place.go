package dnd5e

import "github.com/clinch-rpg/clinch/internal/engine"

type setHoldArgs struct {
	Holder   string `json:"holder"`
	Held     string `json:"held"`
	Attack   string `json:"attack"`
	EscapeDC *int   `json:"escape_dc"`
}

var setHold = engine.Move[setHoldArgs]{
	Type: "set_hold", Summary: "Start a hold without a roll, or correct its figures.", Table: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args setHoldArgs) {
		holder, captive := c.Sides(args.Holder, args.Held)
		if holder == nil {
			return
		}
		mustBeAble(c, holder)
		mustBeOutside(c, holder, captive)
		if a := mustHaveWeapon(c, holder, args.Attack); a != nil && a.ID != fists && a.Hold == nil && a.Swallow == nil {
			c.Refuse(engine.NoWeapon, rulePlace, "%s neither holds nor swallows with %s; name another attack, or leave it out.", holder, a.Name)
		}
	},
	Do: func(p *engine.Play, args setHoldArgs) engine.Outcome {
		holder, captive := p.Combatant(args.Holder), p.Combatant(args.Held)
		state := args.figures(p.State, holder, p.HoldBetween(holder, captive))
		if state.Swallowed {
			clearForSwallowing(p, holder, captive)
		}
		hold := p.HoldBetween(holder, captive)
		isNew := hold == nil
		if isNew {
			hold = p.StartHold(holder, captive, state)
		}
		hold.State = state
		p.Emit(rulePlace, func(v engine.Sight) engine.Story {
			var fact engine.Fact = engine.HoldChanged(p.HoldFact(v, hold))
			if isNew {
				fact = p.HoldFact(v, hold)
			}
			return engine.Tell(fact, "The game master rules that %s %s %s%s.", holder, state.verb(), captive, state.aside(v, holder))
		})
		if a := sheetOf(holder).weapon(args.Attack); a.Rider != nil && a.Rider.endsAt(HoldEnds) && a.Rider.Save == nil {
			swing{Attack: a}.ride(p, holder, captive)
		}
		return engine.Done
	},
}

// figures returns those of the attack named, or else of the old hold, or else of fists.
func (args setHoldArgs) figures(s *engine.State, holder *engine.Combatant, old *engine.Hold) (state holdState) {
	switch a := sheetOf(holder).weapon(args.Attack); {
	case args.Attack == "" && old != nil:
		state = stateOf(old)
	case a.Hold != nil:
		state = seizedWith(holder, a)
	case a.Swallow != nil:
		state = swallowedWith(holder, a)
	default:
		state = bareHanded(s, holder)
	}
	if args.EscapeDC != nil {
		state.EscapeDC = args.EscapeDC
	}
	return state
}
