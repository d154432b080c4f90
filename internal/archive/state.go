package archive

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/upgrade"
)

// archivedState is what a game master's view of an encounter leaves out.
type archivedState struct {
	Marks          engine.Marks              `json:"marks,omitempty"`
	CombatantMarks map[string]engine.Marks   `json:"combatant_marks,omitempty"`
	Holds          []*engine.Hold            `json:"holds,omitempty"`
	Waiting        []archivedWaiting         `json:"waiting,omitempty"`
	EverSecret     []string                  `json:"ever_secret,omitempty"`
	Stays          map[string]encounter.Stay `json:"stays,omitempty"`
}

// archivedWaiting lacks its prompts, which come from running it again.
type archivedWaiting struct {
	engine.Waiting
	Ruled []string `json:"ruled,omitempty"`

	// pointer is its place in the archive.
	pointer string
}

func stateOf(e *encounter.Encounter) archivedState {
	state := archivedState{Marks: e.State.Marks, CombatantMarks: map[string]engine.Marks{}, Holds: e.State.Holds, EverSecret: e.EverSecret, Stays: e.Stays}
	for _, c := range e.State.Combatants {
		if len(c.Marks) > 0 {
			state.CombatantMarks[c.ID] = c.Marks
		}
	}
	for _, w := range e.Waiting {
		archived := archivedWaiting{Waiting: *w, Ruled: e.Waits[w.ID()].Ruled}
		archived.Prompts, archived.Published = nil, engine.Published{}
		state.Waiting = append(state.Waiting, archived)
	}
	return state
}

// stateReader rebuilds a position. Its mistakes point into the archive.
type stateReader struct {
	*archivedHistory
	state   archivedState
	prompts []encounter.PromptView
	at      engine.Position
}

func loadState(e *encounter.Encounter, history *archivedHistory) error {
	shown, s := history.shown, history.fight
	s.Round, s.Ended, s.LastHold = shown.Round, shown.Status == encounter.Ended, len(history.grapples)
	r := stateReader{archivedHistory: history, at: engine.Position{State: s}}
	r.prompts = make([]encounter.PromptView, len(shown.Prompts))
	for i, doc := range shown.Prompts {
		_ = json.Unmarshal(doc, &r.prompts[i]) // what cannot be read does not match
	}
	read := r.read
	if upgrade.HasOldState(history.file.format()) {
		read = r.readOld
	}
	for _, step := range []func() error{read, r.checkEverSecret, r.reopen, r.namePrompts} {
		if err := step(); err != nil {
			return err
		}
	}
	leaveCampaign(r.at)
	e.Position, e.EverSecret, e.Stays, e.Waits = r.at, r.state.EverSecret, r.state.Stays, map[int]encounter.Wait{}
	for _, w := range r.state.Waiting {
		e.Waits[w.ID()] = encounter.Wait{Ruled: w.Ruled, Imported: true}
	}
	return nil
}

// leaveCampaign leaves nobody a character, not even one whom undo would bring back.
func leaveCampaign(at engine.Position) {
	everyone := at.State.Combatants
	for _, w := range at.Waiting {
		everyone = slices.Concat(everyone, w.Diff.Was.Combatants)
	}
	for _, c := range everyone {
		c.Character = nil
	}
}

func (r *stateReader) decodeState(into any) error {
	var doc json.RawMessage
	if err := decode(r.file["state"], maxPartBytes, nil, &doc); err != nil {
		return fault.Under("/state", err)
	}
	if err := r.referee.Decode(doc, into); err != nil {
		return fault.At("/state", "this cannot be read (%.200s); keep it as it was exported", err.Error())
	}
	return nil
}

func (r *stateReader) read() error {
	if err := r.decodeState(&r.state); err != nil {
		return err
	}
	s := r.at.State
	s.Marks, s.Holds = r.state.Marks, r.state.Holds
	for _, c := range s.Combatants {
		c.Marks = r.state.CombatantMarks[c.ID]
	}
	for _, id := range slices.Sorted(maps.Keys(r.state.CombatantMarks)) {
		if pointer := fault.Pointer("state", "combatant_marks", id); s.Combatant(id) == nil {
			return s.UnknownCombatant(pointer, id)
		} else if err := s.Combatant(id).Marks.Check(); err != nil {
			return fault.Under(pointer, err)
		}
	}
	for i := range r.state.Waiting {
		r.state.Waiting[i].pointer = "/state/waiting/" + strconv.Itoa(i)
	}
	if err := cmp.Or(fault.Under("/state/marks", s.Marks.Check()), fault.Under("/state/holds", r.referee.CheckHolds(s))); err != nil {
		return err
	}
	if err := r.readEffects(); err != nil {
		return err
	}
	return r.matchView()
}

