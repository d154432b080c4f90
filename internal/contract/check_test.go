package contract_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// mistakes gives each mistake in err as "place: detail".
func mistakes(t testing.TB, err error) []string {
	t.Helper()
	if err == nil {
		return nil
	}
	invalid, ok := errors.AsType[*fault.Invalid](err)
	if !ok {
		t.Fatalf("got %T (%v), want *fault.Invalid", err, err)
	}
	var found []string
	for _, f := range invalid.Fields {
		found = append(found, f.Pointer+f.Parameter+": "+f.Detail)
	}
	return found
}

func expect(t *testing.T, err error, want string) {
	t.Helper()
	if diff := cmp.Diff(want, strings.Join(mistakes(t, err), "\n")); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestCheckSaysWhatWouldFit(t *testing.T) {
	const idRule = `a string of 1 to 64 characters, made of the letters a to z and A to Z, digits, "-", "_" and "."`
	for _, tc := range []struct{ name, schema, doc, want string }{
		{"a slip in a name", "Command", `{"type":"pass","actor":"a","froce":true}`, "/froce: froce is not a field here; did you mean force?"},
		{"another case", "Command", `{"type":"end","Force":true}`, "/Force: Force is not a field here; did you mean force?"},
		{"nothing alike", "Command", `{"type":"end","a/b":1}`, "/a~1b: a/b is not a field here; the fields are choices, dice, force, modifiers, type, write_back"},
		{"a missing field", "Command", `{"type":"grapple","actor":"a"}`, "/target: target is required: " + idRule},
		{"a bad id", "Command", `{"type":"pass","actor":"Zoë"}`, "/actor: actor must be " + idRule},
		{"an id with a line end", "Command", `{"type":"pass","actor":"a\n"}`, "/actor: actor must be " + idRule},
		{"a second type", "Command", `{"type":"end","type":"undo"}`, `/type: type must be one of "end"`},
		{"dice with a level missing", "Command", `{"type":"end","dice":{"attack":{"faces":[4]}}}`,
			`/dice/attack/faces: faces must be an object; write dice like {"brenna":{"attack":{"faces":[42]}}}`},
		{"no object", "Command", `[]`, ": this must be an object"},
		{"null for what is optional", "Command", `{"type":"end","force":null,"dice":null}`, ""},
		{"null for what is required", "Command", `{"type":"pass","actor":null}`, "/actor: actor must be " + idRule + ", not null"},
		{"null that a patch cannot apply", "SeatPatch", `{"combatants":null}`, "/combatants: combatants must be a list of at most 100 items, not null"},
		{"a quoted boolean", "Command", `{"type":"end","force":"true"}`, "/force: force must be true or false; leave out the quotes"},
		{"a slip in a value", "SettingsInput", `{"order":"initative"}`, `/order: order must be one of "free", "initiative"; did you mean initiative?`},
		{"an unquoted year", "VampireOptionsInput", `{"printing":2018}`, `/printing: printing must be one of "current", "2018"; put it in quotes`},
		{"a face out of range", "Command", `{"type":"end","dice":{"a":{"pool":{"faces":[6,0]}}}}`, "/dice/a/pool/faces/1: each item of faces must be a whole number from 1 to 1000, so enter a d10's 0 as 10, and a d100's 00 as 100"},
		{"no faces", "DiceEntry", `{"faces":[]}`, "/faces: faces must be a list of 1 to 200 items"},
		{"a fraction", "DiceEntry", `{"successes":2.5}`, "/successes: successes must be a whole number from 0 to 300, with no decimal point or exponent"},
		{"a tab in a name", "SeatPatch", `{"name":"a\tb"}`, "/name: name must be a string of at most 100 characters, one line of text, without tabs or other control characters"},
		{"a long name in another script", "SeatPatch", `{"name":"` + strings.Repeat("龍", 100) + `"}`, ""},
		{"a long key", "Modifiers", `{"` + strings.Repeat("k", 400) + `":{}}`, ": the key " + strings.Repeat("k", 40) + "… must be at most 64 characters"},
		{"mistakes in order", "SeatInput", `{"name":7,"combatants":3}`, "/name: name must be a string of at most 100 characters, one line of text, without tabs or other control characters; put it in quotes\n" +
			"/combatants: combatants must be a list of at most 100 items\n" + `/role: role is required: one of "gm", "player", "spectator"`},
		{"a sheet, which waits for its ruleset", "CombatantInput", `{"id":"a","sheet":{"anything":1}}`, ""},
		{"a sheet that is no object", "CombatantInput", `{"id":"a","sheet":[]}`, "/sheet: sheet must be an object"},
		{"a patch, which waits to be applied", "Command", `{"type":"update_encounter","patch":{"anything":null}}`, ""},
		{"a new field in an open object", "Term", `{"label":"size","value":1,"later":true}`, ""},
		{"a field that Go would decode unchecked", "Term", `{"label":"size","value":1,"VALUE":"x"}`, "/VALUE: VALUE is not a field here; did you mean value?"},
		{"a number past an int", "Term", `{"label":"size","value":9223372036854775808}`, "/value: value must be a whole number"},
		{"a bad id and time", "Seat", `{"id":"7","encounter_id":"3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b","role":"gm","name":"","combatants":[],"expires_at":null,"created_at":"today"}`,
			"/id: id must be a UUID\n/created_at: created_at must be a time such as 2030-01-31T20:00:00Z"},
		{"the closer of two sheets", "SheetPatch", `{"stamina":11,"brawl":2}`, "/stamina: stamina must be a whole number from 1 to 10"},
	} {
		t.Run(tc.name, func(t *testing.T) { expect(t, load(t).Check(tc.schema, []byte(tc.doc)), tc.want) })
	}
}

func TestAnUnknownFieldRecommendsNoReadOnlyOne(t *testing.T) {
	for schema, readOnly := range map[string]string{
		"CombatantInput": "has_action", "EncounterInput": "last_seq", "SeatInput": "encounter_id", "SeatPatch": "created_at",
	} {
		for _, field := range []string{"zzz", strings.ToUpper(readOnly)} {
			got := mistakes(t, load(t).Check(schema, []byte(`{"`+field+`":1}`)))
			if len(got) == 0 || !strings.Contains(got[0], "name") || strings.Contains(got[0], readOnly) {
				t.Errorf("%s: got %q, want the fields that can be set, without %s", schema, got, readOnly)
			}
		}
	}
}

func TestAnUnknownCommandListsTheKnownOnes(t *testing.T) {
	for doc, want := range map[string]string{
		`{"type":"graple"}`: `"walk"; did you mean grapple?`,
		`{"actor":"a"}`:     `/type: type is required: one of "act", "activate"`,
		`{"type":7}`:        `/type: type must be one of "act", "activate"`,
	} {
		if got := mistakes(t, load(t).Check("Command", []byte(doc))); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: got %q, want one with %q", doc, got, want)
		}
	}
}

