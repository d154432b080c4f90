package perils

import (
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// result is what the combat table makes of a roll.
type result string

const (
	deadlyHit result = "deadly"
	severeHit result = "severe"
	normalHit result = "hit"
	shieldHit result = "shield"
	miss      result = "miss"
)

// resultIDs are the results as clients send them.
var resultIDs = []string{string(deadlyHit), string(severeHit), string(normalHit), string(shieldHit), string(miss)}

var damagingHits = []result{normalHit, severeHit, deadlyHit}

var resultWords = map[result]string{
	deadlyHit: "a deadly hit",
	severeHit: "a severe hit",
	normalHit: "a normal hit",
	shieldHit: "a shield hit",
	miss:      "a miss",
}

func (r result) String() string { return resultWords[r] }

// row gives the highest adjusted roll for each result, on one line.
type row struct {
	Line   int `json:"line"`
	Deadly int `json:"deadly"`
	Severe int `json:"severe"`
	Hit    int `json:"hit"`
	Shield int `json:"shield"`
	// StandIn is set on a row that is not the book's.
	StandIn bool `json:"stand_in,omitempty"`
}

func (r row) read(roll int) result {
	switch {
	case roll <= r.Deadly:
		return deadlyHit
	case roll <= r.Severe:
		return severeHit
	case roll <= r.Hit:
		return normalHit
	case roll <= r.Shield:
		return shieldHit
	}
	return miss
}

// combatTable has its rows in the order of their lines, and may have gaps.
type combatTable []row

// farthestLine is the contract's bound on a row's line, on both sides of 0.
const farthestLine = 100

func compareLine(r row, line int) int { return r.Line - line }

// newCombatTable sorts rows by line. Its errors point at them as they were sent.
func newCombatTable(rows []row) (combatTable, error) {
	table := combatTable{}
	for i, r := range rows {
		at, seen := slices.BinarySearchFunc(table, r.Line, compareLine)
		if seen {
			return nil, fault.At(cell(i, "line"), "line %d has two rows; keep one of them", r.Line)
		}
		if err := r.checkRising(i); err != nil {
			return nil, err
		}
		table = slices.Insert(table, at, r)
	}
	return table, nil
}

func (r row) checkRising(index int) error {
	columns := [...]string{"deadly", "severe", "hit", "shield"}
	figures := [...]int{r.Deadly, r.Severe, r.Hit, r.Shield}
	for i := 1; i < len(figures); i++ {
		if figures[i] < figures[i-1] {
			return fault.At(cell(index, columns[i]),
				"on line %d, %s is %d, below the %d for %s; each figure is the highest roll for its result, so it must be at least the one before",
				r.Line, columns[i], figures[i], figures[i-1], columns[i-1])
		}
	}
	return nil
}

func cell(index int, column string) string { return fault.Pointer(strconv.Itoa(index), column) }
