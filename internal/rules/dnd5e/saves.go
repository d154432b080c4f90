package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var save = engine.Move[Save]{
	Type: "save", Summary: "Make a saving throw against anything.", Roles: engine.Actor, EvenUnable: true,
	Outcomes: []engine.Outcome{passed, failed},
	Rolls:    saveRolls, Asks: saveChoices,

	Check: func(c *engine.Check, _ Save) { mustBeAlive(c) },
	Do: func(p *engine.Play, save Save) engine.Outcome {
		if saves(p, p.Actor, saveRoll, save, nil) {
			p.Announce(ruleSave, p.Actor, "%s makes the save.")
			return passed
		}
		p.Announce(ruleSave, p.Actor, "%s fails the save.")
		return failed
	},
	Offers: func(*engine.Check) []engine.Offer[Save] {
		return []engine.Offer[Save]{{Label: "Make a saving throw", Args: Save{Wisdom, 10}, Placeholders: []string{"ability", "dc"}}}
	},
}

var (
	saveRolls   = engine.Always(engine.By{saveRoll: engine.Actor})
	saveChoices = engine.Always(engine.By{edgeChoice: engine.Actor, resistChoice: engine.Actor})
)

func mustBeAlive(c *engine.Check) {
	if c.Actor.Sheet.Dead() {
		c.Refuse(engine.ActorDown, engine.RuleDown, "%s is dead, and makes no saves.", c.Actor)
	}
}

// saves reports whether c makes a saving throw. The DC is its owner's secret.
func saves(p *engine.Play, c *engine.Combatant, name string, save Save, owner *engine.Combatant) bool {
	if (save.Ability == Strength || save.Ability == Dexterity) && sheetOf(c).helpless() {
		p.Announce(ruleConditions, c, "%s is helpless, and fails the save without a roll.")
		return resistsAnyway(p, c)
	}
	d := savingThrow(p.State, c, save.Ability)
	d.name = name
	return d.reaches(p, save.DC, owner) || resistsAnyway(p, c)
}

var resistOptions = engine.YesOrNo("Succeed instead", "Fail the save")

// resistsAnyway offers a legendary resistance, after a failed save.
func resistsAnyway(p *engine.Play, c *engine.Combatant) bool {
	sheet := sheetOf(c)
	left := sheet.LegendaryResistances - sheet.ResistancesUsed
	if left <= 0 || p.Ask(engine.Question{
		Who: c, Name: resistChoice, Rule: ruleLegendary, Options: resistOptions, Default: engine.Yes, Private: true,
		Text: func() string {
			return fmt.Sprintf("%s has failed a save. Use a legendary resistance, of %d left?", c, left)
		},
	}) == engine.No {
		return false
	}
	p.Alter(c, func() { sheet.ResistancesUsed++ })
	p.Explain(ruleLegendary, c, func() string {
		return fmt.Sprintf("%s uses a legendary resistance to succeed instead, which leaves %d.", c, left-1)
	})
	return true
}
