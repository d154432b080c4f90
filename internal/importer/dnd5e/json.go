package dnd5e

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var entryLists = []struct {
	key     string
	section section
}{
	{"special_abilities", traits}, {"actions", actions}, {"bonus_actions", bonusActions},
	{"reactions", reactions}, {"legendary_actions", legendaryActions},
}

// fromJSON prints a monster of dnd5eapi.co, or of Open5e's first API, as a
// stat block. An action's figures come from its description, as the fields
// beside it have no holds. It returns nil for any other document.
func fromJSON(root *importer.Node, r *importer.Report) *statBlock {
	if !root.At("hit_points").Exists() || !root.At("armor_class").Exists() {
		return nil
	}
	if proseIn(root) > importer.MaxProse {
		r.Refusef("", "the monster has over %d KiB of text; send one at a time", importer.MaxProse>>10)
		return &statBlock{}
	}
	walk := root.At("speed", "walk")
	b := &statBlock{
		name: r.Name(root.At("name"), "Unnamed"),
		kind: printed(root.At("size")) + " " + printed(root.At("type")),
		fields: map[field]string{
			armorClass:          listed(root.At("armor_class"), "value"),
			hitPoints:           printed(root.At("hit_points")),
			speed:               cmp.Or(printed(walk), printed(root.At("speed")), "0"),
			vulnerabilities:     listed(root.At("damage_vulnerabilities"), "name"),
			resistances:         listed(root.At("damage_resistances"), "name"),
			immunities:          listed(root.At("damage_immunities"), "name"),
			conditionImmunities: listed(root.At("condition_immunities"), "name"),
			challenge:           printed(root.At("challenge_rating")),
			proficiency:         printed(root.At("proficiency_bonus")),
		},
	}
	var modes, bonuses []string
	for _, mode := range root.At("speed").Children {
		if mode != walk && mode.Key != "hover" {
			modes = append(modes, ", "+mode.Key+" "+printed(mode))
		}
	}
	b.fields[speed] += strings.Join(modes, "")
	for _, ability := range rules.Abilities {
		b.fields[abilityScores] += fmt.Sprintf("%s %s ", ability, printed(root.At(string(ability))))
		bonuses = append(bonuses, string(ability)+" "+printed(root.At(string(ability)+"_save")))
	}
	for _, p := range root.At("proficiencies").Children {
		bonuses = append(bonuses, printed(p.At("proficiency", "name"))+" "+printed(p.At("value")))
	}
	for _, skill := range root.At("skills").Children {
		bonuses = append(bonuses, skill.Key+" "+printed(skill))
	}
	// Saves and skills have different names, so one list serves for both.
	b.fields[savingThrows] = strings.Join(bonuses, ", ")
	b.fields[skills] = b.fields[savingThrows]

	for _, list := range entryLists {
		for _, n := range root.At(list.key).Children {
			b.entries = append(b.entries, entryFrom(n, list.section, r))
		}
	}
	return b
}

// proseIn is the length of all the keys and values in a document.
func proseIn(n *importer.Node) int {
	size := len(n.Key) + len(n.Text)
	for _, child := range n.Children {
		size += proseIn(child)
	}
	return size
}

// printed is a value as a stat block would have it, even if it was saved as 15.0.
func printed(n *importer.Node) string {
	return strings.TrimSuffix(norm.NFKC.String(n.Text), ".0")
}

// listed joins a list of words, or of objects that have one under a key.
func listed(n *importer.Node, key string) string {
	var items []string
	for _, item := range n.Children {
		items = append(items, printed(item.At(key).Or(item)))
	}
	return printed(n) + strings.Join(items, "; ")
}

var nameAndLimit = pattern(`^(.*?)` + brackets + `\.?$`)

func entryFrom(n *importer.Node, under section, r *importer.Report) entry {
	desc := n.At("desc")
	if utf8.RuneCountInString(desc.Text) >= importer.MaxText {
		r.Notef("Only the first %d characters of %s were read.", importer.MaxText, desc.Pointer())
	}
	name := nameAndLimit.FindStringSubmatch(importer.SingleSpaced(plain(n.At("name").Text)))
	usage := n.At("usage")
	return entry{
		section: under,
		name:    cmp.Or(importer.FitName(name[1]), "Attack"),
		limit:   cmp.Or(name[2], strings.TrimSpace(usage.At("times").Text+" "+usage.At("type").Text+" "+usage.At("min_value").Text)),
		text:    importer.SingleSpaced(plain(desc.Text)),
	}
}
