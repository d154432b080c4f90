// Package pf1e reads a monster or an NPC of Pathfinder's first edition from the
// text of its stat block.
//
// The layout is fixed, so the text is cut at its labels, and each field has a
// small grammar of its own. What does not fit one is quoted in the notes.
package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

// Game reads stat blocks.
var Game = importer.Game{
	Ruleset: "pf1e",
	Formats: []string{"the text of a stat block of Pathfinder's first edition, from its name to its CMB and CMD"},
	Read:    read,
}

// monster is a sheet on its way out of a stat block.
type monster struct {
	statBlock
	*importer.Report
	sheet *rules.Sheet
}

func read(file importer.File, r *importer.Report) *importer.Combatant {
	text := importer.Plain(file.Text)
	if edition, _ := importer.EditionOf(text); edition != importer.Pathfinder {
		return nil
	}
	m := &monster{readLayout(text, r), r, rules.NewSheet()}
	m.readFigures()
	m.readDefenses()
	m.readAttacks(file.Bounds.Max("attacks"))
	m.readSpecialAttacks()
	m.readManeuvers()
	m.noteWhatBearsOnHolds()
	r.RefuseUnfit(m.sheet.Complete())
	return &importer.Combatant{Name: m.name, Sheet: m.sheet, Secret: true}
}

// leave quotes whatever the sheet lacks of something.
func (m *monster) leave(subject string, words ...string) {
	m.NoteList(subject+", left to the table", importer.CiteEach(words))
}
