package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var grapple = engine.Move[engine.NoArgs]{
	Type: "grapple", Summary: "Try to take hold of the target.",
	Roles: bothSides, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{held, resisted, countered},
	Rolls: engine.Always(engine.By{
		checkRoll: engine.Actor, constrictRoll: engine.Actor, attackRoll: engine.Target, confirmRoll: engine.Target, damageRoll: engine.Target,
	}),
	Asks: engine.Always(engine.By{opportunityChoice: engine.Target}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		mustBeOutside(c, c.Actor, c.Target)
		mustNotBePinned(c, c.Actor)
		if c.IsHeld(c.Actor) {
			c.Refuse(engine.ActorHeld, ruleGrapple, "%s is held, and takes no hold; escape, and reverse it.", c.Actor)
		}
		if c.HoldBetween(c.Actor, c.Target) != nil {
			c.Refuse(engine.AlreadyHolding, ruleGrapple, "%s already holds %s; send maintain, pin or tie.", c.Actor, c.Target)
		}
		mustHaveNoOtherHolder(c, c.Actor, c.Target)
		if !hasFreeLimb(c.State, c.Actor, sheetOf(c.Actor).fists()) {
			c.Refuse(d20.NoFreeLimb, ruleGrapple, "%s already has its hands full; release first.", c.Actor)
		}
		mustAfford(c, standardAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		actor, target, sheet := p.Actor, p.Target, sheetOf(p.Actor)
		spend(p, standardAction)
		var hindrance terms
		if !sheet.has(ImprovedGrapple) && !sheet.grabs() {
			hindrance.add("damage just taken", -provoke(p, "Grappling without Improved Grapple"))
		}
		switch {
		case actor.Sheet.Down():
			return tellCountered(p)
		case sheetOf(target).immuneTo(Grappled):
			p.Explain(ruleGrapple, target, func() string { return fmt.Sprintf("%s cannot be grappled.", target) })
		case overpowers(p, ruleGrapple, "take hold of", hindrance):
			takeHold(p, ruleGrapple, actor, target, grappleWith(actor, sheet.fists()))
			constrict(p)
			return held
		}
		return p.Fail(ruleGrapple, resisted, "%[2]s resists the grapple from %[1]s.")
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Grapple %s", c.Target))
	},
}

func mustHaveNoOtherHolder(c *engine.Check, holder, captive *engine.Combatant) {
	if hold := holdOn(c.State, captive); hold != nil && hold.Holder != holder.ID {
		c.Refuse(alreadyHeld, ruleGrapple, "%s is already held by %s, and has one holder at most; others can aid.", captive, c.Combatant(hold.Holder))
	}
}

// overpowers is the actor's grapple check on the target. The aim follows "to".
func overpowers(p *engine.Play, rule, aim string, extra terms) bool {
	actor, target := p.Actor, p.Target
	if sheetOf(target).is(helpless) {
		p.Announce(ruleD20, target, "%s is helpless, so the grapple check succeeds with no roll.")
		return true
	}
	t := maneuver(p.State, actor, "grapple CMB", sheetOf(actor).grappleCMB())
	t.rule, t.purpose = rule, func() string { return fmt.Sprintf("a grapple check to %s %s", aim, target) }
	t.terms.add("without two free hands", onlyIf(sheetOf(actor).Hands < 2, -4))
	t.terms.add("on the stunned", onlyIf(sheetOf(target).is(Stunned), 4))
	t.terms = append(t.terms, extra...)

	cmd := cmdOf(p.State, target)
	cmd.terms.addBoosts(target, func(b boost) int { return b.slipping })
	return t.passes(p, cmd)
}
