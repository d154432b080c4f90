// Package beyond reads a character as D&D Beyond's character service gives it.
// The file has no totals: each is a base figure and the modifiers that name it.
package beyond

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// character is a sheet on its way out of the file.
type character struct {
	player.Character
	*importer.Report
	root        *importer.Node
	level       int
	martialArts player.Term                // its die
	granted     map[string]classFeature    // by id
	modifiers   map[string][]modifier      // by "type:subType"
	edits       map[editKey]*importer.Node // made by hand
}

// classFeature is a feature that the character has reached.
type classFeature struct {
	class, node *importer.Node
}

// Read returns nil if the document is not such a character.
func Read(file importer.File, r *importer.Report) *importer.Combatant {
	root := file.JSON.At("data").Or(file.JSON.At("character")).Or(file.JSON)
	if file.JSON.At("success").Word() == "false" {
		r.Refusef("", "the file is D&D Beyond's refusal, %s; make the character public, and save its JSON again", importer.Quote(file.JSON.At("message").Text))
		return &importer.Combatant{}
	}
	if !root.At("baseHitPoints").Exists() || !root.At("stats").IsList() {
		return nil
	}
	c := &character{Character: player.Character{Sheet: rules.NewSheet()}, Report: r, root: root}
	c.readFeats()
	c.gatherModifiers()
	c.gatherEdits()
	c.readScores()
	c.readSaves()
	c.Athletics, c.Acrobatics = new(c.skill(athletics)), new(c.skill(acrobatics))
	c.readHitPoints()
	c.readWounds()
	c.readArmorClass()
	c.readSizeAndSpeed()
	c.readDefenses()
	c.readWeapons()
	return &importer.Combatant{Name: r.Name(root.At("name"), "Unnamed"), Sheet: c.Finish(file.Bounds, r)}
}

func nameOf(n *importer.Node) string { return n.At("definition", "name").Text }

// readFeats goes by level, since a class lists the features that are still to come too.
func (c *character) readFeats() {
	c.granted = map[string]classFeature{}
	reached := func(feature *importer.Node, level int) bool {
		return c.Whole(feature.At("definition", "requiredLevel")) <= level
	}
	for _, class := range c.root.At("classes").Children {
		level := c.Whole(class.At("level"))
		c.level += level
		if strings.EqualFold(nameOf(class), "fighter") {
			c.FighterLevel = level
		}
		for _, feature := range class.At("classFeatures").Children {
			if reached(feature, level) {
				c.granted[feature.At("definition", "id").Text] = classFeature{class, feature}
				c.Feats = append(c.Feats, nameOf(feature))
				if nameOf(feature) == "Martial Arts" {
					c.readMartialArts(feature)
				}
			}
		}
	}
	for _, list := range []*importer.Node{c.root.At("feats"), c.root.At("race", "racialTraits")} {
		for _, feat := range list.Children {
			if reached(feat, c.level) {
				c.Feats = append(c.Feats, nameOf(feat))
			}
		}
	}
	c.Proficiency = player.Proficiency(c.level)
}
