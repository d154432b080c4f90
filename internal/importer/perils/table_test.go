package perils_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	"github.com/clinch-rpg/clinch/internal/importer/perils"
)

const (
	headerRow  = "Line,Deadly,Severe,Hit,Shield\n"
	cleanTable = headerRow + "-1,0,12,38,53\n0,4,14,40,40\n1,4,14,42,100\n"
	rangeTable = headerRow + "-1,-,01-12,13-38,39-53\n0,01-04,05-14,15-40,\n+1,1-4,5-14,15-42,43-00\n"
)

func TestTableAsReallySaved(t *testing.T) {
	want := []perils.TableLine{
		{Line: -1, Deadly: 0, Severe: 12, Hit: 38, Shield: 53},
		{Line: 0, Deadly: 4, Severe: 14, Hit: 40, Shield: 40},
		{Line: 1, Deadly: 4, Severe: 14, Hit: 42, Shield: 100},
	}
	with := func(table string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(table) }
	tests := []struct{ name, file, note string }{
		{"highest rolls", cleanTable, ""},
		{"ranges", rangeTable, ""},
		{"semicolons and CRLF", with(cleanTable, ",", ";", "\n", "\r\n"), ""},
		{"tabs and CR", with(rangeTable, ",", "\t", "\n", "\r"), ""},
		{"a mark and a sep line", "\ufeffsep=|\n" + with(cleanTable, ",", "|"), ""},
		{"UTF-16", importertest.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with(rangeTable, "-", "−"))), ""},
		{"Windows-1252", with(rangeTable, "-", "\x96", ",", "\xa0,"), ""},
		{"spaced em dashes", with(rangeTable, "-", "\u00a0— "), ""},
		{"decimals", with(cleanTable, ",", ";", "14", "14,0", "38", "38.00", "-1", "-1.0"), ""},
		{"the scientific format", with(cleanTable, "14", "1.40E+01", "-1", "-1E+00"), ""},
		{"cells guarded as text", with(rangeTable, "05-14", `="05-14"`, "01-12", "'01-12", "13-38", ` "13-38"`), ""},
		{"empty cells and rows", with(cleanTable, "\n", ",,\n\n,,,\n") + strings.Repeat(",,,,\r\n", 1<<20), ""},
		{"a title and a footer", "Combat; hit, miss\n\n" + cleanTable + "From the book, page 12\n", "table: 1, 7."},
		{"a repeated header", with(cleanTable, "\n0,", "\n"+headerRow+"0,"), "table: 3."},
		{"no heading in the corner", with(cleanTable, "Line", ""), "read from column A"},
		{"a figure among ranges", with(rangeTable, "13-38", "38"), "highest roll: D2."},
		{"a Normal column", with(cleanTable, "Hit", "Normal"), ""},
		{"Markdown", "| **Line** | Deadly | Severe | Hit | Shield |\n|:--|:-:|--:|---|---|\n" + with(rangeTable[len(headerRow):], ",", " | ", "\n", " |\n| ", "-1,", "| **-1** | "), ""},
		{"spaces", "Line Deadly Severe Hit Shield Hit\n" + with(cleanTable[len(headerRow):], ",", "  "), ""},
		{"a page of a PDF", "Table 4: Hit or Miss\nDeadly Hit Severe Hit Normal Hit Shield Hit\n– 1 — 01-12 13-38 39-53\n0 01-04 05-14 15-40 —\n+1 01 - 04 05 - 14 15 - 42 43 - 00\n37", "table: 1, 6."},
		{"00 shortened", with(cleanTable, "100", "0"), "read as 00, which is 100: E4."},
		{"00 shortened in a range", with(rangeTable, "43-00", "43-0"), ""},
		{"a workbook", workbook(t, cleanTable), `sheet "Combat"`},
		{"a workbook of ranges", workbook(t, rangeTable), `sheet "Combat"`},
		{"any order, and Miss", "MISS,Shield Hit,hit,Severe,deadly,line\n-,00,42,14,4,+1\n41-00,40,40,14,4,0\n54+,53,38,12,,-1", `A "MISS"`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := perils.ReadCombatTable([]byte(test.file))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got.Lines); diff != "" {
				t.Errorf("lines (-want +got):\n%s", diff)
			}
			if test.note == "" && len(got.Notes) > 0 {
				t.Errorf("notes %q, want none", got.Notes)
			}
			importertest.WantNote(t, got.Notes, test.note)
		})
	}
}

