package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// atAllCaptives strikes the target, and then each of the actor's other captives.
func (s swing) atAllCaptives(p *engine.Play) engine.Outcome {
	named, holds := p.Target, those(p.HoldsBy(p.Actor), isOutside)
	if s.ToHit == nil && len(holds) > 1 {
		s.Attack = s.withDamageRolled(p)
	}
	outcome := s.atTarget(p)
	for _, hold := range holds {
		if hold.Held != named.ID && slices.Contains(p.Holds, hold) {
			p.Target = p.Combatant(hold.Held)
			s.atTarget(p)
		}
	}
	p.Target = named
	return outcome
}

// withDamageRolled returns the attack with fixed damage, since what strikes
// several at the same time is rolled once for them all.
func (s swing) withDamageRolled(p *engine.Play) *Attack {
	rolled := *s.Attack
	rolled.Damage, rolled.HeldDamage = slices.Concat(s.Damage, s.HeldDamage), nil
	for i, part := range rolled.Damage {
		if part.Dice.Hand().Count() > 0 {
			roll := engine.Sum{Who: p.Actor, Name: damageRoll, Rule: ruleDamage, Dice: part.Dice.Expression, Purpose: part.Type + " damage to every captive"}
			rolled.Damage[i].Dice = Amount{Expression: dice.Expression{Bonus: roll.Total(p)}}
		}
	}
	return &rolled
}
