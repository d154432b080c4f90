package dnd5e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// How an attack fares. Those of an attack roll are in the order of the die.
const (
	miss = iota
	lands
	critical
	saved
)

// aim decides whether an attack lands.
func (s swing) aim(p *engine.Play, ac int) int {
	result, target := lands, sheetOf(p.Target)
	switch {
	case s.gains(AlwaysHits) && hasCaptive(p.State, p.Actor, p.Target):
		p.Explain(ruleStrike, p.Actor, func() string { return fmt.Sprintf("%s cannot miss its captive.", p.Actor) })
	case s.ToHit != nil:
		result = s.rollToHit(p, ac)
	case s.Save != nil && saves(p, p.Target, saveRoll, s.Save.Save, p.Actor):
		return saved
	}
	if result == lands && s.ToHit != nil && s.isClose(p) && (target.is(Paralyzed) || target.is(Unconscious)) {
		p.Explain(ruleAttack, p.Actor, func() string { return fmt.Sprintf("%s is defenseless, so the hit is critical.", p.Target) })
		return critical
	}
	return result
}

func (a *Attack) gains(gain AgainstHeld) bool { return a.AgainstHeld != nil && *a.AgainstHeld == gain }

// rollToHit is dnd5e.attack.
func (s swing) rollToHit(p *engine.Play, ac int) int {
	grade := func(total, natural int) int {
		switch {
		case natural == 20:
			return critical
		case natural != 1 && total >= ac:
			return lands
		}
		return miss
	}
	return s.attackRoll(p).against(p, ac, grade, func(v engine.Sight, grade int) string {
		return v.Aside(p.Target, " against AC %d", ac) + [...]string{", a miss", ", a hit", ", a critical hit"}[grade]
	})
}

func (s swing) attackRoll(p *engine.Play) d20Test {
	state, attacker, target := p.State, p.Actor, p.Target
	d := newD20(state, attacker, attackRoll, engine.Term{Label: s.Name, Value: *s.ToHit})
	d.rule, d.target = ruleAttack, target
	near, prone := s.isClose(p), is(state, target, Prone)

	d.pros.addConditions(state, target, Blinded, Paralyzed, Petrified, Restrained, Stunned, Unconscious)
	d.pros.addConditions(state, attacker, Invisible)
	d.pros.addIf(prone && near, target, "is prone")
	d.pros.addIf(sheetOf(attacker).has(Grappler) && grapples(state, attacker, target), attacker, "is a Grappler")
	d.pros.addIf(s.gains(WithAdvantage) && hasCaptive(state, attacker, target), attacker, "has it against its captive")
	d.pros.addFoes(target.Preset(reckless), target, "is wide open")
	// In 2014 it helps only in the attacker's own turn.
	if !s.Ranged && (!in2014(state) || !s.cost.isOutOfTurn()) {
		d.pros.addOwn(attacker.Preset(reckless), attacker)
	}

	d.cons.addConditions(state, attacker, Blinded, Frightened, Poisoned, Prone, Restrained)
	d.cons.addConditions(state, target, Invisible)
	d.cons.addIf(prone && !near, target, "is prone, and more than 5 feet away")
	d.cons.addIf(!in2014(state) && is(state, attacker, Grappled) && !grapples(state, target, attacker), attacker, "is grappled by another")
	d.cons.addIf(s.Ranged && s.isCrowded(p), attacker, "is shooting at close quarters")
	if sees(state, target, attacker) {
		d.cons.addFoes(dodging(state, target), target, "is hard to hit")
	}
	return d
}

// isClose reports whether the target is within 5 feet.
func (s swing) isClose(p *engine.Play) bool {
	if s.feet != nil {
		return *s.feet <= armsReach
	}
	return !s.Ranged || slices.ContainsFunc(p.HoldsOf(p.Actor), func(h *engine.Hold) bool { return h.Involves(p.Target.ID) && keepsClose(h) })
}

// isCrowded reports whether a foe is near enough to spoil the actor's shot.
func (s swing) isCrowded(p *engine.Play) bool {
	if is(p.State, p.Actor, inside) || s.isClose(p) && canHinder(p.State, p.Target, p.Actor) {
		return true
	}
	return slices.ContainsFunc(p.HoldsOf(p.Actor), func(h *engine.Hold) bool {
		other := h.Holder
		if other == p.Actor.ID {
			other = h.Held
		}
		return !isSwallow(h) && keepsClose(h) && canHinder(p.State, p.State.Combatant(other), p.Actor)
	})
}

// canHinder reports whether a foe can act, and see the shooter.
func canHinder(s *engine.State, foe, shooter *engine.Combatant) bool {
	return !is(s, foe, Incapacitated) && sees(s, foe, shooter)
}

func sees(s *engine.State, c, other *engine.Combatant) bool {
	return !is(s, c, Blinded) && !is(s, other, Invisible)
}

// keepsClose reports whether the two sides of a hold are within 5 feet.
func keepsClose(hold *engine.Hold) bool { return !isGrapple(hold) || stateOf(hold).Reach <= armsReach }
