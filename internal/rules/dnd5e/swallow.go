package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// dealtInside is, on a swallow, the damage that counts towards regurgitating.
const dealtInside engine.Mark = "dealt_inside"

var (
	gulped       = engine.Ending{Reason: "swallowed", Text: "%[1]s draws %[2]s to its mouth."}
	tornAway     = engine.Ending{Reason: engine.Interference.Reason, Text: "The hold that %[1]s had on %[2]s is torn apart."}
	regurgitated = engine.Ending{Reason: "regurgitated", Text: "%[1]s brings %[2]s back up."}
)

// stomachOf returns the hold in which c is swallowed, or nil.
func stomachOf(s *engine.State, c *engine.Combatant) *engine.Hold {
	for _, hold := range s.Holds {
		if hold.Held == c.ID && isSwallow(hold) {
			return hold
		}
	}
	return nil
}

func swallowedBy(s *engine.State, c *engine.Combatant) []*engine.Hold {
	return d20.Those(s.HoldsBy(c), isSwallow)
}

// mustBeOutside refuses a command if any of these has been swallowed.
func mustBeOutside(c *engine.Check, combatants ...*engine.Combatant) {
	for _, each := range combatants {
		if stomach := stomachOf(c.State, each); stomach != nil {
			c.Refuse(d20.OutOfReach, ruleSwallow, "%s is inside %s, out of everyone's reach, and can only strike at it from there.", each, c.Combatant(stomach.Holder))
		}
	}
}

// canSwallow reports whether an attack's swallow, if it has one, can take the target.
func canSwallow(p *engine.Play, s *Swallow) bool {
	actor, target := p.Actor, p.Target
	if s == nil || is(p.State, actor, inside) || s.Save == nil && !s.Engulfs && !grapples(p.State, actor, target) {
		return false
	}
	fits := sizeOf(target).Within(s.MaxSize) && len(swallowedBy(p.State, actor)) < s.Capacity
	if !fits {
		p.Explain(ruleSwallow, actor, func() string { return fmt.Sprintf("%s has no room for %s inside.", actor, target) })
	}
	return fits
}

// swallows takes the target inside, unless it has a save and makes it.
func swallows(p *engine.Play, a *Attack) bool {
	if save := a.Swallow.Save; save != nil && saves(p, p.Target, saveRoll, *save, p.Actor) {
		p.Announce(ruleSwallow, p.Target, "%s is not swallowed.")
		return false
	}
	clearForSwallowing(p, p.Actor, p.Target)
	takeHold(p, ruleSwallow, swallowedWith(p.Actor, a))
	return true
}

// clearForSwallowing ends every hold that the captive is in.
func clearForSwallowing(p *engine.Play, swallower, captive *engine.Combatant) {
	if own := p.HoldBetween(swallower, captive); own != nil {
		p.EndHold(own, gulped, ruleSwallow)
	}
	p.EndHoldsOf(captive, tornAway, ruleSwallow)
}

func swallowedWith(holder *engine.Combatant, a *Attack) holdState {
	s := a.Swallow
	return holdState{
		record:     record{Attack: a.ID, EscapeDC: s.EscapeDC, Swallowed: true, Engulfed: s.Engulfs},
		Conditions: s.Conditions, Ongoing: s.Ongoing, Regurgitate: s.Regurgitate, Rescue: s.Rescue, Lent: isLent(holder, a),
	}
}

// upsetStomach ends the turn of c, which may have been hurting its swallower.
func upsetStomach(p *engine.Play, c *engine.Combatant) {
	stomach := stomachOf(p.State, c)
	if stomach == nil {
		return
	}
	dealt, limit := int(stomach.Marks.Count(dealtInside)), stateOf(stomach).Regurgitate
	stomach.Marks.Clear(dealtInside)
	if limit == nil || dealt < limit.Damage {
		return
	}
	swallower := p.Combatant(stomach.Holder)
	p.Explain(ruleSwallow, swallower, func() string {
		return fmt.Sprintf("%s has taken %d damage from inside, and must fight to keep %s down.", swallower, dealt, c)
	})
	if saves(p, swallower, regurgitateRoll, Save{Constitution, limit.DC}, swallower) {
		p.Announce(ruleSwallow, swallower, "%s keeps its meal down.")
		return
	}
	for _, hold := range swallowedBy(p.State, swallower) {
		p.EndHold(hold, regurgitated, ruleSwallow)
	}
}

// comeOut follows the end of every hold: whoever was inside, with no way to climb
// out, lands prone.
func comeOut(p *engine.Play, hold *engine.Hold, how engine.Ending) {
	if isOutside(hold) || stateOf(hold).EscapeDC != nil || how == captiveTeleported || how == engine.Removed || how == engine.FightOver {
		return
	}
	if c := p.Combatant(hold.Held); !c.Sheet.Dead() && !sheetOf(c).immuneTo(Prone) {
		p.Alter(c, sheetOf(c).fall)
	}
}
