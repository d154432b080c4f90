package importer

import (
	"bytes"
	"encoding/xml"
	"errors"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxUnzipped = 8 << 20
	maxSheets   = 20
	maxColumns  = 100
	// maxRowNumber stops the walk through a sheet whose empty rows are all formatted.
	maxRowNumber = 10 * MaxFilledRows

	// A small file can stand for a great deal: the library copies a text for
	// each cell that points to it, and fills in every cell left of the last.
	maxCellText   = 16 << 10
	maxCopiedText = 32 << 20
	maxSheetCells = MaxFilledRows * maxColumns
)

var errTooLarge = errors.New("it has too much in it")

// IsWorkbook reports whether a file is zipped, as .xlsx is.
func IsWorkbook(file []byte) bool { return bytes.HasPrefix(file, []byte(zipMagic)) }

// Worksheet is one sheet of a workbook, with its cells as they are shown.
type Worksheet struct {
	Name string
	Rows []Row
}

// ReadWorkbook returns the first sheets of an .xlsx file, each with up to one row over MaxFilledRows.
func ReadWorkbook(file []byte) ([]Worksheet, error) {
	sheets, err := worksheets(file)
	if err != nil {
		return nil, fault.At("", "the workbook cannot be read (%s); save it as .xlsx with only the table in it, or as CSV", Clip(err.Error(), 200))
	}
	return sheets, nil
}

func worksheets(file []byte) (sheets []Worksheet, err error) {
	// With both limits alike, nothing is ever unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	if hasTooMuchText(book) {
		return nil, errTooLarge
	}
	names := book.GetSheetList()
	if len(names) == 0 {
		return nil, errors.New("it is not in Excel's format")
	}
	for _, name := range names[:min(len(names), maxSheets)] {
		rows, err := filledRows(book, name)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, Worksheet{name, rows})
	}
	return sheets, nil
}

// hasTooMuchText supposes that every cell has the longest text of all.
func hasTooMuchText(book *excelize.File) bool {
	var cells, longest int64
	for _, part := range book.Pkg.Range {
		content, _ := part.([]byte)
		d := xml.NewDecoder(bytes.NewReader(content))
		d.CharsetReader = book.CharsetReader
		// Whatever is not XML, such as a picture, ends at once with an error.
		for token, err := d.Token(); err == nil; token, err = d.Token() {
			switch element, _ := token.(xml.StartElement); element.Name.Local {
			case "c":
				cells++
			case "si", "is": // a shared text, and a cell's own
				start := d.InputOffset()
				_ = d.Skip() // the next token has the error again
				longest = max(longest, d.InputOffset()-start)
			}
		}
	}
	return longest > maxCellText || cells*longest > maxCopiedText
}

func filledRows(book *excelize.File, sheet string) ([]Row, error) {
	walk, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	var rows []Row
	walked := 0
	for number := 1; number <= maxRowNumber && len(rows) <= MaxFilledRows && walk.Next(); number++ {
		cells, err := walk.Columns()
		if err != nil {
			return nil, err
		}
		if walked += len(cells); walked > maxSheetCells {
			return nil, errTooLarge
		}
		rows = appendFilled(rows, number, slices.Clone(cells[:min(len(cells), maxColumns)]))
	}
	return rows, walk.Close()
}
