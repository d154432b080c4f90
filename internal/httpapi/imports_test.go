package httpapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const typedTable = "\uFEFFLine;Deadly;Severe;Hit;Shield Hit\r\n3;01-04;05-10;11-25;26-30\r\n"

func characterFile(t *testing.T, game, name string) string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("..", "importer", game, "testdata", name))
	noError(t, err)
	return string(file)
}

func TestAnImportedCharacterJoinsAFightAsItIs(t *testing.T) {
	server := newOwner(t)
	for _, name := range []string{"foundry.json", "progeny.json"} {
		imported := server.OK("POST", "/v1/imports/character", characterFile(t, "vampire", name))
		fight := server.Create(alley)
		joined := fight.Do(`{"type": "add_combatant", "combatant": ` + imported.Get("combatant").Raw + `}`)
		for field, value := range imported.Get("combatant.sheet").Map() {
			if !value.IsObject() {
				shows(t, joined, "encounter.combatants.2.sheet."+field, value.Raw)
			}
		}
		fight.Do(`{"type": "grapple", "target": "bo", "actor": ` + imported.Get("combatant.id").Raw + `}`)
	}
	shows(t, server.OK("GET", "/v1/encounters", ""), "items.#", "2")
	isProblem(t, server.Send("POST", "/v1/imports/character", `{"a": "shopping list"}`), 422, "invalid_request")
	isProblem(t, server.Send("POST", "/v1/imports/character", `{"name": `), 400, "malformed_json")
	isProblem(t, server.Send("POST", "/v1/imports/character", "Eggs, milk, rope."), 422, "invalid_request")
}

func TestAPastedMonsterGrabsAndSwallows(t *testing.T) {
	server := newOwner(t)
	monster := server.OK("POST", "/v1/imports/character", characterFile(t, "dnd5e", "2014.md"))
	fight := server.Create(`{"ruleset": ` + monster.Get("ruleset").Raw + `, "combatants": [` + monster.Get("combatant").Raw +
		`, {"id": "ann", "sheet": {"hit_points": 90, "ac": 10}}]}`)
	strike := func(attack string) string {
		return `{"type": "strike", "actor": "bog-gulper", "target": "ann", "attack": "` + attack + `", "force": true,
			"dice": {"bog-gulper": {"attack": {"total": 20}}}}`
	}
	shows(t, fight.Do(strike("barbed-feeler")), "outcome", `"held"`)
	shows(t, fight.Do(strike("gulp")), "outcome", `"swallowed"`)
}

func TestAnImportedCombatTableDecidesTheOdds(t *testing.T) {
	server := newOwner(t)
	table := server.OK("POST", "/v1/imports/combat-table", typedTable).Get("combat_table").Raw
	fight := server.Create(withFields(gym, `"options": {"combat_table": `+table+`}`))
	shows(t, fight.OK("POST", "/odds", annGrapples), `outcomes.#(outcome=="missed").fraction`, `"7/10"`)
	isProblem(t, server.Send("POST", "/v1/imports/combat-table", strings.Replace(typedTable, "05-10", "07-10", 1)), 422, "invalid_request")
}

func TestARefusalSpeaksOfTheGameBeingPlayed(t *testing.T) {
	server, monster := newOwner(t), characterFile(t, "dnd5e", "formats/foundry.json")
	server.OK("POST", "/v1/imports/character?ruleset=dnd5e", monster)
	for ruleset, want := range map[string]string{"vampire": "Progeny", "perils": "enter the sheet itself"} {
		refusal := server.Send("POST", "/v1/imports/character?ruleset="+ruleset, monster)
		isProblem(t, refusal, 422, "invalid_request")
		if detail := refusal.Get("detail").String(); !strings.Contains(detail, want) || strings.Contains(detail, "stat block") {
			t.Errorf("for %s the refusal is %q, want %q", ruleset, detail, want)
		}
	}
}
