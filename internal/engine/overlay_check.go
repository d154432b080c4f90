package engine

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// checkedLayer checks an effect's sheet against the bearer's own alone, so that
// effects may end in any order. It returns the fields as a sheet would write them.
func (r Referee) checkedLayer(own Sheet, doc json.RawMessage) (json.RawMessage, error) {
	if doc == nil {
		return nil, nil
	}
	layer, whole, fields := jsondoc.AsObject(doc), jsondoc.AsObject(jsondoc.MustEncode(own)), sheetFields(own)
	free := without(fields.names(), r.Effects.Fixed)
	for _, name := range slices.Sorted(maps.Keys(layer)) {
		if slices.Contains(r.Effects.Fixed, name) {
			return nil, fault.At(fault.Pointer(name), "%s must outlast any effect; leave it out, and change it with hurt, heal or update_combatant", name)
		} else if !slices.Contains(free, name) {
			return nil, fault.At(fault.Pointer(name), "this is not a field that an effect can have; use %s", either(free))
		}
	}
	for _, field := range fields {
		switch value := layer[field.Name]; {
		case value == nil:
		case jsondoc.IsNull(value) && !isWordList(field.Type):
			delete(whole, field.Name)
		case isWordList(field.Type):
			whole[field.Name] = bothLists(value, whole[field.Name])
		default:
			whole[field.Name] = value
		}
	}
	if err := r.Schemas.CheckSheet(r.ID, whole.Encode()); err != nil {
		return nil, err
	}
	sheet, err := r.NewSheet(whole.Encode())
	if err != nil {
		return nil, err
	}
	for _, field := range fields {
		if layer[field.Name] != nil && !isWordList(field.Type) {
			layer[field.Name] = jsondoc.MustEncode(fieldOf(sheet, field.Index).Addr().Interface())
		}
	}
	return layer.Encode(), nil
}

// bothLists keeps what was sent in front, so that a mistake points at its place.
func bothLists(sent, own json.RawMessage) json.RawMessage {
	var words, others []string
	if json.Unmarshal(sent, &words) != nil {
		return sent // the sheet's schema says what is wrong
	}
	_ = json.Unmarshal(own, &others) // the engine has just encoded it
	return jsondoc.MustEncode(append(without(words, nil), without(others, words)...))
}

// checkEffectsFit refuses a new sheet over which one of c's effects cannot lie.
func (r Referee) checkEffectsFit(c *Combatant) error {
	for _, e := range c.Effects {
		if _, err := r.checkedLayer(c.Sheet, e.Sheet); err != nil {
			return fault.At("/sheet", "the effect %q needs what this takes away (%v); send end_effect first", e.ID, err)
		}
	}
	return nil
}
