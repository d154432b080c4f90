package perils

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

const (
	maxLine = 100
	maxRoll = 100
	// bookEnd is the last line that the book prints, on either side.
	bookEnd = 20
)

// figure matches a whole number, however a number format has dressed it.
const figure = `(\d{1,3})(?:[.,]0+)? ?%?`

var (
	linePattern  = regexp.MustCompile(`^(?:(-)|\+|±|\+/-)? ?(\d+)(?:[.,]0+)?$`)
	bandPattern  = regexp.MustCompile(`(?i)^([-+]? ?\d+) ?(to|through|\.\.+|-|,|/|&|and|or) ?([-+]? ?\d+)$`)
	endPattern   = regexp.MustCompile(`(?i)^([-+]? ?\d+) ?(?:(\+|(?:or|and|&) (?:more|higher|above|up|over))|(?:or|and|&) (?:less|lower|below|under))$`)
	nonePattern  = regexp.MustCompile(`(?i)^(?:-*|n/?a|none)$`)
	rollPattern  = regexp.MustCompile(`^\+?` + figure + `$`)
	rangePattern = regexp.MustCompile(`(?i)^` + figure + ` *(?:-+|to|\.\.) *` + figure + `$`)
	openPattern  = regexp.MustCompile(`^` + figure + `\+$`)
	datePattern  = regexp.MustCompile(strings.Join([]string{
		`^\d{1,4}[-./] ?\d{1,2}[-./]`, // 2026-05-14, 5/14/26, 14.05.
		`^\d{1,2}/\d{1,4}$`,           // 5/14
		`^\d{1,2}[-./ ]+\pL{3}`,       // 14-May, 14. Mai
		`^\pL{3,}[-./, ]+\d`,          // May-14, janv.-04
		`\d ?[月월]`,                    // 5月14日
		`^[2-7]\d{4}(?:[.,]0+)?$`,     // 46156, a date's serial number
	}, "|"))
)

// span is the rolls that a cell gives to one result.
type span struct {
	form      spanForm
	low, high int // low is known only for a range
}

type spanForm int

const (
	noRolls spanForm = iota
	highestRoll
	rangeOfRolls
)

// parseLines reads a line, or a band of them: "-2 to +2", "+15, +16", "+17 or more".
func parseLines(cell string) ([]int, error) {
	band, end := bandPattern.FindStringSubmatch(cell), endPattern.FindStringSubmatch(cell)
	first, err := parseLine(cell)
	last := first
	switch {
	case err == nil:
	case end != nil:
		first, err = parseLine(end[1])
		if end[2] != "" {
			last = max(first, bookEnd)
		} else {
			last = min(first, -bookEnd)
		}
	case band != nil:
		var errLast error
		first, err = parseLine(band[1])
		last, errLast = parseLine(band[3])
		isPair := slices.Contains([]string{",", "/", "&", "and", "or"}, strings.ToLower(band[2]))
		err = cmp.Or(err, errLast)
		if isPair && last != first+1 && last != first-1 {
			err = notALine(cell)
		}
	}
	if err != nil {
		return nil, err
	}
	var lines []int
	for line := min(first, last); line <= max(first, last); line++ {
		lines = append(lines, line)
	}
	return lines, nil
}

func parseLine(cell string) (int, error) {
	match := linePattern.FindStringSubmatch(cell)
	if cell == "" {
		return 0, errors.New("the line is missing; type one such as -3 or +3")
	}
	if match == nil {
		return 0, notALine(cell)
	}
	line, err := strconv.Atoi(match[1] + match[2])
	if err != nil || line < -maxLine || line > maxLine {
		return 0, fmt.Errorf("line %s is not from -%d to +%d", importer.Quote(cell), maxLine, maxLine)
	}
	return line, nil
}

func notALine(cell string) error {
	return fmt.Errorf("%s is not a line; type one such as +3, or a band such as -2 to +2", importer.Quote(cell))
}

func parseSpan(cell string) (span, error) {
	var s span
	if nonePattern.MatchString(cell) {
		return s, nil
	}
	if match := rollPattern.FindStringSubmatch(cell); match != nil {
		s = span{form: highestRoll, high: roll(match[1])}
	} else if match := rangePattern.FindStringSubmatch(cell); match != nil {
		s = span{form: rangeOfRolls, low: roll(match[1]), high: cmp.Or(roll(match[2]), maxRoll)} // no range ends at 0
	} else if match := openPattern.FindStringSubmatch(cell); match != nil {
		s = span{form: rangeOfRolls, low: roll(match[1]), high: maxRoll}
	}
	switch {
	case s.form == noRolls && datePattern.MatchString(cell):
		return span{}, fmt.Errorf("%s looks like a range that the spreadsheet turned into a date; "+
			"format the column as text and type it again, or type only the highest roll", importer.Quote(cell))
	case s.form == noRolls:
		return span{}, fmt.Errorf("%s is not a roll; type the highest roll (14), a range (05-14), or a dash for none", importer.Quote(cell))
	case max(s.low, s.high) > maxRoll:
		return span{}, fmt.Errorf("%s is over %d, the highest roll", importer.Quote(cell), maxRoll)
	case s.low > s.high:
		return span{}, fmt.Errorf("%s runs backwards, or was turned into a date; type the lowest roll first (00 is 100)", importer.Quote(cell))
	}
	return s, nil
}

// roll reads up to three digits as percentile dice show them.
func roll(digits string) int {
	if digits == "00" {
		return maxRoll
	}
	value, _ := strconv.Atoi(digits) // the patterns let only digits through
	return value
}

// follows checks that s starts right after the rolls that are already taken.
func (s span) follows(taken int) error {
	switch {
	case s.form == highestRoll && s.high == 0 && taken > 0:
		return fmt.Errorf("0 overlaps the rolls up to %d; type 100 if the spreadsheet shortened 00, or a dash for none", taken)
	case s.form == highestRoll && s.high < taken:
		return fmt.Errorf("%d overlaps the result before it, which goes up to %d; the figures may not fall from Deadly to Shield", s.high, taken)
	case s.form == rangeOfRolls && s.low > taken+1:
		return fmt.Errorf("%02d-%02d leaves a gap; the range should start at %02d", s.low, s.high, taken+1)
	case s.form == rangeOfRolls && s.low == 0:
		return fmt.Errorf("the range starts at 0, which is no roll; it should start at %02d", taken+1)
	case s.form == rangeOfRolls && s.low <= taken:
		return fmt.Errorf("%02d-%02d overlaps the result before it, which goes up to %02d", s.low, s.high, taken)
	default:
		return nil
	}
}
