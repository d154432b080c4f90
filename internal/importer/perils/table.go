// Package perils reads a Powers & Perils combat table that was typed into a
// spreadsheet, or copied from a page.
package perils

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
)

// CombatTable is an imported combat table, on rising lines.
type CombatTable struct {
	Lines []TableLine `json:"combat_table"`
	Notes []string    `json:"notes"`
}

// TableLine has the highest roll that gives each result on one line. A result
// that cannot occur has the figure of the one before it.
type TableLine struct {
	Line   int `json:"line"`
	Deadly int `json:"deadly"`
	Severe int `json:"severe"`
	Hit    int `json:"hit"`
	Shield int `json:"shield"`
}

// ReadCombatTable reads one that was saved or pasted. Its error is a *fault.Invalid
// whose details name rows and columns as the spreadsheet shows them.
func ReadCombatTable(file []byte) (CombatTable, error) {
	find := findInText
	if importer.IsWorkbook(file) {
		find = findInWorkbook
	}
	found, err := find(file)
	if err != nil {
		return CombatTable{}, err
	}
	h, above, below := found.header, found.above, found.below
	if h.found < 2 {
		return CombatTable{}, fault.At("", "no row names the columns of a Powers & Perils combat table; put Line, Deadly, Severe, Hit and Shield above the figures")
	}
	if len(above)+len(below) >= importer.MaxFilledRows {
		return CombatTable{}, fault.At("", "the sheet has over %d filled rows; a combat table has at most %d lines", importer.MaxFilledRows, 2*maxLine+1)
	}

	t := tableReader{header: h, rowOfLine: map[int]importer.Row{}}
	t.checkHeader()
	if err := t.Err(); err != nil {
		return CombatTable{}, err
	}
	for _, r := range above {
		t.skipped = append(t.skipped, strconv.Itoa(r.Number))
	}
	if found.sheet != "" {
		t.Notef("The table was read from the sheet %s.", importer.Quote(found.sheet))
	}
	t.findLastFigures(below)
	for _, r := range below {
		t.readRow(r)
	}
	if t.Err() == nil {
		t.checkLines()
	}
	if err := t.Err(); err != nil {
		return CombatTable{}, err
	}
	t.NoteList("Rows left out, as they are not lines of the table", t.skipped)
	t.NoteList("Columns left out", t.unusedColumns())
	t.NoteList("Empty columns, whose results can never occur", t.emptyColumns())
	t.NoteList("Rows with no result, where every roll misses", t.bare)
	t.NoteList("Single figures among ranges, each read as the highest roll", t.mixed)
	t.NoteList("Cells whose 0 was read as 00, which is 100", t.shortened)
	return CombatTable{Lines: t.lines, Notes: t.Notes()}, nil
}

type tableReader struct {
	importer.Report
	header    header
	lines     []TableLine
	rowOfLine map[int]importer.Row
	// lastFigure is the highest line on which a result stops short of 100.
	lastFigure map[role]int
	// The places that each note will list.
	skipped, bare, mixed, shortened []string
}

func (t *tableReader) refuseCell(r importer.Row, column int, format string, args ...any) {
	t.Refusef("", "%s: %s", t.header.place(r.Number, column), fmt.Sprintf(format, args...))
}

// swallowedRow matches a row of figures inside a cell.
var swallowedRow = regexp.MustCompile(`\n[-+ ]*\d+[,; ]+[-\d]+[,; ]+[-\d]`)

func (t *tableReader) readRow(r importer.Row) {
	if column := slices.IndexFunc(r.Cells, swallowedRow.MatchString); column >= 0 {
		t.refuseCell(r, column, `a " is never closed, so the cell takes in the rows below; remove it`)
		return
	}
	column := t.header.columns[roleLine]
	lines, err := parseLines(r.Cell(column))
	repeated := slices.IndexFunc(lines, func(line int) bool { return t.rowOfLine[line].Number > 0 })
	switch {
	case err != nil && !t.hasRolls(r):
		t.skipped = append(t.skipped, strconv.Itoa(r.Number))
	case err != nil:
		t.refuseCell(r, column, "%v", err)
	case repeated >= 0:
		t.refuseCell(r, column, "line %+d is in row %d too; keep one, or check their signs", lines[repeated], t.rowOfLine[lines[repeated]].Number)
	default:
		figures := t.readResults(r, lines[0])
		for _, line := range lines {
			figures.Line = line
			t.rowOfLine[line], t.lines = r, append(t.lines, figures)
		}
	}
}

