package jsondoc_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

func TestAPatchKeepsValuesAsTheyWereWritten(t *testing.T) {
	accents := strings.Repeat(`\u00e9`, 400)
	for name, c := range map[string]struct{ before, patch, after string }{
		"a stored null":       {`{"a":null}`, `{"b":1}`, `{"a":null,"b":1}`},
		"nulls inside a list": {`{}`, `{"a":[null,{"b":null}]}`, `{"a":[null,{"b":null}]}`},
		"long numbers":        {`{"a":12345678901234567890123}`, `{"b":0.10000000000000000001}`, `{"a":12345678901234567890123,"b":0.10000000000000000001}`},
		"markup":              {`{"<":"&"}`, `{">":"\\u003c"}`, `{"<":"&",">":"\\u003c"}`},
		"escapes":             {`{}`, `{"a":"` + accents + `"}`, `{"a":"` + accents + `"}`},
		"nested":              {`{"a":{"b":1,"c":2},"d":3}`, `{"a":{"b":null},"d":{"e":null},"f":null}`, `{"a":{"c":2},"d":{}}`},
	} {
		if got, err := jsondoc.MergePatch([]byte(c.before), []byte(c.patch)); err != nil || string(got) != c.after {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.after)
		}
	}
}
