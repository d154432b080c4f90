// Package dnd5e reads a fifth-edition monster from its stat block.
//
// Pasted text and JSON both become a statBlock, in which the layout is gone.
// Its actions are then read phrase by phrase. A wrong figure is far worse than
// a missing one, so a phrase counts only if whatever governs it was understood
// too, and each sentence with anything left over is quoted in the notes.
package dnd5e

import (
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/beyond"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/foundry"
)

// Game reads stat blocks of either edition.
var Game = importer.Game{
	Ruleset: "dnd5e",
	Formats: []string{
		"the text of a fifth-edition stat block, with its Armor Class, Hit Points and ability scores",
		`a monster from dnd5eapi.co or Open5e, which has "hit_points" and "armor_class"`,
	},
	Read: read,
}

func read(file importer.File, r *importer.Report) *importer.Combatant {
	if character := beyond.Read(file, r); character != nil {
		return character
	}
	if actor := foundry.Open(file.JSON, r); actor != nil && !actor.IsMonster() {
		return &importer.Combatant{Name: r.Name(file.JSON.At("name"), "Unnamed"), Sheet: actor.Character(file.Bounds)}
	}
	var block *statBlock
	if file.JSON.Exists() {
		block = fromJSON(file.JSON, r)
	} else {
		block = fromText(file.Text, r)
	}
	if block == nil {
		return nil
	}
	return &importer.Combatant{Name: block.name, Sheet: block.sheet(file.Bounds, r), Secret: true}
}

// statBlock is a monster as it is printed, in plain text.
type statBlock struct {
	name    string
	kind    string // its size and type: "Large beast, unaligned"
	fields  map[field]string
	entries []entry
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
	legendaryActions section = "Legendary and lair actions"
	lore             section = "Description"
)
