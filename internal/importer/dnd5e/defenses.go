package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// A comma in brackets does not end an item.
	listItem   = pattern(`(?:\([^()]*\)|[^,])+`)
	nonmagical = pattern(`\bnon-? ?magic|\bmundane\b|(?:aren't|isn't|not) magic`)
	// qualifier makes an item apply only sometimes, and passing one even against plain weapons.
	qualifier = pattern(`\(|\b(?:from|while|when|if|unless|except|against|that|in|only|with|by|during|not|non)\b`)
	passing   = pattern(`\b(?:while|when|if|unless|during|in|only|except)\b`)
	metals    = pattern(`\b(?:silver|adamantine)`)
	exotic    = pattern(`\b(?:made|not|aren't|isn't)\b`)
	// Being charmed or deafened is only a label, so an immunity to it is a note.
	immunityWords = slices.DeleteFunc(slices.Concat(rules.DamageTypes, rules.ConditionImmunities), func(word string) bool { return word == rules.Charmed || word == rules.Deafened })
	fillers       = []string{"and", "or", "damage", "condition", "conditions", "the", "none", "false"}
)

// defense is a list of resistances or the like, sorted by when each applies.
type defense struct {
	always  []string
	mundane *rules.Mundane
	left    []string
}

// readDefenses reads resistances and the like. The 2024 layout has both kinds
// of immunity in one field.
func (b *statBlock) readDefenses(s *rules.Sheet, n *notes) {
	weak := readDefense(b.fields[vulnerabilities], rules.DamageTypes, false)
	resistant := readDefense(b.fields[resistances], rules.DamageTypes, true)
	immune := readDefense(b.fields[immunities]+";"+b.fields[conditionImmunities], immunityWords, true)
	s.Vulnerabilities, s.Resistances = weak.always, resistant.always
	s.Immunities, s.ConditionImmunities = importer.Among(rules.DamageTypes, immune.always), importer.Among(rules.ConditionImmunities, immune.always)
	s.MundaneResistances, s.MundaneImmunities = resistant.mundane, immune.mundane
	n.leaveList("Vulnerabilities", weak.left)
	n.leaveList("Resistances", resistant.left)
	n.leaveList("Immunities", immune.left)
}

func readDefense(list string, known []string, hasMundane bool) defense {
	var d defense
	list = strings.ReplaceAll(strings.ToLower(list), "b/p/s", "bludgeoning, piercing, slashing")
	for part := range strings.SplitSeq(list, ";") {
		items := listItem.FindAllString(part, -1)
		for len(items) > 0 {
			count := runOfOneProviso(items)
			switch text := strings.Trim(strings.Join(items[:count], ","), " .-"); {
			case nonmagical.MatchString(text) && hasMundane && d.mundane == nil && !passing.MatchString(text):
				d.readMundane(text)
			case nonmagical.MatchString(text) || qualifier.MatchString(text):
				d.left = append(d.left, text)
			default:
				d.readWords(text, known)
			}
			items = items[count:]
		}
	}
	d.always = importer.Among(known, d.always)
	return d
}

// runOfOneProviso counts the items that belong together. In "piercing, and
// slashing from nonmagical, non-silvered weapons", the proviso covers them all.
func runOfOneProviso(items []string) int {
	const longest = 6
	count := 0
	for count < min(len(items), longest) && (hasPhysical(items[count]) || nonmagical.MatchString(items[count]) || metals.MatchString(items[count])) {
		count++
	}
	return max(count, 1)
}

func hasPhysical(text string) bool {
	return slices.ContainsFunc(rules.PhysicalTypes, func(kind string) bool { return strings.Contains(text, kind) })
}

func (d *defense) readMundane(text string) {
	d.mundane = &rules.Mundane{Types: importer.Among(rules.DamageTypes, importer.ASCIIWords(strings.ReplaceAll(text, "cold iron", ""))), Unless: []rules.Quality{rules.Magical}}
	if len(d.mundane.Types) == 0 {
		d.mundane.Types = rules.PhysicalTypes // "damage from nonmagical weapons"
	}
	if strings.Contains(text, "silver") {
		d.mundane.Unless = append(d.mundane.Unless, rules.Silvered)
	}
	if strings.Contains(text, "adamantine") {
		d.mundane.Unless = append(d.mundane.Unless, rules.Adamantine)
	}
	if exotic.MatchString(text) && !metals.MatchString(text) || strings.Contains(text, "iron") {
		d.left = append(d.left, text)
	}
}

// readWords keeps the words that it knows, whatever stands beside them.
func (d *defense) readWords(text string, known []string) {
	var strange []string
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,./|&", r) }) {
		if slices.Contains(known, word) {
			d.always = append(d.always, word)
		} else if !slices.Contains(fillers, word) {
			strange = append(strange, word)
		}
	}
	if strange != nil {
		d.left = append(d.left, strings.Join(strange, " "))
	}
}
