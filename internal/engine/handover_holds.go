package engine

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// maxGivenHolds bounds the holds that a fight starts with, as each is checked against the rest.
const maxGivenHolds = 1000

const (
	setHoldCommand = "set_hold"
	memoryField    = "memory"
)

// KeptHolds returns the holds in the form that [Kept] takes back.
func (r *Ruleset) KeptHolds(s *State) []jsondoc.Object {
	kept := make([]jsondoc.Object, len(s.Holds))
	for i, hold := range s.Holds {
		fields := jsondoc.AsObject(r.ShowHold(s, nil, s.holdRecord(hold)).Fields)
		fields["holder"], fields["held"] = jsondoc.MustEncode(hold.Holder), jsondoc.MustEncode(hold.Held)
		fields[memoryField] = jsondoc.MustEncode(Memory{r.Handover.keep(hold.Marks), unshown(hold.State)})
		kept[i] = fields
	}
	return kept
}

// unshown returns the part of a hold's state that is not among its fields.
func unshown(state HoldState) jsondoc.Object {
	rest, fields := objectOf(state), objectOf(state.Fields())
	maps.DeleteFunc(rest, func(name string, _ json.RawMessage) bool { return fields[name] != nil })
	return rest
}

func objectOf(value any) jsondoc.Object { return jsondoc.AsObject(jsondoc.MustEncode(value)) }

// withHolds adds holds that were taken before the first round.
func (r Referee) withHolds(s *State, grapples []jsondoc.Object) (_ *State, err error) {
	if len(grapples) > maxGivenHolds {
		return nil, fault.At("/grapples", "send at most %d grapples", maxGivenHolds)
	}
	for i, grapple := range grapples {
		if s, err = r.withHold(s, grapple); err != nil {
			return nil, fault.Under(item("/grapples", i), err)
		}
	}
	return s, fault.Under("/grapples", orLeaveItOut(r.CheckHolds(s)))
}

// orLeaveItOut says how to mend a hold that cannot stand, as when a tabletop has
// felled its holder between two calls.
func orLeaveItOut(err error) error {
	if invalid, ok := errors.AsType[*fault.Invalid](err); ok {
		return fault.At(invalid.Fields[0].Pointer, "%s; if this hold has ended, leave it out", invalid.Fields[0].Detail)
	}
	return err
}

// recordFields are ignored, so that a fetched grapple can be posted back.
var recordFields = slices.Concat([]string{"id", "started_round", "ended_round", "end_reason", "undone"}, LabelFields)

func (r Referee) withHold(s *State, grapple jsondoc.Object) (_ *State, err error) {
	fields := maps.Clone(grapple)
	maps.DeleteFunc(fields, func(name string, _ json.RawMessage) bool { return slices.Contains(recordFields, name) })
	holder, held, doc := fields.Text("holder"), fields.Text("held"), fields[memoryField]
	if holder == "" || held == "" {
		return nil, fault.At("", "a grapple needs holder and held: the ids of two combatants")
	}
	var memory Memory
	if json.Unmarshal(jsondoc.OrEmpty(doc), &memory) != nil || memory.Marks.Check() != nil {
		return nil, errAlteredMemory
	}
	delete(fields, memoryField)
	var placed jsondoc.Object
	if memory.State == nil {
		if s, err = r.placeHold(s, fields); err != nil {
			return nil, err
		}
		placed = objectOf(s.Holds[len(s.Holds)-1].State)
	} else {
		s.LastHold++
		s.addHolds(&Hold{ID: s.LastHold, Holder: holder, Held: held})
	}
	delete(fields, "holder")
	delete(fields, "held")
	hold := s.Holds[len(s.Holds)-1]
	hold.StartedRound, hold.Marks = 0, r.Handover.keep(memory.Marks)
	if hold.State, err = r.readHold(joined(placed, memory.State), fields); err != nil {
		return nil, err
	}
	// A field that came by way of memory has not met the contract's bounds.
	written := unshown(hold.State)
	for name := range memory.State {
		if written[name] == nil {
			return nil, errAlteredMemory
		}
	}
	return s, orLeaveItOut(checkSides(s, hold, hold.ID-1))
}

// placeHold runs set_hold, with those of the fields that it takes. It removes them.
func (r Referee) placeHold(s *State, fields jsondoc.Object) (*State, error) {
	args := jsondoc.Object{}
	for name, value := range fields {
		if r.HasField(setHoldCommand, name) && !slices.Contains(commandFields, name) {
			args[name] = value
			delete(fields, name)
		}
	}
	job, err := r.Prepare(Position{State: s}, Request{Command: Command{Type: setHoldCommand, Args: args.Encode()}})
	if refusal, ok := errors.AsType[*fault.Refusal](err); ok {
		return nil, fault.At("", "the rules do not allow this hold: %s", refusal.Detail)
	} else if err != nil {
		return nil, err
	}
	errRolls := fault.At("", "this hold takes a roll or a choice; leave it out, and send set_hold")
	job.settles = false
	p := job.newPlay(&live{roller: func(dice.Hand) ([]int, int) { panic(stop{errRolls}) }}, &log{})
	switch outcome, err := p.run(); {
	case outcome == "":
		return nil, cmp.Or(err, errRolls)
	case len(p.Holds) != len(s.Holds)+1:
		return nil, fault.At("", "this hold repeats an earlier one, or would end one; leave one of them out")
	}
	return p.State, nil
}

var commandFields = fieldsOf[Command]().names()

// readHold lays a hold's fields over the rest of its state, so that a tabletop may edit them.
func (r Referee) readHold(rest, fields jsondoc.Object) (HoldState, error) {
	state, err := r.Holds.Read(jsondoc.OrEmpty(joined(rest, fields).Encode()))
	if err != nil {
		return nil, fault.At("", "this is not a hold in the ruleset %s; send set_hold's fields, or a grapple as it was returned", r.ID)
	}
	known := objectOf(state.Fields())
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if value := string(fields[name]); known[name] == nil && value != "null" && value != "false" {
			return nil, fault.At(fault.Pointer(name), "a hold has no field %s in this ruleset; leave it out", name)
		}
	}
	return state, nil
}
