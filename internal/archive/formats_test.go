package archive_test

import (
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const undo = `{"type": "undo"}`

// fixture reads a file as a release wrote it. These never change.
func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// restored serves a format's database, and finds there the encounters that its archives came from.
func restored(t *testing.T, format string) (client apptest.Client, idOf func(game string) string) {
	t.Helper()
	s := apptest.Start(t)
	db, err := pgx.Connect(t.Context(), s.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close(t.Context()) }()
	if _, err := db.Exec(t.Context(), fixture(t, format+"/database.sql")); err != nil {
		t.Fatal(err)
	}
	return s.Client, func(game string) string { return gjson.Get(fixture(t, format+"/"+game+".json"), "encounter.id").Str }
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

func TestArchivesOfEveryFormatLoadAndPlayOn(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	for file, answer := range map[string]string{
		"format1/perils.json":  `{"type": "answer", "prompt": "p6-1", "roll": {"total": 7}}`,
		"format1/vampire.json": `{"type": "answer", "prompt": "p7-1", "roll": {"successes": 0}}`,
		"format2/dnd5e.json":   `{"type": "answer", "prompt": "p5-1", "roll": {"total": 20}}`,
		"format2/perils.json":  `{"type": "answer", "prompt": "p3-1", "roll": {"result": "miss"}}`,
		"format2/vampire.json": `{"type": "answer", "prompt": "p4-1", "choice": "dodge"}`,
	} {
		t.Run(file, func(t *testing.T) {
			archive := fixture(t, file)
			fight := s.In(t).Import(archive)
			if diff := archiveChanges(archive, fight.Export()); diff != "" {
				t.Errorf("the import changed the encounter:\n%s", diff)
			}
			state, was := fight.State(), gjson.Get(archive, "encounter")
			expect(t, state, `warnings.#(code=="imported").code`, "imported")
			expect(t, state, `warnings.#(code=="chosen_seed").code`, "")
			expect(t, state, "version", fmt.Sprint(was.Get("version").Int()+1))
			expect(t, fight.OK(http.MethodGet, "/events?after="+was.Get("last_seq").Raw, ""), "items.#.type", `["encounter_imported"]`)
			if fight.ID == was.Get("id").Str || state.Get("dice.commitment").Str == was.Get("dice.commitment").Str {
				t.Error("the import has the id or the seed of the original")
			}

			expect(t, fight.Post(undo), "code", "nothing_to_undo")
			answered := fight.Do(answer)
			expect(t, answered, "status", "resolved")
			expect(t, answered, "command_id", was.Get("prompts.0.command_id").Raw)
			expect(t, fight.Post(undo), "code", "nothing_to_undo")
			for _, prompt := range answered.Get("encounter.prompts.#.id").Array() {
				fight.Do(fmt.Sprintf(`{"type": "answer", "prompt": %s}`, prompt.Raw))
			}
			fight.Do(`{"type": "next_round"}`)
			expect(t, fight.Do(undo), "encounter.round", was.Get("round").Raw)
			expect(t, fight.Post(undo), "code", "nothing_to_undo")
		})
	}
}

func TestFormatOneDatabaseLoadsAndPlaysOn(t *testing.T) {
	t.Parallel()
	client, idOf := restored(t, "format1")
	gm, tomas := client.Join(idOf("vampire")), client.As("format-1-seat").Join(idOf("vampire"))

	expect(t, tomas.State(), "combatants.0.sheet", "")
	expect(t, tomas.Do(`{"type": "answer", "prompt": "p7-1"}`), "status", "resolved")
	undoAll(t, gm, undoing{"contest", "2", `["ilse"]`}, undoing{"move", "2", `["ilse"]`}, undoing{"next_round", "1", `["ilse"]`}, undoing{"grapple", "1", `[]`})
}

func TestFormatTwoDatabaseLoadsAndPlaysOn(t *testing.T) {
	t.Parallel()
	client, idOf := restored(t, "format2")
	gm, hero := client.Join(idOf("dnd5e")), client.As("format-2-seat").Join(idOf("dnd5e"))

	expect(t, hero.State(), "combatants.#.id", `["hero","crab-1","crab-2","crab-3"]`)
	expect(t, hero.Do(`{"type": "answer", "prompt": "p5-1", "roll": {"total": 20}}`), "outcome", "escaped")
	undoAll(t, gm, undoing{"escape", "2", `["crab-1"]`}, undoing{"shove", "2", `["crab-1"]`}, undoing{"next_round", "1", `["crab-1"]`}, undoing{"strike", "1", `[]`})
	gm.Do(`{"type": "hurt", "target": "hero", "amount": 4, "kind": "fire"}`)
	campaign := gm.Do(`{"type": "end"}`).Get("encounter.campaign_id").Str
	expect(t, client.OK(http.MethodGet, "/v1/campaigns/"+campaign+"/characters/hero", ""), "sheet.damage_taken", "4")

	large := client.Join(idOf("vampire"))
	expect(t, large.Do(`{"type": "answer", "prompt": "p4-1", "choice": "dodge"}`), "status", "resolved")
	undoAll(t, large, undoing{"grapple", "2", `["ilse"]`}, undoing{"next_round", "1", `["ilse"]`}, undoing{"set_hold", "1", `[]`})
}
