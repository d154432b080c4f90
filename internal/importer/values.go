package importer

import (
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/unicode/norm"
)

// maxWhole is above any figure of a character, and keeps their sums far from overflowing.
const maxWhole = 1_000_000

// IsTrue reports whether n is true, however that was saved.
func (n *Node) IsTrue() bool { return n.Word() == "true" || n.Word() == "1" }

// Find returns the first of n's children that passes a test, or an absent node.
func (n *Node) Find(test func(*Node) bool) *Node {
	if i := slices.IndexFunc(n.Children, test); i >= 0 {
		return n.Children[i]
	}
	return &Node{parent: n, Key: "-"}
}

// Whole reads a whole number, which may be written as a string. A blank is 0.
func (r *Report) Whole(n *Node) int {
	if n.Blank() {
		return 0
	}
	value, err := strconv.ParseFloat(norm.NFKC.String(n.Text), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > maxWhole {
		r.Refusef(n.Pointer(), "is %s, but must be a whole number of at most six digits", Quote(n.Text))
		return 0
	}
	return int(value)
}

// Among returns the words that are known, each once and in their own order.
func Among(known, words []string) []string {
	kept := []string{}
	for _, word := range words {
		if slices.Contains(known, word) && !slices.Contains(kept, word) {
			kept = append(kept, word)
		}
	}
	return kept
}
