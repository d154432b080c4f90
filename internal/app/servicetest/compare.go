package servicetest

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// NoError stops the test at an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Same reports any difference.
func Same[V any](t testing.TB, what string, got, want V) {
	t.Helper()
	if reflect.DeepEqual(want, got) { // far quicker
		return
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// AsJSON encodes a value.
func AsJSON(value any) string {
	doc, err := jsondoc.Encode(value)
	if err != nil {
		panic(err)
	}
	return string(doc)
}

// WithFields merges fields into a JSON object.
func WithFields(object, fields string) string {
	merged, err := jsondoc.MergePatch([]byte(object), []byte("{"+fields+"}"))
	if err != nil {
		panic(err)
	}
	return string(merged)
}

// Lacking returns an object's fields, but for those named.
func Lacking(object string, names ...string) map[string]any {
	var fields map[string]any
	_ = json.Unmarshal([]byte(object), &fields) // the contract has passed it
	for _, name := range names {
		delete(fields, name)
	}
	return fields
}

// Column returns one part of each item, as text.
func Column(items []gjson.Result, path string) []string {
	values := []string{}
	for _, item := range items {
		value := item.Get(path)
		if value.Type == gjson.JSON {
			values = append(values, AsJSON(value.Value())) // one spelling for each value
		} else {
			values = append(values, value.String())
		}
	}
	return values
}
