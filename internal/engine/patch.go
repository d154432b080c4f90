package engine

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// patched applies a patch to a document, and checks the result against the schema
// that would have checked it on creation.
func (r Referee) patched(old, patch json.RawMessage, schema string, editable []string, ignored ...string) (json.RawMessage, error) {
	doc, err := jsondoc.MergePatch(old, jsondoc.OrEmpty(patch))
	if err != nil {
		return nil, err
	}
	if err := checkFieldNames(jsondoc.AsObject(old), jsondoc.AsObject(patch), editable, ignored); err != nil {
		return nil, err
	}
	return doc, r.Schemas.Check(schema, doc)
}

// checkFieldNames catches what the result of a patch cannot show: a misspelt
// field that is set to null would vanish, and change nothing.
func checkFieldNames(old, patch jsondoc.Object, editable, ignored []string) error {
	for _, name := range slices.Sorted(maps.Keys(patch)) {
		if !slices.Contains(editable, name) && !slices.Contains(ignored, name) {
			return fault.At(fault.Pointer(name), "this is not a field that a patch can change; use %s", either(editable))
		}
		known, changes := jsondoc.AsObject(old[name]), jsondoc.AsObject(patch[name])
		if name == "metadata" || name == "defaults" || known == nil {
			continue
		}
		for _, inner := range slices.Sorted(maps.Keys(changes)) {
			if known[inner] == nil && jsondoc.IsNull(changes[inner]) {
				return fault.At(fault.Pointer(name, inner), "%s has no such field to reset; use %s", name, either(slices.Sorted(maps.Keys(known))))
			}
		}
	}
	return nil
}

// PatchedCombatant returns a combatant with a merge patch applied.
func (r Referee) PatchedCombatant(old *Combatant, patch json.RawMessage) (*Combatant, error) {
	patch, err := r.completed(old.Sheet, patch)
	if err != nil {
		return nil, err
	}
	editable := without(combatantFields.names(), []string{"character", "effects"})
	// These are let through so that a fetched combatant can be sent as a patch.
	doc, err := r.patched(old.OwnFields(), patch, "CombatantInput", editable, "id", "character", "conditions", "has_action", "effects", "gauges", "stats")
	if err != nil {
		return nil, err
	}
	c, err := r.NewCombatant(doc)
	if err != nil {
		return nil, err
	}
	if c.ID != old.ID {
		return nil, fault.At("/id", "an id cannot change; leave it out, or change name instead")
	}
	c.Character, c.Marks, c.hasNamesake = old.Character, old.Marks, old.hasNamesake
	c.Effects, c.overlay = old.Effects, old.overlay
	return c, r.checkEffectsFit(c)
}

// completed lets the game add to what a patch says of the sheet.
func (r Referee) completed(old Sheet, patch json.RawMessage) (json.RawMessage, error) {
	fields := jsondoc.AsObject(patch)
	sheet := jsondoc.AsObject(fields["sheet"])
	if sheet == nil || r.CompletePatch == nil {
		return patch, nil
	}
	err := r.CompletePatch(old, sheet)
	fields["sheet"] = jsondoc.MustEncode(sheet)
	return fields.Encode(), fault.Under("/sheet", err)
}

var setupFields = fieldsOf[Setup]()

// PatchedSetup returns a setup with a merge patch applied.
func (r Referee) PatchedSetup(old Setup, patch json.RawMessage) (Setup, error) {
	encounter := struct {
		Setup
		Ruleset string `json:"ruleset"`
	}{old, r.ID}
	doc, err := r.patched(jsondoc.MustEncode(encounter), patch, "EncounterInput", setupFields.names())
	if err != nil {
		return old, err
	}
	var draft Draft
	if err := json.Unmarshal(doc, &draft); err != nil {
		return old, err
	}
	setup, err := r.NewSetup(draft)
	if !jsondoc.Has(patch, "options") {
		setup.Options = old.Options // which spares storing them again
	}
	return setup, err
}
