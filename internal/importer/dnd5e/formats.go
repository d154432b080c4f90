package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// format is one program's way of saving a monster. It only prints a stat
// block: an action's figures always come from its text, since the fields that
// stand beside that have no holds.
type format struct {
	keys  []string // by which it is known
	print func(m *importer.Node, p *printer)
}

var formats = []format{
	{[]string{"hit_points", "ability_scores"}, printOpen5e},
	{[]string{"hit_points", "armor_class"}, printSRDAPI},
	{[]string{"hp", "stats"}, printFantasyStatblock},
	{[]string{"hp", "str"}, print5etools},
	{[]string{"_copy"}, print5etools},
	{[]string{"HP", "Abilities"}, printImprovedInitiative},
}

func formatOf(m *importer.Node) *format {
	for i, f := range formats {
		if !slices.ContainsFunc(f.keys, func(key string) bool { return !m.At(key).Exists() }) {
			return &formats[i]
		}
	}
	return nil
}

// monstersIn finds a monster that stands alone, or those of a page of results,
// a homebrew file or a backup.
func monstersIn(root *importer.Node) []*importer.Node {
	if formatOf(root) != nil {
		return []*importer.Node{root}
	}
	var monsters []*importer.Node
	for _, n := range root.At("results").Or(root.At("monster")).Or(root).Children {
		// Improved Initiative wraps the stat block of one that keeps its wounds between fights.
		if n = n.At("StatBlock").Or(n); formatOf(n) != nil {
			monsters = append(monsters, n)
		}
	}
	return monsters
}

// fromSaved returns nil for a document that is in none of the formats.
func fromSaved(root *importer.Node, r *importer.Report) *statBlock {
	monsters := monstersIn(root)
	if len(monsters) == 0 {
		return nil
	}
	m, p := monsters[0], &printer{&statBlock{fields: map[field]string{}}, r}
	if proseIn(m) > importer.MaxProse {
		r.Refusef("", "the monster has over %d KiB of text; send one at a time", importer.MaxProse>>10)
		return p.statBlock
	}
	if len(monsters) > 1 {
		r.Notef("The file has %d monsters, and only the first was read.", len(monsters))
	}
	p.name = r.Name(m.At("name").Or(m.At("Name")), "Unnamed")
	formatOf(m).print(m, p)
	if other, sign := importer.EditionOf(p.fields[armorClass] + " " + p.fields[savingThrows]); other != "" {
		r.Refusef("", "the monster has %s, which the fifth edition does not; send the text of its stat block", importer.Quote(sign))
	}
	return p.statBlock
}

// proseIn is the length of all the keys and values in a document.
func proseIn(n *importer.Node) int {
	size := len(n.Key) + len(n.Text)
	for _, child := range n.Children {
		size += proseIn(child)
	}
	return size
}
