package engine

import (
	"slices"
	"strings"
)

func pluck[T any](items []T, field func(T) string) []string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = field(item)
	}
	return values
}

func without(all, some []string) []string {
	return slices.DeleteFunc(append([]string{}, all...), func(s string) bool { return slices.Contains(some, s) })
}

// either writes "a, b or c".
func either(words []string) string { return series(words, "or") }

func series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// union returns the first list, with whatever the others add to it.
func union(first []string, others ...[]string) []string {
	for _, other := range others {
		first = slices.Concat(first, without(other, first))
	}
	return first
}
