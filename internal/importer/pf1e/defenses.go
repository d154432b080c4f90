package pf1e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var (
	listItem   = pattern(`[,;]|\band\b`)
	resistance = pattern(`^(\pL+) (\d+)$`)
	reduction  = pattern(`^(\d+) ?/ ?([\pL, ]*)-?(.*)`)
	exceptions = pattern(`,|\b(?:and|or)\b`)
	// aboutDamage are the defensive abilities that change what a blow does.
	aboutDamage = pattern(`damage|hardness|fortification|incorporeal|split|ferocity|anatomy`)

	immunityNames = map[string]string{"critical hits": rules.CriticalHits, "nonlethal damage": rules.Nonlethal, "grapple": rules.Grappled, "grappling": rules.Grappled}
	// qualities are what a weapon can count as, besides its types of damage.
	qualities = slices.Concat([]string{"magic", "epic", "adamantine", "cold iron", "silver"}, alignments)
)

func (m *monster) readDefenses() {
	m.readImmunities()
	m.readResistances()
	m.readDamageReduction()
	m.leave("Weaknesses", split(m.fields[weaknesses], comma)...)
	_, healing, _ := strings.Cut(m.fields[hitPoints], ")")
	m.leave("Healing", split(healing, comma)...)
	m.leave("Defenses", slices.DeleteFunc(split(m.fields[defensiveAbilities], comma), func(item string) bool { return !aboutDamage.MatchString(item) })...)
}

func (m *monster) readImmunities() {
	var left []string
	for _, item := range split(m.fields[immunities], listItem) {
		switch {
		case slices.Contains(rules.Energies, item):
			m.addImmunity(item)
		case immunityNames[item] != "":
			m.addImmunity(immunityNames[item])
		default:
			left = append(left, item)
		}
	}
	m.leave("Immunities", left...)

	// These go with a type, whether or not its traits are printed.
	traits := m.fields[immunities] + " " + m.fields[defensiveAbilities]
	hasTraits := func(kinds ...string) bool {
		return m.is(kinds...) || slices.ContainsFunc(kinds, func(kind string) bool { return strings.Contains(traits, kind+" traits") })
	}
	if hasTraits("undead", "construct") {
		m.sheet.DiesAtZero = true
		m.addImmunity(rules.Nonlethal)
	}
	if hasTraits("ooze", "elemental", "swarm", "incorporeal") || strings.Contains(strings.ReplaceAll(traits, "amorphous anatomy", ""), "amorphous") {
		m.addImmunity(rules.CriticalHits)
	}
	if hasTraits("swarm", "incorporeal") {
		m.addImmunity(rules.Grappled)
		m.Notef("Like any swarm or incorporeal creature, it cannot be grappled.")
	}
}

func (m *monster) addImmunity(name string) {
	if !slices.Contains(m.sheet.Immunities, name) {
		m.sheet.Immunities = append(m.sheet.Immunities, name)
	}
}

func (m *monster) readResistances() {
	var left []string
	for _, item := range split(m.fields[resistances], listItem) {
		parts := resistance.FindStringSubmatch(strings.Trim(masked(item), " (_)"))
		if parts != nil && slices.Contains(rules.Energies, parts[1]) {
			m.sheet.Resistances = append(m.sheet.Resistances, rules.Resistance{Type: parts[1], Amount: number(parts[2])})
		}
		if parts == nil || parts[0] != item || !slices.Contains(rules.Energies, parts[1]) {
			left = append(left, item)
		}
	}
	m.leave("Resistances", left...)
}

func (m *monster) readDamageReduction() {
	printed := m.fields[damageReduction]
	parts := reduction.FindStringSubmatch(printed)
	if parts == nil {
		m.leave("Damage reduction", split(printed, comma)...)
		return
	}
	// Of "10/magic and 5/evil", the first is kept.
	joined := strings.TrimSuffix(strings.TrimRight(parts[2], ", "), " and")
	words := split(joined, exceptions)
	r := &rules.DamageReduction{
		Amount: number(parts[1]), Except: importer.Among(slices.Concat(qualities, rules.PhysicalTypes), words), NeedsAll: strings.Contains(joined, " and "),
	}
	m.sheet.DamageReduction = r
	if strings.Trim(parts[3], " .") != "" || len(r.Except) < len(words) || r.NeedsAll && strings.Contains(joined, " or ") {
		m.Notef("The sheet has only part of its damage reduction, %s", importer.Cite(printed))
	}
}
