package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var allConditions = slices.Concat([]string{Grappled, pinned, bound, swallowed}, SheetConditions, []string{helpless, down, dead})

func (s *Sheet) hitPointsLeft() int { return s.HitPoints - s.DamageTaken }

// Down reports whether the creature is out from its wounds, or dead.
func (s *Sheet) Down() bool { return s.Slain || s.NonlethalTaken > s.hitPointsLeft() }

// Dead reports whether the creature is dead.
func (s *Sheet) Dead() bool { return s.Slain }

// is reports whether a condition is on the sheet, or follows from it.
func (s *Sheet) is(condition string) bool {
	if slices.Contains(s.OwnConditions, condition) {
		return true
	}
	switch condition {
	case dead:
		return s.Slain
	case down, Unconscious:
		return s.Down()
	case helpless:
		return s.is(Unconscious) || s.is(Paralyzed)
	case Staggered:
		return !s.Slain && s.NonlethalTaken == s.hitPointsLeft()
	case bound, pinned:
		return s.Bonds != nil
	}
	return false
}

func (s *Sheet) canAct() bool { return !s.is(helpless) && !s.is(Stunned) }

// Conditions lists what follows from the sheet alone.
func (s *Sheet) Conditions() []string { return d20.Those(allConditions, s.is) }

func conditionsOf(s *engine.State, c *engine.Combatant) []string {
	return d20.Those(allConditions, func(condition string) bool { return is(s, c, condition) })
}

// is reports whether c has a condition, from its sheet, from ropes or from a hold.
func is(s *engine.State, c *engine.Combatant, condition string) bool {
	if (condition == bound || condition == pinned) && isBound(c) {
		return true
	}
	return sheetOf(c).is(condition) || slices.ContainsFunc(s.Holds, func(h *engine.Hold) bool { return gives(h, c, condition) })
}

func gives(hold *engine.Hold, c *engine.Combatant, condition string) bool {
	switch c.ID {
	case hold.Held:
		return condition == Grappled || condition == pinned && stateOf(hold).Pinned || condition == swallowed && isSwallow(hold)
	case hold.Holder:
		return condition == Grappled && isGrapple(hold) && !stateOf(hold).LimbOnly
	}
	return false
}

// gain and lose change the sheet's own conditions.
func (s *Sheet) gain(condition string) {
	if !slices.Contains(s.OwnConditions, condition) {
		s.OwnConditions = append(slices.Clip(s.OwnConditions), condition)
	}
}

func (s *Sheet) lose(condition string) {
	s.OwnConditions = d20.Those(s.OwnConditions, func(own string) bool { return own != condition })
}

// mustBeAble refuses someone who cannot act.
func mustBeAble(c *engine.Check, actor *engine.Combatant) {
	if !sheetOf(actor).canAct() {
		c.Refuse(d20.Incapacitated, ruleConditions, "%s is helpless or stunned, and can do nothing until that ends.", actor)
	}
}

func mustNotBePinned(c *engine.Check, actor *engine.Combatant) {
	if is(c.State, actor, pinned) {
		c.Refuse(engine.ActorHeld, rulePinned, "%s is pinned, and can only try to escape, or pass.", actor)
	}
}

// altered follows every change to a sheet.
func altered(p *engine.Play, c *engine.Combatant) {
	switch {
	case !sheetOf(c).canAct():
		endGrapplesBy(p, c, holderUnable, ruleGrapple)
	case isBound(c):
		endGrapplesBy(p, c, holderPinned, rulePinned)
	}
	endRage(p, c)
}

func afterScene(sheet engine.Sheet) engine.Sheet {
	lasting := *sheet.(*Sheet)
	lasting.lose(Prone)
	lasting.lose(FlatFooted)
	lasting.Bonds = nil
	return &lasting
}
