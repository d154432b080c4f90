package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// boost is what a preset adds to its bearer's figures. It cannot simply lay new
// scores over the sheet, where most figures are whole, and follow no score.
type boost struct {
	// These change the abilities' modifiers, and what the size is worth.
	strength, dexterity, constitution, size int
	// attack goes on combat maneuvers too, and armor and dodge on CMD.
	attack, damage, skills, armor, dodge int
	// slipping goes on escapes, and on CMD against grapple checks.
	slipping int
}

func (b boost) ability(deft bool) int {
	if deft {
		return b.dexterity
	}
	return b.strength
}

// addBoosts adds one measure of each of c's presets, under the effect's name.
func (t *terms) addBoosts(c *engine.Combatant, measure func(boost) int) {
	for i := range c.Effects {
		e := &c.Effects[i]
		if e.Preset == "" || c.Preset(e.Preset) != e {
			continue // a preset counts once
		}
		b := presetNamed(e.Preset).gives(d20.Or(e.Amount, 0))
		if b.size != 0 {
			if growth(c) == 0 {
				continue
			}
			b.size = sizeWorth(sizeOf(c)) - sizeWorth(sheetOf(c).Size)
		}
		t.add(e.Name, measure(b))
	}
}

// boostOf adds up one measure of all c's presets.
func boostOf(c *engine.Combatant, measure func(boost) int) int {
	var t terms
	t.addBoosts(c, measure)
	return engine.SumOf(t)
}

func dexterityBonusOf(c *engine.Combatant) int {
	return max(abilityModifier(sheetOf(c).Dexterity)+boostOf(c, func(b boost) int { return b.dexterity }), 0)
}

func agilityOf(c *engine.Combatant) int {
	gained := dexterityBonusOf(c) - sheetOf(c).dexterityBonus() + boostOf(c, func(b boost) int { return b.dodge })
	return max(sheetOf(c).agility()+gained, 0)
}

func constitutionOf(c *engine.Combatant) int {
	return sheetOf(c).Constitution + 2*boostOf(c, func(b boost) int { return b.constitution })
}

// maxSpeed is as far as the contract lets anyone walk.
const maxSpeed = 1000

func speedOf(c *engine.Combatant) int {
	speed := sheetOf(c).Speed
	return min(speed+onlyIf(c.Preset(haste) != nil, min(speed, 30)), maxSpeed)
}
