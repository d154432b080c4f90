package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

type rescueArgs struct {
	// Holder picks among several. The default is the oldest.
	Holder string `json:"holder,omitempty"`
}

var rescue = engine.Move[rescueArgs]{
	Type: "rescue", Summary: "Try to pull the target free, where what holds it allows that.",
	Roles: engine.Actor | engine.Target, Action: true,
	Outcomes: []engine.Outcome{escaped, shed, stillHeld},
	Rolls:    engine.Always(engine.By{checkRoll: engine.Actor, damageRoll: engine.Anybody}),
	Asks:     engine.Always(engine.By{edgeChoice: engine.Actor}),

	Check: func(c *engine.Check, args rescueArgs) {
		mustBeOutside(c, c.Actor)
		if len(args.holds(c.State, c.Cast)) == 0 {
			c.Refuse(engine.NotHeld, ruleRescue, "%s is in nothing that another can pull it out of.", c.Target)
		}
		mustAfford(c, WholeAction)
	},
	Do: func(p *engine.Play, args rescueArgs) engine.Outcome {
		spend(p, WholeAction)
		return pullOut(p, args.holds(p.State, p.Cast)[0])
	},
	Offers: func(c *engine.Check) (offers []engine.Offer[rescueArgs]) {
		for _, hold := range (rescueArgs{}).holds(c.State, c.Cast) {
			label := fmt.Sprintf("Pull %s free of %s", c.Target, c.Combatant(hold.Holder))
			offers = append(offers, engine.Offer[rescueArgs]{Label: label, Args: rescueArgs{Holder: hold.Holder}})
		}
		return offers
	},
}

// holds returns those that the command could mean, oldest first.
func (args rescueArgs) holds(s *engine.State, cast engine.Cast) []*engine.Hold {
	return those(s.HoldsOn(cast.Target), func(h *engine.Hold) bool {
		return stateOf(h).Rescue != nil && h.Holder != cast.Actor.ID && (args.Holder == "" || args.Holder == h.Holder)
	})
}

func pullOut(p *engine.Play, hold *engine.Hold) engine.Outcome {
	how, holder := stateOf(hold).Rescue, p.Combatant(hold.Holder)
	won := how.DC == 0 || strengthCheck(p.State, p.Actor).reaches(p, how.DC, holder)
	outcome := settleEscape(p, ruleRescue, hold, won)
	blow{rule: ruleRescue, name: damageRoll, source: holder, victim: p.Actor, from: hold, parts: how.Damage.parts()}.land(p)
	return outcome
}
