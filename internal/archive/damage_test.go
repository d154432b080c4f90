package archive_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// withValue replaces the JSON at a gjson path.
func withValue(doc, path, value string) string {
	old := gjson.Get(doc, path)
	if old.Index == 0 {
		panic("no value at " + path)
	}
	return doc[:old.Index] + value + doc[old.Index+len(old.Raw):]
}

func TestADamagedArchiveIsRefusedAtTheDamage(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	archive := fixture(t, "format1/perils.json")
	long := `"` + strings.Repeat("x", 300<<10) + `"`
	for _, c := range []struct{ path, value, pointer, words string }{
		{"format", "4", "/format", "newer version"},
		{"format", `"1"`, "/format", "without quotes"},
		{"encounter.combatants.0.sheet.ocv", "-1000", "/encounter/combatants/0/sheet/ocv", "whole number"},
		{"encounter.combatants.1.id", `"brenna"`, "/encounter/combatants/1/id", "already has"},
		{"encounter.options.variant", `"mine"`, "/encounter/options/variant", "alternative"},
		{"encounter.status", `"ended"`, "/encounter/grapples/0", "outlasts"},
		{"encounter.round", "2147483647", "/encounter/round", "from 1 to 6"},
		{"encounter.version", "7", "/commands", "whole"},
		{"encounter.last_seq", "1", "/events", "whole"},
		{"encounter.grapples.0.held", `"nobody"`, "/encounter/grapples/0/held", "no combatant"},
		{"encounter.grapples.0.held", `"brenna"`, "/encounter/grapples/0/held", "holds itself"},
		{"encounter.grapples.0.control", "2147483647", "/encounter/grapples/0/control", "from 1 to"},
		{"encounter.grapples.0.control", "10", "/state/waiting", "does not lead"},
		{"encounter.prompts", "[]", "/encounter/prompts", "1 prompts open"},
		{"encounter.prompts.0.id", `"p8-1"`, "/encounter/prompts/0/id", "not an id"},
		{"encounter.prompts.0.name", `"attack"`, "/encounter/prompts/0", "something else"},
		{"encounter.prompts.0.command_id", "1", "/encounter/prompts/0/command_id", "grapple"},
		{"state.waiting", "null", "/encounter/prompts", "no waiting command"},
		{"state.marks.brenna.acted", "-1", "/state/marks/brenna", "out of range"},
		{"state.waiting.command", `{"type": "next_round"}`, "/state/waiting", "does not wait"},
		{"state.waiting.command.actor", `"sentry"`, "/state/waiting/command", "refuse"},
		{"state.waiting.ledger.thrown.guard", `{"attack": {}}`, "/state/waiting", "does not wait"},
		{
			"state.waiting.ledger.thrown", `{"guard": {"attack": {"entry": {"faces": [31]}}}, "brenna": {"damage": {"entry": {"faces": [1]}, "counter": 0}}}`,
			"/state/waiting/ledger/thrown/brenna/damage", "has not made",
		},
		{"commands.1.type", `"contest"`, "/commands/1/type", "no such command"},
		{"events.2.seq", "2", "/events/2/seq", "must be 3"},
		{"events.2.text", `"\u0000"`, "/events/2/text", "NUL"},
		{"events.2.text", `"\ud83d"`, "/events/2/text", "surrogate"},
		{"events.2.text", long, "/events/2", "bytes"},
		{"events.2.rule", `"a\nb"`, "/events/2/rule", "id of a rule"},
		{"events.2.created_at", `"9999-12-31T23:00:00-10:00"`, "/events/2/created_at", "year"},
		{"events.1.secrecy.veils.0.content.data", "{}", "/events/1/secrecy/veils/0/content/data/combatant", "required"},
		{"rolls.1.total", "2147483648", "/rolls/1/total", "2147483647"},
		{"rolls.1.dice.0.face", "11", "/rolls/1/dice/0/face", "1 to 10"},
		{"rolls.1.source", `"manual"`, "/rolls/1/source", "counter"},
		{"grapples.0.undone", "true", "/grapples/0", "active"},
		{"grapples.0.ended_round", "1", "/grapples/0/end_reason", "both"},
	} {
		r := s.Send(http.MethodPost, apptest.ImportRoute, withValue(archive, c.path, c.value))
		if r.Status != http.StatusUnprocessableEntity || r.Get("errors.0.pointer").Str != c.pointer || !strings.Contains(r.Get("errors.0.detail").Str, c.words) {
			t.Errorf("%s = %.60s: got %d %.300s, want %q at %s", c.path, c.value, r.Status, r.Get("detail").Str, c.words, c.pointer)
		}
	}
	whole := strings.TrimSpace(archive)
	for _, broken := range []string{whole + whole, whole + "]", whole[:len(whole)-1], whole[:len(whole)-1] + "]", whole[:len(whole)/2], ""} {
		expect(t, s.Send(http.MethodPost, apptest.ImportRoute, broken), "code", "malformed_json")
	}
	for _, padding := range []int{0, 5 << 20} {
		r := s.Send(http.MethodPost, apptest.ImportRoute, strings.Repeat(" ", padding)+"\n{\"é\": ?}")
		expect(t, r, "[code,line,column]", `["malformed_json",2,7]`)
	}
	expect(t, s.OK(http.MethodGet, "/v1/encounters", ""), "items.#", "0")
}

