package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Diff takes back what one command did, and nothing that others have done since.
// Undo uses it, and so does a waiting rule that is to run again from the top.
type Diff struct {
	// Was has the former value of each field that changed, and the combatants
	// and holds that are gone. Its marks are amounts to add.
	Was State `json:"was"`
	// Fields names the fields that changed, by combatant id: "" for the fight's own.
	Fields map[string][]string `json:"fields,omitempty"`
	// Left has the former place in the roster of each combatant who is gone.
	Left map[string]int `json:"left,omitempty"`
	// Joined and Taken are the ids of new combatants and holds.
	Joined []string `json:"joined,omitempty"`
	Taken  []int    `json:"taken,omitempty"`
}

// Fields are compared and copied by their JSON names, so that a new one needs no
// code here.
var (
	stateFields     = fieldsOf[State]("marks", "combatants", "holds", "last_hold")
	combatantFields = fieldsOf[Combatant]("id", "marks")
)

// DiffFrom returns what leads from s back to an earlier state.
func (s *State) DiffFrom(before *State) Diff {
	d := Diff{Was: State{Marks: before.Marks.plus(s.Marks, -1)}, Fields: map[string][]string{}, Left: map[string]int{}}
	if names := stateFields.keepChanged(&d.Was, before, s); names != nil {
		d.Fields[""] = names
	}
	d.compareRosters(before, s)
	for _, hold := range before.Holds {
		if now := s.holdNumbered(hold.ID); now == nil || !reflect.DeepEqual(hold, now) {
			d.Was.Holds = append(d.Was.Holds, hold)
		}
	}
	for _, hold := range s.Holds {
		if before.holdNumbered(hold.ID) == nil {
			d.Taken = append(d.Taken, hold.ID)
		}
	}
	return d
}

func (d *Diff) compareRosters(before, after *State) {
	// Nobody changes place, and newcomers come last.
	rest := after.Combatants
	for place, old := range before.Combatants {
		if len(rest) == 0 || rest[0].ID != old.ID {
			d.Was.Combatants, d.Left[old.ID] = append(d.Was.Combatants, old), place
			continue
		}
		now := rest[0]
		if rest = rest[1:]; now == old {
			continue
		}
		was := &Combatant{ID: old.ID}
		names := combatantFields.keepChanged(was, old, now)
		if names != nil {
			d.Fields[old.ID] = names
		}
		if names != nil || !slices.Equal(old.Marks, now.Marks) {
			was.Marks = old.Marks.plus(now.Marks, -1)
			d.Was.Combatants = append(d.Was.Combatants, was)
		}
	}
	d.Joined = pluck(rest, idOf)
}

func (s *State) holdNumbered(id int) *Hold {
	if i := slices.IndexFunc(s.Holds, func(h *Hold) bool { return h.ID == id }); i >= 0 {
		return s.Holds[i]
	}
	return nil
}

// Revert returns s with a diff taken back. Hold ids never go back.
func (s *State) Revert(d Diff) (*State, error) {
	if slices.Contains(d.Was.Combatants, nil) || slices.Contains(d.Was.Holds, nil) {
		return nil, errNullEntry
	}
	was := s.fork()
	stateFields.restore(was, &d.Was, d.Fields[""])
	was.Marks = s.Marks.plus(d.Was.Marks, 1)
	was.Combatants = slices.DeleteFunc(was.Combatants, func(c *Combatant) bool { return slices.Contains(d.Joined, c.ID) })
	for _, old := range d.Was.Combatants {
		i := was.indexOf(old.ID)
		switch place, left := d.Left[old.ID]; {
		case left && i >= 0:
			return nil, fmt.Errorf("combatant %q is there twice", old.ID)
		case left:
			was.Combatants = slices.Insert(was.Combatants, max(0, min(place, len(was.Combatants))), old)
		case i >= 0:
			c := new(*was.Combatants[i])
			combatantFields.restore(c, old, d.Fields[old.ID])
			c.overlay, c.covered = nil, nil // Ready lays the effects over again
			c.Marks, was.Combatants[i] = c.Marks.plus(old.Marks, 1), c
		}
	}
	was.Holds = slices.DeleteFunc(was.Holds, func(h *Hold) bool { return slices.Contains(d.Taken, h.ID) || d.Was.holdNumbered(h.ID) != nil })
	was.addHolds(d.Was.Holds...)
	return was, was.Ready()
}

// fields has the fields of a struct, by their JSON names.
type fields[T any] []reflect.StructField

func fieldsOf[T any](except ...string) fields[T] {
	return jsonFields[T](reflect.TypeFor[T](), except...)
}

func jsonFields[T any](of reflect.Type, except ...string) (all fields[T]) {
	for _, field := range reflect.VisibleFields(of) {
		field.Name, _, _ = strings.Cut(field.Tag.Get("json"), ",")
		if field.Name != "" && field.Name != "-" && !slices.Contains(except, field.Name) {
			all = append(all, field)
		}
	}
	return all
}

func (fs fields[T]) names() []string {
	return pluck(fs, func(field reflect.StructField) string { return field.Name })
}

func (fs fields[T]) keepChanged(was, before, after *T) (names []string) {
	for _, field := range fs {
		if old := valueOf(before, field); !alike(old, valueOf(after, field)) {
			valueOf(was, field).Set(old)
			names = append(names, field.Name)
		}
	}
	return names
}

// alike is reflect.DeepEqual, which is slow, but most fields are simply the same.
func alike(a, b reflect.Value) bool {
	if a.Kind() == reflect.Map || a.Kind() == reflect.Slice {
		if a.IsNil() && b.IsNil() {
			return true
		}
	} else if a.Comparable() && a.Equal(b) {
		return true
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}

func (fs fields[T]) restore(to, was *T, names []string) {
	for _, field := range fs {
		if slices.Contains(names, field.Name) {
			valueOf(to, field).Set(valueOf(was, field))
		}
	}
}

func valueOf[T any](in *T, field reflect.StructField) reflect.Value {
	return reflect.ValueOf(in).Elem().FieldByIndex(field.Index)
}
