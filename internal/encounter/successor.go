package encounter

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// successor is an encounter's next version while it is being written.
type successor struct {
	*Encounter
	// prior is the version before, which for the first is empty.
	prior  *Encounter
	stamp  Stamp
	sender Sender

	outcome   engine.Outcome
	ended     []engine.HoldRecord
	undoPoint json.RawMessage

	change  Change
	reply   receipt.Reply
	minimal bool
}

func (e *Encounter) successor(sender Sender) *successor {
	next := *e
	next.Revision = Revision{Version: e.Version + 1, UpdatedAt: clock.Now()}
	return &successor{
		Encounter: &next, prior: e, sender: sender, change: Change{From: e.Revision},
		stamp: Stamp{CommandID: next.Version, Version: next.Version, CreatedAt: next.UpdatedAt},
	}
}

// play runs a command or an answer through the engine.
func (next *successor) play(req request) error {
	e := next.prior
	step, err := e.referee.Apply(e.Position, engine.Request{
		Command: req.Command, Sender: Viewer{req.caller}.controls(), Lapsed: req.lapsed, Number: next.Version, Roll: next.roll,
	})
	if err != nil {
		return err
	}
	next.stamp.CommandID, next.Position, next.outcome, next.ended = step.ID(), step.Position, step.Outcome, step.Ended
	own, resumed := e.Waits[step.ID()]
	if !resumed {
		own.Since = Since{e.LastSeq, e.LastRoll, next.absencesOfLeavers()}
	}
	if step.Outcome == "" {
		if req.caller.Role == access.GameMaster {
			own.Ruled = slices.Concat(own.Ruled, e.entriesOf(&req.Command))
		}
		next.Waits = map[int]Wait{}
		maps.Copy(next.Waits, e.Waits)
		next.Waits[step.ID()] = own
	}
	next.addEvents(step.Events...)
	next.addRolls(step.Rolls)
	// Undo stops at an import, but must not pass over this answer to reach a later command.
	if !own.Imported || e.Undoable != 0 {
		next.Undoable, next.undoPoint = next.Version, jsondoc.MustEncode(&UndoPoint{own.Since, step.Trace})
	}
	return nil
}

func (next *successor) roll(hand dice.Hand) (faces []int, counter int) {
	counter = next.DiceCounter
	next.DiceCounter++
	return next.Seed.Roll(counter, hand), counter
}

func (next *successor) addEvents(events ...engine.Event) {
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
func (next *successor) finish(commandType string, body json.RawMessage) {
	change := &next.change
	change.Events[len(change.Events)-1].Outcome = next.outcome
	change.Commands = []CommandRecord{{
		Stamp: next.stamp, Type: commandType, Body: body, Outcome: next.outcomeOrNil(), SentBy: next.sender, UndoPoint: next.undoPoint,
	}}
	change.Grapples = append(next.changedGrapples(), next.ended...)
	next.HistoryBytes += len(jsondoc.MustEncode(&change.History))
	next.OverheadBytes += len(next.undoPoint)
	change.OptionsChanged = next.State.Options != next.prior.State.Options
	next.Waits = maps.Clone(next.Waits)
	maps.DeleteFunc(next.Waits, func(id int, _ Wait) bool { return next.Command(id) == nil })
	next.setDeadlines(next.prior.Prompts())
	next.seal(change.OptionsChanged)
	change.Record, change.Size = next.Record, next.HistoryBytes+next.size()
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

// replyWith sets the reply, and has it committed with the change if the caller may retry.
func (next *successor) replyWith(attempt *receipt.Attempt, reply any) {
	next.reply = receipt.Reply{ResourceID: next.ID, Version: next.Version, Body: jsondoc.MustEncode(reply)}
	if next.change.Receipt = attempt.Receipt(next.reply); next.change.Receipt != nil {
		next.OverheadBytes += len(next.change.Receipt.Reply)
		next.change.Record.OverheadBytes = next.OverheadBytes
	}
}
