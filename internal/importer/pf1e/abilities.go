package pf1e

import (
	"slices"
	"strings"
)

var (
	aboutHolds  = pattern(`(?i)grab|grappl|swallow|engulf|constrict|attach|adhe[rs]|\brake|\bpin(?:s|ned|ning)?\b|strangl|smother|chokehold|snatch|slippery|freedom of movement|escape artist`)
	abilityName = pattern(`(\p{Lu}[\pL'-]*(?: (?:\p{Lu}[\pL'-]*|of|the|and|in|to)){0,5}) ?\((?:Ex|Su|Sp)\b[^()]{0,20}\)[.:]?`)
)

// noteWhatBearsOnHolds quotes the abilities that may change a grapple, as none of their prose is read.
func (m *monster) noteWhatBearsOnHolds() {
	var left []string
	for _, f := range []field{defensiveAbilities, feats, specialQualities} {
		for _, item := range split(m.fields[f], comma) {
			if aboutHolds.MatchString(item) && !strings.HasPrefix(item, "improved grapple") && !strings.HasPrefix(item, "greater grapple") {
				left = append(left, item)
			}
		}
	}
	if strings.Contains(m.fields[spells], "freedom of movement") {
		left = append(left, "freedom of movement")
	}
	start := 0
	for _, next := range append(abilityName.FindAllStringIndex(m.prose, -1), []int{len(m.prose)}) {
		if ability := m.prose[start:next[0]]; aboutHolds.MatchString(ability) {
			left = append(left, sentencesOnHolds(ability))
		}
		start = next[0]
	}
	m.leave("What may bear on holds", left...)
}

// sentencesOnHolds keeps the first too, which has the ability's name. The last ability runs on into the lore.
func sentencesOnHolds(ability string) string {
	sentences := strings.SplitAfter(ability, ". ")
	return sentences[0] + strings.Join(slices.DeleteFunc(sentences[1:], func(s string) bool { return !aboutHolds.MatchString(s) }), "")
}
