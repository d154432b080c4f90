package archive_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/archive"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

// archiveChanges compares an archive with the export of its import, leaving out
// what an import adds, and the ties to a campaign.
func archiveChanges(before, after string) string {
	kept := func(archive string) map[string]any {
		parts, _ := gjson.Parse(archive).Value().(map[string]any)
		shown, _ := parts["encounter"].(map[string]any)
		for _, name := range []string{"id", "campaign_id", "version", "last_seq", "warnings", "dice", "created_at", "updated_at"} {
			delete(shown, name)
		}
		combatants, _ := shown["combatants"].([]any)
		for _, combatant := range combatants {
			fields, _ := combatant.(map[string]any)
			delete(fields, "character")
		}
		// Prompts are worded afresh, perhaps by a later release.
		shown["prompts"] = gjson.Get(archive, "encounter.prompts.#.[id,command_id,combatant,kind,name]").Raw
		return parts
	}
	want, got := kept(before), kept(after)
	for _, list := range []string{"commands", "events"} {
		items, _ := got[list].([]any)
		got[list] = items[:len(items)-1]
	}
	if want["format"] != got["format"] {
		// A later format has a state of its own.
		delete(want, "format")
		delete(want, "state")
	}
	// A later release may add fields.
	return cmp.Diff(want, got, cmp.FilterPath(func(path cmp.Path) bool {
		_, isField := path.Last().(cmp.MapIndex)
		was, _ := path.Last().Values()
		return isField && !was.IsValid()
	}, cmp.Ignore()))
}

func expect(t testing.TB, r apptest.Response, path, want string) {
	t.Helper()
	if got := r.Get(path).String(); got != want {
		t.Errorf("%s is %q, want %q, in %.600s", path, got, want, r.Body)
	}
}

func TestArchivesAreForGameMasters(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	archive := fixture(t, "format1/vampire.json")
	fight := s.Import(archive)
	for role, want := range map[string]string{"gm": "", "player": "forbidden", "spectator": "forbidden"} {
		seat := fight.Seat(role)
		expect(t, seat.Send(http.MethodGet, "/export", ""), "code", want)
		expect(t, s.As(seat.Token).Send(http.MethodPost, apptest.ImportRoute, archive), "code", "forbidden")
	}
	expect(t, apptest.NewOwner(t).Join(fight.ID).Send(http.MethodGet, "/export", ""), "code", "not_found")
}

func TestAnImportKeepsSecrets(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	fight := s.Import(fixture(t, "format1/vampire.json"))
	fight.Do(`{"type": "answer", "prompt": "p7-1"}`)
	fight.Do(`{"type": "update_combatant", "target": "ilse", "patch": {"secret": false}}`)
	fight = s.Import(fight.Export())
	expect(t, fight.OK(http.MethodGet, "/export", ""), "encounter.dice.seed", "")
	fight.Do(`{"type": "end"}`)
	for who, sees := range map[string]bool{"ilse": true, "tomas": false} {
		seat := fight.Seat("player", who)
		seed, dice := seat.State().Get("dice.seed").Str != "", seat.All("rolls")[0].Get("dice").Exists()
		if seed != sees || dice != sees {
			t.Errorf("the seat of %s gets the seed: %t, and the dice of Ilse: %t", who, seed, dice)
		}
	}
}

func TestAnImportIsSafeToRetry(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	post := func(file string) apptest.Response {
		return s.Send(http.MethodPost, apptest.ImportRoute, fixture(t, "format1/"+file), "Idempotency-Key", "once")
	}
	first, again := post("perils.json"), post("perils.json")
	if again.Body != first.Body || again.Header.Get("Idempotent-Replayed") != "true" {
		t.Errorf("the retry got %v %s", again.Header, again.Body)
	}
	expect(t, post("vampire.json"), "code", "idempotency_key_reused")
	expect(t, s.OK(http.MethodGet, "/v1/encounters", ""), "items.#", "1")
}

func TestDiceStillVerifyAfterImports(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	fight := s.Import(fixture(t, "format1/perils.json"))
	fight.Do(`{"type": "answer", "prompt": "p6-1"}`)
	fight.Do(`{"type": "end"}`)
	rolledWith := fight.State().Get("dice").Raw
	for range 2 {
		fight = s.Import(fight.Export())
		expect(t, fight.State(), "dice", rolledWith)
	}
	expect(t, fight.Post(`{"type": "next_round"}`), "code", "encounter_ended")

	verdict, err := archive.Verify([]byte(fight.Export()))
	var runs []string
	for _, run := range verdict.Runs {
		runs = append(runs, fmt.Sprintf("%d rolls, checked: %t", run.Rolls, run.Seed != nil))
	}
	if diff := cmp.Diff([]string{"4 rolls, checked: false", "1 rolls, checked: true"}, runs); err != nil || diff != "" {
		t.Errorf("error %v, runs:\n%s", err, diff)
	}
}

func TestArchivesImportAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	archive := fixture(t, "format1/vampire.json")
	sorted, _ := json.MarshalIndent(gjson.Parse(archive).Value(), "", "    ")
	windows := strings.ReplaceAll(string(sorted), "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		return text
	}
	for name, file := range map[string]string{
		"sorted, indented and escaped": string(sorted),
		"Notepad":                      "\uFEFF" + windows,
		"PowerShell":                   utf16(unicode.LittleEndian),
		"big-endian":                   utf16(unicode.BigEndian),
		"one number with an exponent":  strings.Replace(archive, `"z":1.50`, `"z":15e-1`, 1),
		"whole numbers as decimals":    strings.ReplaceAll(archive, `"round":1,`, `"round":1.0,`),
	} {
		if diff := archiveChanges(archive, s.Import(file).Export()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestAFullEncounterImportsTwice(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	// Playing every round would take a minute, so all but one are copies.
	fight := s.Create(`{"ruleset": "perils"}`)
	fight.Do(`{"type": "update_encounter", "patch": {}}`)
	archive := fight.Export()
	const played = encounter.MaxCommands - 1
	for list, numbers := range map[string][]string{"commands": {"version", "command_id"}, "events": {"version", "command_id", "seq"}} {
		items := []string{gjson.Get(archive, list+".0").Raw}
		for second := gjson.Get(archive, list+".1").Raw; len(items) < played; {
			item := second
			for _, name := range numbers {
				item = withValue(item, name, fmt.Sprint(len(items)+1))
			}
			items = append(items, item)
		}
		archive = withValue(archive, list, "["+strings.Join(items, ",")+"]")
	}
	archive = withValue(withValue(archive, "encounter.version", fmt.Sprint(played)), "encounter.last_seq", fmt.Sprint(played))

	fight = s.Import(archive)
	fight.Do(`{"type": "next_round"}`)
	expect(t, fight.Post(`{"type": "next_round"}`), "code", "encounter_full")
	fight.Do(`{"type": "end"}`)
	for range 2 {
		archive = fight.Export()
		fight = s.Import(archive)
	}
	expect(t, fight.State(), "version", fmt.Sprint(encounter.MaxCommands+4))
	expect(t, fight.OK(http.MethodGet, "/events?after=10001", ""), "items.#.type", `["encounter_ended","encounter_imported","encounter_imported"]`)
}
