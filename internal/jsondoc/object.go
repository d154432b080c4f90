package jsondoc

import (
	"bytes"
	"encoding/json"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Object is a JSON object whose values stay as they were written, so that a
// client's numbers keep every digit.
type Object map[string]json.RawMessage

// AsObject returns nil for any other JSON value.
func AsObject(doc json.RawMessage) Object {
	var fields Object
	if jsontext.Value(doc).Kind() != '{' || json.Unmarshal(doc, &fields) != nil {
		return nil
	}
	return fields
}

// Encode writes the members in order of name; nil if there are none.
func (o Object) Encode() json.RawMessage {
	if len(o) == 0 {
		return nil
	}
	return MustEncode(o)
}

// Text returns a member that is a string, or else "".
func (o Object) Text(name string) (value string) {
	_ = json.Unmarshal(o[name], &value)
	return value
}

// Without removes members, and returns the document that is left.
func (o Object) Without(names ...string) json.RawMessage {
	for _, name := range names {
		delete(o, name)
	}
	return MustEncode(o)
}

// IsNull reports whether a document is null, which an absent one is not.
func IsNull(doc json.RawMessage) bool { return string(bytes.TrimSpace(doc)) == "null" }

// Equal reports whether two documents say the same, however each is written.
func Equal(a, b json.RawMessage) bool {
	first, second := jsontext.Value(a).Clone(), jsontext.Value(b).Clone()
	return first.Canonicalize() == nil && second.Canonicalize() == nil && bytes.Equal(first, second)
}

// OrEmpty returns an empty object in place of a document that is absent or null.
func OrEmpty(doc json.RawMessage) json.RawMessage {
	if len(doc) == 0 || string(doc) == "null" {
		return json.RawMessage("{}")
	}
	return doc
}

// Has reports whether an object has any of these fields.
func Has(doc json.RawMessage, names ...string) bool {
	fields := AsObject(doc)
	return slices.ContainsFunc(names, func(name string) bool { return fields[name] != nil })
}

// HasOnly reports whether an object has no fields but these.
func HasOnly(doc json.RawMessage, names ...string) bool {
	for name := range AsObject(doc) {
		if !slices.Contains(names, name) {
			return false
		}
	}
	return true
}

// Flatten writes a struct as Encode would, with the members of an object added to its own.
func Flatten[T any](known T, rest json.RawMessage) ([]byte, error) {
	return jsonv2.Marshal(struct {
		Known T              `json:",inline"`
		Rest  jsontext.Value `json:",inline"`
	}{known, jsontext.Value(rest)}, likeEncode)
}

var likeEncode = jsonv2.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))

// Unflatten reads a struct, and returns the members that it has no field for.
func Unflatten[T any](doc []byte, known *T) (Object, error) {
	var flat struct {
		Known T      `json:",inline"`
		Rest  Object `json:",inline"`
	}
	err := jsonv2.Unmarshal(doc, &flat)
	*known = flat.Known
	return flat.Rest, err
}
