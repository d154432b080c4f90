package pf1e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// growth is 1 under Enlarge and -1 under Reduce, which counter each other.
func growth(c *engine.Combatant) int {
	return onlyIf(c.Preset(enlarge) != nil, 1) - onlyIf(c.Preset(reduce) != nil, 1)
}

func sizeOf(c *engine.Combatant) d20.Size { return sheetOf(c).Size.Grown(growth(c), d20.Sizes) }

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
