package importer_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
)

// named takes any object with a name for a character.
var named = importer.Game{
	Ruleset: "vampire",
	Formats: []string{"an object with a name"},
	Read: func(file importer.File, r *importer.Report) *importer.Combatant {
		if name := file.JSON.At("name"); name.Exists() {
			return &importer.Combatant{Name: r.Name(name, "Unnamed"), Sheet: json.RawMessage(`{"strength": 1, "dexterity": 1, "stamina": 1}`)}
		}
		return nil
	},
}

func TestNamesAndIDs(t *testing.T) {
	const digest = `-[0-9a-f]{8}`
	long := strings.Repeat("a", 99)
	tests := []struct{ typed, name, id string }{
		{" Łucja\tStraße ", "Łucja Straße", "lucja-strasse"},
		{"Bell\a\u202e", "Bell", "bell"},
		{"", "Unnamed", "unnamed"},
		{"Иван", "Иван", "ivan" + digest},
		{"李", "李", "li" + digest},
		{"黎", "黎", "li" + digest},
		{"🦇", "🦇", "character" + digest},
		{"???", "???", "character" + digest},
		{long + "b", long + "b", "a{55}" + digest},
		{long + "cd", long + "c", "a{55}" + digest},
	}
	seen := map[string]bool{}
	for _, test := range tests {
		got := importertest.Read(t, named, importertest.Must(json.Marshal(map[string]string{"name": test.typed}))).Combatant
		if got.Name != test.name || !regexp.MustCompile("^"+test.id+"$").MatchString(got.ID) || seen[got.ID] {
			t.Errorf("%q gives name %q and id %q, want %q and a new %s", test.typed, got.Name, got.ID, test.name, test.id)
		}
		seen[got.ID] = true
	}
}

func TestFilesThatHoldNoCharacter(t *testing.T) {
	for file, want := range map[string]string{
		`{"name":"A","name":"B"}`:           "/name: name appears twice",
		"":                                  "the file is empty; send an object with a name",
		"\ufeff \r\n":                       "the file is empty",
		"{\x00}\x00":                        "UTF-16 with a byte-order mark",
		"%PDF-1.7":                          "the file is a PDF",
		`{"title":"A"}`:                     "not recognised; send an object with a name",
		"Dear diary, {today} I fought.":     "not recognised",
		"[Ogre](ogre.html)":                 "not recognised",
		"{{note}}":                          "not recognised",
		`[{}]`:                              "a list",
		strings.Repeat("[", 65):             "64 levels",
		"[" + strings.Repeat("0,", 500_000): "500000 values",
		strings.Repeat("word ", 30_000):     "over 128 KiB",
	} {
		_, err := importertest.Try(named, []byte(file))
		if _, ok := errors.AsType[*fault.Invalid](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", file, err, want)
		}
	}
}

func TestFilesThatAreNotJSON(t *testing.T) {
	for file, want := range map[string]string{
		"{\r\n \"é\": oops}": "line 2, column 7: invalid character",
		"{\"name\":":         "line 1, column 9: it ends too soon",
		"{}\n{}\n":           "line 2, column 1: more follows",
		`{"a":1,}`:           "column 7: a comma",
		"// mine\n{}":        "no comments",
		"```json\n{}\n```":   "remove the ```",
		`{“a”:1}`:            "straight double quotes",
	} {
		_, err := importertest.Try(named, []byte(file))
		if _, ok := errors.AsType[*fault.Malformed](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}
