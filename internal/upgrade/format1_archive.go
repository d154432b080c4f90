package upgrade

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// HasOldState reports whether an archive of this format needs [ReadOldState].
func HasOldState(format int) bool { return format == 1 }

// OldState is what an old archive has beside the fight itself.
type OldState struct {
	EverSecret []string
	// Waiting is nil if no command waits. Ruled points to the game master's entries for it.
	Waiting *engine.Waiting
	Ruled   []string
}

// ReadOldState completes s, which has an archive's setup and combatants. The two functions
// decode the archive's encounter and its state.
func ReadOldState(referee engine.Referee, s *engine.State, commands []encounter.CommandRecord, decodeView, decodeState func(into any) error) (OldState, error) {
	var view archivedView
	var old archivedState
	if err := cmp.Or(decodeView(&view), decodeState(&old)); err != nil {
		return OldState{}, err
	}
	if err := old.addTo(referee.Ruleset, s, view); err != nil {
		return OldState{}, err
	}
	if err := referee.CheckHolds(s); err != nil {
		return OldState{}, fault.Under("/encounter/grapples", err)
	}
	waiting, err := old.waitingIn(referee.Ruleset, s, commands)
	return OldState{old.EverSecret, waiting, old.Ruled}, err
}

// archivedView is what the encounter of a format 1 archive has that later ones keep in their state.
type archivedView struct {
	Combatants []struct {
		HasAction bool `json:"has_action"`
	} `json:"combatants"`
	Grapples []hold `json:"grapples"`
}

// archivedState is the state of a format 1 archive.
type archivedState struct {
	ActionSpent bool                    `json:"action_spent"`
	Marks       map[string]engine.Marks `json:"marks"`
	Holds       map[int]hold            `json:"holds"`
	Waiting     *struct {
		Command engine.Command `json:"command"`
		Ledger  engine.Ledger  `json:"ledger"`
		Before  snapshot       `json:"before"`
	} `json:"waiting"`
	EverSecret []string `json:"ever_secret"`
	Ruled      []string `json:"ruled"`
}

// addTo gives s, which has the view's combatants, its marks and holds. Mistakes
// point into the archive.
func (old *archivedState) addTo(r *engine.Ruleset, s *engine.State, view archivedView) (err error) {
	s.Marks = fightMarks(old.ActionSpent)
	for _, id := range slices.Sorted(maps.Keys(old.Marks)) {
		if pointer := fault.Pointer("state", "marks", id); s.Combatant(id) == nil {
			return s.UnknownCombatant(pointer, id)
		} else if err := old.Marks[id].Check(); err != nil {
			return fault.Under(pointer, err)
		}
	}
	for i, c := range s.Combatants {
		hasAction := view.Combatants[i].HasAction
		if c.Marks = combatantMarks(old.Marks[c.ID], hasAction); hasAction && c.Sheet.Down() {
			return fault.At("/encounter/combatants/"+strconv.Itoa(i)+"/has_action", "%s is down, and so has no action; set this to false", c.ID)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(old.Holds)) {
		i := slices.IndexFunc(view.Grapples, func(h hold) bool { return h.ID == id })
		if i < 0 {
			return fault.At("/state/holds/"+strconv.Itoa(id), "the encounter has no active grapple %d; remove this", id)
		}
		h, rest := &view.Grapples[i], old.Holds[id]
		h.HeldShapedControl, h.Marks, h.History = rest.HeldShapedControl, rest.Marks, rest.History
	}
	if s.Holds, err = upgradeHolds(r, view.Grapples); err != nil {
		return fault.At("/encounter/grapples", "%v", err)
	}
	return nil
}

// waitingIn returns the command that waits in s, or nil.
func (old *archivedState) waitingIn(r *engine.Ruleset, s *engine.State, commands []encounter.CommandRecord) (*engine.Waiting, error) {
	if old.Waiting == nil {
		return nil, nil
	}
	start := old.Waiting.Before
	start.Setup, start.Round, start.Order = s.Setup, s.Round, s.IDs()
	before, err := start.restore(r, s)
	if err != nil || start.LastHold < 0 {
		return nil, fault.At("/state/waiting/before", "the command cannot have started from this; %s", engine.SettleItFirst)
	}
	w := &engine.Waiting{Command: old.Waiting.Command, Ledger: old.Waiting.Ledger}
	// Only one command could wait, so it is the last that was not an answer.
	var steps []int
	for _, c := range commands {
		if c.Type != engine.AnswerCommand && c.Type != encounter.ImportCommand {
			steps = []int{c.Version}
		}
	}
	complete(w, before, s, steps)
	return w, nil
}
