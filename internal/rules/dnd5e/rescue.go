package dnd5e

import (
	"cmp"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// rescueArgs pick among several holds and effects. The default is the oldest hold,
// or else the oldest effect.
type rescueArgs struct {
	Holder   string `json:"holder,omitempty"`
	EffectID string `json:"effect_id,omitempty"`
}

var rescue = engine.Move[rescueArgs]{
	Type: "rescue", Summary: "Try to pull the target free, where what holds it allows that.",
	Roles: engine.Actor | engine.Target, Action: true,
	Outcomes: []engine.Outcome{escaped, shed, stillHeld},
	Rolls:    engine.Always(engine.By{checkRoll: engine.Actor, damageRoll: engine.Anybody}),
	Asks:     engine.Always(engine.By{abilityChoice: engine.Actor, edgeChoice: engine.Actor}),

	Check: func(c *engine.Check, args rescueArgs) {
		if args.Holder != "" && args.EffectID != "" {
			c.Reject(fault.At("/effect_id", "a rescue is from one holder or one effect; leave out holder or effect_id"))
		}
		mustBeOutside(c, c.Actor)
		if len(args.holds(c.State, c.Cast)) == 0 {
			mustBeOutside(c, c.Target)
			if args.Holder != "" && !c.Knows(args.Holder) {
				c.RefuseName("holder", engine.NotHeld, ruleRescue, "%s is not held by %q; send the id of its holder.", c.Target, args.Holder)
			} else if len(args.snares(c.Target)) == 0 {
				c.Refuse(engine.NotHeld, ruleRescue, "%s is in no such hold or effect that another can pull it out of.", c.Target)
			}
		}
		mustAfford(c, WholeAction)
	},
	Do: func(p *engine.Play, args rescueArgs) engine.Outcome {
		holds, snares := args.holds(p.State, p.Cast), args.snares(p.Target)
		spend(p, WholeAction)
		if len(holds) > 0 {
			return pullOut(p, holds[0])
		}
		return tearAt(p, ruleRescue, p.Target, snares[0].ID)
	},
	Offers: func(c *engine.Check) (offers []engine.Offer[rescueArgs]) {
		offer := func(from any, args rescueArgs) {
			offers = append(offers, engine.Offer[rescueArgs]{Label: fmt.Sprintf("Pull %s free of %s", c.Target, from), Args: args})
		}
		for _, hold := range (rescueArgs{}).holds(c.State, c.Cast) {
			offer(c.Combatant(hold.Holder), rescueArgs{Holder: hold.Holder})
		}
		for _, e := range (rescueArgs{}).snares(c.Target) {
			if c.Target.Secret { // and so are its effects
				return append(offers, engine.Offer[rescueArgs]{Label: fmt.Sprintf("Pull %s free", c.Target)})
			}
			offer(e.Name, rescueArgs{EffectID: e.ID})
		}
		return offers
	},
}

// holds returns those that the command could mean, oldest first.
func (args rescueArgs) holds(s *engine.State, cast engine.Cast) []*engine.Hold {
	return d20.Those(s.HoldsOn(cast.Target), func(h *engine.Hold) bool {
		return stateOf(h).Rescue != nil && h.Holder != cast.Actor.ID && args.EffectID == "" && cmp.Or(args.Holder, h.Holder) == h.Holder
	})
}

// snares returns the effects that the command could mean, oldest first.
func (args rescueArgs) snares(target *engine.Combatant) []engine.Effect {
	return d20.Those(snares(target), func(e engine.Effect) bool {
		return e.Escape.Rescue && args.Holder == "" && cmp.Or(args.EffectID, e.ID) == e.ID
	})
}

func pullOut(p *engine.Play, hold *engine.Hold) engine.Outcome {
	how, holder := stateOf(hold).Rescue, p.Combatant(hold.Holder)
	won := how.DC == 0 || strengthCheck(p.State, p.Actor).reaches(p, how.DC, holder)
	outcome := settleEscape(p, ruleRescue, hold, won)
	blow{rule: ruleRescue, name: damageRoll, source: holder, victim: p.Actor, from: hold, parts: how.Damage.Parts()}.land(p)
	return outcome
}
