package importer

import (
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// Bounds are what the contract allows in a sheet. Asking for a field that it
// does not have is a bug, and panics.
type Bounds struct{ sheet *openapi3.Schema }

// Max is the highest value of a number, or the most items of a list.
func (b Bounds) Max(path ...string) int {
	field := b.field(path...)
	if field.MaxItems != nil {
		return int(*field.MaxItems) //nolint:gosec // the contract's bounds are small
	}
	return int(*field.Max)
}

// Allows reports whether a field, or the list that it is, may hold a word.
func (b Bounds) Allows(field, word string) bool {
	return slices.Contains(itemOf(b.field(field)).Enum, any(word))
}

func (b Bounds) field(path ...string) *openapi3.Schema {
	schema := b.sheet
	for _, key := range path {
		schema = itemOf(schema).Properties[key].Value
		if len(schema.AllOf) > 0 {
			schema = schema.AllOf[0].Value
		}
	}
	return schema
}

func itemOf(schema *openapi3.Schema) *openapi3.Schema {
	if schema.Items != nil {
		return schema.Items.Value
	}
	return schema
}
