package pf1e

import (
	"regexp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// statBlock is a monster as it is printed, with the layout gone.
type statBlock struct {
	name, size string
	kinds      []string         // its type and subtypes
	fields     map[field]string // in lower case
	prose      string           // its special abilities
}

// field is a labelled figure or list.
type field int

const (
	otherField field = iota
	armorClass
	hitPoints
	defensiveAbilities
	damageReduction
	immunities
	resistances
	weaknesses
	speed
	melee
	ranged
	specialAttacks
	spells
	// tactics may restate any figure, as it is without rage or spells.
	tactics
	statistics

	// The second half of a stat block starts here.
	scores
	baseAttack
	maneuverBonus
	maneuverDefense
	feats
	skills
	racialModifiers
	specialQualities
	otherStatistic
	specialAbilities
)

var labels = importer.NewLabels(orCapitals, map[field]string{
	armorClass:         "AC|Armor Class",
	hitPoints:          "hp|Hp|Hit Points",
	defensiveAbilities: "Defensive Abilities|Defensive Ability",
	damageReduction:    "DR|Damage Reduction",
	immunities:         "Immune|Immunities|Immunity",
	resistances:        "Resist|Resistances|Resistance",
	weaknesses:         "Weaknesses|Weakness",
	speed:              "Speed|Spd",
	melee:              "Melee",
	ranged:             "Ranged|Range",
	specialAttacks:     "Special Attacks|Special Attack",
	spells:             "(?:[A-Z][a-z]+ )?(?:Spell-[Ll]ike Abilities|Spells Known|Spells Prepared|Extracts Prepared|Psychic Magic)",
	tactics:            "Tactics|Before Combat|During Combat|Morale|Base Statistics",
	statistics:         "Statistics",
	scores:             "Str",
	baseAttack:         "Base Atk|Base Attack|BAB",
	maneuverBonus:      "CMB",
	maneuverDefense:    "CMD",
	feats:              "Feats",
	skills:             "Skills",
	racialModifiers:    "Racial Modifiers|Racial Modifier",
	specialQualities:   "SQ|Special Qualities",
	specialAbilities:   "Special Abilities",
	otherField:         "Defenses|Defense|Fort|SR|Offense|Space|Reach",
	otherStatistic:     "Languages|Combat Gear|Other Gear|Gear|Ecology|Environment",
})

func orCapitals(words string) string { return words + "|" + strings.ToUpper(words) }

var (
	firstFigure = pattern(`\b(?:(?:Init|INIT|Initiative)[.:\s]*[+-]?\s?\d|AC[.:\s]*\d)`)
	nextBlock   = pattern(`(?i)\bCR[:\s]*\d[\d/\sMR]*\(?XP\b|\bInit[.:\s]*[+-]\s?\d+[^;]{0,40};\sSenses\b`)
	// Only a whole row is the scores: "1d6 Str" is not.
	scoreRow = pattern(`(?i)\bstr\b[.: ]*(\d+|-?)[,; ]*dex\b[.: ]*(\d+|-?)[,; ]*con\b[.: ]*(\d+|-?)[,; ]*int\b`)
	kindLine = pattern(`(?i)\b(<size>) (aberration|animal|construct|dragon|fey|(?:monstrous )?humanoid|magical beast|ooze|outsider|plant|undead|vermin)\b(?: ?\(([^()]*)\))?`)
	// The name is before the rating, on its line or the one above, and after any lore.
	ratedName = pattern(`(?:\A|\n|[.!?] )((?:[^\n.!?]|\.\pL)*\pL[^\n.!?]*?)[\s(,-]+CR[:\s]*[\d-]`)
)

func readLayout(text string, r *importer.Report) statBlock {
	start := 0
	if at := firstFigure.FindStringIndex(text); at != nil {
		start = at[0]
	}
	head, body := text[:start], importer.SingleSpaced(text[start:])
	if row := scoreRow.FindStringIndex(body); row != nil {
		if next := nextBlock.FindStringIndex(body[row[1]:]); next != nil {
			r.Notef("The text has more than one stat block, and only the first was read.")
			body = body[:row[1]+next[0]]
		}
	}
	b := statBlock{name: readName(head, r), fields: map[field]string{}}
	if kind := lastMatch(kindLine, strings.ToLower(importer.SingleSpaced(head))); kind != nil {
		b.size, b.kinds = kind[1], append(split(kind[3], comma), kind[2])
	}
	b.readFields(body)
	return b
}

func lastMatch(re *regexp.Regexp, text string) []string {
	if all := re.FindAllStringSubmatch(text, -1); all != nil {
		return all[len(all)-1]
	}
	return nil
}

func readName(head string, r *importer.Report) string {
	first, _, _ := strings.Cut(strings.TrimSpace(head), "\n")
	if m := lastMatch(ratedName, head); m != nil {
		return importer.FitName(m[1])
	}
	if name := importer.FitName(first); name != "" && !strings.HasSuffix(name, ".") && !strings.HasPrefix(name, "XP") && !kindLine.MatchString(name) {
		return name
	}
	r.Notef(`No name stands at the top, so the name is "Unnamed".`)
	return "Unnamed"
}

// readFields gives each label the text up to the next.
func (b *statBlock) readFields(body string) {
	current, start := otherField, 0
	finish := func(end int) {
		b.fields[current] = strings.ToLower(strings.Trim(body[start:end], " ,;"))
	}
	for _, label := range labels.In(masked(body)) {
		if !b.mayFollow(current, label.Field, body[label.Start:]) {
			continue
		}
		finish(label.Start)
		if label.Field == specialAbilities {
			b.prose = body[label.End:]
			return
		}
		current, start = label.Field, label.End
		if current == scores {
			start = label.Start // "Str" is part of the row
		}
	}
	finish(len(body))
}

// mayFollow tells a label from the same word in a field: "Improved Initiative".
func (b *statBlock) mayFollow(current, next field, ahead string) bool {
	const longestRow = 60
	switch {
	case current == tactics:
		return next == statistics
	case next == scores:
		row := scoreRow.FindStringIndex(importer.Clip(ahead, longestRow))
		return current < scores && row != nil && row[0] == 0
	case next > scores != (current >= scores), current == spells && next < tactics:
		return false
	default:
		return next == otherField || next == otherStatistic || next != current && !b.has(next)
	}
}

func (b *statBlock) has(f field) bool {
	_, printed := b.fields[f]
	return printed
}

// is reports whether the monster has one of these types or subtypes.
func (b *statBlock) is(kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool { return slices.Contains(b.kinds, kind) })
}
