package encounter

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// successor is an encounter's next version while it is being written.
type successor struct {
	*Encounter
	// prior is the position of the version before; it is empty for the first.
	prior  engine.Position
	stamp  Stamp
	sender Sender
	// priorBytes is the history and the overhead of the version before.
	priorBytes int

	outcome   engine.Outcome
	ended     []engine.HoldRecord
	undoPoint json.RawMessage
	// encodedEvents and encodedRolls are those of change, secrets and all.
	encodedEvents, encodedRolls json.RawMessage

	change  Change
	reply   receipt.Reply
	minimal bool
}

func (e *Encounter) successor(sender Sender) *successor {
	next := *e
	next.Revision = Revision{Version: e.Version + 1, UpdatedAt: now()}
	return &successor{
		Encounter: &next, prior: e.Position, priorBytes: e.HistoryBytes + e.OverheadBytes, sender: sender, change: Change{From: e.Revision, History: History{Rolls: []Roll{}}},
		stamp: Stamp{CommandID: next.Version, Version: next.Version, CreatedAt: next.UpdatedAt},
	}
}

// play runs a command or an answer through the engine.
func (e *Encounter) play(req *request) (*successor, error) {
	next := e.successor(senderOf(req.caller))
	step, err := e.referee.Apply(e.Position, engine.Request{
		Command: req.Command, Sender: Viewer{req.caller}.controls(), Lapsed: req.lapsed, Number: next.Version, Roll: next.roll,
	})
	if err != nil {
		return nil, err
	}
	own, resumed := e.Waits[step.ID()]
	if !resumed {
		own.Since = Since{e.LastSeq, e.LastRoll}
	}
	next.stamp.CommandID, next.Position, next.outcome, next.ended = step.ID(), step.Position, step.Outcome, step.Ended
	if step.Outcome == "" {
		if req.caller.Role == access.GameMaster {
			own.Ruled = slices.Concat(own.Ruled, e.entriesOf(&req.Command))
		}
		next.Waits = map[int]wait{}
		maps.Copy(next.Waits, e.Waits)
		next.Waits[step.ID()] = own
	}
	next.addEvents(step.Events...)
	next.addRolls(step.Rolls)
	// Undo stops at an import, but must not pass over this answer to reach a later command.
	if own.Imported && e.Undoable == 0 {
		return next, nil
	}
	return next, next.allowUndo(own.Since, step.Trace)
}

func (next *successor) roll(hand dice.Hand) (faces []int, counter int) {
	counter = next.DiceCounter
	next.DiceCounter++
	return next.Seed.Roll(counter, hand), counter
}

func (next *successor) addEvents(events ...engine.Event) {
	next.change.Events = slices.Grow(next.change.Events, len(events))
	for _, event := range events {
		next.LastSeq++
		next.change.Events = append(next.change.Events, Event{Seq: next.LastSeq, Event: event, Round: next.State.Round, SentBy: next.sender, Stamp: next.stamp})
	}
}

// announce adds an event for all to read, unless it is about hidden combatants.
func (next *successor) announce(hidden []string, fact engine.Fact, format string, args ...any) {
	story := engine.Tell(fact, format, args...)
	next.addEvents(engine.NewEvent(engine.RuleGameMaster, func(engine.Sight) engine.Story { return story }).HiddenWith(hidden))
	next.outcome = engine.Done
}

func (next *successor) addRolls(records []engine.RollRecord) {
	commitment := next.Seed.Commitment()
	next.change.Rolls = slices.Grow(next.change.Rolls, len(records))
	for _, record := range records {
		next.LastRoll++
		roll := Roll{ID: next.LastRoll, RollRecord: record, Round: next.State.Round, Stamp: next.stamp}
		// It may have joined or left in this very command.
		if who := cmp.Or(next.State.Combatant(record.Combatant), next.prior.State.Combatant(record.Combatant)); who != nil {
			roll.CombatantName = who.Name
		}
		if record.Counter != nil {
			roll.Commitment = commitment
		}
		next.change.Rolls = append(next.change.Rolls, roll)
	}
}

// finish completes the change.
func (next *successor) finish(commandType string, body json.RawMessage) error {
	change := &next.change
	change.Events[len(change.Events)-1].Outcome = next.outcome
	change.Commands = []CommandRecord{{
		Stamp: next.stamp, Type: commandType, Body: body, Outcome: next.outcomeOrNil(), SentBy: next.sender, UndoPoint: next.undoPoint,
	}}
	change.Grapples = append(next.changedGrapples(), next.ended...)
	size, err := next.encodeHistory()
	if err != nil {
		return err
	}
	next.HistoryBytes += size
	change.OptionsChanged = next.State.Options != next.prior.State.Options
	next.Waits = maps.Clone(next.Waits)
	maps.DeleteFunc(next.Waits, func(id int, _ wait) bool { return next.Command(id) == nil })
	next.setDeadlines(next.prior.Prompts())
	err = next.seal(change.OptionsChanged)
	change.Record, change.Size = next.Record, next.HistoryBytes+len(next.Stored)+len(next.Options)
	return err
}

func (next *successor) outcomeOrNil() *engine.Outcome {
	if next.outcome == "" {
		return nil
	}
	return &next.outcome
}

func (next *successor) changedGrapples() []engine.HoldRecord {
	before := next.prior.State.HoldRecords()
	return slices.DeleteFunc(next.State.HoldRecords(), func(g engine.HoldRecord) bool {
		return slices.ContainsFunc(before, func(old engine.HoldRecord) bool { return old.ID == g.ID && reflect.DeepEqual(old, g) })
	})
}

// encodeHistory returns the room that the change's records take in an archive.
func (next *successor) encodeHistory() (size int, err error) {
	change := &next.change
	if next.encodedEvents, err = jsondoc.Encode(change.Events); err != nil {
		return 0, err
	}
	if next.encodedRolls, err = jsondoc.Encode(change.Rolls); err != nil {
		return 0, err
	}
	rest, err := jsondoc.Encode(History{Commands: change.Commands, Grapples: change.Grapples})
	return len(next.encodedEvents) + len(next.encodedRolls) + len(rest), err
}

// answer sets the reply, and has it committed with the change if the caller may retry.
func (next *successor) answer(a *receipt.Attempt, body []byte) {
	next.reply = receipt.Reply{ResourceID: next.ID, Version: next.Version, Body: body}
	next.change.Receipt = a.Receipt(next.reply)
}

func (next *successor) answerWithView(a *receipt.Attempt, caller access.Caller) error {
	view, err := Viewer{caller}.Encode(next.Encounter)
	next.answer(a, view)
	return err
}
