// Package dice parses dice expressions, rolls dice verifiably, and counts
// their exact distributions.
package dice

import (
	"strconv"
	"strings"
)

// Bounds on one roll.
const (
	MaxCount = 100
	MaxSides = 1000
	maxBonus = 999
	maxPools = 10
)

// Regular is the kind of a die to which its game gives no special meaning.
const Regular = "regular"

// Die is a die that has been rolled.
type Die struct {
	Sides int    `json:"sides"`
	Face  int    `json:"face"`
	Kind  string `json:"kind"`
}

// Group is a number of like dice.
type Group struct {
	Count int    `json:"count"`
	Sides int    `json:"sides"`
	Kind  string `json:"kind"`
}

// Hand is the dice of one roll, in the order in which their faces are given.
type Hand []Group

// Of returns a hand of regular dice.
func Of(count, sides int) Hand { return Hand{{Count: count, Sides: sides, Kind: Regular}} }

// Count returns the number of dice.
func (h Hand) Count() int {
	count := 0
	for _, group := range h {
		count += group.Count
	}
	return count
}

// Showing returns the hand's dice with these faces, which must number Count.
func (h Hand) Showing(faces []int) []Die {
	rolled := make([]Die, 0, len(faces))
	for _, group := range h {
		for range group.Count {
			rolled = append(rolled, Die{Sides: group.Sides, Face: faces[len(rolled)], Kind: group.Kind})
		}
	}
	return rolled
}

// Faces returns what the dice show.
func Faces(rolled []Die) []int {
	faces := make([]int, len(rolled))
	for i, die := range rolled {
		faces[i] = die.Face
	}
	return faces
}

// Join writes what the dice show, with a separator between them.
func Join(rolled []Die, separator string) string {
	faces := make([]string, len(rolled))
	for i, die := range rolled {
		faces[i] = strconv.Itoa(die.Face)
	}
	return strings.Join(faces, separator)
}
