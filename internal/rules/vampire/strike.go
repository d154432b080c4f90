package vampire

import (
	"cmp"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// What a blow is dealt with.
const (
	withFists  = "fists"
	withWeapon = "weapon"
	withBite   = "bite"
)

const biteDamage = 2

type strikeArgs struct {
	With   string `json:"with,omitempty"`
	Ranged bool   `json:"ranged,omitempty"`
}

var strike = engine.Move[strikeArgs]{
	Type: "strike", Summary: "Attack the target with fists, fangs, a weapon or a stake.", Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{outcomeHit, outcomeMissed, outcomeCountered, outcomeTraded},
	Rolls:    conflictRolls(bothSides), Asks: attackChoices,
	Check: func(c *engine.Check, args strikeArgs) {
		basic.NeedAction(c)
		checkReach(c, args)
		checkMeans(c, args)
		leavesFormerHolderAlone(c)
		basic.KeepToDeclaration(c)
	},
	Do: func(p *engine.Play, args strikeArgs) engine.Outcome {
		with := cmp.Or(args.With, withFists)
		p.Emit(ruleStrike, func(v engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s attacks %s%s.",
				p.Actor, p.Target, v.Aside(p.Actor, " %s", args.manner(sheetOf(p.Actor))))
		})
		switch e := attack(p, strikingSide(p, args), args.Ranged); {
		case e.tiedWithSuccesses() && e.counterLands():
			p.Announce(ruleStrike, p.Actor, "%s gives a blow and takes one.")
			landBlow(p, p.Actor, p.Target, with, 1)
			e.strikeBack(p)
			return outcomeTraded
		case e.tiedWithSuccesses(), e.winner() == e.actor:
			landBlow(p, p.Actor, p.Target, with, e.margin())
			return outcomeHit
		case e.counterLands():
			p.Fail(ruleStrike, outcomeCountered, "%s misses, and %s strikes back.")
			e.strikeBack(p)
			return outcomeCountered
		default:
			return p.Fail(ruleStrike, outcomeMissed, "%s misses %s.")
		}
	},
	Offers: func(c *engine.Check) []engine.Offer[strikeArgs] {
		offers := []engine.Offer[strikeArgs]{
			{Label: "Punch " + c.Target.String(), Args: strikeArgs{With: withFists}},
			{Label: "Bite " + c.Target.String(), Args: strikeArgs{With: withBite}},
			{Label: "Stake " + c.Target.String(), Args: strikeArgs{With: withStake}},
		}
		if s := sheetOf(c.Actor); s.Weapon != nil {
			for _, args := range []strikeArgs{{With: withWeapon}, {With: withWeapon, Ranged: true}} {
				offers = append(offers, engine.Offer[strikeArgs]{Label: fmt.Sprintf("Attack %s %s", c.Target, args.manner(s)), Args: args})
			}
		}
		return offers
	},
}

func (a strikeArgs) manner(s *Sheet) string {
	switch {
	case a.Ranged:
		return fmt.Sprintf("with the %s, from a distance", s.Weapon)
	case a.With == withWeapon:
		return fmt.Sprintf("with the %s", s.Weapon)
	case a.With == withBite:
		return "with a bite"
	case a.With == withStake:
		return "with a stake, aiming for the heart"
	}
	return "bare-handed"
}

func checkReach(c *engine.Check, args strikeArgs) {
	switch {
	case c.HoldBetween(c.Actor, c.Target) != nil:
		c.Refuse(useContest, ruleStrike, "%s holds %s; send contest to do harm, or release first.", c.Actor, c.Target)
	case isImmobilized(c.State, c.Actor):
		c.Refuse(engine.ActorHeld, ruleStrike, "%s is immobilized, and cannot strike; send contest to get free.", c.Actor)
	case c.IsHeld(c.Actor) && c.HoldBetween(c.Target, c.Actor) == nil:
		c.Refuse(engine.ActorHeld, ruleStrike, "%s is held, and can strike only at a holder.", c.Actor)
	case c.IsHeld(c.Actor) && args.Ranged:
		c.Refuse(engine.ActorHeld, ruleStrike, "%s is held, and cannot shoot from a distance; leave ranged out.", c.Actor)
	}
}

func checkMeans(c *engine.Check, args strikeArgs) {
	switch s := sheetOf(c.Actor); {
	case args.With == withWeapon && s.Weapon == nil:
		c.RefuseName("with", engine.NoWeapon, ruleStrike, "%s has no weapon; strike with fists, or put one on the sheet.", c.Actor)
	case args.Ranged && (args.With != withWeapon || s.Weapon.Kind != firearm):
		c.Refuse(engine.NoWeapon, ruleStrike, `A ranged strike needs a firearm on the sheet, and with: "weapon".`)
	case args.With == withBite && !s.isVampire():
		c.Refuse(cannotBite, ruleBite, "%s is mortal, and has no fangs; strike with fists or a weapon.", c.Actor)
	}
}

func strikingSide(p *engine.Play, args strikeArgs) *side {
	switch {
	case args.Ranged:
		return shooting(p.Actor)
	case args.With == withWeapon:
		return wielding(p.Actor)
	case args.With == withStake:
		return staking(p.Actor)
	}
	s := brawling(p.Actor)
	if args.With == withBite && !sheetOf(p.Actor).hasActive(feralWeapons) {
		if optionsOf(p).firstPrinting() {
			s.addDice("bite", -2)
		} else {
			s.addSuccesses("bite", -1)
		}
	}
	return s
}

func bite(p *engine.Play, biter, victim *engine.Combatant, inHold bool) {
	// In a hold the outcome tells everyone of the bite; a strike's does not.
	p.Emit(ruleBite, func(v engine.Sight) engine.Story {
		if !inHold && !v.Sees(biter) {
			return engine.Story{}
		}
		return engine.Tell(engine.RuleApplied{Combatant: biter.ID}, "%s sinks fangs into %s.", biter, victim)
	})
	wound{from: biter, to: victim, aggravated: biteDamage}.inflict(p)
}
