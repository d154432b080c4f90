package dnd5e

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// abilityName allows for the spaces that small capitals leave in a PDF.
const abilityName = `\b(?:<ability>|s ?t ?r|d ?e ?x|c ?o ?n|i ?n ?t|w ?i ?s|c ?h ?a)`

var (
	scoresStart = pattern(`(?i)\b(?:strength|s ?t ?r)[.:, ]*(?:\d|d ?e ?x|(?:<bonus> ){1,2}d ?e ?x)`)
	scoreToken  = pattern(`(?i)(` + abilityName + `)(?:\b|(\d+))|(\(? ?[+-] ?\d+|\(\d+|\d+)`)
	saveBonus   = pattern(`(?i)(` + abilityName + `)\b(?: sav(?:e|ing throw))?[.:,=( ]*(<bonus>|\d+)`)
)

// printedAbility is a score, and then any modifier and save, as printed.
type printedAbility []string

// readAbilities fills in the scores and the saves.
func (b *statBlock) readAbilities(s *rules.Sheet, maxScore int, r *importer.Report) {
	printed := abilityTable(b.fields[abilityScores])
	s.Saves = map[rules.Ability]int{}
	var missing []string
	for _, ability := range rules.Abilities {
		figures := printed[ability]
		if len(figures) == 0 {
			missing = append(missing, string(ability))
			continue
		}
		if !isScore(figures[0]) {
			figures = slices.Insert(figures, 0, strconv.Itoa(max(10+2*bonusIn(figures[0]), 1)))
			r.Notef("Only a modifier is printed for %s, so the score was taken as %s.", ability, figures[0])
		}
		*s.Score(ability) = number(figures[0])
		modifier := s.Modifier(ability)
		if len(figures) > 1 && bonusIn(figures[1]) != modifier {
			r.Notef("The %s of %s is printed with a modifier of %+d; it counts as %+d.", ability, figures[0], bonusIn(figures[1]), modifier)
		}
		if len(figures) > 2 && bonusIn(figures[2]) != modifier {
			s.Saves[ability] = bonusIn(figures[2])
		}
		// Black Flag's modifiers include proficiency, which takes the scores made of them this far.
		const highestPrinted = 50
		if score := s.Score(ability); *score > maxScore && *score <= highestPrinted {
			r.Notef("The %s of %d was taken as %d, the most that a sheet holds; its save is kept.", ability, *score, maxScore)
			*score, s.Saves[ability] = maxScore, cmp.Or(s.Saves[ability], modifier)
		}
	}
	if missing != nil {
		r.Refusef("", `the stat block has no score for %s; copy all six, each with its name, as in "STR 18 (+4)"`, strings.Join(missing, ", "))
	}
	for _, m := range saveBonus.FindAllStringSubmatch(b.fields[savingThrows], -1) {
		s.Saves[abilityNamed(m[1])] = number(m[2])
	}
}

// abilityTable reads names followed by their figures: one name at a time, as
// in a column, or several, as in a row.
func abilityTable(text string) map[rules.Ability]printedAbility {
	table := map[rules.Ability]printedAbility{}
	var names []rules.Ability
	var figures []string
	flush := func() {
		for i, printed := range dealOut(figures, len(names)) {
			if len(printed) > len(table[names[i]]) {
				table[names[i]] = printed
			}
		}
		names, figures = nil, nil
	}
	for _, m := range scoreToken.FindAllStringSubmatch(text, -1) {
		if m[1] != "" && figures != nil {
			flush()
		}
		if m[1] != "" && !slices.Contains(names, abilityNamed(m[1])) {
			names = append(names, abilityNamed(m[1]))
		}
		if figure := strings.TrimSpace(m[2] + m[3]); figure != "" {
			figures = append(figures, figure)
		}
	}
	flush()
	return table
}

// dealOut shares figures among abilities. They come ability by ability, or
// else as a row of scores, a row of modifiers and a row of saves.
func dealOut(figures []string, abilities int) []printedAbility {
	if abilities == 0 || len(figures) < abilities {
		return nil
	}
	dealt := make([]printedAbility, abilities)
	if !slices.ContainsFunc(figures[:abilities], func(figure string) bool { return isScore(figure) != isScore(figures[0]) }) {
		for i, figure := range figures[:len(figures)/abilities*abilities] {
			dealt[i%abilities] = append(dealt[i%abilities], figure)
		}
		return dealt
	}
	i := -1
	for _, figure := range figures {
		if isScore(figure) {
			i++
		}
		if i >= 0 && i < abilities {
			dealt[i] = append(dealt[i], figure)
		}
	}
	return dealt
}

// isScore tells a score from a bonus, which has a sign or brackets, or is 0.
func isScore(figure string) bool { return figure[0] >= '0' && figure[0] <= '9' && number(figure) > 0 }

func bonusIn(figure string) int { return number(strings.TrimPrefix(figure, "(")) }
