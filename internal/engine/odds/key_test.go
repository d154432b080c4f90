package odds

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestKeysAreEqualJustWhenValuesAre(t *testing.T) {
	type value struct {
		Words, More []string
		Counts      map[string]int
		Maybe       *bool
	}
	word := rapid.SampledFrom([]string{"", "\x00", strings.Repeat("a", longList), strings.Repeat("b", longList)})
	parts := []func(*rapid.T, *value){
		func(t *rapid.T, v *value) { v.Words = rapid.SliceOfN(word, 0, 2).Draw(t, "words") },
		func(t *rapid.T, v *value) { v.More = v.Words[:rapid.IntRange(0, len(v.Words)).Draw(t, "shared")] },
		func(t *rapid.T, v *value) { v.Counts = rapid.MapOf(word, rapid.IntRange(-1, 0)).Draw(t, "counts") },
		func(t *rapid.T, v *value) { v.Maybe = rapid.Ptr(rapid.Bool(), true).Draw(t, "maybe") },
	}
	rapid.Check(t, func(t *rapid.T) {
		w := keyWriter{map[list]int{}, map[string]int{}}
		var now value
		var earlier []value
		for range 20 {
			rapid.SampledFrom(parts).Draw(t, "part")(t, &now)
			for _, then := range earlier {
				sameKey := bytes.Equal(w.appendValue(nil, reflect.ValueOf(now)), w.appendValue(nil, reflect.ValueOf(then)))
				if sameKey != cmp.Equal(now, then, cmpopts.EquateEmpty()) {
					t.Fatalf("%#v and %#v have the same key: %t", now, then, sameKey)
				}
			}
			earlier = append(earlier, now)
		}
	})
}
