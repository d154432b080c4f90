package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	deathDC = 10
	// deathMarks of a kind settle whether someone lives.
	deathMarks = 3
)

// How a death save fares, in the order of the die.
const (
	failsTwice = iota
	failsOnce
	holdsOn
	revives
)

var deathSave = engine.Move[engine.NoArgs]{
	Type: "death_save", Summary: "Make a death save, at 0 hit points.", Roles: engine.Actor, EvenUnable: true,
	Outcomes: []engine.Outcome{passed, failed},
	Rolls:    saveRolls, Asks: saveChoices,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		mustBeAlive(c)
		if !c.Actor.Sheet.Down() {
			c.Refuse(notDown, ruleDeath, "%s has hit points left, and needs no death save.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		c := p.Actor
		switch result := rollDeathSave(p, c); {
		case result == revives:
			heal(p, c, Untyped, 1)
			return passed
		case result == holdsOn || resistsAnyway(p, c):
			markDeathSuccess(p, c)
			p.Announce(ruleDeath, c, "%s makes the death save.")
			return passed
		case result == failsTwice:
			markDeathFailures(p, c, 2)
		default:
			markDeathFailures(p, c, 1)
		}
		p.Announce(ruleDeath, c, "%s fails the death save.")
		return failed
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Make a death save") },
}

func rollDeathSave(p *engine.Play, c *engine.Combatant) int {
	d := newD20(p.State, c, saveRoll, engine.Term{})
	d.rule = ruleDeath
	grade := func(total, natural int) int {
		switch {
		case natural == 20:
			return revives
		case natural == 1:
			return failsTwice
		case total >= deathDC:
			return holdsOn
		}
		return failsOnce
	}
	return d.against(p, deathDC, grade, func(_ engine.Sight, grade int) string {
		return [...]string{", two failures", ", a failure", ", a success", ", back from the brink"}[grade]
	})
}

func markDeathSuccess(p *engine.Play, c *engine.Combatant) {
	s := sheetOf(c)
	p.Alter(c, func() {
		s.DeathSuccesses++
		tellDeathMarks(p, c)
		if s.DeathSuccesses >= deathMarks {
			p.Explain(ruleDeath, c, func() string { return fmt.Sprintf("%s is stable, and needs no more death saves unless hurt.", c) })
			s.clearDeathMarks()
		}
	})
}

func markDeathFailures(p *engine.Play, c *engine.Combatant, count int) {
	p.Alter(c, func() {
		sheetOf(c).failDeathSaves(count)
		tellDeathMarks(p, c)
	})
}

func (s *Sheet) failDeathSaves(count int) {
	s.DeathFailures = min(s.DeathFailures+count, deathMarks)
	s.Slain = s.Slain || s.DeathFailures == deathMarks
}

// deathFailures returns how many the blow marks, if it deals this much.
func (b blow) deathFailures(amount int) int {
	switch s := sheetOf(b.victim); {
	case amount == 0 || !s.Down() || s.Dead() || s.DiesAtZero:
		return 0
	case b.critical:
		return 2
	}
	return 1
}

func tellDeathMarks(p *engine.Play, c *engine.Combatant) {
	p.Explain(ruleDeath, c, func() string {
		return fmt.Sprintf("The death saves of %s stand at %d passed and %d failed.", c, sheetOf(c).DeathSuccesses, sheetOf(c).DeathFailures)
	})
}

func (s *Sheet) clearDeathMarks() { s.DeathSuccesses, s.DeathFailures = 0, 0 }
