package perils

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// role is what a column of a combat table holds.
type role int

const (
	roleLine role = iota
	roleDeadly
	roleSevere
	roleHit
	roleShield
	roleMiss
	roleCount
)

var (
	roleNames = [roleCount]string{"Line", "Deadly", "Severe", "Hit", "Shield", "Miss"}
	// results are in the order of the rolls that give them.
	results  = [...]role{roleDeadly, roleSevere, roleHit, roleShield}
	headings = map[string]role{
		"line": roleLine, "lines": roleLine, "combatline": roleLine, "tableline": roleLine,
		"deadly": roleDeadly, "deadlyhit": roleDeadly,
		"severe": roleSevere, "severehit": roleSevere,
		"hit": roleHit, "normal": roleHit, "normalhit": roleHit,
		"shield": roleShield, "shieldhit": roleShield,
		"miss": roleMiss,
	}
)

const absent = -1

// header is the row that names the columns.
type header struct {
	importer.Row
	columns [roleCount]int // or absent
	found   int
}

func roleOf(heading string) (role, bool) {
	heading, _, _ = strings.Cut(strings.ToLower(heading), "(")
	r, ok := headings[strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, heading)]
	return r, ok
}

func asHeader(r importer.Row) header {
	h := header{Row: r}
	for i := range h.columns {
		h.columns[i] = absent
	}
	for column, cell := range r.Cells {
		if role, ok := roleOf(cell); ok && h.columns[role] == absent {
			h.columns[role] = column
			h.found++
		}
	}
	return h
}

// place names a cell by its row, its column and the column's heading.
func (h header) place(rowNumber, column int) string {
	place := fmt.Sprintf("row %d, column %s", rowNumber, importer.ColumnLetters(column))
	if heading := importer.SingleSpaced(h.Cell(column)); heading != "" {
		place += " (" + importer.Clip(heading, importer.MaxQuoted) + ")"
	}
	return place
}

// checkHeader makes sure that each column is named exactly once.
func (t *tableReader) checkHeader() {
	h := &t.header
	for column, cell := range h.Cells {
		if role, ok := roleOf(cell); ok && h.columns[role] != column {
			t.refuseCell(h.Row, column, "column %s has this heading too; keep one table, with each column once", importer.ColumnLetters(h.columns[role]))
		}
	}
	// The corner of a table often has no heading, or one of the typist's own.
	if h.columns[roleLine] == absent {
		first := slices.IndexFunc(h.Cells, func(cell string) bool { _, ok := roleOf(cell); return ok })
		if first > 0 {
			h.columns[roleLine] = first - 1
			t.Notef("No column is headed Line, so the lines were read from column %s.", importer.ColumnLetters(first-1))
		}
	}
	for role := range roleMiss {
		if h.columns[role] == absent {
			t.Refusef("", "row %d: no column is headed %s; a table needs Line, Deadly, Severe, Hit and Shield", h.Number, roleNames[role])
		}
	}
}
