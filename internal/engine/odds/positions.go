package odds

import (
	"encoding/binary"
	"reflect"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// A position stands for all the states that no rule can tell apart. It is a row of
// numbers: that of a stance, and then that of each combatant's sheet.
//
// A stance is all of a state but the wounds. There are few stances, and most commands
// deal with one sheet's wounds at most, so they are worked out for few positions.
type position string

const numberSize = 4

func (at position) stance() int { return at.number(0) }

func (at position) sheet(who int) int { return at.number(1 + who) }

func (at position) number(i int) int {
	return int(binary.LittleEndian.Uint32([]byte(at[i*numberSize:][:numberSize])))
}

// part returns the bytes that hold the number of one sheet.
func (at position) part(who int) position { return at[(1+who)*numberSize:][:numberSize] }

func putNumber(row []byte, i, n int) {
	binary.LittleEndian.PutUint32(row[i*numberSize:], uint32(n)) //nolint:gosec // the budget allows far fewer
}

// numbered gives each distinct key a number, and keeps a value for it.
type numbered[V any] struct {
	numbers map[string]int
	values  []V
}

func (n *numbered[V]) of(key []byte, value func() V) (number int, isNew bool) {
	number, known := n.numbers[string(key)]
	if !known {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		number = len(n.values)
		n.numbers[string(key)], n.values = number, append(n.values, value())
	}
	return number, !known
}

// positions turns states into positions, and back.
type positions struct {
	keyWriter
	budget *Budget
	unhurt func(engine.Sheet) engine.Sheet

	stances numbered[*engine.State]
	sheets  numbered[sheet]
	// outlines are sheets without their wounds, and frames combatants without their sheets.
	outlines, frames numbered[struct{}]
	key              []byte
}

// sheet is that of its bearer.
type sheet struct {
	bearer  *engine.Combatant
	outline int
}

// identity is the numbers of a combatant's two parts.
type identity struct{ frame, sheet int }

// origin is a state whose combatants are known, and mostly shared by the next.
type origin struct {
	*engine.State
	identities []identity
}

func newPositions(budget *Budget, ruleset *engine.Ruleset) *positions {
	ps := &positions{keyWriter: keyWriter{map[list]int{}, map[string]int{}}, budget: budget, unhurt: ruleset.Tactics.Unhurt}
	if ps.unhurt == nil {
		ps.unhurt = func(s engine.Sheet) engine.Sheet { return s }
	}
	return ps
}

// Keys, stances and sheets cost steps too, which bounds the memory that they take.
const (
	keyBytesPerStep = 400
	stepsToKeep     = 4
)

// stateAt returns one of the states that a position stands for.
func (ps *positions) stateAt(at position) *engine.State {
	s := *ps.stances.values[at.stance()]
	s.Combatants = append([]*engine.Combatant(nil), s.Combatants...)
	for i, c := range s.Combatants {
		s.Combatants[i] = c.WithSheetOf(ps.sheets.values[at.sheet(i)].bearer)
	}
	return &s
}

func (ps *positions) origin(s *engine.State, at position) origin {
	from := origin{s, make([]identity, len(s.Combatants))}
	for i, c := range s.Combatants {
		from.identities[i] = identity{ps.frameOf(c), at.sheet(i)}
	}
	return from
}

// of returns the position of a state. The numbers of holds and rounds do not tell
// states apart: a rule may ask only whether the round is the first, and whether a
// hold began in it.
func (ps *positions) of(s *engine.State, from origin) (position, error) {
	row, key := make([]byte, (1+len(s.Combatants))*numberSize), appendBool(make([]byte, 0, 128), s.Round == 1)
	kept := len(ps.sheets.values) + len(ps.frames.values)
	for i, c := range s.Combatants {
		var id identity
		switch {
		case from.State == nil || c.Sheet != from.Combatants[i].Sheet || c.Current() != from.Combatants[i].Current():
			id = identity{ps.frameOf(c), ps.sheetOf(c)}
		case c != from.Combatants[i]:
			id = identity{ps.frameOf(c), from.identities[i].sheet}
		default:
			id = from.identities[i]
		}
		putNumber(row, 1+i, id.sheet)
		key = appendInt(appendInt(key, id.frame), ps.sheets.values[id.sheet].outline)
	}
	kept = len(ps.sheets.values) + len(ps.frames.values) - kept
	key = ps.appendValue(key, reflect.ValueOf(&s.Marks))
	for _, hold := range s.Holds {
		timeless := *hold
		timeless.ID, timeless.StartedRound = 0, 0
		key = ps.appendValue(appendBool(key, hold.StartedRound == s.Round), reflect.ValueOf(&timeless))
	}
	stance, isNew := ps.stances.of(key, func() *engine.State { return s })
	if isNew {
		kept += 1 + (len(s.Combatants)+len(s.Holds))/stepsToKeep
	}
	putNumber(row, 0, stance)
	return position(row), ps.budget.spend(kept*stepsToKeep + len(key)/keyBytesPerStep)
}

func (ps *positions) frameOf(c *engine.Combatant) int {
	ps.key = ps.appendValue(ps.key[:0], reflect.ValueOf(c.WithSheetOf(&engine.Combatant{})))
	number, _ := ps.frames.of(ps.key, nothing)
	return number
}

func (ps *positions) sheetOf(c *engine.Combatant) int {
	ps.key = ps.appendValue(ps.key[:0], reflect.ValueOf(c.Sheet))
	if covered := c.Current(); covered != c.Sheet {
		ps.key = ps.appendValue(ps.key, reflect.ValueOf(covered))
	}
	number, _ := ps.sheets.of(ps.key, func() sheet {
		key := ps.appendValue(nil, reflect.ValueOf(ps.unhurt(c.Sheet)))
		key = ps.appendValue(appendBool(appendBool(key, c.Sheet.Down()), c.Sheet.Dead()), reflect.ValueOf(c.Current().Conditions()))
		outline, _ := ps.outlines.of(key, nothing)
		return sheet{c, outline}
	})
	return number
}

func nothing() struct{} { return struct{}{} }
