package encounter

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// successor is an encounter's next version while it is being written.
type successor struct {
	*Encounter
	// prior is the state of the version before; it is empty for the first.
	prior  *engine.State
	stamp  Stamp
	sender Sender

	outcome   engine.Outcome
	ended     []engine.Grapple
	undoPoint json.RawMessage

	change Change
	reply  receipt.Reply
}

func (e *Encounter) successor(sender Sender) *successor {
	next := *e
	next.Revision = Revision{Version: e.Version + 1, UpdatedAt: now()}
	return &successor{
		Encounter: &next, prior: e.State, sender: sender, change: Change{From: e.Revision},
		stamp: Stamp{CommandID: next.Version, Version: next.Version, CreatedAt: next.UpdatedAt},
	}
}

// play runs a command or an answer through the engine.
func (e *Encounter) play(req *request) (*successor, error) {
	next := e.successor(senderOf(req.caller))
	step, err := e.referee.Apply(e.Position, req.Command, engine.Supplies{
		Number: next.Version, Roll: next.roll, Hidden: func(c *engine.Combatant) bool { return !(Viewer{req.caller}).sees(c) },
	})
	if err != nil {
		return nil, err
	}
	command, before := waiting{Start: e.commandStart(req.Command.Type)}, e.State
	if req.Command.Type == engine.AnswerCommand {
		command, before = *e.waiting, e.Pending.Before
	}
	next.stamp.CommandID = command.Start.commandID()
	next.Position, next.waiting, next.outcome, next.ended = step.Position, nil, step.Outcome, step.Ended
	if step.Pending != nil {
		if req.caller.Role == access.GameMaster {
			command.Ruled = slices.Concat(command.Ruled, entriesOf(&req.Command))
		}
		next.waiting = &command
	}
	next.addEvents(step.Events...)
	next.addRolls(step.Rolls)
	return next, next.allowUndo(command.Start, before)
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

// announce adds an event about the encounter itself, which all may read.
func (next *successor) announce(fact engine.Fact, format string, args ...any) {
	story := engine.Tell(fact, format, args...)
	next.addEvents(engine.NewEvent(engine.RuleTable, func(engine.Sight) engine.Story { return story }))
	next.outcome = engine.Done
}

func (next *successor) addRolls(records []engine.RollRecord) {
	commitment := next.Seed.Commitment()
	for _, record := range records {
		next.LastRoll++
		roll := Roll{ID: next.LastRoll, RollRecord: record, Round: next.State.Round, Stamp: next.stamp}
		// It may have joined or left in this very command.
		if who := cmp.Or(next.State.Combatant(record.Combatant), next.prior.Combatant(record.Combatant)); who != nil {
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
	next.HistoryBytes += change.size()
	change.OptionsChanged = next.State.Options != next.prior.Options
	err := next.seal(change.OptionsChanged)
	change.Record = next.Record
	return err
}

func (next *successor) outcomeOrNil() *engine.Outcome {
	if next.outcome == "" {
		return nil
	}
	return &next.outcome
}

func (next *successor) changedGrapples() []engine.Grapple {
	before := next.referee.Grapples(next.prior)
	return slices.DeleteFunc(next.referee.Grapples(next.State), func(g engine.Grapple) bool {
		return slices.ContainsFunc(before, func(old engine.Grapple) bool { return old.ID == g.ID && reflect.DeepEqual(old, g) })
	})
}

// size returns the room that the history takes in an archive.
func (h History) size() int {
	doc, _ := engine.Encode(h) // a value that cannot be encoded fails in the store
	return len(doc)
}

func (next *successor) result(caller access.Caller) Result {
	status := "resolved"
	if next.Pending != nil {
		status = "waiting"
	}
	return Result{
		CommandID: next.stamp.CommandID, Status: status, Outcome: next.outcomeOrNil(), Version: next.Version,
		Events: visible(next.change.Events, Viewer{caller}.Event), Rolls: visible(next.change.Rolls, Viewer{caller}.roll),
		Encounter: Viewer{caller}.View(next.Encounter),
	}
}

// answer sets the reply, and has it committed with the change if the caller may retry.
func (next *successor) answer(a *receipt.Attempt, body any) (err error) {
	next.reply = receipt.Reply{EncounterID: next.ID, Version: next.Version}
	next.reply.Body, err = engine.Encode(body)
	next.change.Receipt = a.Receipt(next.reply)
	return err
}
