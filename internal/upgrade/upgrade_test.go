package upgrade_test

import (
	"net/http"
	"os"
	"testing"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const undo = `{"type": "undo"}`

func expect(t *testing.T, r apptest.Response, path, want string) {
	t.Helper()
	if got := r.Get(path).String(); got != want {
		t.Errorf("%s is %q, want %q, in %.600s", path, got, want, r.Body)
	}
}

// find returns the first encounter that a gjson query picks.
func find(client apptest.Client, query string) apptest.Fight {
	return client.Join(client.OK(http.MethodGet, "/v1/encounters", "").Get("items.#(" + query + ").id").Str)
}

// undoing is a command that is taken back, and how that leaves the fight.
type undoing struct{ command, round, holders string }

func undoAll(t *testing.T, gm apptest.Fight, steps ...undoing) {
	t.Helper()
	for _, step := range steps {
		undone := gm.Do(undo)
		expect(t, undone, `events.#(type=="undone").data.command`, step.command)
		expect(t, undone, "encounter.round", step.round)
		expect(t, undone, "encounter.grapples.#.holder", step.holders)
	}
	expect(t, gm.Post(undo), "code", "nothing_to_undo")
}

func TestTheFirstReleasesDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	client := apptest.StartOn(t, apptest.Released(t, 1, "testdata/schema1.sql")).Client
	gm := find(client, `ruleset=="vampire"`)
	tomas := client.As("format-1-seat").Join(gm.ID)

	expect(t, tomas.State(), "combatants.0.sheet", "")
	expect(t, gm.OK(http.MethodGet, "/rolls", ""), "items.#.combatant_name", `["Ilse","tomas"]`)
	expect(t, gm.OK(http.MethodGet, "/grapples", ""), "items.#.immobilized", `[false,false]`)
	expect(t, tomas.Do(`{"type": "answer", "prompt": "p7-1"}`), "status", "resolved")
	undoAll(t, gm, undoing{"contest", "2", `["ilse"]`}, undoing{"move", "2", `["ilse"]`}, undoing{"next_round", "1", `["ilse"]`}, undoing{"grapple", "1", `[]`})
}

func TestTheSecondReleasesDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	client := apptest.StartOn(t, apptest.Released(t, 7, "testdata/schema7.sql")).Client
	gm := find(client, `ruleset=="dnd5e"`)
	hero := client.As("format-2-seat").Join(gm.ID)

	expect(t, hero.State(), "combatants.#.id", `["hero","crab-1","crab-2","crab-3"]`)
	expect(t, hero.Do(`{"type": "answer", "prompt": "p5-1", "roll": {"total": 20}}`), "outcome", "escaped")
	undoAll(t, gm, undoing{"escape", "2", `["crab-1"]`}, undoing{"shove", "2", `["crab-1"]`}, undoing{"next_round", "1", `["crab-1"]`}, undoing{"strike", "1", `[]`})
	gm.Do(`{"type": "hurt", "target": "hero", "amount": 4, "kind": "fire"}`)
	campaign := gm.Do(`{"type": "end"}`).Get("encounter.campaign_id").Str
	expect(t, client.OK(http.MethodGet, "/v1/campaigns/"+campaign+"/characters/hero", ""), "sheet.damage_taken", "4")

	large := find(client, `ruleset=="vampire"`)
	expect(t, large.Do(`{"type": "answer", "prompt": "p4-1", "choice": "dodge"}`), "status", "resolved")
	undoAll(t, large, undoing{"grapple", "2", `["ilse"]`}, undoing{"next_round", "1", `["ilse"]`}, undoing{"set_hold", "1", `[]`})
}

func TestTheThirdReleasesDatabasePlaysOn(t *testing.T) {
	t.Parallel()
	const key = "schema-9-key-0123456789"
	server := apptest.StartOn(t, apptest.Released(t, 9, "testdata/schema9.sql"))
	if err := server.Store.AddKey(t.Context(), access.DefaultOwner, key); err != nil {
		t.Fatal(err)
	}
	client := server.As(key)
	gm := find(client, `ruleset=="dnd5e"`)
	hero := client.As("schema-9-seat").Join(gm.ID)

	const claw = `{"type": "strike", "actor": "crab-1", "target": "hero", "attack": "claw", "dice": {"crab-1": {"attack": {"faces": [15]}, "damage": {"faces": [4]}}}}`
	expect(t, retry(t, gm.Client, "/commands", "claw", claw), "version", "3")
	expect(t, hero.State(), "combatants.#.[id,sheet.damage_taken,effects.0.rounds]", `[["hero",3,9],["crab-1"],["crab-2",0]]`)
	expect(t, hero.Do(`{"type": "answer", "prompt": "p8-1", "roll": {"total": 20}}`), "outcome", "escaped")
	const crab = `["crab-1"]`
	undoAll(t, gm, undoing{"escape", "2", crab}, undoing{"next_round", "1", crab}, undoing{"remove_combatant", "1", crab},
		undoing{"add_combatant", "1", crab}, undoing{"remove_combatant", "1", crab}, undoing{"strike", "1", `[]`}, undoing{"apply_effect", "1", `[]`})
	expect(t, gm.OK(http.MethodGet, "/seats", ""), "items.0.combatants", `["squire"]`)

	for ruleset, want := range map[string]struct{ effects, answer string }{
		"perils":  {`["drunk"]`, `{"type": "answer", "prompt": "p3-1", "choice": "miss"}`},
		"pf1e":    {`["ropes"]`, `{"type": "answer", "prompt": "p5-1", "roll": {"total": 10}}`},
		"vampire": {`["bear"]`, `{"type": "answer", "prompt": "p3-1", "choice": "dodge"}`},
	} {
		answered := find(client, `ruleset=="`+ruleset+`"`).Do(want.answer)
		expect(t, answered, "status", "resolved")
		expect(t, answered, "encounter.combatants.#.effects.0.id", want.effects)
	}
}
