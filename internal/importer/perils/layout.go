package perils

import (
	"strings"
	"unicode"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
)

// layout is a header, and the rows above and below it.
type layout struct {
	header       header
	above, below []importer.Row
	sheet        string // its name, in a workbook of several
}

// consider takes the row that names the most columns, if that is more than before.
func (l *layout) consider(rows []importer.Row, sheet string) {
	for i, r := range rows {
		if h := asHeader(r); h.found > l.header.found {
			*l = layout{h, rows[:i], rows[i+1:], sheet}
		}
	}
}

func findInWorkbook(file []byte) (best layout, err error) {
	sheets, err := importer.ReadWorkbook(file)
	for _, sheet := range sheets {
		if len(sheets) == 1 {
			sheet.Name = ""
		}
		best.consider(sheet.Rows, sheet.Name)
	}
	return best, err
}

// findInText picks the separator that shows the most columns.
func findInText(file []byte) (best layout, err error) {
	text, separators, err := importer.SpreadsheetText(file)
	if err != nil {
		return layout{}, err
	}
	if !strings.Contains(text, "\n") && strings.ContainsAny(text, "0123456789") && strings.ContainsFunc(text, unicode.IsLetter) {
		return layout{}, fault.At("", "the whole file is one line; if you sent it with curl, use --data-binary @file, because -d drops line ends")
	}
	for _, separator := range separators {
		rows, err := importer.SplitRows(text, separator)
		if err != nil {
			return layout{}, err
		}
		best.consider(rows, "")
	}
	if best.header.found >= len(results) {
		return best, nil
	}
	if spaced, err := findSpaced(text); err != nil || spaced.header.found > 0 {
		return spaced, err
	}
	return best, nil
}
