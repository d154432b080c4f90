package pf1e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var (
	gulped    = engine.Ending{Reason: swallowed, Text: "%[1]s draws %[2]s into its mouth."}
	tornAway  = engine.Ending{Reason: engine.Interference.Reason, Text: "The hold that %[1]s had on %[2]s is torn apart."}
	ruptured  = engine.Ending{Reason: "ruptured", Text: "%[2]s cuts a way out of %[1]s, who cannot swallow again until healed."}
	clambered = engine.Ending{Reason: engine.Escaped.Reason, Text: "%[2]s climbs back up into the mouth of %[1]s."}
)

var swallow = engine.Move[engine.NoArgs]{
	Type: "swallow", Summary: "Keep up a grapple, and swallow the captive.", Roles: bothSides, Action: true,
	Outcomes: []engine.Outcome{swallowed, lostGrip, resisted}, Rolls: maintainingRolls,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		actor, hold := c.Actor, mustMaintain(c)
		canSwallow := func(a *Attack) bool { return a.Swallow != nil }
		fitting := hold != nil && canSwallow(stateOf(hold).With)
		switch {
		case sheetOf(actor).CutOpen:
			c.Refuse(d20.LacksFeature, ruleSwallow, "%s has been cut open, and cannot swallow until healed.", actor)
		case !fitting && sheetOf(actor).firstAttack(canSwallow) == nil:
			c.Refuse(d20.LacksFeature, ruleSwallow, "%s has no attack that swallows.", actor)
		case hold == nil:
		case !fitting:
			c.Refuse(engine.NotHolding, ruleSwallow, "%s must hold %s with the attack that swallows.", actor, c.Target)
		case !stateOf(hold).With.Swallow.takes(actor, c.Target):
			c.Refuse(d20.TooLarge, ruleSwallow, "%s is too large for %s to swallow.", c.Target, actor)
		case stateOf(hold).Fresh:
			c.Refuse(engine.TooSoon, ruleSwallow, "%s took this hold in this turn, and can swallow only from the next.", actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		actor, target, hold := p.Actor, p.Target, p.HoldBetween(p.Actor, p.Target)
		if !keepsUp(p, hold, "swallow", nil) {
			return falter(p, hold)
		}
		a := stateOf(hold).With
		p.EndHold(hold, gulped, ruleSwallow)
		p.EndHoldsOf(target, tornAway, ruleSwallow)
		takeHold(p, ruleSwallow, actor, target, holdState{record{Attack: a.ID, Swallowed: true, Fresh: isUnderWay(actor)}, a})
		blowWith(actor, target, a).land(p)
		constrict(p)
		return swallowed
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Swallow %s", c.Target))
	},
}

func (s *Swallow) takes(owner, captive *engine.Combatant) bool {
	if s.MaxSize == nil {
		return sizeOf(captive).Above(sizeOf(owner)) < 0
	}
	return sizeOf(captive).Within(s.MaxSize)
}

// stomachOf returns the hold in which c is swallowed, or nil.
func stomachOf(s *engine.State, c *engine.Combatant) *engine.Hold {
	if hold := holdOn(s, c); isSwallow(hold) {
		return hold
	}
	return nil
}

// mustBeOutside refuses a command if any of these has been swallowed.
func mustBeOutside(c *engine.Check, combatants ...*engine.Combatant) {
	for _, each := range combatants {
		if stomach := stomachOf(c.State, each); stomach != nil {
			c.Refuse(d20.OutOfReach, ruleSwallow, "%s is inside %s, out of everyone's reach, and can only cut at it or escape.", each, c.Combatant(stomach.Holder))
		}
	}
}

// mustBeAbleToCut is what swallowing has to say of a strike.
func mustBeAbleToCut(c *engine.Check, a *Attack) {
	stomach := stomachOf(c.State, c.Actor)
	if stomach != nil && !a.cuts() {
		c.Refuse(engine.NoWeapon, ruleSwallow, "%s is swallowed, and can use only a light attack that pierces or slashes.", c.Actor)
	}
	if stomach == nil || stomach.Holder != c.Target.ID {
		mustBeOutside(c, c.Actor, c.Target)
	}
}

func (a *Attack) cuts() bool {
	return a.Grip == Light && slices.ContainsFunc(a.words(), func(word string) bool { return word == Piercing || word == Slashing })
}

// digest hurts those inside c, as its turn starts.
func digest(p *engine.Play, c *engine.Combatant) {
	for _, hold := range p.HoldsBy(c) {
		if state := stateOf(hold); state.Swallowed && !state.Fresh && len(state.With.Swallow.Damage) > 0 {
			stomach := &Attack{Name: "its stomach", Damage: state.With.Swallow.Damage}
			blow{rule: ruleSwallow, name: ongoingRoll, source: p.Combatant(hold.Holder), victim: p.Combatant(hold.Held), with: stomach}.land(p)
		}
	}
}

// cut is a strike from inside.
func (s swing) cut(p *engine.Play, stomach *engine.Hold) engine.Outcome {
	state, swallower := stateOf(stomach), s.target
	b, hits := s.aim(p, defense{owner: swallower, name: "the stomach's AC", base: state.With.Swallow.AC})
	if !hits {
		return missed
	}
	dealt, kinds := b.throw(p)
	state.Cut += dealt
	stomach.State = state
	b.wound(p, dealt, kinds)

	switch needed := d20.Or(state.With.Swallow.HitPoints, max(sheetOf(swallower).HitPoints/10, 1)); {
	case swallower.Sheet.Dead():
	case state.Cut >= needed:
		p.EndHold(stomach, ruptured, ruleSwallow)
		p.Alter(swallower, func() { sheetOf(swallower).CutOpen = true })
	default:
		p.Emit(ruleSwallow, func(v engine.Sight) engine.Story {
			return engine.Tell(engine.HoldChanged(p.HoldFact(v, stomach)), "%s is not through yet%s.",
				s.attacker, v.Aside(swallower, ": the cuts have dealt %d of the %d that it takes", state.Cut, needed))
		})
	}
	return hit
}

// climbOut is the escape of the swallowed. A swallower who can, catches them in its mouth.
func climbOut(p *engine.Play, stomach *engine.Hold) engine.Outcome {
	swallower, captive := p.From, p.Actor
	able := sheetOf(swallower).canAct()
	if able && !struggles(p, swallower, captive, nil) {
		return tellEscape(p, stomach, stillHeld)
	}
	if !able || is(p.State, swallower, pinned) {
		tellEscape(p, stomach, escaped)
		p.EndHold(stomach, engine.Escaped, ruleSwallow)
		return escaped
	}
	tellEscape(p, stomach, loosened)
	p.EndHold(stomach, clambered, ruleSwallow)
	takeHold(p, ruleSwallow, swallower, captive, grappleWith(swallower, stateOf(stomach).With))
	return loosened
}
