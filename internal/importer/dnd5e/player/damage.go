package player

import (
	"fmt"
	"strings"
)

// Term is one part of a damage roll.
type Term struct {
	Count, Faces int // of its dice, if it has any
	Bonus        int
	Type         string
}

// Roll is all the damage of one type, as it is printed: "1d8+2d6+3".
type Roll struct{ Dice, Type string }

// Rolls adds up the terms of each type.
func Rolls(terms []Term) []Roll {
	var types []string
	pools, bonuses := map[string]string{}, map[string]int{}
	for _, term := range terms {
		if _, seen := bonuses[term.Type]; !seen {
			types = append(types, term.Type)
		}
		bonuses[term.Type] += term.Bonus
		if term.Count != 0 && term.Faces != 0 {
			pools[term.Type] += fmt.Sprintf("%+dd%d", term.Count, term.Faces)
		}
	}
	var rolls []Roll
	for _, kind := range types {
		text := pools[kind]
		if bonus := bonuses[kind]; bonus > 0 || bonus < 0 && text != "" {
			text += fmt.Sprintf("%+d", bonus)
		}
		if text != "" {
			rolls = append(rolls, Roll{strings.TrimPrefix(text, "+"), kind})
		}
	}
	return rolls
}
