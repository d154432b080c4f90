package odds

import (
	"bytes"
	"encoding/binary"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// What a forecast's own work costs, beside the runs of rules.
const (
	bytesPerStep     = 500
	stepsPerPosition = 2
)

// position stands for all the states that no rule can tell apart.
type position struct {
	state *engine.State
	// after has, for each command that has been tried here, where it leads.
	after map[*step]*transition
}

// positions gives equal states one position, and equal combatants one copy.
type positions struct {
	budget     *Budget
	all        map[string]*position
	combatants map[string]*engine.Combatant
	numbers    map[*engine.Combatant]int
	key        []byte
	encoded    bytes.Buffer
}

func newPositions(budget *Budget) *positions {
	return &positions{budget: budget, all: map[string]*position{}, combatants: map[string]*engine.Combatant{}, numbers: map[*engine.Combatant]int{}}
}

// of returns the position of a state, which it takes over. States are equal if
// they would be stored alike, but for the numbers of holds and rounds: a rule may
// ask only whether the round is the first, and whether a hold began in it.
func (ps *positions) of(s *engine.State) (*position, error) {
	type holdKey struct {
		Holder, Held string
		New          bool
		State        engine.HoldState
		Marks        engine.Marks
	}
	rest := struct {
		First bool
		Marks engine.Marks
		Holds []holdKey
	}{First: s.Round == 1, Marks: s.Marks}
	for _, h := range s.Holds {
		rest.Holds = append(rest.Holds, holdKey{h.Holder, h.Held, h.StartedRound == s.Round, h.State, h.Marks})
	}
	ps.key = ps.key[:0]
	for i, c := range s.Combatants {
		c, err := ps.combatant(c)
		if err != nil {
			return nil, err
		}
		s.Combatants[i], ps.key = c, binary.AppendUvarint(ps.key, uint64(ps.numbers[c]))
	}
	encoded, err := ps.encode(&rest)
	if err != nil {
		return nil, err
	}
	ps.key = append(ps.key, encoded...)
	if known := ps.all[string(ps.key)]; known != nil {
		return known, nil
	}
	fresh := &position{state: s, after: map[*step]*transition{}}
	ps.all[string(ps.key)] = fresh
	return fresh, ps.budget.spend(stepsPerPosition + len(s.Combatants))
}

func (ps *positions) combatant(c *engine.Combatant) (*engine.Combatant, error) {
	if _, known := ps.numbers[c]; known {
		return c, nil
	}
	encoded, err := ps.encode(c)
	if same := ps.combatants[string(encoded)]; same != nil || err != nil {
		return same, err
	}
	ps.combatants[string(encoded)], ps.numbers[c] = c, len(ps.numbers)
	return c, nil
}

func (ps *positions) encode(v any) ([]byte, error) {
	ps.encoded.Reset()
	if err := json.NewEncoder(&ps.encoded).Encode(v); err != nil {
		return nil, err
	}
	return ps.encoded.Bytes(), ps.budget.spend(ps.encoded.Len() / bytesPerStep)
}
