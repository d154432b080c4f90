package dnd5e

import (
	"cmp"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

type shoveArgs struct {
	// Effect is Prone or push.
	Effect string `json:"effect,omitempty"`
	payment
}

const push = "push"

var pushedApart = engine.Ending{Reason: engine.Interference.Reason, Text: "The push breaks the hold that %[1]s had on %[2]s."}

var shove = engine.Move[shoveArgs]{
	Type: "shove", Summary: "Try to knock the target prone, or push it 5 feet.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{shoved, resisted},
	Rolls:    overpowerRolls, Asks: overpowerChoices,

	Check: func(c *engine.Check, args shoveArgs) {
		mustBeOutside(c, c.Actor, c.Target)
		mustBeSmallEnough(c, ruleShove)
		mustAfford(c, args.or(OneAttack))
	},
	Do: func(p *engine.Play, args shoveArgs) engine.Outcome {
		spend(p, args.or(OneAttack))
		// Nobody is immune to a push, which is no condition.
		effect := cmp.Or(args.Effect, Prone)
		if !overpowers(p, ruleShove, "shove", effect) {
			return resisted
		}
		fact := shoveLanded{p.Actor.ID, p.Target.ID, effect}
		if effect == Prone {
			p.Emit(ruleShove, func(engine.Sight) engine.Story { return engine.Tell(fact, "%s knocks %s over.", p.Actor, p.Target) })
			p.Alter(p.Target, sheetOf(p.Target).fall)
			return shoved
		}
		p.Emit(ruleShove, func(engine.Sight) engine.Story { return engine.Tell(fact, "%s pushes %s 5 feet.", p.Actor, p.Target) })
		for _, hold := range p.HoldsOf(p.Target) {
			// What rides on the target goes along with it.
			if rides := stateOf(hold).Attached && hold.Held == p.Target.ID; isOutside(hold) && keepsClose(hold) && !rides {
				p.EndHold(hold, pushedApart, ruleShove)
			}
		}
		return shoved
	},
	Offers: func(c *engine.Check) []engine.Offer[shoveArgs] {
		offer := func(effect, format string) []engine.Offer[shoveArgs] {
			return offerPaid(c, OneAttack, fmt.Sprintf(format, c.Target), func(pay payment) shoveArgs { return shoveArgs{effect, pay} })
		}
		return append(offer(Prone, "Shove %s prone"), offer(push, "Push %s away")...)
	},
}
