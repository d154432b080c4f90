package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// atAllCaptives strikes the target, and then each of the actor's other captives.
func (s swing) atAllCaptives(p *engine.Play) engine.Outcome {
	named, holds := p.Target, d20.Those(p.HoldsBy(p.Actor), isOutside)
	if s.ToHit == nil && len(holds) > 1 {
		s = s.withDamageRolled(p)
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

// withDamageRolled returns the swing with fixed damage, since what strikes several
// at the same time is rolled once for them all.
func (s swing) withDamageRolled(p *engine.Play) swing {
	whole, fixed := s.blow(p), *s.Attack
	fixed.Damage, fixed.HeldDamage = nil, nil
	for i, part := range whole.parts {
		b := whole
		b.parts, b.whole = []engine.Part{part}, i > 0
		amount := Amount{Expression: dice.Expression{Bonus: b.roll().ThrowAtPart(p)}}
		fixed.Damage = append(fixed.Damage, DamagePart{Dice: amount, Type: part.Kind})
	}
	s.Attack, s.rolled = &fixed, true
	return s
}
