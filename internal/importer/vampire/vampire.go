// Package vampire reads a Vampire character that was exported from Foundry VTT
// or saved by Progeny.
package vampire

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/vampire"
)

// Game tells the two formats apart by their shapes.
var Game = importer.Game{
	Ruleset: "vampire",
	Formats: []string{
		`a Foundry VTT actor of the system wod5e, which has "system"`,
		`a Progeny character, which has "attributes", "maxHealth" and "bloodPotency"`,
	},
	Read: read,
}

func read(file importer.File, report *importer.Report) *importer.Combatant {
	r := sheetReader{Report: report, bounds: file.Bounds, sheet: rules.Sheet{Powers: []rules.Power{}, ActivePowers: []rules.Power{}, Ask: []string{}}}
	switch root := file.JSON; {
	case isFoundry(root):
		r.readFoundry(root)
	case isProgeny(root):
		r.readProgeny(root)
	default:
		return nil
	}
	return &importer.Combatant{Name: r.Name(file.JSON.At("name"), "Unnamed"), Sheet: r.sheet, Secret: isStorytellers(file.JSON)}
}

func countKeys(n *importer.Node, keys ...string) (count int) {
	for _, key := range keys {
		if n.At(key).Exists() {
			count++
		}
	}
	return count
}

// figureNames are the names of the sheet's figures, with case and
// punctuation taken out.
var figureNames = slices.Concat(physicalAttributes, skillNames[:],
	[]string{"hunger", "health", "willpower", "bloodpotency", "potence", "fortitude", "superficial", "aggravated"})

// refuseStrays refuses a figure that stands where the program keeps none,
// because passing over it would silently give the sheet another.
func (r *sheetReader) refuseStrays(n *importer.Node, program string, own ...string) {
	for _, child := range n.Children {
		if slices.Contains(figureNames, strings.ReplaceAll(strings.ToLower(child.Key), "_", "")) && !slices.Contains(own, child.Key) {
			r.Refusef(child.Pointer(), "is not where %s keeps this figure; export the character again, or post the sheet itself with add_combatant", program)
		}
	}
}

const (
	kindVampire = "vampire"
	kindMortal  = "mortal"
)
