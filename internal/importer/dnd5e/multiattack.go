package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// What follows these lists the attacks already counted.
	breakdown    = pattern(`(attacks?|twice|times)(?: ?[:(-]|,? (?:only|each|either|using|choosing|but|which|no more|at most|(?:up to )?<count> of|<count> with)\b|, once with).*`)
	anotherOrder = pattern(`^(?:if|when|while|alternatively|or|in)\b|replace|instead|in place|bonus action|can't`)
	goesOn       = pattern(`\b(?:then|also)\b`)
	orElse       = pattern(`,? or ((?:it|he|she|makes?|uses?|attacks|casts|throws|can|<count>|once|twice) )`)
	nextCount    = pattern(`, (<count> )`)
	lostAnd      = pattern(`([\pL ]+ \pL+ attacks?) (<count> [\pL ]+ attacks?\b)`)
	nextStep     = pattern(`[,;] (?:and )?(?:then )?| and (?:then )?| then `)

	howOften     = pattern(`\b(?:(once)|(twice)|(thrice)|(<count>) times|x(\d))\b`)
	howMany      = pattern(`(?:^(?:then )?|\b(?:makes?|takes?|making|can make) )(?:either |any (?:combination of )?|up to |only )?(?:(<count>)\b|an? (?:[\pL'-]+ ){0,5}?attack\b)`)
	attacksWith  = pattern(`\battacks? with\b`)
	countsInFull = pattern(`\bmakes?\b`)
	usesAction   = pattern(`\buses?\b`)
	attackEach   = pattern(`as many [\pL ]+ as it has (\pL+)`)
	justAttacks  = pattern(`^<monster> makes <count> [\pL' -]+\.$`)
)

// readMultiattack counts the attacks of the first routine that it offers. An
// action that it names costs one attack, so that the routine fits in a turn.
func (b *statBlock) readMultiattack(s *rules.Sheet, body anatomy, n *notes) {
	i := slices.IndexFunc(b.entries, entry.isMultiattack)
	if i < 0 {
		return
	}
	multiattack := b.entries[i]
	text, count := multiattack.text, 0
	for i, sentence := range sentences(text) {
		sentence = strings.ToLower(sentence)
		if i == 0 || !anotherOrder.MatchString(sentence) && (count == 0 || goesOn.MatchString(sentence)) {
			count += countRoutine(sentence, body, s.Attacks)
		}
	}
	s.AttacksPerAction = max(count, 1)
	for i, attack := range s.Attacks {
		if attack.Cost == rules.WholeAction && mentions(text, attack.Name) {
			s.Attacks[i].Cost = rules.OneAttack
		}
	}
	if count < 2 || len(s.Attacks) > 1 || !justAttacks.MatchString(strings.ToLower(text)) {
		n.Notef("Multiattack counts as %d in each action, in any mix; the rest is left to the table: %s", s.AttacksPerAction, importer.Cite(text))
		n.keepEntry(multiattack)
	}
}

// countRoutine takes the first of a sentence's choices that has several attacks.
func countRoutine(sentence string, body anatomy, attacks []rules.Attack) int {
	if limb := group(attackEach, sentence); limb != "" {
		return body.counts[noun(limb)]
	}
	if !strings.Contains(sentence, " and ") && strings.Contains(sentence, ", or ") {
		sentence = nextCount.ReplaceAllString(sentence, " or $1") // "two claws, two axes, or two darts"
	}
	sentence = lostAnd.ReplaceAllString(sentence, "$1 and $2")
	most := 0
	for choice := range strings.SplitSeq(orElse.ReplaceAllString(breakdown.ReplaceAllString(sentence, "$1"), "\n$1"), "\n") {
		count := 0
		// A bare name is an attack, unless the sentence "makes" a number of them.
		byName := !countsInFull.MatchString(choice)
		for _, step := range nextStep.Split(choice, -1) {
			count += countStep(step, byName, attacks)
		}
		if most = max(most, count); most > 1 {
			break
		}
	}
	return most
}

func countStep(step string, byName bool, attacks []rules.Attack) int {
	onSheet := slices.ContainsFunc(attacks, func(a rules.Attack) bool { return a.Cost != rules.BonusAction && mentions(step, a.Name) })
	uses := usesAction.MatchString(step)
	step = strings.Replace(step, "a pair of", "two", 1)
	switch often, many := howOften.FindStringSubmatch(step), howMany.FindStringSubmatch(step); {
	case many != nil:
		return max(number(many[1]), 1)
	case uses && !onSheet:
		return 0
	case often != nil && often[4]+often[5] != "":
		return number(often[4] + often[5])
	case often != nil:
		return 1 + slices.Index(often[1:], often[0])
	case onSheet && (uses || byName), attacksWith.MatchString(step):
		return 1
	default:
		return 0
	}
}

// mentions reports whether text has a name, in the singular or the plural.
func mentions(text, name string) bool {
	stems := func(text string) string {
		words := importer.ASCIIWords(text)
		for i, word := range words {
			words[i] = strings.TrimSuffix(noun(word), "e")
		}
		return " " + strings.Join(words, " ") + " "
	}
	return strings.Contains(stems(text), stems(name))
}
