package dnd5e

import (
	"strings"
)

// line is a printed line, or the part of one that lies within one sentence.
// Pasting wraps lines and joins them, so an entry may start at either.
type line struct {
	text       string
	opens      bool // it starts a printed line
	afterBlank bool
}

var (
	sentenceEnd   = pattern(`([.!?][")]?|XP\)|PB \+\d+\)) (\p{Lu})`)
	runOnHeading  = pattern(`(?:^| )((?:Bonus |Legendary )?Actions|^Traits|^Reactions) (\p{Lu})`)
	pageFurniture = pattern(`(?i)^(?:\d+ )?system reference document [\d. ]+$|^not for resale\.|^(?:document )?for personal use only`)
)

func splitLines(text string) []line {
	var lines []line
	afterBlank := false
	for printed := range strings.SplitSeq(text, "\n") {
		if printed = strings.TrimSpace(printed); pageFurniture.MatchString(printed) {
			continue
		}
		opens := true
		for _, sentence := range sentences(printed) {
			for part := range strings.FieldsFuncSeq(runOnHeading.ReplaceAllString(sentence, "\n$1\n$2"), isLineEnd) {
				lines = append(lines, line{part, opens, opens && afterBlank})
				opens = false
			}
		}
		afterBlank = printed == ""
	}
	return lines
}

func sentences(text string) []string {
	return strings.FieldsFunc(sentenceEnd.ReplaceAllString(text, "$1\n$2"), isLineEnd)
}

func isLineEnd(r rune) bool { return r == '\n' }

func joined(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, " ")
}

// headings are written without spaces, which small capitals bring into words.
var headings = map[string]section{
	"traits": traits, "specialtraits": traits, "specialabilities": traits,
	"actions": actions, "bonusactions": bonusActions, "reactions": reactions,
	"legendaryactions": legendaryActions, "mythicactions": lairActions, "lairactions": lairActions,
	"description": lore, "regionaleffects": lore, "environment": lore, "attributes": lore, "tactics": lore, "lore": lore,
}

func (l line) heading() section {
	if l.text[0] >= 'a' {
		return "" // the last word of a wrapped sentence
	}
	return headings[strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(l.text, ":"), " ", ""))]
}

func (l line) isHeading() bool { return l.heading() != "" }

func (l line) endsSentence() bool { return strings.HasSuffix(strings.TrimRight(l.text, `")`), ".") }