func TestSheetsAndOptionsAreCheckedAgainstTheirOwnRuleset(t *testing.T) {
	c := load(t)
	const fighter = `{"ocv":6,"dcv":6,"hit_points":30,"weapon":null,"dtv":null,"damage":null`
	expect(t, c.CheckSheet("perils", []byte(fighter+`}`)), "")
	expect(t, c.CheckSheet("perils", []byte(fighter+`,"hht":3}`)), "/hht: hht is not a field here; did you mean hth?")
	expect(t, c.CheckOptions("perils", []byte(`{"damage":{"hit":"1d8"}}`)), "")
	expect(t, c.CheckOptions("vampire", []byte(`{"variant":"standard"}`)), "/variant: variant is not a field here; the fields are claws_in_hold, printing")
	if got := mistakes(t, c.CheckSheet("vampire", []byte(fighter+`}`))); len(got) == 0 {
		t.Error("vampire took a perils sheet")
	}
}

func TestAnUnknownSchemaIsNotTheSendersFault(t *testing.T) {
	err := load(t).CheckSheet("dark_ages", []byte(`{}`))
	if _, blamed := errors.AsType[*fault.Invalid](err); err == nil || blamed || !strings.Contains(err.Error(), "DarkAgesSheetInput") {
		t.Errorf("got %v", err)
	}
}

func TestMetadataIsMeasuredAsItIsStored(t *testing.T) {
	const tooLarge = ": this must be at most 1024 bytes of JSON; keep larger things on your side, and their id here"
	holding := func(char string, n int) string { return `{"a":[1,true],"b":"` + strings.Repeat(char, n) + `"}` }
	nested := func(n int) string { return strings.Repeat(`{"a":`, n) + "1" + strings.Repeat("}", n) }
	room := 1024 - len(holding("", 0))
	for doc, want := range map[string]string{
		holding("x", room):      "",
		holding("x", room+1):    tooLarge,
		holding(`\u003c`, room): "",
		strings.ReplaceAll(holding("x", room), ",", " ,\n  "): "",
		nested(32): "",
		nested(33): ": this must be nested at most 32 levels deep",
	} {
		expect(t, load(t).Check("Metadata", []byte(doc)), want)
	}
}

// hostileBodies are commands of about 1 MiB.
func hostileBodies() map[string][]byte {
	const size = 1 << 20
	var keys strings.Builder
	for i := 0; keys.Len() < size; i++ {
		fmt.Fprintf(&keys, `"k%d":0,`, i)
	}
	long := strings.Repeat("x", size)
	return map[string][]byte{
		"many fields": []byte(`{` + keys.String() + `"type":"end"}`),
		"many keys":   []byte(`{"type":"end","dice":{` + keys.String() + `"z":0}}`),
		"many faces":  []byte(`{"type":"answer","prompt":"p","roll":{"faces":[` + strings.Repeat("1.0,", size/4) + `1]}}`),
		"long field":  []byte(`{"type":"end","` + long + `":0}`),
		"long type":   []byte(`{"type":"` + long + `"}`),
		"long id":     []byte(`{"type":"pass","actor":"` + long + `"}`),
		"long number": []byte(`{"type":"end","force":` + strings.Repeat("9", size) + `}`),
		"deep":        []byte(strings.Repeat("[", size)),
	}
}

func TestAHostileBodyGetsAShortAnswer(t *testing.T) {
	for name, doc := range hostileBodies() {
		got := mistakes(t, cleanAndCheck(load(t), "Command", doc))
		if size := len(strings.Join(got, "")); len(got) == 0 || len(got) > 20 || size > 4096 {
			t.Errorf("%s: %d mistakes in %d bytes", name, len(got), size)
		}
	}
}
