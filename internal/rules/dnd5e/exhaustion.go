package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// The levels of exhaustion at which 2014 adds each of its burdens. The last is
// death in 2024 too.
const (
	hindersChecks = iota + 1
	halvesSpeed
	hindersAllRolls
	halvesHitPoints
	stopsMovement
	kills
)

// tire applies exhaustion to a d20.
func (d *d20Test) tire(s *engine.State) {
	level := sheetOf(d.who).Exhaustion
	if in2014(s) {
		d.cons.addIf(level >= hindersAllRolls || level >= hindersChecks && d.name == checkRoll, d.who, "is exhausted")
	} else {
		d.fatigue = -2 * level
	}
}

// speedOf returns the feet that c can move in a round, when nothing holds it.
func speedOf(s *engine.State, c *engine.Combatant) int {
	switch sheet := sheetOf(c); {
	case !in2014(s):
		return max(sheet.Speed-5*sheet.Exhaustion, 0)
	case sheet.Exhaustion >= stopsMovement:
		return 0
	case sheet.Exhaustion >= halvesSpeed:
		return sheet.Speed / 2
	default:
		return sheet.Speed
	}
}

// drained returns how much exhaustion takes off a hit point maximum. It counts as
// damage that cannot be healed, so it is still to heal when the level falls.
func drained(s *engine.State, sheet *Sheet) int {
	if !in2014(s) || sheet.Exhaustion < halvesHitPoints {
		return 0
	}
	return sheet.HitPoints - max(sheet.HitPoints/2, 1)
}

func loseDrained(p *engine.Play, c *engine.Combatant) {
	if sheet := sheetOf(c); sheet.DamageTaken < drained(p.State, sheet) {
		p.Explain(ruleExhaustion, c, func() string { return fmt.Sprintf("Exhaustion halves the hit point maximum of %s.", c) })
		p.Alter(c, func() { drain(p.State, sheet) })
	}
}

func drain(s *engine.State, sheet *Sheet) {
	sheet.DamageTaken = max(sheet.DamageTaken, drained(s, sheet))
}
