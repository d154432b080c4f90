package encounter

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Since is where the log and the rolls stood when a command arrived.
type Since struct {
	LastSeq  int `json:"last_seq,omitempty"`
	LastRoll int `json:"last_roll,omitempty"`
	// Absences are those of the combatants that it removed.
	Absences map[string][]Absence `json:"absences,omitempty"`
}

// Undone is the part of the history that one command wrote.
type Undone struct {
	CommandID int
	Since
	Holds []int
}

// UndoPoint is stored with each version. Undo takes the latest that stands.
type UndoPoint struct {
	Since
	engine.Trace
}

// checkUndo returns the command to take back, if it is one that waits.
func (e *Encounter) checkUndo(cmd engine.Command) (*engine.Waiting, error) {
	if err := e.referee.CheckOutside(e.State, cmd); err != nil {
		return nil, err
	}
	var args struct {
		CommandID *int `json:"command_id"`
	}
	if err := json.Unmarshal(jsondoc.OrEmpty(cmd.Args), &args); err != nil {
		return nil, fault.At("/command_id", "this must be the command_id of one of the encounter's prompts")
	}
	if id := args.CommandID; id != nil {
		if w := e.Command(*id); w != nil {
			return w, nil
		}
		return nil, nothingToUndo("Command %d is not waiting; leave command_id out to take back the latest command.", *id)
	}
	if e.Undoable == 0 {
		return nil, nothingToUndo("There is no command left to take back; undo stops where the encounter was created or imported.")
	}
	if i := slices.IndexFunc(e.Waiting, func(w *engine.Waiting) bool { return slices.Contains(w.Steps, e.Undoable) }); i >= 0 {
		return e.Waiting[i], nil
	}
	return nil, nil
}

func nothingToUndo(format string, args ...any) error {
	return &fault.Refusal{Code: NothingToUndo, Rule: engine.RuleGameMaster, Detail: fmt.Sprintf(format, args...)}
}

// takenBack is the data of an undo's event.
type takenBack struct {
	CommandID int    `json:"command_id"`
	Command   string `json:"command"`
	Versions  []int  `json:"versions"`
}

func (takenBack) EventType() string { return "undone" }

// IsUndo reports whether the event has marked earlier ones as undone.
func (e *Event) IsUndo() bool { return e.Type == takenBack{}.EventType() }

// undoing is a command to take back, and the last version that can be undone after it.
type undoing struct {
	UndoPoint
	undoable int
}

func (next *successor) undo(point undoing) error {
	at, withdrawn, err := next.TakeBack(&point.Trace)
	if err != nil {
		return err
	}
	next.Position, next.Undoable, next.change.Undone = at, point.undoable, &Undone{point.ID(), point.Since, point.Holds}
	which := "the last command"
	if !slices.Contains(point.Steps, next.prior.Undoable) {
		which = "a waiting command"
	}
	next.addEvents(withdrawn...)
	// Undoing the hiding of someone brings it back, for all to see.
	point.Hidden = slices.DeleteFunc(slices.Clone(point.Hidden), func(id string) bool { return at.State.Combatant(id) != nil && !at.State.Combatant(id).Hidden })
	next.addEvents(engine.NewEvent(engine.RuleGameMaster, func(v engine.Sight) engine.Story {
		fact := takenBack{point.ID(), point.TypeFor(v), point.Steps}
		return engine.Tell(fact, "The game master takes back %s (%s).", which, strings.ReplaceAll(fact.Command, "_", " "))
	}).HiddenWith(point.KnownOnlyWith()))
	next.outcome = engine.Done
	return nil
}

func (e *Encounter) findUndoing(ctx context.Context, cmd engine.Command, locked Locked) (found undoing, err error) {
	w, err := e.checkUndo(cmd)
	if err != nil {
		return found, err
	}
	if w != nil {
		found.UndoPoint = UndoPoint{e.Waits[w.ID()].Since, w.Trace}
	} else if doc, err := locked.UndoPoint(ctx, e.Undoable); err != nil {
		return found, err
	} else if err := e.referee.Decode(doc, &found.UndoPoint); err != nil {
		// Not wrapped: a fault in stored data is not the caller's to mend.
		return found, fmt.Errorf("read undo point %d: %s", e.Undoable, err.Error())
	}
	found.undoable, err = locked.UndoableBesides(ctx, found.ID())
	return found, err
}
