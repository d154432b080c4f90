package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var allConditions = slices.Concat([]string{Grappled, inside}, SheetConditions, []string{down, dead})

// Down reports whether the creature is at 0 hit points, or dead.
func (s *Sheet) Down() bool { return s.Dead() || s.DamageTaken >= s.HitPoints }

// Dead reports whether the creature is dead.
func (s *Sheet) Dead() bool { return s.Slain || s.Exhaustion >= kills }

// is reports whether a condition is on the sheet, or follows from it.
func (s *Sheet) is(condition string) bool {
	if slices.Contains(s.OwnConditions, condition) {
		return true
	}
	switch condition {
	case dead:
		return s.Dead()
	case down, Unconscious:
		return s.Down()
	case Prone:
		return s.is(Unconscious)
	case Incapacitated:
		return s.helpless()
	}
	return false
}

// helpless creatures fail Strength and Dexterity saves with no roll.
func (s *Sheet) helpless() bool {
	return s.Down() || slices.ContainsFunc(s.OwnConditions, func(c string) bool { return c == Paralyzed || c == Petrified || c == Stunned || c == Unconscious })
}

// Conditions lists what follows from the sheet alone.
func (s *Sheet) Conditions() []string { return d20.Those(allConditions, s.is) }

func conditionsOf(s *engine.State, c *engine.Combatant) []string {
	return d20.Those(allConditions, func(condition string) bool { return is(s, c, condition) })
}

// is reports whether c has a condition, from its sheet or from a hold.
func is(s *engine.State, c *engine.Combatant, condition string) bool {
	return sheetOf(c).is(condition) || slices.ContainsFunc(s.Holds, func(h *engine.Hold) bool { return gives(h, c, condition) })
}

func gives(hold *engine.Hold, c *engine.Combatant, condition string) bool {
	captive := hold.Held == c.ID
	if !captive && (condition != Restrained || hold.Holder != c.ID) {
		return false
	}
	switch {
	case condition == Grappled:
		return captive && isGrapple(hold)
	case condition == inside:
		return captive && isSwallow(hold)
	case condition == Restrained && stateOf(hold).Pinned, captive && slices.Contains(stateOf(hold).Conditions, condition):
		return !sheetOf(c).immuneTo(condition)
	}
	return false
}

// fall puts prone on the sheet.
func (s *Sheet) fall() {
	if !slices.Contains(s.OwnConditions, Prone) {
		s.OwnConditions = append(slices.Clip(s.OwnConditions), Prone)
	}
}

// rise takes prone off the sheet.
func (s *Sheet) rise() {
	s.OwnConditions = d20.Those(s.OwnConditions, func(condition string) bool { return condition != Prone })
}

// altered follows every change to a sheet.
func altered(p *engine.Play, c *engine.Combatant) {
	loseDrained(p, c)
	loseGrapples(p, c)
	loseHoldsOfShape(p, c)
	loseRage(p, c)
}

func afterScene(sheet engine.Sheet) engine.Sheet {
	lasting := *sheet.(*Sheet)
	lasting.rise()
	lasting.calmDown()
	lasting.ResistancesUsed = 0
	return &lasting
}
