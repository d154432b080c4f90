package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// swing is one use of an attack.
type swing struct {
	*Attack
	attacker, target *engine.Combatant
	toHit            int
	nonlethal        bool
}

// swingResult is how an attack fares.
type swingResult int

const (
	miss swingResult = iota
	plainHit
	criticalHit
)

// roll rolls to hit, and to confirm a threat.
func (s swing) roll(p *engine.Play, ac defense) swingResult {
	t := attackWith(p.State, s.attacker, s.Attack, s.toHit, func() string { return fmt.Sprintf("an attack on %s", s.target) })
	if trained := s.ID == fists && sheetOf(s.attacker).has(ImprovedUnarmedStrike); s.nonlethal != s.Nonlethal && !trained {
		t.terms.add("to deal "+lethality(s.nonlethal)+" damage", -4)
	}
	t.threat = onlyIf(!sheetOf(s.target).immuneTo(CriticalHits), s.Threat)
	modifiers := p.Modifiers(s.attacker, attackRoll)
	switch t.against(p, ac) {
	case fails:
		return miss
	case threatens:
		t.name, t.rule, t.threat, t.carried = confirmRoll, ruleD20, 0, modifiers
		t.purpose = func() string { return "confirming the critical hit" }
		if t.against(p, ac) != fails {
			return criticalHit
		}
	}
	return plainHit
}

// aim reports a miss, and returns the blow of a hit.
func (s swing) aim(p *engine.Play, ac defense) (_ blow, hits bool) {
	// Nobody swings twice in one command, or has its bonuses changed by the dice before.
	type swingBy struct {
		who string
		ac  int
	}
	result := engine.Merge(p, swingBy{s.attacker.ID, ac.total()}, func() swingResult { return s.roll(p, ac) })
	if result == miss {
		p.Emit(ruleStrike, func(engine.Sight) engine.Story {
			return engine.Tell(engine.AttackFailed{Actor: s.attacker.ID, Target: s.target.ID, Outcome: missed}, "%s misses %s.", s.attacker, s.target)
		})
		return blow{}, false
	}
	b := blowWith(s.attacker, s.target, s.Attack)
	b.nonlethal, b.times = s.nonlethal, onlyIf(result == criticalHit, s.Multiplier)
	if len(s.Damage) == 0 {
		p.Emit(ruleStrike, func(engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: s.attacker.ID}, "%s catches %s.", s.attacker, s.target)
		})
	}
	return b, true
}

func lethality(nonlethal bool) string {
	if nonlethal {
		return Nonlethal
	}
	return "lethal"
}
