package dnd5e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Size is a creature's size.
type Size = d20.Size

// Sizes lists the sizes, smallest first.
var Sizes = []Size{Tiny, d20.Small, Medium, Large, d20.Huge, d20.Gargantuan}

// The sizes that the rules single out.
const (
	Tiny   = d20.Tiny
	Medium = d20.Medium
	Large  = d20.Large
)

// sizeOf returns the size that c is now. Enlarge and Reduce count from whatever
// size the sheet and its other effects give.
func sizeOf(c *engine.Combatant) Size {
	_, steps := resizing(c)
	return sheetOf(c).Size.Grown(steps, Sizes)
}
