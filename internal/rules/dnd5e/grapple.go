package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var grapple = engine.Move[payment]{
	Type: "grapple", Summary: "Try to take hold of the target with a free hand.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{held, resisted},
	Rolls:    overpowerRolls, Asks: overpowerChoices,

	Check: func(c *engine.Check, pay payment) {
		mustBeOutside(c, c.Actor, c.Target)
		mustBeSmallEnough(c, ruleGrapple)
		if c.HoldBetween(c.Actor, c.Target) != nil {
			c.Refuse(engine.AlreadyHolding, ruleGrapple, "%s already holds %s.", c.Actor, c.Target)
		}
		if !hasFreeHand(c.State, c.Actor) {
			c.Refuse(d20.NoFreeLimb, ruleLimbs, "%s has no hand free to grapple with.", c.Actor)
		}
		mustAfford(c, pay.or(OneAttack))
	},
	Do: func(p *engine.Play, pay payment) engine.Outcome {
		spend(p, pay.or(OneAttack))
		if !grab(p, ruleGrapple) {
			return resisted
		}
		return held
	},
	Offers: func(c *engine.Check) []engine.Offer[payment] {
		return offerPaid(c, OneAttack, fmt.Sprintf("Grapple %s", c.Target), func(pay payment) payment { return pay })
	},
}

func freeHands(s *engine.State, c *engine.Combatant) int {
	return max(sheetOf(c).Hands-len(heldWith(s, c, fists)), 0)
}

func hasFreeHand(s *engine.State, c *engine.Combatant) bool { return freeHands(s, c) > 0 }

func isSmallEnough(cast engine.Cast) bool {
	return sizeOf(cast.Target).Above(sizeOf(cast.Actor)) <= 1
}

func mustBeSmallEnough(c *engine.Check, rule string) {
	if !isSmallEnough(c.Cast) {
		c.Refuse(d20.TooLarge, rule, "%s is more than one size larger than %s.", c.Target, c.Actor)
	}
}

// grab is the actor's try for a bare-handed hold on the target.
func grab(p *engine.Play, rule string) bool {
	if !overpowers(p, rule, "grapple", Grappled) {
		return false
	}
	takeHold(p, rule, bareHanded(p.State, p.Actor))
	return true
}

func bareHanded(s *engine.State, holder *engine.Combatant) holdState {
	state := holdState{record: record{Attack: fists}, Reach: armsReach}
	if !in2014(s) {
		state.EscapeDC = new(sheetOf(holder).grappleDC())
	}
	return state
}

func overpowerRolls(s *engine.State) engine.By {
	if in2014(s) {
		return engine.By{checkRoll: engine.Actor | engine.Target}
	}
	return engine.By{saveRoll: engine.Target}
}

func overpowerChoices(s *engine.State) engine.By {
	if in2014(s) {
		return engine.By{abilityChoice: engine.Target, edgeChoice: engine.Actor | engine.Target}
	}
	return engine.By{abilityChoice: engine.Target, edgeChoice: engine.Target, resistChoice: engine.Target}
}

// overpowers decides a grapple, a shove or a pin, which would give the target a
// condition, and reports a failure.
func overpowers(p *engine.Play, rule, attempt, condition string) bool {
	if isImmune(p, rule, condition) || withstands(p, rule, attempt) {
		p.Fail(rule, resisted, "%[2]s resists the "+attempt+" from %[1]s.")
		return false
	}
	return true
}

// isImmune reports whether the target is immune to a condition, and explains it
// to those who see the target and any further owner.
func isImmune(p *engine.Play, rule, condition string, owners ...*engine.Combatant) bool {
	immune := sheetOf(p.Target).immuneTo(condition)
	if immune {
		p.Explain(rule, p.Target, func() string { return fmt.Sprintf("%s cannot be %s.", p.Target, condition) }, owners...)
	}
	return immune
}

func withstands(p *engine.Play, rule, attempt string) bool {
	actor, target, contest := p.Actor, p.Target, in2014(p.State)
	if sheet := sheetOf(target); sheet.helpless() || contest && sheet.is(Incapacitated) {
		p.Announce(rule, target, "%s is in no state to resist.")
		return !contest && resistsAnyway(p, target)
	}
	roll := savingThrow
	if contest {
		roll = skillCheck
	}
	q := abilityQuestion(p, rule, func(a Ability) d20Test { return roll(p.State, target, a) }, func() string {
		return fmt.Sprintf("%s tries to %s %s. How does %[3]s resist?", actor, attempt, target)
	})
	q.Options = append(q.Options, engine.Option{ID: none, Label: "Give in"})

	switch a := Ability(p.Ask(q)); {
	case a == none:
		p.Announce(rule, target, "%s gives in.")
		return false
	case contest:
		return !skillCheck(p.State, actor, Strength).beats(p, skillCheck(p.State, target, a))
	default:
		return saves(p, target, saveRoll, Save{a, sheetOf(actor).grappleDC()}, actor)
	}
}

var declare = d20.Declare(mustBeOutside)
