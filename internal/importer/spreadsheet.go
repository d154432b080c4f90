package importer

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxSpreadsheet = 1 << 20
	// MaxFilledRows leaves room for titles and remarks around the longest table.
	MaxFilledRows = 1000
	// padding is what the empty rows at the end of a sheet are made of. A
	// spreadsheet can save a million of them.
	padding = ",;\t \r\n\x00"
)

// Row is a row of a spreadsheet that has something in it.
type Row struct {
	Number int // as the spreadsheet shows it
	Cells  []string
}

// Cell is empty for a column that the row does not have.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Address names a cell as a spreadsheet does: "B7".
func (r Row) Address(column int) string { return ColumnLetters(column) + strconv.Itoa(r.Number) }

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n")
	// Excel obeys a first line such as "sep=;", and does not count it as a row.
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?[,;\t ]*\n`)
)

// SpreadsheetText returns the text of a saved or pasted sheet, and the
// separators that it may use.
func SpreadsheetText(file []byte) (text, separators string, err error) {
	if len(bytes.TrimRight(file, padding)) > maxSpreadsheet {
		return "", "", fault.At("", "the file is over %d MiB; save only the sheet with the table, as CSV", maxSpreadsheet>>20)
	}
	decoded, _, err := toUTF8(file)
	if err != nil {
		return "", "", fault.At("", "%v; save the sheet as CSV", err)
	}
	text = lineEnds.Replace(string(bytes.TrimRight(decoded, padding)))
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		return text[len(match[0]):], match[1], nil
	}
	return text, ",;\t|", nil
}

// SplitRows returns the rows that are not empty, up to one over MaxFilledRows.
func SplitRows(text string, separator rune) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'

	var rows []Row
	breaksInCells := 0
	for len(rows) <= MaxFilledRows {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fault.At("", "the file cannot be read as CSV: %v", err)
		}
		line, _ := reader.FieldPos(0)
		number := line - breaksInCells
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		rows = appendFilled(rows, number, cells)
	}
	return rows, nil
}

// SplitLines is SplitRows with each line in one cell.
func SplitLines(text string) (rows []Row) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if rows = appendFilled(rows, number, []string{line}); len(rows) > MaxFilledRows {
			break
		}
	}
	return rows
}

// markdownRule is a cell of the row that Markdown has below a table's header.
var markdownRule = regexp.MustCompile(`^(?::-+:?|-+:|-{3,})$`)

func appendFilled(rows []Row, number int, cells []string) []Row {
	for i, cell := range cells {
		cells[i] = cleanCell(cell)
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !markdownRule.MatchString(cell) }) {
		return append(rows, Row{Number: number, Cells: cells})
	}
	return rows
}

// cleanCell makes all dashes and spaces plain, and takes off the ' or ="…"
// with which people stop a spreadsheet from converting a cell, and Markdown's emphasis.
func cleanCell(cell string) string {
	if cell == "" {
		return ""
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Dash, r) || r == '\u00ad':
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r) && r != '\n':
			return ' '
		default:
			return r
		}
	}, width.Fold.String(cell))
	const wrapping = " \n'\"‘’“”"
	plain = emphasis.ReplaceAllString(strings.TrimSpace(plain), "$1")
	return withoutExponent(strings.Trim(strings.TrimPrefix(strings.Trim(plain, wrapping), "="), wrapping))
}

var emphasis = regexp.MustCompile("^[*_`]+(.*?)[*_`]+$")

var scientific = regexp.MustCompile(`^[-+]?\d(?:[.,]\d+)?[eE]\+0\d$`)

// withoutExponent undoes the scientific number format: 1.40E+01 is 14.
func withoutExponent(cell string) string {
	if !scientific.MatchString(cell) {
		return cell
	}
	value, _ := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64) // the pattern is of a number
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// ColumnLetters names a column as a spreadsheet does: A to Z, then AA.
func ColumnLetters(column int) string {
	letter := string(rune('A' + column%26))
	if column < 26 {
		return letter
	}
	return ColumnLetters(column/26-1) + letter
}
