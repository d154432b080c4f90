package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Size is a creature's size.
type Size string

// Sizes lists the sizes, smallest first.
var Sizes = []Size{Tiny, "small", Medium, Large, "huge", "gargantuan"}

// The sizes that the rules single out.
const (
	Tiny   Size = "tiny"
	Medium Size = "medium"
	Large  Size = "large"
)

// sizeOf returns the size that c is now. Enlarge and Reduce count from whatever
// size the sheet and its other effects give.
func sizeOf(c *engine.Combatant) Size {
	_, steps := resizing(c)
	return Sizes[min(max(slices.Index(Sizes, sheetOf(c).Size)+steps, 0), len(Sizes)-1)]
}

// above returns how many sizes s is larger than other.
func (s Size) above(other Size) int { return slices.Index(Sizes, s) - slices.Index(Sizes, other) }

// within reports whether s fits a limit. Nil is any size.
func (s Size) within(limit *Size) bool { return limit == nil || s.above(*limit) <= 0 }
