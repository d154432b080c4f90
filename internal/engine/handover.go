package engine

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A tabletop may keep a fight itself, and hand it over for one command at a time.

// Handover is what a game needs from one such call to the next.
type Handover struct {
	// Marks are kept on combatants and holds. The rest are dropped, since the
	// tabletop counts actions and movement itself.
	Marks []Mark
	// Resume, if set, marks the fight as the command presumes it to stand.
	Resume func(s *State, cmd Command)
}

// Kept is a fight as a tabletop keeps it.
type Kept struct {
	Options    json.RawMessage   `json:"options"`
	Round      int               `json:"round"`
	Combatants []json.RawMessage `json:"combatants"`
	Grapples   []jsondoc.Object  `json:"grapples"`
}

// Memory is what a kept combatant or hold has that clients are not shown.
type Memory struct {
	Marks Marks `json:"marks,omitempty"`
	// State is the part of a [HoldState] that is not among its fields. Every hold has one.
	State jsondoc.Object `json:"state,omitzero"`
}

// Remember returns what must come back with a combatant, or nil.
func (r *Ruleset) Remember(c *Combatant) *Memory {
	if marks := r.Handover.keep(c.Marks); marks != nil {
		return &Memory{Marks: marks}
	}
	return nil
}

func (h Handover) keep(all Marks) (kept Marks) {
	for _, each := range all {
		if slices.Contains(h.Marks, each.mark.plain()) {
			kept = append(kept, each)
		}
	}
	return kept
}

// TakeOver returns the state in which a command finds a kept fight, which fits the
// contract. The command may be zero.
func (r Referee) TakeOver(kept Kept, cmd Command) (*State, error) {
	s, err := r.Start(Draft{Options: kept.Options, Combatants: kept.Combatants})
	if err != nil {
		return nil, err
	}
	for i, doc := range kept.Combatants {
		if s.Combatants[i], err = r.recall(s, s.Combatants[i], doc); err != nil {
			return nil, fault.Under(item("/combatants", i), err)
		}
	}
	// A hold may be by an attack that an effect gives, and an effect may need a hold.
	if s, err = r.withHolds(s, kept.Grapples); err != nil {
		return nil, err
	}
	for i, c := range s.Combatants {
		for j, e := range c.Effects {
			if err := r.checkLasting(s, c, e); err != nil {
				return nil, fault.Under(item(item("/combatants", i)+"/effects", j), err)
			}
		}
	}
	s.Round = cmp.Or(kept.Round, 1)
	if resume := r.Handover.Resume; resume != nil {
		resume(s, cmd)
	}
	return s, nil
}

// recall adds what a kept combatant has beyond a newcomer's fields.
func (r Referee) recall(s *State, c *Combatant, doc json.RawMessage) (*Combatant, error) {
	var in struct {
		Choices string            `json:"choices"`
		Effects []json.RawMessage `json:"effects"`
		Memory  Memory            `json:"memory"`
	}
	if json.Unmarshal(doc, &in) != nil || in.Memory.Marks.Check() != nil {
		return nil, errAlteredMemory
	}
	c.Choices, c.Character = cmp.Or(in.Choices, AutoChoices), nil
	c.Marks = r.Handover.keep(in.Memory.Marks).plus(c.Marks, 1)
	for i, doc := range in.Effects {
		e, err := r.newEffect(s, c, doc)
		if err == nil && c.Effect(e.ID) != nil {
			err = errEffectIDTaken
		}
		if err == nil {
			c.Effects = append(c.Effects, e)
			c, err = c.withOverlay()
		}
		if err != nil {
			return nil, fault.Under(item("/effects", i), err)
		}
	}
	return c, nil
}

var errAlteredMemory = fault.At("/memory", "this is not as the server wrote it; send it back unchanged, or leave it out")
