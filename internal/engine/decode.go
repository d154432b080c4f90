package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
)

// Decode reads the JSON of anything that has sheets, options or holds in it,
// which only their game can read. Call [State.Ready] on a state that it has read.
func (r *Ruleset) Decode(doc []byte, into any) error {
	return jsonv2.Unmarshal(doc, into, jsonv2.WithUnmarshalers(jsonv2.JoinUnmarshalers(
		readBy(r.NewSheet), readBy(r.NewOptions), readBy(r.Holds.Read),
	)))
}

func readBy[T any](read func(json.RawMessage) (T, error)) *jsonv2.Unmarshalers {
	return jsonv2.UnmarshalFunc(func(doc []byte, into *T) (err error) {
		*into, err = read(doc)
		return err
	})
}

var errNullEntry = errors.New("a list has a null in it")

// Ready completes a state that has been read, and refuses one with a part missing.
func (s *State) Ready() error {
	if s.Options == nil {
		return errors.New("the options are missing")
	}
	if slices.Contains(s.Combatants, nil) || slices.Contains(s.Holds, nil) {
		return errNullEntry
	}
	for i, c := range s.Combatants {
		if c.Sheet == nil {
			return fmt.Errorf("the sheet of %s is missing", c.ID)
		}
		if c.lacksOverlay() {
			var err error
			if s.Combatants[i], err = c.withOverlay(); err != nil {
				return fmt.Errorf("an effect on %s cannot be read: %w", c.ID, err)
			}
		}
	}
	for _, hold := range s.Holds {
		if hold.State == nil || s.Combatant(hold.Holder) == nil || s.Combatant(hold.Held) == nil {
			return fmt.Errorf("a part of hold %d is missing", hold.ID)
		}
	}
	s.findNamesakes()
	return nil
}

// ReadHoldState is a [Holds.Read] for a state that is a plain struct.
func ReadHoldState[S HoldState](doc json.RawMessage) (HoldState, error) {
	var state S
	err := jsonv2.Unmarshal(doc, &state, jsonv2.RejectUnknownMembers(true))
	return state, err
}