func (t *tableReader) findLastFigures(rows []importer.Row) {
	t.lastFigure = map[role]int{}
	for _, r := range rows {
		lines, err := parseLines(r.Cell(t.header.columns[roleLine]))
		for _, result := range results {
			s, _ := parseSpan(r.Cell(t.header.columns[result]))
			if last, seen := t.lastFigure[result]; err == nil && s.high > 0 && s.high < maxRoll && (!seen || lines[0] > last) {
				t.lastFigure[result] = lines[0]
			}
		}
	}
}

// isShortened reports whether a 0 can only be the 00 that a spreadsheet has
// shortened: it follows other results, where its column has risen to its end.
func (t *tableReader) isShortened(s span, result role, line, taken int) bool {
	last, seen := t.lastFigure[result]
	return s == span{form: highestRoll} && taken > 0 && (taken == maxRoll || seen && line > last)
}

// hasRolls tells a line of the table from a remark or a repeated header.
func (t *tableReader) hasRolls(r importer.Row) bool {
	return slices.ContainsFunc(results[:], func(result role) bool {
		s, _ := parseSpan(r.Cell(t.header.columns[result]))
		return s.form != noRolls
	})
}

func (t *tableReader) readResults(r importer.Row, line int) TableLine {
	var (
		highest   [roleCount]int
		taken     int
		hasRanges bool
		wide      []string // single figures that stand for several rolls
		afterBad  bool     // the cell before is refused, so taken is unknown
	)
	for _, result := range results {
		column := t.header.columns[result]
		s, err := parseSpan(r.Cell(column))
		if t.isShortened(s, result, line, taken) {
			s.high, t.shortened = maxRoll, append(t.shortened, r.Address(column))
		}
		if err == nil && !afterBad {
			err = s.follows(taken)
		}
		if err != nil {
			t.refuseCell(r, column, "%v", err)
		}
		afterBad = err != nil || afterBad && s.form == noRolls
		hasRanges = hasRanges || s.form == rangeOfRolls
		if s.form == highestRoll && s.high > taken+1 {
			wide = append(wide, r.Address(column))
		}
		taken = cmp.Or(s.high, taken)
		highest[result] = taken
	}
	if !afterBad {
		t.checkMiss(r, taken)
	}
	if hasRanges {
		t.mixed = append(t.mixed, wide...)
	}
	if taken == 0 {
		t.bare = append(t.bare, strconv.Itoa(r.Number))
	}
	return TableLine{Deadly: highest[roleDeadly], Severe: highest[roleSevere], Hit: highest[roleHit], Shield: highest[roleShield]}
}

// checkMiss uses a range under Miss, which adds nothing to the table, to
// catch a slip in the figure before it.
func (t *tableReader) checkMiss(r importer.Row, taken int) {
	column := t.header.columns[roleMiss]
	if s, _ := parseSpan(r.Cell(column)); s.form == rangeOfRolls {
		if err := s.follows(taken); err != nil {
			t.refuseCell(r, column, "%v", err)
		}
	}
}

// checkLines sorts the lines and notes those that are missing between them.
func (t *tableReader) checkLines() {
	if len(t.lines) == 0 {
		t.Refusef("", "row %d: the header has no lines below it", t.header.Number)
	}
	slices.SortFunc(t.lines, func(a, b TableLine) int { return cmp.Compare(a.Line, b.Line) })
	var gaps []string
	for i := 1; i < len(t.lines); i++ {
		switch first, last := t.lines[i-1].Line+1, t.lines[i].Line-1; {
		case first == last:
			gaps = append(gaps, fmt.Sprintf("%+d", first))
		case first < last:
			gaps = append(gaps, fmt.Sprintf("%+d to %+d", first, last))
		}
	}
	t.NoteList("Lines with no row", gaps)
}

// unusedColumns names those that hold something on a line but give no figure.
func (t *tableReader) unusedColumns() []string {
	unused := map[int]bool{}
	for _, r := range t.rowOfLine {
		for column, cell := range r.Cells {
			if cell != "" && !slices.Contains(t.header.columns[:roleMiss], column) {
				unused[column] = true
			}
		}
	}
	var names []string
	for _, column := range slices.Sorted(maps.Keys(unused)) {
		name := importer.ColumnLetters(column)
		if heading := t.header.Cell(column); heading != "" {
			name += " " + importer.Quote(heading)
		}
		names = append(names, name)
	}
	return names
}

// emptyColumns names the results that have nothing on any line.
func (t *tableReader) emptyColumns() []string {
	rows := slices.Collect(maps.Values(t.rowOfLine))
	var names []string
	for _, result := range results {
		if !slices.ContainsFunc(rows, func(r importer.Row) bool { return r.Cell(t.header.columns[result]) != "" }) {
			names = append(names, roleNames[result])
		}
	}
	return names
}
