package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

const (
	titleWord = `\p{Lu}[\pL'/-]*`
	// A name is in title case, or else is too short for a sentence.
	titleCase = titleWord + `(?:,? (?:` + titleWord + `|of|the|an?|and|or|in|on|to|with|from|for|by|&)){0,6}`
	brackets  = `(?: ?[(\[]([^()\[\]]{1,100})[)\]])?`
)

var (
	nameThenStop = pattern(`^(` + titleCase + `|` + titleWord + `(?: [\pL'-]+){1,3})` + brackets + `(?:[.:!](?: |$)| - )`)
	nameAlone    = pattern(`^(` + titleCase + `)` + brackets + `$`)
	// notAnEntry are the starts of sentences, and the labels inside an entry.
	notAnEntry = pattern(`(?i)^(?:(?:it|its|if|on|an?|in|this|that|they|while|until|each|at|dc|cantrips|targets?)\b|[\pL ]{1,30} (?:is|are) \pL+ed\b|[\pL ]+\(escape dc|(?-i:The \p{Ll})|` +
		`(?:hit|miss|hit or miss|trigger|response|effect|success|failure[a-z ]*|\w+ failures?|legendary action uses) ?:|` +
		`<ability>(?: saving throw\b|[.:] ?\d)|(?:melee|ranged)[a-z ]* attack(?: \pL+)?[.:]? ?[+-])`)
	opensWithRoll = pattern(`(?i)^(?:(?:melee|ranged)[a-z ]* attack|<ability> saving throw:)`)
	pageNumber    = pattern(`^\d+$`)
)

// readEntries gathers the lines below the head under their names.
func readEntries(lines []line) []entry {
	var entries []entry
	current, start, under := entry{}, 0, traits
	named := 0 // how much of a wrapped name is still to come
	finish := func(end int) {
		printedName := current.text
		if current.text = textOf(lines[start:end], printedName); current.text == "" {
			if printedName != "" && !lines[start].opens && len(entries) > 0 {
				entries[len(entries)-1].text += " " + strings.TrimSpace(printedName) // it was a short last sentence
			}
			return
		}
		if under == traits && (current.isMultiattack() || attackRoll.MatchString(strings.ToLower(current.text))) {
			under = actions // their heading was lost
		}
		current.section = under
		if current.name == "" && under == actions {
			current.name = "Attack"
		}
		if current.name != "" {
			entries = append(entries, current)
		}
	}
	for i, l := range lines {
		if l.isHeading() {
			finish(i)
			current, start, under = entry{}, i+1, l.heading()
		} else if named > 0 {
			named -= len(l.text) + 1
		} else if current.name != "" && textOf(lines[start:min(i, start+4)], current.text) == "" && (!l.opens || current.isMultiattack()) {
			continue // what follows a name is its text, however like a name it looks
		} else if next, ok := entryAt(lines[i:], i == start || lines[i-1].endsSentence(), current); ok {
			finish(i)
			current, start, named = next, i, len(next.text)-len(l.text)-1
		}
	}
	finish(len(lines))
	return entries
}

// textOf joins an entry's lines, and takes its printed name off the front.
func textOf(lines []line, printedName string) string {
	var kept []line
	for _, l := range lines {
		if !pageNumber.MatchString(l.text) {
			kept = append(kept, l)
		}
	}
	return strings.TrimSpace(strings.TrimPrefix(joined(kept), strings.TrimSpace(printedName)))
}

// entryAt reports whether an entry starts at the first line. In the middle of
// a sentence, a capitalised word at a line's start is more likely a game term.
func entryAt(lines []line, afterSentence bool, before entry) (entry, bool) {
	first := lines[0]
	if !afterSentence && !first.opens {
		return entry{}, false
	}
	ahead := joined(lines[:min(len(lines), 4)])
	if m := nameAlone.FindStringSubmatch(first.text); m != nil && afterSentence && first.opens && !notAnEntry.MatchString(ahead) {
		return newEntry(m), true
	}
	e, ok := nameAt(lines, !afterSentence)
	// A list of spells ends with no full stop.
	return e, ok && (afterSentence || first.afterBlank || strings.Contains(before.name, "Spellcasting") ||
		e.isMultiattack() || opensWithRoll.MatchString(strings.TrimPrefix(ahead, e.text)))
}

// nameAt reads a name that ends in a full stop or a colon. Unless it has to
// fit the first line, it may be wrapped; its brackets always may.
func nameAt(lines []line, onOneLine bool) (entry, bool) {
	ahead := joined(lines[:min(len(lines), 4)])
	m := nameThenStop.FindStringSubmatch(ahead)
	if m == nil || notAnEntry.MatchString(ahead) || onOneLine && len(m[1]) > len(lines[0].text) {
		return entry{}, false
	}
	isLabel := labels.Leading(m[1]) == m[1]
	return newEntry(m), !isLabel
}

// newEntry has its name as printed for text, until its lines are known.
func newEntry(match []string) entry {
	return entry{name: importer.FitName(match[1]), limit: match[2], text: match[0]}
}

func (e entry) isAction() bool {
	return e.section == actions || e.section == bonusActions || e.section == legendaryActions
}

func (e entry) isMultiattack() bool {
	return strings.Join(importer.ASCIIWords(e.name), "") == "multiattack"
}
