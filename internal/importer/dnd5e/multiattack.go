package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// What follows these lists the attacks already counted, or offers others.
	breakdown    = pattern(`(attacks?)(?: ?[:(-]|, (?:only|each|either|one of|<count> with)\b).*|,? or (?:it |makes |uses |<count> ).*`)
	attacksMade  = pattern(`\b(<count>|an?) (?:[\pL'-]+ ){0,5}?attacks?\b`)
	actionsUsed  = pattern(`\buses? (.*?)(?:( twice)|, and |, uses | and |\.|$)`)
	attackEach   = pattern(`as many [\pL ]+ as it has (\pL+)`)
	justAttacks  = pattern(`^<monster> makes <count> [\pL' -]+\.$`)
	anotherOrder = pattern(`^(?:if|when|while|alternatively|or|in)\b|replace|instead|in place`)
)

// readMultiattack counts the attacks of the first routine that it offers. An
// action that it names costs one attack, so that the routine fits in a turn.
func (b *statBlock) readMultiattack(s *rules.Sheet, body anatomy, r *importer.Report) {
	i := slices.IndexFunc(b.entries, entry.isMultiattack)
	if i < 0 {
		return
	}
	text, count := b.entries[i].text, 0
	for n, sentence := range sentences(text) {
		if sentence = strings.ToLower(sentence); n == 0 || !anotherOrder.MatchString(sentence) {
			count += countAttacks(breakdown.ReplaceAllString(sentence, "$1"), body, s.Attacks)
		}
	}
	s.AttacksPerAction = max(count, 1)
	for i, attack := range s.Attacks {
		if attack.Cost == rules.WholeAction && names(text, attack) {
			s.Attacks[i].Cost = rules.OneAttack
		}
	}
	if count == 0 || len(s.Attacks) > 1 || !justAttacks.MatchString(strings.ToLower(text)) {
		r.Notef("Multiattack sets attacks_per_action to %d, in any mix; the rest is left to the table: %s", s.AttacksPerAction, cited(text))
	}
}

func countAttacks(routine string, body anatomy, attacks []rules.Attack) int {
	count := 0
	if limb := group(attackEach, routine); limb != "" {
		return body.counts[noun(limb)]
	}
	for _, m := range attacksMade.FindAllStringSubmatch(routine, -1) {
		count += max(number(m[1]), 1)
	}
	for _, m := range actionsUsed.FindAllStringSubmatch(routine, -1) {
		if slices.ContainsFunc(attacks, func(a rules.Attack) bool { return names(m[1], a) }) {
			count++
			if m[2] != "" {
				count++
			}
		}
	}
	return count
}

func names(text string, attack rules.Attack) bool {
	words := func(text string) string { return " " + strings.Join(importer.ASCIIWords(text), " ") + " " }
	return strings.Contains(words(text), words(attack.Name))
}
