package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// notes tell whoever imports a monster what was left out. What will matter in
// play also stays on its sheet.
type notes struct {
	*importer.Report
	sheet *rules.Sheet
	room  int // for notes on the sheet
}

// keep puts a note on the sheet, if there is room.
func (n *notes) keep(text string) {
	if len(n.sheet.Notes) < n.room {
		n.sheet.Notes = append(n.sheet.Notes, noteLine(text))
	}
}

func (n *notes) keepEntry(e entry) {
	name := e.name
	if e.limit != "" {
		name += " (" + e.limit + ")"
	}
	if e.section != traits && e.section != actions {
		name = strings.TrimSuffix(string(e.section), "s") + ": " + name
	}
	n.keep(name + ". " + e.text)
}

func (n *notes) leaveList(heading string, items []string) {
	if len(items) > 0 {
		list := strings.Join(items, "; ")
		n.Notef("%s left to the table: %s.", heading, importer.Cite(list))
		n.keep(heading + ": " + list + ".")
	}
}

// noteLine fits text to a note of the sheet's.
func noteLine(text string) string { return importer.Shortened(importer.OneLine(text), 1000) }

func citedAll(sentences []string) string { return strings.Join(importer.CiteEach(sentences), " ") }
