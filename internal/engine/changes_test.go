package engine

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestChangesAreWordedByTheirValues(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{`{"powers":[]}`, `{"powers":["a[1]","b,\"c\""]}`, `powers from none to a[1], b,"c"`},
		{`{"team":null}`, `{"team":"\u0052ed"}`, "team from none to “Red”"},
		{`{"initiative":-1.5}`, `{}`, "initiative from -1.5 to 0"},
		{`{"sheet":{"ac":null,"saves":{}}}`, `{"sheet":{"ac":3,"saves":{"wisdom":0}}}`, "ac from none to 3; saves wisdom from none to 0"},
		{`{"attacks":[]}`, `{"attacks":[{"id":"claw"}]}`, "new attacks"},
		{`{}`, `{"metadata":{"a":1},"note":"` + strings.Repeat("x", 200) + `"}`, "new metadata; new note"},
		{`{"metadata":{"id":9007199254740992}}`, `{"metadata":{"id":9007199254740993}}`, "new metadata"},
		{`{"name":""}`, `{}`, ""},
	} {
		if got := strings.Join(changes(json.RawMessage(c.before), json.RawMessage(c.after)), "; "); got != c.want {
			t.Errorf("from %s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}
