// Package format1 reads the first stored and archive formats, into today's types.
// It names what the first two games then had, so that nothing else need.
package format1

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// snapshot is a state, less the options and combatants that it shares with a base.
type snapshot struct {
	engine.Setup
	Round       int         `json:"round"`
	Ended       bool        `json:"ended"`
	ActionSpent bool        `json:"action_spent"`
	Order       []string    `json:"order"`
	Combatants  []combatant `json:"combatants"`
	Holds       []hold      `json:"holds"`
	LastHold    int         `json:"last_hold"`
}

type combatant struct {
	engine.Combatant
	HasAction bool `json:"has_action"`
}

type hold struct {
	ID           int    `json:"id"`
	Holder       string `json:"holder"`
	Held         string `json:"held"`
	StartedRound int    `json:"started_round"`
	holdState
	Marks   engine.Marks `json:"marks"`
	History engine.Marks `json:"history"`
}

type holdState struct {
	Control           int  `json:"control,omitempty"`
	HeldShapedControl bool `json:"held_shaped_control,omitempty"`
	Immobilized       bool `json:"immobilized,omitempty"`
	Bitten            bool `json:"bitten,omitempty"`
}

func fightMarks(actionSpent bool) engine.Marks {
	if actionSpent {
		return engine.Marked("actions")
	}
	return nil
}

func combatantMarks(marks engine.Marks, hasAction bool) engine.Marks {
	if !hasAction {
		marks.Add("no_action", 1)
	}
	return marks
}

func (c combatant) upgrade() *engine.Combatant {
	c.Marks = combatantMarks(c.Marks, c.HasAction)
	return &c.Combatant
}

func upgradeHolds(r *engine.Ruleset, old []hold) (holds []*engine.Hold, err error) {
	for _, h := range old {
		h.Bitten = h.History.Has("bitten")
		doc, _ := jsondoc.Encode(h.holdState) // a plain struct
		state, err := r.Holds.Read(doc)
		if err != nil {
			return nil, fmt.Errorf("hold %d has a field of another game's", h.ID)
		}
		holds = append(holds, &engine.Hold{ID: h.ID, Holder: h.Holder, Held: h.Held, StartedRound: h.StartedRound, State: state, Marks: h.Marks})
	}
	return holds, nil
}

func (old snapshot) restore(r *engine.Ruleset, base *engine.State) (s *engine.State, err error) {
	s = &engine.State{Setup: old.Setup, Round: old.Round, Ended: old.Ended, Marks: fightMarks(old.ActionSpent), LastHold: old.LastHold}
	if s.Options == nil {
		s.Options = base.Options
	}
	for _, id := range old.Order {
		c := base.Combatant(id)
		if i := slices.IndexFunc(old.Combatants, func(c combatant) bool { return c.ID == id }); i >= 0 {
			c = old.Combatants[i].upgrade()
		}
		s.Combatants = append(s.Combatants, c)
	}
	if s.Holds, err = upgradeHolds(r, old.Holds); err != nil {
		return nil, err
	}
	return s, s.Ready()
}

// Start is where an encounter's counts stood when a command arrived. Its Type is
// "import" if that was before an import.
type Start struct {
	Type     string `json:"type"`
	Version  int    `json:"version"`
	LastSeq  int    `json:"last_seq"`
	LastRoll int    `json:"last_roll"`
}

// Stored is an encounter's state.
type Stored struct {
	engine.Position
	// Books has today's form.
	Books json.RawMessage
	// Start and Ruled are those of the waiting command, if there is one.
	Start Start
	Ruled []string
}

// ReadStored reads the state of an encounter at a version.
func ReadStored(r *engine.Ruleset, doc []byte, options engine.Options, version int) (Stored, error) {
	var old struct {
		Fight   snapshot        `json:"fight"`
		Books   json.RawMessage `json:"books"`
		Waiting *struct {
			Start   Start           `json:"start"`
			Ruled   []string        `json:"ruled"`
			Pending *engine.Waiting `json:"pending"`
			Before  snapshot        `json:"before"`
		} `json:"waiting"`
	}
	if err := r.Decode(doc, &old); err != nil {
		return Stored{}, err
	}
	state, err := old.Fight.restore(r, &engine.State{Setup: engine.Setup{Options: options}})
	stored := Stored{Position: engine.Position{State: state}, Books: old.Books}
	if err != nil || old.Waiting == nil {
		return stored, err
	}
	before, err := old.Waiting.Before.restore(r, state)
	if err != nil || old.Waiting.Pending == nil {
		return stored, errors.Join(err, errors.New("the waiting command cannot be read"))
	}
	w := old.Waiting.Pending
	complete(w, before, state, numbers(old.Waiting.Start.Version, version))
	stored.Waiting, stored.Start, stored.Ruled = []*engine.Waiting{w}, old.Waiting.Start, old.Waiting.Ruled
	return stored, nil
}

// complete adds what follows from the state that a waiting command started in.
// Such a command was sent as one that claims everyone.
func complete(w *engine.Waiting, before, now *engine.State, steps []int) {
	w.Ledger.Holds = numbers(before.LastHold, now.LastHold)
	w.Trace = engine.Trace{Type: w.Command.Type, Steps: steps, Diff: now.DiffFrom(before), Holds: w.Ledger.Holds}
	w.Claim = engine.Claim{IDs: now.IDs(), Everyone: true}
}

// ReadUndoPoint reads the undo point of the command that led to now.
func ReadUndoPoint(r *engine.Ruleset, doc []byte, now *engine.State) (engine.Trace, Start, error) {
	type span struct {
		After int `json:"after"`
		Last  int `json:"last"`
	}
	var old struct {
		Type   string          `json:"type"`
		Wrote  map[string]span `json:"wrote"`
		Before snapshot        `json:"before"`
	}
	if err := r.Decode(doc, &old); err != nil {
		return engine.Trace{}, Start{}, err
	}
	before, err := old.Before.restore(r, now)
	if err != nil {
		return engine.Trace{}, Start{}, err
	}
	versions, holds := old.Wrote["versions"], old.Wrote["grapples"]
	trace := engine.Trace{Type: old.Type, Steps: numbers(versions.After, versions.Last), Diff: now.DiffFrom(before), Holds: numbers(holds.After, holds.Last)}
	return trace, Start{LastSeq: old.Wrote["seqs"].After, LastRoll: old.Wrote["rolls"].After}, nil
}

func numbers(after, last int) (all []int) {
	for n := after + 1; n <= last; n++ {
		all = append(all, n)
	}
	return all
}
