package dnd5e

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

type strikeArgs struct {
	Attack string `json:"attack,omitempty"`
	payment
}

var strike = engine.Move[strikeArgs]{
	Type: "strike", Summary: "Attack with fists, or with one of the sheet's attacks.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{hit, held, swallowed, missed, resisted},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor, saveRoll: engine.Target}),
	Asks:     engine.Always(engine.By{grabChoice: engine.Actor, abilityChoice: engine.Target, edgeChoice: engine.Actor | engine.Target}),

	Check: checkStrike, Do: doStrike, Offers: offerStrikes,
}

// weapon returns the attack that a strike names, or nil.
func (s *Sheet) weapon(id string) *Attack {
	if id != "" && id != fists {
		return s.attack(id)
	}
	a, modifier := NewAttack(fists, fists), s.unarmedModifier()
	a.ToHit = new(modifier + s.Proficiency)
	a.Damage = Damage{{Amount{Expression: s.UnarmedDamage.Plus(modifier)}, bludgeoning}}
	return &a
}

func (s *Sheet) weaponIDs() []string {
	ids := make([]string, len(s.Attacks), len(s.Attacks)+1)
	for i, a := range s.Attacks {
		ids[i] = a.ID
	}
	return append(ids, fists)
}

func checkStrike(c *engine.Check, args strikeArgs) {
	a := sheetOf(c.Actor).weapon(args.Attack)
	if a == nil {
		c.Refuse(engine.NoWeapon, ruleStrike, "%s has no attack %q; send one of %s.", c.Actor, args.Attack, strings.Join(sheetOf(c.Actor).weaponIDs(), ", "))
		mustBeInOrder(c, true)
		return
	}
	if stomach := stomachOf(c.State, c.Actor); stomach == nil || stomach.Holder != c.Target.ID {
		mustBeOutside(c, c.Actor, c.Target)
	}
	if a.OnlyHeld && !grapples(c.State, c.Actor, c.Target) {
		c.Refuse(engine.NotHolding, ruleStrike, "%s can use %s only on someone that it is grappling.", c.Actor, a.Name)
	}
	if inUse := heldWith(c.State, c.Actor, a.ID); a.Hold != nil && len(inUse) >= a.Hold.Limbs && !slices.Contains(captives(inUse), c.Target.ID) {
		c.Refuse(noFreeLimb, ruleLimbs, "%s has no limb free for %s; release someone first.", c.Actor, a.Name)
	}
	mustAfford(c, args.or(a.Cost))
}

func doStrike(p *engine.Play, args strikeArgs) engine.Outcome {
	a := sheetOf(p.Actor).weapon(args.Attack)
	cost := args.or(a.Cost)
	spend(p, cost)

	b := blow{rule: ruleDamage, name: damageRoll, source: p.Actor, victim: p.Target, with: a, parts: a.Damage.parts()}
	switch engine.Merge(p, attackRoll, func() int { return aim(p, a) }) {
	case miss:
		return p.Fail(ruleStrike, missed, "%s misses %s.")
	case saved:
		p.Fail(ruleStrike, resisted, "%[2]s withstands the attack from %[1]s.")
		if a.Save.Half {
			b.halved = true
			b.land(p)
		}
		return resisted
	case critical:
		b.critical = true
	case lands:
	}

	mayHold, maySwallow := canSeize(p, a.Hold), canSwallow(p, a.Swallow)
	if mayHold && a.Hold.InsteadOfDamage {
		mayHold = prefersToHold(p, a)
		if mayHold {
			b.parts = nil
		}
	}
	if b.parts == nil {
		p.Emit(ruleStrike, func(v engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s catches %s%s.", p.Actor, p.Target, b.means(v))
		})
	}
	b.land(p)

	switch {
	case p.Target.Sheet.Dead():
	case maySwallow && swallows(p, a):
		return swallowed
	case mayHold:
		seize(p, a)
		return held
	case a.ID == fists && cost == OneAttack && punchAndGrab(p):
		return held
	}
	return hit
}

// How an attack fares. Those of an attack roll are in the order of the die.
const (
	miss = iota
	lands
	critical
	saved
)

// aim decides whether an attack lands.
func aim(p *engine.Play, a *Attack) int {
	result, target := lands, sheetOf(p.Target)
	switch {
	case a.gains(AlwaysHits) && grapples(p.State, p.Actor, p.Target):
		p.Explain(ruleStrike, p.Actor, func() string { return fmt.Sprintf("%s cannot miss its captive.", p.Actor) })
	case a.ToHit != nil:
		result = rollToHit(p, a)
	case a.Save != nil && saves(p, p.Target, saveRoll, a.Save.Save, p.Actor):
		return saved
	}
	if result == lands && a.ToHit != nil && !a.Ranged && (target.is(Paralyzed) || target.is(Unconscious)) {
		p.Explain(ruleAttack, p.Actor, func() string { return fmt.Sprintf("%s is defenseless, so the hit is critical.", p.Target) })
		return critical
	}
	return result
}

func (a *Attack) gains(gain AgainstHeld) bool { return a.AgainstHeld != nil && *a.AgainstHeld == gain }

// rollToHit is dnd5e.attack.
func rollToHit(p *engine.Play, a *Attack) int {
	s, attacker, target := p.State, p.Actor, p.Target
	d := d20{who: attacker, name: attackRoll, rule: ruleAttack, purpose: "an attack on " + target.String(), bonus: engine.Term{Label: a.Name, Value: *a.ToHit}}
	grappling := grapples(s, attacker, target)

	d.pros.addConditions(s, target, Blinded, Paralyzed, Restrained, Stunned, Unconscious)
	d.pros.addIf(!a.Ranged && is(s, target, Prone), target, "is prone")
	d.pros.addIf(grappling && sheetOf(attacker).has(Grappler), attacker, "is a Grappler")
	d.pros.addIf(grappling && a.gains(WithAdvantage), attacker, "has it against its captive")
	d.cons.addConditions(s, attacker, Blinded, Poisoned, Prone, Restrained)
	d.cons.addIf(a.Ranged && is(s, target, Prone), target, "is prone, at range")
	d.cons.addIf(!in2014(s) && is(s, attacker, Grappled) && !grapples(s, target, attacker), attacker, "is grappled by another")
	d.cons.addIf(a.Ranged && s.HoldsOf(attacker) != nil, attacker, "is shooting from a hold")

	ac := sheetOf(target).armorClass()
	grade := func(total, natural int) int {
		switch {
		case natural == 20:
			return critical
		case natural != 1 && total >= ac:
			return lands
		}
		return miss
	}
	return d.roll(p, grade, func(v engine.Sight, grade int) string {
		return v.Aside(target, " against AC %d", ac) + [...]string{", a miss", ", a hit", ", a critical hit"}[grade]
	}).Throw(p).Reading.grade
}

func offerStrikes(c *engine.Check) (offers []engine.Offer[strikeArgs]) {
	for _, id := range sheetOf(c.Actor).weaponIDs() {
		a := sheetOf(c.Actor).weapon(id)
		label := fmt.Sprintf("Strike %s with %s", c.Target, a.Name)
		offers = append(offers, offerPaid(c, a.Cost, label, func(pay payment) strikeArgs { return strikeArgs{id, pay} })...)
	}
	return offers
}
