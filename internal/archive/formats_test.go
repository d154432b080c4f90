package archive_test

import (
	"fmt"
	"net/http"
	"os"
	"testing"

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

func TestArchivesOfEveryFormatLoadAndPlayOn(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	for file, answer := range map[string]string{
		"format1/perils.json":  `{"type": "answer", "prompt": "p6-1", "roll": {"total": 7}}`,
		"format1/vampire.json": `{"type": "answer", "prompt": "p7-1", "roll": {"successes": 0}}`,
		"format2/dnd5e.json":   `{"type": "answer", "prompt": "p5-1", "roll": {"total": 20}}`,
		"format2/perils.json":  `{"type": "answer", "prompt": "p3-1", "roll": {"result": "miss"}}`,
		"format2/vampire.json": `{"type": "answer", "prompt": "p4-1", "choice": "dodge"}`,
		"format3/dnd5e.json":   `{"type": "answer", "prompt": "p8-1", "roll": {"total": 20}}`,
		"format3/perils.json":  `{"type": "answer", "prompt": "p3-1", "choice": "miss"}`,
		"format3/pf1e.json":    `{"type": "answer", "prompt": "p5-1", "roll": {"total": 10}}`,
		"format3/vampire.json": `{"type": "answer", "prompt": "p3-1", "choice": "dodge"}`,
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
