package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// defenses are the types of damage that one blow finds stopped, halved or doubled.
type defenses struct {
	immunities, resistances, vulnerabilities []string
}

// defensesOf returns those of c against an attack, or other damage if that is nil.
func defensesOf(s *engine.State, c *engine.Combatant, against *Attack) defenses {
	sheet := sheetOf(c)
	d := defenses{sheet.Immunities, sheet.Resistances, sheet.Vulnerabilities}
	d.stop(sheet.MundaneImmunities.against(against)...)
	d.halve(sheet.MundaneResistances.against(against)...)
	if sheet.has(Raging) {
		d.halve(PhysicalTypes...)
	}
	if sheet.is(Petrified) {
		d.halve(DamageTypes...)
		if in2014(s) {
			d.stop("poison")
		}
	}
	return d
}

func (d *defenses) stop(kinds ...string) { d.immunities = append(slices.Clip(d.immunities), kinds...) }

func (d *defenses) halve(kinds ...string) {
	d.resistances = append(slices.Clip(d.resistances), kinds...)
}

// against returns the types that the defense meets in an attack.
func (m *Mundane) against(a *Attack) []string {
	if m == nil || a == nil || slices.ContainsFunc(a.CountsAs, func(q Quality) bool { return slices.Contains(m.Unless, q) }) {
		return nil
	}
	return m.Types
}

// through returns what gets through of the damage of one type.
func (d defenses) through(kind string, amount int) int {
	if slices.Contains(d.immunities, kind) {
		return 0
	}
	if slices.Contains(d.resistances, kind) {
		amount /= 2
	}
	if slices.Contains(d.vulnerabilities, kind) {
		amount *= 2
	}
	return amount
}

// steps names each step of through that applies.
func (d defenses) steps(kind string) (steps []string) {
	if slices.Contains(d.immunities, kind) {
		return []string{"stopped by immunity"}
	}
	if slices.Contains(d.resistances, kind) {
		steps = append(steps, "halved by resistance")
	}
	if slices.Contains(d.vulnerabilities, kind) {
		steps = append(steps, "doubled by vulnerability")
	}
	return steps
}
