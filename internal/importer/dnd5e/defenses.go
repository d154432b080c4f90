package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	listSeparator = pattern(`,? and |, ?`)
	physicalTypes = []string{"bludgeoning", "piercing", "slashing"}
)

// readDefenses reads resistances and the like. The 2024 layout has both kinds
// of immunity in one field.
func (b *statBlock) readDefenses(s *rules.Sheet, r *importer.Report) {
	s.Vulnerabilities = among(rules.DamageTypes, unconditional("vulnerability", b.fields[vulnerabilities], r))
	s.Resistances = among(rules.DamageTypes, unconditional("resistance", b.fields[resistances], r))
	immune := unconditional("immunity", b.fields[immunities]+";"+b.fields[conditionImmunities], r)
	s.Immunities, s.ConditionImmunities = among(rules.DamageTypes, immune), among(rules.ConditionImmunities, immune)
}

// unconditional returns the terms of a list that always apply, and notes the rest.
func unconditional(defense, list string, r *importer.Report) []string {
	var always, sometimes []string
	for part := range strings.SplitSeq(list, ";") {
		var items []string
		for _, item := range listSeparator.Split(strings.ToLower(part), -1) {
			item = strings.TrimSuffix(strings.Trim(item, " .-"), " damage")
			if item == "" || item == "none" || slices.Contains(rules.DamageTypes, item) || slices.Contains(allConditions, item) {
				items = append(items, item)
				continue
			}
			// In "piercing and slashing from nonmagical attacks", the proviso covers both.
			items = slices.DeleteFunc(items, func(item string) bool { return slices.Contains(physicalTypes, item) })
			sometimes = append(sometimes, cited(part))
			break
		}
		always = append(always, items...)
	}
	r.NoteList("This "+defense+" applies only sometimes, so it was left out", sometimes)
	return always
}

// among returns the words that are known, each once and in their own order.
func among(known, words []string) []string {
	kept := []string{}
	for _, word := range words {
		if slices.Contains(known, word) && !slices.Contains(kept, word) {
			kept = append(kept, word)
		}
	}
	return kept
}
