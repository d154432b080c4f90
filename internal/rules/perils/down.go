package perils

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// The conditions that follow from a sheet, by perils.down.
const (
	down = "down"
	dead = "dead"
)

func (s *sheet) hitPointsLeft() int { return s.HitPoints - s.RealDamage }

func (s *sheet) Down() bool { return s.RealDamage+s.SubdualDamage >= s.HitPoints }

// Dead implies Down, because a death threshold is never above 0.
func (s *sheet) Dead() bool { return s.DTV != nil && s.hitPointsLeft() < *s.DTV }

func (s *sheet) Conditions() []string {
	switch {
	case s.Dead():
		return []string{down, dead}
	case s.Down():
		return []string{down}
	}
	return nil
}

// defense returns the DCV and HTH that count against an attack.
func (s *sheet) defense() (dcv, hth int) {
	if s.Down() {
		return 0, 0
	}
	return s.DCV, s.HTH
}

func conditionsOf(_ *engine.State, c *engine.Combatant) []string {
	if c.Marks.Has(basic.MayAct) {
		return append([]string{string(basic.MayAct)}, c.Sheet.Conditions()...)
	}
	return c.Sheet.Conditions()
}
