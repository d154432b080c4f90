package engine

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A combatant's Sheet is always its own, so nothing that is stored, patched or
// written back has an effect in it. The rules read and write a second copy, with
// the effects' sheets laid over it.

// Current returns the sheet as the combatant's effects leave it. It stays the
// same pointer throughout a run. Within [Play.Alter] it is bare of effects, so
// only there can a rule change a field that an effect covers.
func (c *Combatant) Current() Sheet {
	if c.covered != nil {
		return c.covered
	}
	return c.Sheet
}

// overlay is the sheets of a combatant's effects, taken together.
type overlay struct {
	// values has only these fields set, which are given by their indexes.
	values Sheet
	fields [][]int
}

// readOverlay follows any change to the effects, while the sheet is bare.
func (c *Combatant) readOverlay() error {
	var layers []json.RawMessage
	for _, e := range c.Effects {
		if e.Sheet != nil {
			layers = append(layers, e.Sheet)
		}
	}
	if c.overlay = nil; layers == nil {
		return nil
	}
	o, all := &overlay{values: blankLike(c.Sheet)}, sheetFields(c.Sheet)
	for _, doc := range layers {
		layer, named := blankLike(c.Sheet), jsondoc.AsObject(doc)
		if err := json.Unmarshal(doc, layer); err != nil {
			return err
		}
		for _, field := range all {
			if named[field.Name] != nil {
				layOver(fieldOf(o.values, field.Index), fieldOf(layer, field.Index))
				o.fields = append(o.fields, field.Index)
			}
		}
	}
	c.overlay = o
	return nil
}

// cover lays the overlay on the sheet that the rules have, and keeps a bare copy.
func (c *Combatant) cover() {
	if c.uncover(); c.overlay == nil {
		return
	}
	c.covered, c.Sheet = c.Sheet, c.Sheet.Clone()
	for _, index := range c.overlay.fields {
		layOver(fieldOf(c.covered, index), fieldOf(c.overlay.values, index))
	}
}

// uncover takes the overlay off, and keeps what the rules have written elsewhere.
func (c *Combatant) uncover() {
	if c.covered == nil {
		return
	}
	for _, index := range c.overlay.fields {
		fieldOf(c.covered, index).Set(fieldOf(c.Sheet, index))
	}
	c.Sheet, c.covered = c.covered, nil
}

// withOverlay returns a copy whose effects are laid over its sheet afresh.
func (c *Combatant) withOverlay() (*Combatant, error) {
	fresh := *c
	fresh.Sheet, fresh.covered = c.Sheet.Clone(), nil
	err := fresh.readOverlay()
	fresh.cover()
	return &fresh, err
}

func (c *Combatant) lacksOverlay() bool {
	return c.overlay == nil && slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Sheet != nil })
}

// layOver adds to a list of words, which it copies first, and replaces anything else.
func layOver(field, value reflect.Value) {
	if !isWordList(field.Type()) {
		field.Set(value)
		return
	}
	words := field.Slice3(0, field.Len(), field.Len())
	for _, word := range value.Seq2() {
		if !hasWord(words, word) {
			words = reflect.Append(words, word)
		}
	}
	field.Set(words)
}

func isWordList(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.String
}

func hasWord(words, word reflect.Value) bool {
	for _, each := range words.Seq2() {
		if each.Equal(word) {
			return true
		}
	}
	return false
}

func blankLike(s Sheet) Sheet { return reflect.New(reflect.TypeOf(s).Elem()).Interface().(Sheet) }

// fieldsBySheetType spares each command from reflecting on the same few types.
var fieldsBySheetType sync.Map

func sheetFields(s Sheet) fields[Sheet] {
	of := reflect.TypeOf(s).Elem()
	known, ok := fieldsBySheetType.Load(of)
	if !ok {
		known, _ = fieldsBySheetType.LoadOrStore(of, jsonFields[Sheet](of))
	}
	return known.(fields[Sheet])
}

func fieldOf(s Sheet, index []int) reflect.Value {
	return reflect.ValueOf(s).Elem().FieldByIndex(index)
}

// WithSheetOf returns a copy of c with the sheet of another state of the same
// combatant, under the same effects.
func (c *Combatant) WithSheetOf(other *Combatant) *Combatant {
	copied := *c
	copied.Sheet, copied.covered, copied.overlay = other.Sheet, other.covered, other.overlay
	return &copied
}