// placesIn returns a gjson path to the first value of each kind in a document.
func placesIn(doc string) []string {
	var places []string
	seen, indexes := map[string]bool{}, regexp.MustCompile(`\.\d+`)
	var walk func(prefix string, v gjson.Result)
	walk = func(prefix string, v gjson.Result) {
		v.ForEach(func(key, member gjson.Result) bool {
			path := prefix + gjson.Escape(key.String())
			if kind := indexes.ReplaceAllString(path, ""); !seen[kind+member.Type.String()+fmt.Sprint(member.IsArray())] {
				seen[kind+member.Type.String()+fmt.Sprint(member.IsArray())], places = true, append(places, path)
			}
			if member.IsObject() || member.IsArray() {
				walk(path+".", member)
			}
			return true
		})
	}
	walk("", gjson.Parse(doc))
	return places
}

func TestAnImportThatFailsLateLeavesNothing(t *testing.T) {
	t.Parallel()
	s := apptest.Start(t)
	damaged := withValue(fixture(t, "format1/perils.json"), "encounter.grapples.0.held", `"nobody"`)
	if r := s.Send(http.MethodPost, apptest.ImportRoute, damaged); r.Status != http.StatusUnprocessableEntity {
		t.Fatalf("%d %s", r.Status, r.Body)
	}
	db, err := pgx.Connect(t.Context(), s.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	var rows int
	err = db.QueryRow(t.Context(), `SELECT count(*) FROM (SELECT FROM encounters UNION ALL SELECT FROM events UNION ALL SELECT FROM rolls) AS left_over`).Scan(&rows)
	if err != nil || rows != 0 {
		t.Errorf("%d rows are left, %v", rows, err)
	}
}

// FuzzImport changes one value of an archive. Whatever is accepted must then be
// served within the contract, played on, and exported so that it imports again.
func FuzzImport(f *testing.F) {
	archives := []string{fixture(f, "format1/perils.json"), fixture(f, "format1/vampire.json")}
	places := [][]string{placesIn(archives[0]), placesIn(archives[1])}
	values := []string{"null", "0", "-1", "2147483648", `""`, `"sentry"`, "true", "{}", "[null]", `{"a": null}`}
	for i := range places {
		for place := range places[i] {
			f.Add(uint(i), uint(place), values[place%len(values)])
		}
	}
	s := apptest.NewOwner(f)
	f.Fuzz(func(t *testing.T, which, place uint, value string) {
		which %= uint(len(archives))
		path := places[which][place%uint(len(places[which]))]
		t.Logf("%s = %s", path, value)
		r := s.In(t).Send(http.MethodPost, apptest.ImportRoute, withValue(archives[which], path, value))
		switch r.Status {
		case http.StatusBadRequest, http.StatusUnprocessableEntity:
		case http.StatusCreated:
			useImported(s.In(t), r)
		default:
			t.Fatalf("%d %s", r.Status, r.Body)
		}
	})
}

func useImported(c apptest.Client, created apptest.Response) {
	fight := c.Join(created.Get("id").Str)
	spectator := fight.Seat("spectator")
	for _, path := range []string{"", "/events", "/rolls", "/grapples", "/rolls?format=csv"} {
		spectator.OK(http.MethodGet, path, "")
	}
	for range 2 {
		if next := fight.OK(http.MethodGet, "/actions?limit=1", "").Get("items.0.command"); next.Exists() {
			fight.OK(http.MethodPost, "/odds", next.Raw)
			fight.Do(next.Raw)
		}
	}
	c.Import(fight.Export())
}
