// Package dnd5e reads a fifth-edition monster from its stat block, and hands
// a player character to the package for the program that saved it.
//
// Pasted text and every saved format become a statBlock, in which the layout
// is gone. Each sentence of its actions is put into one standard spelling, and
// then read phrase by phrase. A wrong figure is far worse than a missing one,
// so a phrase counts only if whatever governs it was understood too, and each
// sentence with anything left over is quoted in the notes.
package dnd5e

import (
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/beyond"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/foundry"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Game reads monsters and player characters of either edition.
var Game = importer.Game{
	Ruleset: "dnd5e",
	Formats: []string{
		"the text of a fifth-edition stat block, with its Armor Class, Hit Points and ability scores",
		"a monster from Open5e, dnd5eapi.co, 5etools, Fantasy Statblocks or Improved Initiative",
		"a character from D&D Beyond",
		"a Foundry VTT actor of the system dnd5e",
	},
	Read: read,
}

func read(file importer.File, r *importer.Report) *importer.Combatant {
	if character := beyond.Read(file, r); character != nil {
		return character
	}
	var block *statBlock
	switch actor, yaml := foundry.Open(file.JSON, r), yamlIn(file.Text); {
	case actor != nil && !actor.IsMonster():
		return &importer.Combatant{Name: r.Name(file.JSON.At("name"), "Unnamed"), Sheet: actor.Character(file.Bounds)}
	case actor != nil:
		block = fromFoundry(actor, r.Name(file.JSON.At("name"), "Unnamed"))
	case file.JSON.Exists():
		block = fromSaved(file.JSON, r)
	case yaml != "":
		block = fromYAML(yaml, r)
	default:
		block = fromText(file.Text, r)
	}
	if block == nil {
		return nil
	}
	return &importer.Combatant{Name: block.name, Sheet: block.sheet(file.Bounds, r), Secret: !block.isCharacter}
}

// statBlock is a monster as it is printed, in plain text.
type statBlock struct {
	name   string
	kind   string // its size and type: "Large beast, unaligned"
	fields map[field]string
	// figures stand in for all fields but the speed, in a format that works them out.
	figures *rules.Sheet
	entries []entry
	// isCharacter is set for a player's, kept as a stat block.
	isCharacter bool
}

// field is a labelled figure or list at the head of a stat block.
type field int

const (
	otherField field = iota
	armorClass
	hitPoints
	speed
	abilityScores
	savingThrows
	skills
	vulnerabilities
	resistances
	immunities
	conditionImmunities
	challenge
	proficiency
	legendaryUses
)

// entry is a named paragraph: a trait, or an action of any kind.
type entry struct {
	section section
	name    string
	limit   string // what is in brackets after the name: "Recharge 5-6"
	text    string
}

// section is the heading that an entry stands under.
type section string

const (
	traits           section = "Traits"
	actions          section = "Actions"
	bonusActions     section = "Bonus actions"
	reactions        section = "Reactions"
	legendaryActions section = "Legendary actions"
	lairActions      section = "Lair or mythic actions"
	lore             section = "Description"
)
