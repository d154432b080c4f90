package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var grapple = engine.Move[engine.NoArgs]{
	Type: "grapple", Summary: "Try to take hold of the target.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{held, missed, warded, felled, noControl},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor | engine.Target}),
	Asks:     engine.Always(engine.By{resultChoice: engine.Actor, acceptHitChoice: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) { basic.CheckGrapple(c) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		attacker, target := p.Actor, p.Target
		basic.SpendAction(p, attacker)
		basic.TurnTo(p, attacker, target, engine.RuleOneRole)

		switch hit := hthRoll(p, attackRoll, attacker, "grapple", target); hit {
		case miss:
			return fail(p, ruleRoll, attacker, target, missed, func(engine.Sight) string {
				return fmt.Sprintf("%s grabs at %s and misses.", attacker, target)
			})
		case shieldHit:
			return meetGuard(p, attacker, target)
		default:
			return seize(p, attacker, target, hit)
		}
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled("Grapple " + c.Target.String())
	},
}

var acceptHitOptions = engine.YesOrNo("Take the hit and grab", "Back off")

// meetGuard is perils.shield-hit.
func meetGuard(p *engine.Play, attacker, target *engine.Combatant) engine.Outcome {
	switch raised := guardOf(p, target); {
	case raised == noGuard:
		p.Explain(ruleShieldHit, target, func() string {
			return fmt.Sprintf("%s has no guard up, so the shield hit counts as a normal hit.", target)
		}, attacker)
	case raised == parry && acceptsHit(p, attacker, target):
		wound{
			rule: ruleShieldHit, source: target, victim: attacker, verb: "hits", kind: realDamage,
			with: sheetOf(target).Weapon, armor: sheetOf(attacker).AV,
			rolled: rollDamage(p, damageRoll, target, normalHit, sheetOf(target).Weapon),
		}.inflict(p)
		if attacker.Sheet.Down() {
			return fail(p, ruleShieldHit, attacker, target, felled, func(engine.Sight) string {
				return fmt.Sprintf("%s falls before getting hold of %s.", attacker, target)
			})
		}
	default:
		return fail(p, ruleShieldHit, attacker, target, warded, func(v engine.Sight) string {
			return fmt.Sprintf("%s wards off %s%s.", target, attacker, v.Aside(target, " with the %s", raised))
		})
	}
	return seize(p, attacker, target, normalHit)
}

func acceptsHit(p *engine.Play, attacker, target *engine.Combatant) bool {
	return p.Ask(engine.Question{
		Who: attacker, Name: acceptHitChoice, Rule: ruleShieldHit, Options: acceptHitOptions, Default: engine.No,
		Text: func() string {
			return fmt.Sprintf("%s can reach %s only by taking a normal hit on the way in. Accept it?", attacker, target)
		},
	}) == engine.Yes
}

func seize(p *engine.Play, attacker, target *engine.Combatant, hit result) engine.Outcome {
	first, holds := rollControl(p, damageRoll, attacker, target, hit)
	if !holds {
		return noControl
	}
	first.takeHold(p)
	return held
}
