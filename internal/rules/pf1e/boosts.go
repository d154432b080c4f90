package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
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
			continue
		}
		b := presetNamed(e.Preset).gives(d20.Or(e.Amount, 0))
		if b.size != 0 && growth(c) == 0 {
			continue
		} else if b.size != 0 {
			b.size = SizeWorth(sizeOf(c)) - SizeWorth(sheetOf(c).Size)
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

// growth is 1 under Enlarge and -1 under Reduce, which counter each other.
func growth(c *engine.Combatant) int {
	return when(c.Preset(enlarge) != nil, 1) - when(c.Preset(reduce) != nil, 1)
}

func sizeOf(c *engine.Combatant) d20.Size { return sheetOf(c).Size.Grown(growth(c), d20.Sizes) }

func dexterityBonusOf(c *engine.Combatant) int {
	return max(Modifier(sheetOf(c).Dexterity)+boostOf(c, func(b boost) int { return b.dexterity }), 0)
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
	return min(speed+when(c.Preset(haste) != nil, min(speed, 30)), maxSpeed)
}

// resizedDice has a weapon's dice one size larger, and one size smaller.
var resizedDice = map[string]struct{ larger, smaller string }{
	"1d2": {"1d3", "1"}, "1d3": {"1d4", "1d2"}, "1d4": {"1d6", "1d3"}, "1d6": {"1d8", "1d4"}, "1d8": {"2d6", "1d6"},
	"1d10": {"2d8", "1d8"}, "1d12": {"3d6", "1d10"}, "2d4": {"2d6", "1d6"}, "2d6": {"3d6", "1d10"},
	"2d8": {"3d8", "1d10"}, "2d10": {"4d8", "2d8"},
}

// resized returns an attack with the dice that Enlarge or Reduce gives it. What
// leaves the hands of the enlarged shrinks back.
func resized(c *engine.Combatant, a *Attack) *Attack {
	steps := growth(c)
	if steps == 0 || steps > 0 && a.Ranged || len(a.Damage) == 0 {
		return a
	}
	first := a.Damage[0].Dice
	sizes, listed := resizedDice[first.Plus(-first.Bonus).String()]
	if !listed {
		return a
	}
	text := sizes.larger
	if steps < 0 {
		text = sizes.smaller
	}
	other, _ := dice.ParseAmount(text) // the table is tested
	changed := *a
	changed.Damage = slices.Clone(a.Damage)
	changed.Damage[0].Dice.Expression = other.Plus(first.Bonus)
	return &changed
}
