package engine

import (
	"reflect"
	"slices"
)

// The contract has every game's commands. These say which part is this game's.

// HasCommand reports whether the game has a command of this type.
func (r *Ruleset) HasCommand(commandType string) bool {
	return r.Move(commandType) != nil || commandType == AnswerCommand || commandType == UndoCommand
}

// HasField reports whether one of the game's commands has a field.
func (r *Ruleset) HasField(commandType, field string) bool {
	move := r.Move(commandType)
	if move == nil {
		return true // answer and undo are the same in every game
	}
	switch about := move.About(); field {
	case "actor":
		return about.Roles.Has(Actor)
	case "target":
		return about.Roles.Has(Target | OptionalTarget)
	case "from":
		return about.Roles.Has(FromHolder | OptionalFrom)
	}
	blank, _ := move.bind(nil) // with no fields, nothing can be wrong
	return slices.Contains(slices.Concat(fieldsOf[Command]().names(), jsonFields[any](reflect.TypeOf(blank.args())).names()), field)
}

// HasValue reports whether a command's field may have a value that the contract lists.
func (r *Ruleset) HasValue(field, value string) bool {
	own := r.Values[field]
	if field == "kind" {
		own = r.DamageKinds
	}
	return own == nil || slices.Contains(own, value)
}

// HasEntryForm reports whether entered dice may have this field.
func (r *Ruleset) HasEntryForm(form string) bool {
	return form == AsFaces || form == AsTotal || slices.Contains(r.EntryForms, form)
}
