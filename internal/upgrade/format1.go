package upgrade

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/encounter"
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
		state, err := r.Holds.Read(jsondoc.MustEncode(h.holdState))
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

// RollerName returns the name for a roll of format 1, which has none: its
// combatant's present one, unless that is gone or hidden.
func RollerName(s *engine.State, id string) string {
	if c := s.Combatant(id); c != nil && !c.Hidden {
		return c.Name
	}
	return id
}

// readFormat1 reads the state of an encounter at a version.
func readFormat1(r *engine.Ruleset, doc []byte, options engine.Options, version int) (stored encounter.StoredState, err error) {
	var old struct {
		Fight   snapshot        `json:"fight"`
		Books   encounter.Books `json:"books"`
		Waiting *struct {
			// Start is where the counts stood when the command arrived.
			Start struct {
				Type    string `json:"type"`
				Version int    `json:"version"`
				encounter.Since
			} `json:"start"`
			Ruled   []string       `json:"ruled"`
			Pending engine.Waiting `json:"pending"`
			Before  snapshot       `json:"before"`
		} `json:"waiting"`
	}
	if err := r.Decode(doc, &old); err != nil {
		return stored, err
	}
	state, err := old.Fight.restore(r, &engine.State{Setup: engine.Setup{Options: options}})
	if err != nil {
		return stored, err
	}
	stored.State, stored.Books = *state, old.Books
	if w := old.Waiting; w != nil {
		before, err := w.Before.restore(r, state)
		if err != nil {
			return stored, err
		}
		complete(&w.Pending, before, state, numbers(w.Start.Version, version))
		stored.Waiting = []*engine.Waiting{&w.Pending}
		stored.Books.Waits = map[int]encounter.Wait{w.Pending.ID(): {Since: w.Start.Since, Ruled: w.Ruled, Imported: w.Start.Type == encounter.ImportCommand}}
	}
	return stored, nil
}

// complete adds what follows from the state that a waiting command started in.
// Such a command was sent as one that claims everyone.
func complete(w *engine.Waiting, before, now *engine.State, steps []int) {
	w.Ledger.Holds = numbers(before.LastHold, now.LastHold)
	w.Trace = engine.Trace{Type: w.Command.Type, Steps: steps, Diff: now.DiffFrom(before), Holds: w.Ledger.Holds}
	w.Claim = engine.Claim{IDs: now.IDs(), Everyone: true}
}

// readFormat1UndoPoint reads the undo point of the command that led to now.
func readFormat1UndoPoint(r *engine.Ruleset, doc []byte, now *engine.State) (encounter.UndoPoint, error) {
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
		return encounter.UndoPoint{}, err
	}
	before, err := old.Before.restore(r, now)
	if err != nil {
		return encounter.UndoPoint{}, err
	}
	versions, holds := old.Wrote["versions"], old.Wrote["grapples"]
	trace := engine.Trace{Type: old.Type, Steps: numbers(versions.After, versions.Last), Diff: now.DiffFrom(before), Holds: numbers(holds.After, holds.Last)}
	return encounter.UndoPoint{Since: encounter.Since{LastSeq: old.Wrote["seqs"].After, LastRoll: old.Wrote["rolls"].After}, Trace: trace}, nil
}

func numbers(after, last int) (all []int) {
	for n := after + 1; n <= last; n++ {
		all = append(all, n)
	}
	return all
}
