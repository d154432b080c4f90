package dnd5e

import (
	"cmp"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// printSRDAPI prints a monster of dnd5eapi.co, or of Open5e's first API.
func printSRDAPI(m *importer.Node, p *printer) {
	printAPIHead(m, p)
	p.scores(func(name, _ string, _ int) *importer.Node { return m.At(name) })
	// Saves and skills have different names, so one list serves for both.
	bonuses := []string{paired(m.At("proficiencies")), paired(m.At("skills"))}
	for _, ability := range rules.Abilities {
		if save := m.At(string(ability) + "_save"); !save.Blank() {
			bonuses = append(bonuses, string(ability)+" "+printed(save))
		}
	}
	p.fields[savingThrows] = strings.Join(bonuses, ", ")
	p.fields[skills] = p.fields[savingThrows]
	p.fields[legendaryUses] = m.At("legendary_desc").Text
	p.defenses(func(key string) string { return listed(m.At(key)) })
	p.entryLists(m, entryList{"special_abilities", traits}, entryList{"actions", actions}, entryList{"bonus_actions", bonusActions},
		entryList{"reactions", reactions}, entryList{"legendary_actions", legendaryActions})
}

var actionTypes = map[string]section{
	"bonus_action": bonusActions, "reaction": reactions, "legendary_action": legendaryActions, "lair_action": lairActions,
}

// printOpen5e prints a creature of Open5e's second API.
func printOpen5e(m *importer.Node, p *printer) {
	printAPIHead(m, p)
	p.scores(func(name, _ string, _ int) *importer.Node { return m.At("ability_scores", name) })
	p.fields[savingThrows], p.fields[skills] = paired(m.At("saving_throws")), paired(m.At("skill_bonuses"))
	defenses := m.At("resistances_and_immunities").Or(m)
	p.defenses(func(key string) string { return cmp.Or(defenses.At(key+"_display").Text, listed(defenses.At(key))) })
	p.entryLists(m, entryList{"traits", traits})
	for _, n := range m.At("actions").Children {
		limit := usageOf(n)
		if cost := printed(n.At("legendary_action_cost")); number(cost) > 1 {
			limit = "Costs " + cost + " Actions"
		}
		p.entry(cmp.Or(actionTypes[n.At("action_type").Word()], actions), n.At("name").Text, limit, n.At("desc").Text)
	}
}

func printAPIHead(m *importer.Node, p *printer) {
	ac := m.At("armor_class")
	p.kind = named(m.At("size")) + " " + named(m.At("type"))
	p.fields[armorClass] = printed(ac)
	for _, n := range ac.Children {
		p.fields[armorClass] += printed(n.At("value").Or(n)) + " "
	}
	p.fields[hitPoints], p.fields[speed] = printed(m.At("hit_points")), speeds(m.At("speed"))
	p.fields[challenge] = printed(m.At("challenge_rating").Or(m.At("challenge_rating_decimal")))
	p.fields[proficiency] = printed(m.At("proficiency_bonus"))
}
