package dnd5e

import "slices"

// Size is a creature's size.
type Size string

// Sizes lists the sizes, smallest first.
var Sizes = []Size{Tiny, "small", Medium, "large", "huge", "gargantuan"}

// The sizes that the rules single out.
const (
	Tiny   Size = "tiny"
	Medium Size = "medium"
)

// above returns how many sizes s is larger than other.
func (s Size) above(other Size) int { return slices.Index(Sizes, s) - slices.Index(Sizes, other) }

// within reports whether s fits a limit. Nil is any size.
func (s Size) within(limit *Size) bool { return limit == nil || s.above(*limit) <= 0 }
