package odds

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// position stands for all the states that no rule can tell apart.
type position struct{ *engine.State }

// positions gives equal states one position, and equal combatants one copy.
type positions struct {
	budget     *Budget
	byKey      map[string]*position
	combatants map[string]*engine.Combatant
	numbers    map[*engine.Combatant]int
	// key and part are buffers, for a state and for one combatant.
	key, part []byte
}

func newPositions(budget *Budget) *positions {
	return &positions{budget: budget, byKey: map[string]*position{}, combatants: map[string]*engine.Combatant{}, numbers: map[*engine.Combatant]int{}}
}

// Keys and positions cost steps too, which bounds the memory that they take.
const (
	keyBytesPerStep  = 400
	stepsPerPosition = 4
)

// of returns the position of a state, which it takes over. The numbers of holds
// and rounds do not tell states apart: a rule may ask only whether the round is
// the first, and whether a hold began in it.
func (ps *positions) of(s *engine.State) (*position, error) {
	key, encoded := appendBool(ps.key[:0], s.Round == 1), 0
	for i, c := range s.Combatants {
		if _, known := ps.numbers[c]; !known {
			s.Combatants[i] = ps.oneCopy(c)
			encoded += len(ps.part)
		}
		key = binary.AppendVarint(key, int64(ps.numbers[s.Combatants[i]]))
	}
	key = appendValue(key, reflect.ValueOf(&s.Marks))
	for _, hold := range s.Holds {
		timeless := *hold
		timeless.ID, timeless.StartedRound = 0, 0
		key = appendValue(appendBool(key, hold.StartedRound == s.Round), reflect.ValueOf(&timeless))
	}
	ps.key = key
	at, steps := ps.byKey[string(key)], (encoded+len(key))/keyBytesPerStep
	if at == nil {
		at, steps = &position{s}, steps+stepsPerPosition+len(s.Combatants)+len(s.Holds)
		ps.byKey[string(key)] = at
	}
	return at, ps.budget.spend(steps)
}

func (ps *positions) oneCopy(c *engine.Combatant) *engine.Combatant {
	ps.part = appendValue(ps.part[:0], reflect.ValueOf(c))
	if same := ps.combatants[string(ps.part)]; same != nil {
		return same
	}
	ps.combatants[string(ps.part)], ps.numbers[c] = c, len(ps.numbers)
	return c
}

// appendValue appends bytes that are the same for two values of a type only if
// they are deeply equal. JSON would serve, but take as long as the rules do.
func appendValue(key []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(key, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(key, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(key, math.Float64bits(v.Float()))
	case kind == reflect.Bool:
		return appendBool(key, v.Bool())
	case kind == reflect.String:
		return append(appendLength(key, v), v.String()...)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			key = appendValue(key, v.Field(i))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		key = appendLength(key, v)
		for i := range v.Len() {
			key = appendValue(key, v.Index(i))
		}
	case kind == reflect.Map:
		var entries [][]byte
		for entry := v.MapRange(); entry.Next(); {
			entries = append(entries, appendValue(appendValue(nil, entry.Key()), entry.Value()))
		}
		slices.SortFunc(entries, bytes.Compare)
		key = append(appendLength(key, v), slices.Concat(entries...)...)
	default: // a pointer, or an interface that holds one type in each game
		if key = appendBool(key, v.IsNil()); !v.IsNil() {
			key = appendValue(key, v.Elem())
		}
	}
	return key
}

func appendLength(key []byte, v reflect.Value) []byte {
	return binary.AppendVarint(key, int64(v.Len()))
}

func appendBool(key []byte, b bool) []byte {
	if b {
		return append(key, 1)
	}
	return append(key, 0)
}
