// Package engine runs the rules of any grappling game.
//
// A rule is straight-line code that reaches the world through a [Play]: it
// rolls, asks and emits. When an input is missing the engine stops the rule and
// keeps a [Waiting]; on an answer it runs the rule again from the top and
// publishes only what is new. The same code, run once for every reading of its
// dice, gives exact odds. So a rule must be deterministic: no clock, no
// randomness of its own, no dependence on map order.
package engine

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// MaxCombatants bounds an encounter.
const MaxCombatants = 100

// State is a fight at one moment. Once the engine has returned a State it never
// changes it, and later states share the combatants that they did not touch.
//
// Its JSON is the one stored form, which [Ruleset.Decode] reads.
type State struct {
	Setup
	Round      int          `json:"round,omitempty"`
	Ended      bool         `json:"ended,omitempty"`
	Marks      Marks        `json:"marks,omitempty"`
	Combatants []*Combatant `json:"combatants,omitempty"`
	// Holds are the active holds, oldest first.
	Holds []*Hold `json:"holds,omitempty"`
	// LastHold is the highest hold id ever given.
	LastHold int `json:"last_hold,omitempty"`

	// places, if set, counts the combatants from 1. It is for a [Rehearsal] of a crowd,
	// whose roster never changes.
	places map[string]int
}

// Combatant is one fighter. Print it with %s, which tells namesakes apart.
type Combatant struct {
	ID         string  `json:"id"`
	Name       string  `json:"name,omitempty"`
	Sheet      Sheet   `json:"sheet,omitempty"`
	Initiative float64 `json:"initiative,omitempty"`
	Dice       string  `json:"dice,omitempty"`
	Choices    string  `json:"choices,omitempty"`
	// Defaults replace the rules' own, by the choice's name.
	Defaults map[string]string `json:"defaults,omitempty"`
	Team     *string           `json:"team,omitempty"`
	Secret   bool              `json:"secret,omitempty"`
	// Hidden combatants are secret, and absent for those who do not control them.
	Hidden bool `json:"hidden,omitempty"`
	// Character is the campaign's character that this is, if any.
	Character *string         `json:"character,omitempty"`
	Metadata  json.RawMessage `json:"metadata,omitempty"`
	Marks     Marks           `json:"marks,omitempty"`
	// Effects are oldest first.
	Effects []Effect `json:"effects,omitempty"`

	hasNamesake bool
	// These are nil unless an effect has a sheet. See [Combatant.Current].
	overlay *overlay
	covered Sheet
}

// Values of [Combatant.Dice] and [Combatant.Choices].
const (
	ServerDice  = "server"
	ManualDice  = "manual"
	AskChoices  = "ask"
	AutoChoices = "auto"
)

func (c *Combatant) String() string {
	if c.hasNamesake && c.Name != c.ID {
		return c.Name + " (" + c.ID + ")"
	}
	return c.Name
}

// SidesWith reports whether other is c itself, or on its team.
func (c *Combatant) SidesWith(other *Combatant) bool {
	return c == other || c.Team != nil && other.Team != nil && *c.Team == *other.Team
}

// Sheet is a ruleset's record of a combatant's stats and wounds.
//
// It is a pointer to a struct that encoding/json can read from its own JSON.
type Sheet interface {
	// Clone returns a copy that the rules may change freely.
	Clone() Sheet
	Down() bool
	Dead() bool
	// Conditions lists what follows from the sheet alone, such as "down".
	Conditions() []string
}

// Combatant returns the combatant with this id, or nil.
func (s *State) Combatant(id string) *Combatant {
	if i := s.indexOf(id); i >= 0 {
		return s.Combatants[i]
	}
	return nil
}

func (s *State) indexOf(id string) int {
	if s.places != nil {
		return s.places[id] - 1
	}
	return slices.IndexFunc(s.Combatants, func(c *Combatant) bool { return c.ID == id })
}

// IDs lists the combatants' ids.
func (s *State) IDs() []string { return pluck(s.Combatants, idOf) }

func idOf(c *Combatant) string { return c.ID }

// UnknownCombatant reports an id that nobody in the fight has.
func (s *State) UnknownCombatant(pointer, id string) error {
	if len(s.Combatants) == 0 {
		return fault.At(pointer, "there is no combatant %q: this encounter has none yet, so send add_combatant first", id)
	}
	return fault.At(pointer, "there is no combatant %q; use %s", id, either(s.IDs()))
}

// fork returns a state whose holds may be changed. Combatants stay shared
// until [Play.Combatant] hands one to a rule.
func (s *State) fork() *State {
	next := *s
	next.Combatants = slices.Clone(s.Combatants)
	next.Holds = make([]*Hold, len(s.Holds))
	for i, hold := range s.Holds {
		next.Holds[i] = new(*hold)
	}
	return &next
}

// findNamesakes follows any change to the roster or its names. A hidden
// combatant does not count as another's namesake, which would give it away.
func (s *State) findNamesakes() {
	inSight := make(map[string]int, len(s.Combatants))
	for _, c := range s.Combatants {
		if !c.Hidden {
			inSight[strings.ToLower(c.Name)]++
		}
	}
	for i, c := range s.Combatants {
		count := inSight[strings.ToLower(c.Name)]
		if has := count > 1 || count == 1 && c.Hidden; has != c.hasNamesake {
			s.Combatants[i] = new(*c)
			s.Combatants[i].hasNamesake = has
		}
	}
}
