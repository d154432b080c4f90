package engine

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// ValueChange is something for a tabletop to write back to its own token.
type ValueChange struct {
	Combatant string `json:"combatant"`
	// Path is a JSON pointer into the combatant. A list changes whole.
	Path string          `json:"path"`
	From json.RawMessage `json:"from"`
	To   json.RawMessage `json:"to"`
}

// Changes lists how the sheets and conditions of those in both states differ, as
// far as the reader may see them in both. It is never nil.
func (r *Ruleset) Changes(reader Controls, before, after *State) []ValueChange {
	all := []ValueChange{}
	for _, now := range after.Combatants {
		old := before.Combatant(now.ID)
		untouched := old == now && before.Options == after.Options && !before.isInHold(old) && !after.isInHold(now)
		if old == nil || untouched || !reader.Knows(old) || !reader.Knows(now) {
			continue
		}
		if reader.Sees(old) && reader.Sees(now) {
			all = append(all, sheetChanges(old, now)...)
		}
		if was, is := r.ShownConditions(before, old), r.ShownConditions(after, now); !slices.Equal(was, is) {
			all = append(all, ValueChange{now.ID, "/conditions", jsondoc.MustEncode(was), jsondoc.MustEncode(is)})
		}
	}
	return all
}

func sheetChanges(old, now *Combatant) (all []ValueChange) {
	if reflect.DeepEqual(old.Sheet, now.Sheet) {
		return nil
	}
	for _, field := range sheetFields(now.Sheet) {
		if was, is := fieldOf(old.Sheet, field.Index), fieldOf(now.Sheet, field.Index); !alike(was, is) {
			whole := ValueChange{now.ID, fault.Pointer("sheet", field.Name), jsondoc.MustEncode(was.Addr().Interface()), jsondoc.MustEncode(is.Addr().Interface())}
			all = append(all, whole.parts()...)
		}
	}
	return all
}

// parts splits a change between two objects into those of their members.
func (c ValueChange) parts() (all []ValueChange) {
	if bytes.Equal(c.From, c.To) {
		return nil
	}
	was, is := jsondoc.AsObject(c.From), jsondoc.AsObject(c.To)
	if was == nil || is == nil {
		return []ValueChange{c}
	}
	both := maps.Clone(was)
	maps.Copy(both, is)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		all = append(all, ValueChange{c.Combatant, c.Path + fault.Pointer(name), was[name], is[name]}.parts()...)
	}
	return all
}
