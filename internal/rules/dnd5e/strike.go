package dnd5e

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type strikeArgs struct {
	Attack   string `json:"attack,omitempty"`
	Distance *int   `json:"distance,omitempty"`
	// LimbHolding aims at the limb with which the target holds this combatant.
	LimbHolding string `json:"limb_holding,omitempty"`
	payment
}

var strike = engine.Move[strikeArgs]{
	Type: "strike", Summary: "Attack with fists, or with one of the sheet's attacks.",
	Roles: engine.Actor | engine.Target, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{hit, held, swallowed, missed, resisted},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor, saveRoll: struck}),
	Asks: engine.Always(engine.By{
		grabChoice: engine.Actor, abilityChoice: engine.Target, edgeChoice: engine.Actor | struck, resistChoice: struck,
	}),

	Check: checkStrike, Do: doStrike, Offers: offerStrikes,
}

// struck is the target, and the other captives that an attack may catch with it.
const struck = engine.Target | engine.FromHolder

// weapon returns the attack that a strike names, or nil.
func (s *Sheet) weapon(id string) *Attack {
	if id != "" && id != fists {
		return s.attack(id)
	}
	a := NewAttack(fists, fists)
	a.ToHit, a.Damage = new(s.unarmedModifier()+s.Proficiency), Damage{s.punchDamage()}
	return &a
}

func (s *Sheet) punchDamage() DamagePart {
	return DamagePart{Dice: Amount{Expression: s.UnarmedDamage.Plus(s.unarmedModifier())}, Type: bludgeoning}
}

func (s *Sheet) weaponIDs() []string {
	ids := make([]string, len(s.Attacks), len(s.Attacks)+1)
	for i, a := range s.Attacks {
		ids[i] = a.ID
	}
	return append(ids, fists)
}

// mustHaveWeapon refuses, and returns nil, if owner has no such attack.
func mustHaveWeapon(c *engine.Check, owner *engine.Combatant, id string) *Attack {
	a := sheetOf(owner).weapon(id)
	if a == nil {
		c.RefuseName("attack", engine.NoWeapon, ruleStrike, "%s has no attack %q; send one of %s.", owner, id, strings.Join(sheetOf(owner).weaponIDs(), ", "))
	}
	return a
}

func checkStrike(c *engine.Check, args strikeArgs) {
	a := mustHaveWeapon(c, c.Actor, args.Attack)
	if a == nil {
		turns.MustBeInOrder(c, true)
		return
	}
	if stomach := stomachOf(c.State, c.Actor); stomach == nil || stomach.Holder != c.Target.ID {
		mustBeOutside(c, c.Actor, c.Target)
	}
	if !a.Ranged && d20.Or(args.Distance, 0) > a.Reach {
		c.Refuse(d20.OutOfReach, ruleAttack, "%s reaches %s with %s, not %d.", c.Actor, d20.Distance(a.Reach), a.Name, *args.Distance)
	}
	if (a.OnlyHeld || a.AllHeld) && !hasCaptive(c.State, c.Actor, c.Target) {
		c.Refuse(engine.NotHolding, ruleStrike, "%s can use %s only on someone that it holds.", c.Actor, a.Name)
	}
	if args.LimbHolding != "" {
		mustHaveLimb(c, args.LimbHolding)
	} else if !sizeOf(c.Target).Within(a.MaxSize) {
		c.Refuse(d20.TooLarge, ruleStrike, "%s is too large for %s.", c.Target, a.Name)
	}
	mustHaveLimbsFree(c, a)
	cost := args.or(a.Cost)
	mustAfford(c, cost)
	if cost == LegendaryAction && legendaryLeft(c.Actor) < a.LegendaryCost {
		c.Refuse(engine.NoAction, ruleLegendary, "%s takes %d legendary actions, and %s has fewer left.", a.Name, a.LegendaryCost, c.Actor)
	}
}

