package encounter

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// commandStart is where an encounter's counts stood when a command arrived.
type commandStart struct {
	Type     string `json:"type"`
	Version  int    `json:"version"`
	LastSeq  int    `json:"last_seq"`
	LastRoll int    `json:"last_roll"`
	Undoable int    `json:"undoable"`
}

func (e *Encounter) commandStart(commandType string) commandStart {
	return commandStart{Type: commandType, Version: e.Version, LastSeq: e.LastSeq, LastRoll: e.LastRoll, Undoable: e.Undoable}
}

func (s commandStart) commandID() int { return s.Version + 1 }

// undoPoint is stored with each version. The points form a stack, so the state
// at an undo is always the one that the top point leans on, and a point need
// hold only the combatants that its command touched.
type undoPoint struct {
	Format int    `json:"format"`
	Type   string `json:"type"`
	// Below is the next version down the stack, or 0.
	Below  int             `json:"below"`
	Wrote  Undone          `json:"wrote"`
	Before engine.Snapshot `json:"before"`
}

func (next *successor) allowUndo(from commandStart, before *engine.State) (err error) {
	if from.Type == ImportCommand {
		return nil // it began before the import, where undo stops
	}
	next.Undoable = next.Version
	next.undoPoint, err = engine.Encode(undoPoint{
		Format: Format, Type: from.Type, Below: from.Undoable, Before: before.Snapshot(next.State),
		Wrote: Undone{
			Versions: Range{from.Version, next.Version},
			Seqs:     Range{from.LastSeq, next.LastSeq},
			Rolls:    Range{from.LastRoll, next.LastRoll},
			Grapples: Range{before.LastHold, next.State.LastHold},
		},
	})
	return err
}

func (e *Encounter) checkUndo(cmd engine.Command) error {
	if err := e.referee.CheckOutside(e.State, cmd); err != nil {
		return err
	}
	if e.Undoable == 0 {
		return &fault.Refusal{Code: NothingToUndo, Rule: engine.RuleTable,
			Detail: "There is no command left to take back; undo stops where the encounter was created or imported."}
	}
	return nil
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

func (e *Encounter) undo(ctx context.Context, req *request, locked Locked) (*successor, error) {
	if err := e.checkUndo(req.Command); err != nil {
		return nil, err
	}
	doc, err := locked.UndoPoint(ctx, e.Undoable)
	if err != nil {
		return nil, err
	}
	var point undoPoint
	if err := json.Unmarshal(doc, &point); err != nil {
		return nil, fmt.Errorf("read undo point %d: %w", e.Undoable, err)
	}
	restored, err := e.referee.Restore(point.Before, e.State)
	if err != nil {
		return nil, fmt.Errorf("restore undo point %d: %s", e.Undoable, err.Error())
	}
	restored.LastHold = e.State.LastHold // ids never go back

	next := e.successor(senderOf(req.caller))
	next.Position, next.waiting, next.Undoable, next.change.Undone = engine.Position{State: restored}, nil, point.Below, &point.Wrote
	next.addEvents(e.Pending.Withdraw(e.State)...)
	fact := takenBack{CommandID: point.Wrote.Versions.After + 1, Command: point.Type}
	for version := fact.CommandID; version <= point.Wrote.Versions.Last; version++ {
		fact.Versions = append(fact.Versions, version)
	}
	next.announce(fact, "The game master takes back the last command (%s).", strings.ReplaceAll(point.Type, "_", " "))
	return next, nil
}
