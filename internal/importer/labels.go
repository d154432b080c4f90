package importer

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Labels finds where the fields of a printed stat block start. A field runs to
// the next label, so those that a sheet has no use for need theirs too.
type Labels[F ~int] struct {
	pattern *regexp.Regexp
	fields  []F // of its groups
}

// Label is one that was found. Its field's text starts at End.
type Label[F ~int] struct {
	Field      F
	Start, End int
}

// NewLabels takes each field's words, as a pattern with no groups, which inCase
// widens to the cases that they are printed in. Where two fit, the lower field wins.
func NewLabels[F ~int](inCase func(words string) string, words map[F]string) Labels[F] {
	fields := slices.Sorted(maps.Keys(words))
	groups := make([]string, len(fields))
	for i, field := range fields {
		groups[i] = "(" + inCase(words[field]) + ")"
	}
	return Labels[F]{regexp.MustCompile(`\b(?:` + strings.Join(groups, "|") + `)\b[.:\s]*`), fields}
}

// In returns the labels in text, in order.
func (l Labels[F]) In(text string) (found []Label[F]) {
	for _, match := range l.pattern.FindAllStringSubmatchIndex(text, -1) {
		group := slices.IndexFunc(match[2:], func(at int) bool { return at >= 0 }) / 2
		found = append(found, Label[F]{l.fields[group], match[0], match[1]})
	}
	return found
}

// Leading returns the label that text starts with, or "".
func (l Labels[F]) Leading(text string) string {
	if at := l.pattern.FindStringIndex(text); at != nil && at[0] == 0 {
		return text[:at[1]]
	}
	return ""
}