func mustHaveLimbsFree(c *engine.Check, a *Attack) {
	if inUse := heldWith(c.State, c.Actor, a.ID); a.Hold != nil && len(inUse) >= a.Hold.Limbs && !slices.Contains(d20.Captives(inUse), c.Target.ID) {
		c.Refuse(d20.NoFreeLimb, ruleLimbs, "%s has no limb free for %s; release someone first.", c.Actor, a.Name)
	}
	if freeHands(c.State, c.Actor) < a.Hands {
		c.Refuse(d20.NoFreeLimb, ruleLimbs, "%s has too few hands free for %s, which takes %d.", c.Actor, a.Name, a.Hands)
	}
}

// swing is one use of an attack by the actor, on the target.
type swing struct {
	*Attack
	cost Cost
	// feet is nil if the command does not say how far off the target is.
	feet *int
	// rolled is set once the damage is fixed, with every modifier in it.
	rolled bool
}

func doStrike(p *engine.Play, args strikeArgs) engine.Outcome {
	a := sheetOf(p.Actor).weapon(args.Attack)
	s := swing{Attack: a, cost: args.or(a.Cost), feet: args.Distance}
	spend(p, s.cost)
	if s.cost == LegendaryAction {
		spendLegendary(p.Actor, a.LegendaryCost-1)
	}
	if a.Note != "" {
		p.Explain(ruleStrike, p.Actor, func() string {
			return fmt.Sprintf("A note on %s reads: “%s”.", a.Name, strings.TrimSuffix(a.Note, "."))
		})
	}
	switch {
	case args.LimbHolding != "":
		return s.atLimb(p, p.HoldBetween(p.Target, p.State.Combatant(args.LimbHolding)))
	case a.AllHeld:
		return s.atAllCaptives(p)
	}
	return s.atTarget(p)
}

func (s swing) atTarget(p *engine.Play) engine.Outcome {
	b := s.blow(p)
	switch s.aim(p, sheetOf(p.Target).armorClass()) {
	case miss:
		return p.Fail(ruleStrike, missed, "%s misses %s.")
	case saved:
		p.Fail(ruleStrike, resisted, "%[2]s withstands the attack from %[1]s.")
		if s.Save.Half {
			b.halved = true
			b.land(p)
		}
		return resisted
	case critical:
		b.critical = true
	case lands:
	}
	outcome := s.connect(p, b)
	s.ride(p, p.Actor, p.Target)
	return outcome
}

func (s swing) blow(p *engine.Play) blow {
	b := blow{rule: ruleDamage, name: damageRoll, source: p.Actor, victim: p.Target, with: s.Attack, parts: s.Damage.Parts(), whole: s.rolled}
	if hasCaptive(p.State, p.Actor, p.Target) {
		b.parts = append(b.parts, s.HeldDamage.Parts()...)
	}
	return b
}

// connect deals the damage of an attack that has landed, and takes its hold.
func (s swing) connect(p *engine.Play, b blow) engine.Outcome {
	mayHold, maySwallow := canSeize(p, s.Hold) && s.hasHitEnough(p), canSwallow(p, s.Swallow)
	if mayHold && s.Hold.InsteadOfDamage {
		mayHold = prefersToHold(p, s.Attack)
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
	case maySwallow && swallows(p, s.Attack):
		return swallowed
	case mayHold && seizes(p, s.Attack):
		return held
	case s.ID == fists && s.cost == OneAttack && punchAndGrab(p):
		return held
	}
	return hit
}

func offerStrikes(c *engine.Check) (offers []engine.Offer[strikeArgs]) {
	offer := func(a *Attack, aim, limbHolding string) {
		label := fmt.Sprintf("Strike %s with %s", aim, a.Name)
		for _, paid := range offerPaid(c, a.Cost, label, func(pay payment) strikeArgs {
			return strikeArgs{Attack: a.ID, LimbHolding: limbHolding, payment: pay}
		}) {
			paid.Note = a.Note
			offers = append(offers, paid)
		}
	}
	limbs := d20.Those(c.HoldsBy(c.Target), hasLimb)
	for _, id := range sheetOf(c.Actor).weaponIDs() {
		a := sheetOf(c.Actor).weapon(id)
		offer(a, c.Target.String(), "")
		for _, hold := range limbs {
			offer(a, limbName(c.State, hold), hold.Held)
		}
	}
	return offers
}
