package engine

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Command types that are known outside their own rules.
const (
	AnswerCommand    = "answer"
	UndoCommand      = "undo"
	EndCommand       = "end"
	RollCommand      = "roll"
	NextRoundCommand = "next_round"
)

// Command is one request to change a fight.
type Command struct {
	Type   string `json:"type"`
	Actor  string `json:"actor,omitempty"`
	Target string `json:"target,omitempty"`
	// From names one of the actor's holders.
	From  string `json:"from,omitempty"`
	Force bool   `json:"force,omitempty"`

	// Prompt, and at most one of Choice and Roll, make up an answer.
	Prompt string `json:"prompt,omitempty"`
	Choice string `json:"choice,omitempty"`
	Roll   *Entry `json:"roll,omitempty"`

	Inputs

	// Args is an object of the remaining fields, which the move reads.
	Args json.RawMessage `json:"-"`
}

// Inputs are what a command brings ahead of being asked.
type Inputs struct {
	Choices   Keyed[string] `json:"choices,omitempty"`
	Dice      Keyed[Entry]  `json:"dice,omitempty"`
	Modifiers Keyed[int]    `json:"modifiers,omitempty"`
}

// Key identifies an input within a command, together with its kind.
type Key struct {
	Combatant, Name string
}

// Keyed holds values by combatant id and then by name.
type Keyed[V any] map[string]map[string]V

// Get returns the value at a key.
func (k Keyed[V]) Get(key Key) (V, bool) {
	value, ok := k[key.Combatant][key.Name]
	return value, ok
}

// Has reports whether there is a value at a key.
func (k Keyed[V]) Has(key Key) bool {
	_, ok := k.Get(key)
	return ok
}

// Set stores a value.
func (k *Keyed[V]) Set(key Key, value V) {
	if *k == nil {
		*k = Keyed[V]{}
	}
	if (*k)[key.Combatant] == nil {
		(*k)[key.Combatant] = map[string]V{}
	}
	(*k)[key.Combatant][key.Name] = value
}

// Keys returns every key, sorted.
func (k Keyed[V]) Keys() []Key {
	var keys []Key
	for _, combatant := range k.ids() {
		for _, name := range slices.Sorted(maps.Keys(k[combatant])) {
			keys = append(keys, Key{combatant, name})
		}
	}
	return keys
}

func (k Keyed[V]) ids() []string { return slices.Sorted(maps.Keys(k)) }

func (k Keyed[V]) clone() Keyed[V] {
	copied := maps.Clone(k)
	for combatant, values := range copied {
		copied[combatant] = maps.Clone(values)
	}
	return copied
}

// plainCommand is a Command without its JSON methods.
type plainCommand Command

// UnmarshalJSON reads a flat object, keeping the move's own fields in Args.
func (c *Command) UnmarshalJSON(doc []byte) error {
	args, err := jsondoc.Unflatten(doc, (*plainCommand)(c))
	maps.DeleteFunc(args, func(_ string, value json.RawMessage) bool { return jsondoc.IsNull(value) })
	c.Args = args.Encode()
	return err
}

// MarshalJSON writes the flat object that UnmarshalJSON reads.
func (c Command) MarshalJSON() ([]byte, error) { return jsondoc.Flatten(plainCommand(c), c.Args) }
