package dnd5e

import (
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/foundry"
)

var activations = map[string]section{
	"action": actions, "attack": actions, "bonus": bonusActions, "reaction": reactions,
	"legendary": legendaryActions, "lair": lairActions, "mythic": lairActions,
}

func fromFoundry(actor *foundry.Actor, name string) *statBlock {
	m := actor.Monster()
	b := &statBlock{name: name, kind: m.Type, figures: m.Figures}
	b.fields = map[field]string{speed: strings.Join(append([]string{strconv.Itoa(m.Figures.Speed)}, m.Speeds...), ", ")}
	for _, f := range m.Features {
		under, acts := activations[f.Activation]
		if !acts {
			under = traits
		}
		b.entries = append(b.entries, printedEntry(under, f.Name, f.Limit, f.HTML))
	}
	return b
}
