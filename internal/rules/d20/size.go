package d20

import "slices"

// Size is a creature's size.
type Size string

// The sizes. A game may have only some.
const (
	Fine       Size = "fine"
	Diminutive Size = "diminutive"
	Tiny       Size = "tiny"
	Small      Size = "small"
	Medium     Size = "medium"
	Large      Size = "large"
	Huge       Size = "huge"
	Gargantuan Size = "gargantuan"
	Colossal   Size = "colossal"
)

// Sizes lists the sizes, smallest first.
var Sizes = []Size{Fine, Diminutive, Tiny, Small, Medium, Large, Huge, Gargantuan, Colossal}

// Above returns how many sizes s is larger than other.
func (s Size) Above(other Size) int { return slices.Index(Sizes, s) - slices.Index(Sizes, other) }

// Within reports whether s fits a limit. Nil is any size.
func (s Size) Within(limit *Size) bool { return limit == nil || s.Above(*limit) <= 0 }

// Grown returns the size so many steps up a game's scale, which stops at its ends.
func (s Size) Grown(steps int, scale []Size) Size {
	return scale[min(max(slices.Index(scale, s)+steps, 0), len(scale)-1)]
}
