package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

type strikeArgs struct {
	With    string `json:"with,omitempty"`
	Subdual bool   `json:"subdual,omitempty"`
}

// Values of strikeArgs.With.
const (
	withFists  = "fists"
	withWeapon = "weapon"
)

var strike = engine.Move[strikeArgs]{
	Type: "strike", Summary: "Make a normal attack, with fists or a weapon.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{struck, blocked, missed},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{resultChoice: engine.Actor}),

	Check: checkStrike, Do: doStrike, Offers: offerStrikes,
}

func checkStrike(c *engine.Check, args strikeArgs) {
	basic.NeedAction(c)
	if args.With != "" && args.With != withFists && args.With != withWeapon {
		c.Reject(fault.At("/with", "a strike in this ruleset is with fists or weapon, not %q", args.With))
	}
	if c.IsHeld(c.Actor) && !c.Actor.Marks.Has(basic.MayAct) {
		c.Refuse(engine.ActorHeld, ruleAct, "%s is held, and can strike only after a successful act; send act or escape.", c.Actor)
	}
	if args.With == withWeapon && sheetOf(c.Actor).Weapon == nil {
		c.RefuseName("with", engine.NoWeapon, ruleStrike, "%s has no weapon; strike with fists, or add one to the sheet.", c.Actor)
	}
	basic.KeepToDeclaration(c)
}

func doStrike(p *engine.Play, args strikeArgs) engine.Outcome {
	attacker, target := p.Actor, p.Target
	basic.SpendAction(p, attacker)
	basic.TurnTo(p, attacker, target, ruleStrike)

	var with *weapon
	skill := sheetOf(attacker).hthSkill()
	if args.With == withWeapon {
		with = sheetOf(attacker).Weapon
		skill = engine.Term{Label: "weapon skill", Value: -with.Skill}
	}
	hit := attack{roller: attacker, opponent: target, name: attackRoll, rule: ruleStrike, aim: "strike", skill: skill}.roll(p)
	switch raised := guardOf(p, target); {
	case hit == miss:
		return fail(p, ruleStrike, attacker, target, missed, func(engine.Sight) string {
			return fmt.Sprintf("%s swings at %s and misses.", attacker, target)
		})
	case hit == shieldHit && raised != noGuard:
		return fail(p, ruleStrike, attacker, target, blocked, func(v engine.Sight) string {
			return fmt.Sprintf("%s blocks the blow from %s%s.", target, attacker, v.Aside(target, " with the %s", raised))
		})
	case hit == shieldHit:
		hit = normalHit
	}
	wound{
		rule: ruleStrike, source: attacker, victim: target, verb: "hits", with: with, armor: sheetOf(target).AV,
		rolled: rollDamage(p, damageRoll, attacker, hit, with),
		kind:   kindOfBlow(p, attacker, args),
	}.inflict(p)
	return struck
}

func (s *sheet) hardened() bool { return s.Cestus || s.GauntletAV >= 2 }

// kindOfBlow is perils.hardened.
func kindOfBlow(p *engine.Play, attacker *engine.Combatant, args strikeArgs) string {
	explain := func(rule, format string) {
		p.Explain(rule, attacker, func() string { return fmt.Sprintf(format, attacker) })
	}
	switch {
	case args.With == withWeapon:
		if args.Subdual {
			explain(ruleStrike, "%s cannot soften the blow: a weapon always does real damage.")
		}
		return realDamage
	case !sheetOf(attacker).hardened():
		return subdualDamage
	case args.Subdual:
		explain(ruleHardened, "%s has hardened fists, but pulls the punch to do subdual damage.")
		return subdualDamage
	}
	explain(ruleHardened, "%s has hardened fists, which do real damage.")
	return realDamage
}

// offerStrikes lists subdual only where it makes a difference.
func offerStrikes(c *engine.Check) []engine.Offer[strikeArgs] {
	s, target := sheetOf(c.Actor), c.Target.String()
	offers := []engine.Offer[strikeArgs]{{Label: "Punch " + target, Args: strikeArgs{With: withFists}}}
	if s.hardened() {
		offers = append(offers, engine.Offer[strikeArgs]{Label: "Punch " + target + " to subdue", Args: strikeArgs{With: withFists, Subdual: true}})
	}
	if s.Weapon != nil {
		offers = append(offers, engine.Offer[strikeArgs]{Label: "Strike " + target + " with the " + s.Weapon.Name, Args: strikeArgs{With: withWeapon}})
	}
	return offers
}
