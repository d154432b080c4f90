package perils

import (
	"regexp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
)

var (
	// spacedCell is a heading or a figure. Some have spaces of their own: "-2 to +2", "Line (OCV - DCV)".
	spacedCell = regexp.MustCompile(`(?i)^[-+] \d+|(?:combat |table |\S+, )?\S+(?:(?: to | or )\S+| \([^()]*\)| %)*`)
	spacedDash = regexp.MustCompile(`(\d) - ([-+]?\d)`)
)

// findSpaced finds the table in text that was copied from a PDF, where
// only spaces are left between the columns.
func findSpaced(text string) (layout, error) {
	lines := importer.SplitLines(text)
	var best layout
	for i, line := range lines {
		if h := asHeader(importer.Row{Number: line.Number, Cells: spacedHeadings(line.Cell(0))}); h.found > best.header.found {
			best = layout{header: h, above: lines[:i], below: lines[i+1:]}
		}
	}
	// Fewer headings than this are only words in a sentence.
	if best.header.found < len(results) {
		return layout{}, nil
	}
	for i, line := range best.below {
		cells, err := spacedFigures(line, len(best.header.Cells))
		if err != nil {
			return layout{}, err
		}
		best.below[i].Cells = cells
	}
	return best, nil
}

// spacedHeadings keeps one "Hit" at most, since the others end headings such as "Shield Hit".
func spacedHeadings(line string) []string {
	words := spacedCell.FindAllString(importer.SingleSpaced(line), -1)
	own := -1 // the word that heads the column of normal hits
	for i, word := range words {
		if role, ok := roleOf(word); !ok || role != roleHit {
			continue
		}
		before, _ := roleOf(words[max(i-1, 0)])
		if !strings.EqualFold(word, "hit") {
			own = i
			break
		}
		if before != roleShield || own < 0 {
			own = i
		}
	}
	var headings []string
	for i, word := range words {
		if i == own || !strings.EqualFold(word, "hit") {
			headings = append(headings, word)
		}
	}
	if h := asHeader(importer.Row{Cells: headings}); h.columns[roleLine] == absent && slices.Contains(h.columns[:], 0) {
		return slices.Insert(headings, 0, "") // the corner is empty
	}
	return headings
}

// spacedFigures goes by their number to tell the dash of "05 - 14" from one that
// stands for no result. It returns no cells for a remark or a page number.
func spacedFigures(line importer.Row, columns int) ([]string, error) {
	text := importer.SingleSpaced(line.Cell(0))
	cells := spacedCell.FindAllString(text, -1)
	if len(cells) > columns {
		cells = spacedCell.FindAllString(spacedDash.ReplaceAllString(text, "$1-$2"), -1)
	}
	isRoll := func(cell string) bool { s, _ := parseSpan(cell); return s.form != noRolls }
	if len(cells) == columns {
		return cells, nil
	}
	if len(cells) < 2 || !isRoll(cells[1]) && !nonePattern.MatchString(cells[1]) {
		return nil, nil
	}
	return nil, fault.At("", "row %d has %d figures for %d columns, and spaces cannot show which is which; type a dash for each result that cannot occur, and no spaces within a range",
		line.Number, len(cells), columns)
}
