package odds

import (
	"reflect"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// position stands for all the states that no rule can tell apart.
type position struct{ *engine.State }

// positions gives equal states one position, and equal combatants one copy.
type positions struct {
	keyWriter
	budget     *Budget
	byKey      map[string]*position
	combatants map[string]*engine.Combatant
	numbers    map[*engine.Combatant]int
	// key and part are buffers, for a state and for one combatant.
	key, part []byte
}

func newPositions(budget *Budget) *positions {
	return &positions{
		keyWriter: keyWriter{map[list]int{}, map[string]int{}}, budget: budget,
		byKey: map[string]*position{}, combatants: map[string]*engine.Combatant{}, numbers: map[*engine.Combatant]int{},
	}
}

// Keys and positions cost steps too, which bounds the memory that they take.
const (
	keyBytesPerStep  = 400
	stepsPerPosition = 2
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
		key = appendInt(key, ps.numbers[s.Combatants[i]])
	}
	key = ps.appendValue(key, reflect.ValueOf(&s.Marks))
	for _, hold := range s.Holds {
		timeless := *hold
		timeless.ID, timeless.StartedRound = 0, 0
		key = ps.appendValue(appendBool(key, hold.StartedRound == s.Round), reflect.ValueOf(&timeless))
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
	ps.part = ps.appendValue(ps.part[:0], reflect.ValueOf(c))
	if same := ps.combatants[string(ps.part)]; same != nil {
		return same
	}
	ps.combatants[string(ps.part)], ps.numbers[c] = c, len(ps.numbers)
	return c
}
