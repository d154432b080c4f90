package engine

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// object is a JSON object whose values stay as they were written, so that a
// client's numbers keep every digit.
type object map[string]json.RawMessage

// asObject returns nil for any other JSON value.
func asObject(doc json.RawMessage) object {
	var fields object
	if json.Unmarshal(doc, &fields) != nil {
		return nil
	}
	return fields
}

// encode writes the members in order of name; nil if there are none.
func (o object) encode() json.RawMessage {
	if len(o) == 0 {
		return nil
	}
	return mustEncode(o)
}

func isNull(doc json.RawMessage) bool { return string(bytes.TrimSpace(doc)) == "null" }

// maxPatchBytes bounds the merge, which reads each level of a patch again.
const maxPatchBytes = 64 << 10

// MergePatch applies a JSON merge patch (RFC 7396) that is an object.
//
// evanphx/json-patch would do, but it drops nulls from objects inside lists,
// which the RFC keeps, and so would lose part of a client's metadata.
func MergePatch(doc, patch json.RawMessage) (json.RawMessage, error) {
	if len(patch) > maxPatchBytes {
		return nil, fault.At("", "this is %d bytes of JSON, more than any valid patch; keep it to %d", len(patch), maxPatchBytes)
	}
	changes := asObject(patch)
	if changes == nil {
		return nil, fault.At("", "this must be a JSON object")
	}
	return changes.mergeInto(doc), nil
}

func (o object) mergeInto(doc json.RawMessage) json.RawMessage {
	merged := object{}
	maps.Copy(merged, asObject(doc))
	for name, change := range o {
		switch inner := asObject(change); {
		case isNull(change):
			delete(merged, name)
		case inner != nil:
			merged[name] = inner.mergeInto(merged[name])
		default:
			merged[name] = change
		}
	}
	return mustEncode(merged)
}

// patched applies a patch to a document, and checks the result against the schema
// that would have checked it on creation.
func (r Referee) patched(old, patch json.RawMessage, schema string, editable []string, ignored ...string) (json.RawMessage, error) {
	doc, err := MergePatch(old, OrEmpty(patch))
	if err != nil {
		return nil, err
	}
	if err := checkFieldNames(asObject(old), asObject(patch), editable, ignored); err != nil {
		return nil, err
	}
	return doc, r.Schemas.Check(schema, doc)
}

// checkFieldNames catches what the result of a patch cannot show: a misspelt
// field that is set to null would vanish, and change nothing.
func checkFieldNames(old, patch object, editable, ignored []string) error {
	for _, name := range slices.Sorted(maps.Keys(patch)) {
		if !slices.Contains(editable, name) && !slices.Contains(ignored, name) {
			return fault.At(fault.Pointer(name), "this is not a field that a patch can change; use %s", either(editable))
		}
		known, changes := asObject(old[name]), asObject(patch[name])
		if name == "metadata" || name == "defaults" || known == nil {
			continue
		}
		for _, inner := range slices.Sorted(maps.Keys(changes)) {
			if known[inner] == nil && isNull(changes[inner]) {
				return fault.At(fault.Pointer(name, inner), "%s has no such field to reset; use %s", name, either(slices.Sorted(maps.Keys(known))))
			}
		}
	}
	return nil
}

// PatchedCombatant returns a combatant with a merge patch applied.
func (r Referee) PatchedCombatant(old *Combatant, patch json.RawMessage) (*Combatant, error) {
	editable := without(combatantFields.names(), []string{"character"})
	// These are let through so that a fetched combatant can be sent as a patch.
	doc, err := r.patched(old.OwnFields(), patch, "CombatantInput", editable, "id", "character", "conditions", "has_action")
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
	return c, nil
}

var setupFields = fieldsOf[Setup]()

// PatchedSetup returns a setup with a merge patch applied.
func (r Referee) PatchedSetup(old Setup, patch json.RawMessage) (Setup, error) {
	encounter := struct {
		Setup
		Ruleset string `json:"ruleset"`
	}{old, r.ID}
	doc, err := r.patched(mustEncode(encounter), patch, "EncounterInput", setupFields.names())
	if err != nil {
		return old, err
	}
	var draft Draft
	if err := json.Unmarshal(doc, &draft); err != nil {
		return old, err
	}
	setup, err := r.NewSetup(draft)
	if !PatchHas(patch, "options") {
		setup.Options = old.Options // which spares storing them again
	}
	return setup, err
}

// PatchHas reports whether a patch has any of these fields.
func PatchHas(patch json.RawMessage, names ...string) bool {
	fields := asObject(patch)
	return slices.ContainsFunc(names, func(name string) bool { return fields[name] != nil })
}

// PatchHasOnly reports whether a patch has no fields but these.
func PatchHasOnly(patch json.RawMessage, names ...string) bool {
	return len(without(slices.Collect(maps.Keys(asObject(patch))), names)) == 0
}
