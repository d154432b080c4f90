package contract_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
)

func TestCleanMendsWhatItSafelyCan(t *testing.T) {
	deepest := strings.Repeat("[", 64) + strings.Repeat("]", 64)
	for doc, want := range map[string]string{
		"\uFEFF{}\r\n":                                 "{}\r\n",
		`[3.0, 1e2, -2.50E1, -0.0, 0.5, 1e300]`:        `[3, 100, -25, 0, 0.5, 1e300]`,
		`2.0`:                                          `2`,
		`["3.0", 9007199254740993]`:                    `["3.0", 9007199254740993]`,
		`["metadata",1.0]`:                             `["metadata",1]`,
		`["\ud83c\udfb2","\\u0000\n"]`:                 `["\ud83c\udfb2","\\u0000\n"]`,
		`{"dice":{"metadata":{"free":{"total":3.0}}}}`: `{"dice":{"metadata":{"free":{"total":3}}}}`,
		`{"patch":{"metadata":{"dice":3.0}}}`:          `{"patch":{"metadata":{"dice":3.0}}}`,
		deepest:                                        deepest,
		`[{"metadata":{"a":[1.0],"b":2.0},"c":3.0},{"metadata":{}},[[4.0]]]`: `[{"metadata":{"a":[1.0],"b":2.0},"c":3},{"metadata":{}},[[4]]]`,
	} {
		if got, err := contract.Clean([]byte(doc)); string(got) != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", doc, got, err, want)
		}
	}
}

func TestCleanPlacesASyntaxError(t *testing.T) {
	for _, tc := range []struct {
		doc          string
		line, column int
		reason       string
	}{
		{"", 1, 1, "empty"},
		{`{"type":`, 1, 9, "ends too soon"},
		{`{"type":"en`, 1, 12, "ends too soon"},
		{"{\r\n  \"é\": 1,\r\n}", 2, 9, "no comma after the last"},
		{`[1,]`, 1, 3, "no comma after the last"},
		{`{'type':'end'}`, 1, 2, "double quotes"},
		{`{“type”:1}`, 1, 2, "double quotes"},
		{"{\n// why\n}", 2, 1, "no comments"},
		{`{"a":1 "b":2}`, 1, 8, "expecting ','"},
		{"{}\n{}", 2, 1, "one value only"},
		{"{\"name\":\"Zo\xeb\"}", 1, 12, "UTF-8"},
		{"\xff\xfe{\x00}\x00", 1, 1, "UTF-8"},
	} {
		_, err := contract.Clean([]byte(tc.doc))
		got, ok := errors.AsType[*fault.Malformed](err)
		if !ok || got.Line != tc.line || got.Column != tc.column || !strings.Contains(got.Reason, tc.reason) {
			t.Errorf("%q: got %v; want line %d, column %d: %s", tc.doc, err, tc.line, tc.column, tc.reason)
		}
	}
}

func TestCleanPointsAtWhatCannotBeStored(t *testing.T) {
	const (
		nul       = `: text may not hold the character NUL (\u0000); remove it`
		surrogate = ": this text holds half of a surrogate pair, as when an emoji is cut in two; remove it"
		absurd    = ": this number is too large, too small or too long; send it as a string"
	)
	for doc, want := range map[string]string{
		`{"a":[0,{"b/c":"x\u0000"}]}`:  "/a/1/b~1c" + nul,
		`{"metadata":{"\u0000":1}}`:    "/metadata/\x00" + nul,
		`{"a":"\ud83c"}`:               "/a" + surrogate,
		`{"a":"\udfb2\ud83c"}`:         "/a" + surrogate,
		`{"a":"\ud83c\ud83c\udfb2"}`:   "/a" + surrogate,
		`{"a":"x\udfb2 and more"}`:     "/a" + surrogate,
		`{"a":"\ud83c\n"}`:             "/a" + surrogate,
		`{"a":{"b":1,"\u0062":2}}`:     "/a/b: b appears twice; keep one",
		`{"metadata":{"a":1e999}}`:     "/metadata/a" + absurd,
		`{"metadata":{"a":0e-999999}}`: "/metadata/a" + absurd,
		strings.Repeat("[", 65):        strings.Repeat("/0", 64) + ": JSON may be nested at most 64 levels deep",
	} {
		_, err := contract.Clean([]byte(doc))
		expect(t, err, want)
	}
}