// workbook puts a table on the second sheet, with its figures as numbers.
func workbook(t *testing.T, table string) string {
	t.Helper()
	book := excelize.NewFile()
	importertest.Must(book.NewSheet("Combat"))
	for y, row := range strings.Split(table, "\n") {
		for x, cell := range strings.Split(row, ",") {
			var value any = cell
			if number, err := strconv.Atoi(cell); err == nil {
				value = number
			}
			if err := book.SetCellValue("Combat", importertest.Must(excelize.CoordinatesToCellName(x+2, y+3)), value); err != nil {
				t.Fatal(err)
			}
		}
	}
	return importertest.Must(book.WriteToBuffer()).String()
}

func TestASmallWorkbookThatStandsForTooMuchIsRefused(t *testing.T) {
	for name, fill := range map[string]func(book *excelize.File, row string) error{
		"one long text in every cell": func(book *excelize.File, row string) error {
			return book.SetSheetRow("Sheet1", "A"+row, new(slices.Repeat([]string{strings.Repeat("x", 15_000)}, 300)))
		},
		"a cell at the end of every row": func(book *excelize.File, row string) error { return book.SetCellInt("Sheet1", "XFD"+row, 1) },
	} {
		book := excelize.NewFile()
		for row := range 8 {
			if err := fill(book, strconv.Itoa(row+1)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := perils.ReadCombatTable(importertest.Must(book.WriteToBuffer()).Bytes()); err == nil || !strings.Contains(err.Error(), "too much") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestBandedLines(t *testing.T) {
	for band, want := range map[string][2]int{
		"-2 to +2": {-2, 2}, "-6–-3": {-6, -3}, "+7 to +3": {3, 7}, "3-7": {3, 7}, "+15, +16": {15, 16}, "+18 or more": {18, 20}, "-19 or less": {-20, -19},
	} {
		for _, separator := range []string{";", " "} {
			got, err := perils.ReadCombatTable([]byte(strings.NewReplacer(",", separator, "?", band).Replace(headerRow + "?,2,10,25,50")))
			if err != nil || len(got.Lines) != want[1]-want[0]+1 || got.Lines[0] != (perils.TableLine{Line: want[0], Deadly: 2, Severe: 10, Hit: 25, Shield: 50}) {
				t.Errorf("%q with %q gives %v, %v; want lines %v", band, separator, got.Lines, err, want)
			}
		}
	}
}

func TestMissingLinesAreNoted(t *testing.T) {
	got, err := perils.ReadCombatTable([]byte(cleanTable + "9,4,14,40,55\n3,4,14,40,55"))
	if err != nil || len(got.Lines) != 5 {
		t.Fatalf("got %v, %v", got, err)
	}
	importertest.WantNote(t, got.Notes, "Lines with no row: +2, +4 to +8.")
}

// wantOneMistake also checks that one slip does not set off further errors.
func wantOneMistake(t *testing.T, file, want string) {
	t.Helper()
	_, err := perils.ReadCombatTable([]byte(file))
	invalid, ok := errors.AsType[*fault.Invalid](err)
	if !ok || len(invalid.Fields) != 1 || !strings.Contains(invalid.Fields[0].Detail, want) {
		t.Errorf("%.80q gives %v, want only %q", file, err, want)
	}
}

func TestTablesRefused(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{headerRow + "0,01-04,06-14,15-40,41-55", "row 2, column C (Severe): 06-14 leaves a gap"},
		{headerRow + "0,02-04,05-14,15-40,41-55", "row 2, column B (Deadly): 02-04 leaves a gap"},
		{headerRow + "0,01-04,05-14,14-40,41-55", "column D (Hit): 14-40 overlaps"},
		{headerRow + "0,4,14,12,55", "column D (Hit): 12 overlaps"},
		{headerRow + "0,4,14,40,0", "shortened 00"},
		{headerRow + "0,4,14,40,0\n1,4,14,42,57", "shortened 00"},
		{cleanTable + "-3 to 0,4,14,40,55", "line -1 is in row 2 too"},
		{headerRow + "1/5,4,14,40,55", "is not a line"},
		{"Line Deadly Severe Hit Shield\n0 14 40 55", "row 2 has 4 figures for 5 columns"},
		{workbook(t, headerRow+"0,4,14,12,55"), "row 4, column E (Hit): 12 overlaps"},
		{headerRow + "0,0-4,14,40,55", "starts at 0"},
		{headerRow + "0,4,14-05,40,55", "backwards"},
		{headerRow + "0,4,14,40,101", "over 100"},
		{headerRow + "0,4,14.5,40,55", `"14.5" is not a roll`},
		{headerRow + "0,4¹,14,40,55", `"4¹" is not a roll`},
		{headerRow + "?3,4,14,40,55", `column A (Line): "?3" is not a line`},
		{headerRow + ",4,14,40,55", "the line is missing"},
		{headerRow + "101,4,14,40,55", "not from -100 to +100"},
		{cleanTable + "+1,4,14,40,55", "row 5, column A (Line): line +1 is in row 4 too"},
		{"Line,Deadly,Severe,Hit,Shield,Miss\n0,4,14,40,55,58-00", "column F (Miss): 58-100 leaves a gap"},
		{headerRow + "0,4,14,40,55,\"see below\n1,4,14,42,57", `row 2, column F: a " is never closed`},
		{"sep=,\n\"A title\nin two parts\"\n\n" + headerRow + "0,x,14,40,55", "row 4, column B"},
		{"Line,Deadly,Severe,Hit\n0,4,14,40", "row 1: no column is headed Shield"},
		{"Line,Deadly,Severe,Hit,Shield,hit\n", "column F (hit): column D has this heading too"},
		{headerRow, "no lines below"},
		{"Line,Deadly,Severe,Hit,Shield0,4,14,40,551,4,14,42,57", "--data-binary"},
		{"0,4,14,40,55", "no row names the columns"},
		{"", "no row names the columns"},
		{"PK\x03\x04", "workbook"},
		{"ab\x00cd", "not text"},
		{cleanTable + strings.Repeat("x\n", 1000), "over 1000 filled rows"},
		{strings.Repeat("x", 1<<20+1), "over 1 MiB"},
	} {
		wantOneMistake(t, test.file, test.want)
	}
}

func TestRangesTurnedIntoDates(t *testing.T) {
	for _, date := range []string{
		"14-May", "May-14", "May 14", "14. Mai", "janv.-04", "14.май", "5/14", "5/14/2026", "14.05.2026",
		"05-14-26", "2026-05-14", "2026-05-14 00:00:00", "5月14日", "46156",
	} {
		wantOneMistake(t, headerRow+"0,01-04,"+date+",15-40,41-55",
			`row 2, column C (Severe): "`+date+`" looks like a range that the spreadsheet turned into a date`)
	}
}

func TestLineWithNoResultIsNoted(t *testing.T) {
	table := importertest.Must(perils.ReadCombatTable([]byte(cleanTable + "2,,,,")))
	if got := table.Lines[3]; got != (perils.TableLine{Line: 2}) {
		t.Errorf("got %+v, want line 2 with no results", got)
	}
	importertest.WantNote(t, table.Notes, "every roll misses: 5.")
}

func TestEmptyColumnIsNoted(t *testing.T) {
	table := importertest.Must(perils.ReadCombatTable([]byte(headerRow + "0,-,14,40,\n1,-,14,42,")))
	importertest.WantNote(t, table.Notes, "can never occur: Shield.")
}