// readEffects takes them from the view, once the holds that they may need are in place.
func (r *stateReader) readEffects() error {
	for i, doc := range r.shown.Combatants {
		var shown struct {
			Effects []json.RawMessage `json:"effects"`
		}
		_ = json.Unmarshal(doc, &shown) // the contract has passed it
		if err := r.referee.RestoreEffects(r.at.State, r.at.State.Combatants[i].ID, shown.Effects); err != nil {
			return fault.Under("/encounter/combatants/"+strconv.Itoa(i)+"/effects", err)
		}
	}
	return nil
}

// matchView refuses an edit to what the view only repeats, which would be lost.
func (r *stateReader) matchView() error {
	s := r.at.State
	for i, doc := range r.shown.Combatants {
		var shown struct {
			HasAction bool `json:"has_action"`
		}
		if json.Unmarshal(doc, &shown) != nil || shown.HasAction != r.referee.Turns.HasAction(s, s.Combatants[i]) {
			return fault.At("/encounter/combatants/"+strconv.Itoa(i)+"/has_action", "this follows from state; keep it as it was exported")
		}
	}
	records := s.HoldRecords()
	for i := range records {
		records[i].Secret = nil
	}
	var shown []jsondoc.Object
	err := json.Unmarshal(r.shown.Grapples, &shown)
	isAsShown := func(record engine.HoldRecord, grapple jsondoc.Object) bool {
		return grapple != nil && jsondoc.Equal(jsondoc.MustEncode(record), grapple.Without(engine.LabelFields...))
	}
	if err != nil || !slices.EqualFunc(records, shown, isAsShown) {
		return fault.At("/encounter/grapples", "these follow from state; keep them as they were exported, and correct a hold with set_hold")
	}
	return nil
}

func (r *stateReader) readOld() error {
	decodeView := func(into any) error {
		return fault.Under("/encounter", decode(r.file["encounter"], maxPartBytes, nil, into))
	}
	old, err := upgrade.ReadOldState(r.referee, r.at.State, r.commands, decodeView, r.decodeState)
	if r.state.EverSecret = old.EverSecret; old.Waiting != nil {
		r.state.Waiting = []archivedWaiting{{*old.Waiting, old.Ruled, "/state/waiting"}}
	}
	return err
}

func (r *stateReader) checkEverSecret() error {
	for i, id := range r.state.EverSecret {
		if err := r.referee.Schemas.Check("CombatantId", jsondoc.MustEncode(id)); err != nil {
			return fault.Under("/state/ever_secret/"+strconv.Itoa(i), err)
		}
	}
	if len(r.state.EverSecret) > engine.MaxCombatants*r.shown.Version {
		return fault.At("/state/ever_secret", "there are more ids here than the encounter can have had")
	}
	return nil
}

func (r *stateReader) reopen() (err error) {
	if len(r.state.Waiting) > len(r.shown.Prompts) && len(r.state.Waiting) > 1 {
		return fault.At("/state/waiting", "there are more commands here than the encounter has prompts; %s", engine.SettleItFirst)
	}
	for _, w := range r.state.Waiting {
		if len(w.Steps) == 0 || !slices.Contains(r.stepsOf(w.ID()), w.ID()) || r.at.Command(w.ID()) != nil {
			return fault.At(w.pointer+"/steps", "these must be the versions of a command and its answers; %s", engine.SettleItFirst)
		}
		// A prompt stays open though its combatant has since been set to choose by itself.
		w.Steps, w.Prompts = r.stepsOf(w.ID()), r.promptsOf(w.ID())
		if r.at, err = r.referee.Reopen(r.at, &w.Waiting); err != nil {
			return fault.Under(w.pointer, err)
		}
	}
	return nil
}

func (r *stateReader) stepsOf(commandID int) (versions []int) {
	for _, c := range r.commands {
		if c.CommandID == commandID {
			versions = append(versions, c.Version)
		}
	}
	return versions
}

func (r *stateReader) promptsOf(commandID int) (prompts []engine.Prompt) {
	for _, shown := range r.prompts {
		if shown.CommandID == commandID {
			prompts = append(prompts, shown.Prompt)
		}
	}
	return prompts
}

func (r *stateReader) namePrompts() error {
	if open := len(r.at.Prompts()); open == 0 && len(r.shown.Prompts) > 0 {
		return fault.At("/encounter/prompts", "a prompt is open, but state has no waiting command; keep state as it was exported")
	} else if open != len(r.shown.Prompts) {
		return fault.At("/encounter/prompts", "the waiting commands have %d prompts open, not %d; %s", open, len(r.shown.Prompts), engine.SettleItFirst)
	}
	place := 0
	for _, w := range r.at.Waiting {
		for i := range w.Prompts {
			known, pointer := r.prompts[place], "/encounter/prompts/"+strconv.Itoa(place)
			if err := r.at.NamePrompt(&w.Prompts[i], known.Prompt, r.shown.Version); err != nil {
				return fault.Under(pointer, err)
			}
			if known.CommandID != w.ID() || r.commands[w.ID()-1].Type != w.Type {
				return fault.At(pointer+"/command_id", "this must be the id of the %s that is waiting", w.Type)
			}
			place++
		}
	}
	return nil
}
