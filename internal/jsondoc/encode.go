// Package jsondoc writes, joins and patches JSON documents, leaving the values
// that it does not touch exactly as they were written.
package jsondoc

import (
	"encoding/json"

	fastjson "github.com/goccy/go-json"
)

// Encode is json.Marshal without the escaping of <, > and &, which would make
// users' text up to six times its stated size. Encoding is the largest cost of
// a command, so it uses a faster library, which tests hold to the same bytes.
func Encode(value any) (json.RawMessage, error) {
	return fastjson.MarshalWithOption(value, fastjson.DisableHTMLEscape())
}

// MustEncode is for plain structs, which only a programming error can keep from
// being encoded.
func MustEncode(value any) json.RawMessage {
	doc, err := Encode(value)
	if err != nil {
		panic(err)
	}
	return doc
}
