package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

func printImprovedInitiative(m *importer.Node, p *printer) {
	p.kind, p.isCharacter = printed(m.At("Type")), m.At("Player").Word() == "player"
	p.fields[armorClass], p.fields[hitPoints], p.fields[speed] = printed(m.At("AC", "Value")), printed(m.At("HP", "Value")), paired(m.At("Speed"))
	p.fields[savingThrows], p.fields[skills], p.fields[challenge] = paired(m.At("Saves")), paired(m.At("Skills")), printed(m.At("Challenge"))
	p.scores(func(_, short string, _ int) *importer.Node { return m.At("Abilities", importer.Capitalized(short)) })
	p.defenses(func(key string) string {
		before, after, _ := strings.Cut(key, "_")
		// It splits a list at every comma, even within "piercing, and slashing from…".
		return paired(m.At(importer.Capitalized(before) + importer.Capitalized(after)))
	})
	p.entryLists(m, entryList{"Traits", traits}, entryList{"Actions", actions}, entryList{"BonusActions", bonusActions},
		entryList{"Reactions", reactions}, entryList{"LegendaryActions", legendaryActions}, entryList{"MythicActions", lairActions})
}
