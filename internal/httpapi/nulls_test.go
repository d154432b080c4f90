package httpapi_test

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// spelledOut writes null for every field that a body leaves out, as many clients do.
func spelledOut(t *testing.T, body, schema, game string) string {
	t.Helper()
	var value any
	if err := json.Unmarshal([]byte(body), &value); err != nil {
		t.Fatal(err)
	}
	return asJSON(withNulls(value, theSpec(t).Components.Schemas[schema], game))
}

func withNulls(value any, ref *openapi3.SchemaRef, game string) any {
	schema := ref.Value
	if strings.HasSuffix(ref.Ref, "Patch") {
		return value // there, null is a change
	}
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = withNulls(item, schema.Items, game)
		}
	case map[string]any:
		for _, branch := range slices.Concat(schema.AllOf, schema.AnyOf, schema.OneOf) {
			tag := branch.Value.Properties["type"]
			if len(schema.AllOf) > 0 || strings.HasPrefix(strings.ToLower(path.Base(branch.Ref)), game) ||
				tag != nil && slices.Contains(tag.Value.Enum, value["type"]) {
				return withNulls(value, branch, game)
			}
		}
		for name, field := range schema.Properties {
			value[name] = withNulls(value[name], field, game)
		}
		if each := schema.AdditionalProperties.Schema; each != nil {
			for key, member := range value {
				value[key] = withNulls(member, each, game)
			}
		}
	}
	return value
}

func TestNullForAnOptionalFieldMeansItsDefault(t *testing.T) {
	server := newOwner(t)
	const state = `[name,external_id,options,settings,metadata,round,turn,combatants,grapples,warnings]`

	for _, setup := range requestExamples(t, "POST", "/v1/encounters") {
		game := setup.game()
		seeded := strings.Replace(setup.body, "{", `{"seed": "nulls",`, 1)
		plain, nulls := server.Create(seeded), server.Create(spelledOut(t, seeded, "EncounterInput", game))
		same(t, setup.name, nulls.State().Get(state).Raw, plain.State().Get(state).Raw)

		for _, e := range requestExamples(t, "POST", "/v1/encounters/{encounter_id}/commands") {
			if e.game() == game {
				const result = `[outcome,events.#.text,encounter.` + state + `]`
				same(t, e.name, nulls.Do(spelledOut(t, e.body, "Command", game)).Get(result).Raw, plain.Do(e.body).Get(result).Raw)
			}
		}
		const seat = `{"role": "player"}`
		same(t, "seat", nulls.OK("POST", "/seats", spelledOut(t, seat, "SeatInput", game)).Get("[role,name,combatants]").Raw, `["player","",[]]`)
	}
}

func TestNullsDeepInASheet(t *testing.T) {
	server := newOwner(t)
	for game, sheet := range map[string]string{
		"dnd5e": `{"hit_points": 9, "saves": {}, "attacks": [{"id": "tail"}, {"id": "claw", "hold": {}},
			{"id": "bite", "save": {"ability": "strength", "dc": 9}, "swallow": {}}]}`,
		"perils":  `{"ocv": 1, "dcv": 1, "hit_points": 9, "weapon": {}, "damage": {}}`,
		"vampire": `{"strength": 1, "dexterity": 1, "stamina": 1, "weapon": {}}`,
	} {
		body := `{"ruleset": "` + game + `", "options": {}, "settings": {}, "combatants": [{"id": "a", "sheet": ` + sheet + `}]}`
		nulls := spelledOut(t, body, "EncounterInput", game)
		const state = `[options,settings,combatants]`
		same(t, game, server.Create(nulls).State().Get(state).Raw, server.Create(body).State().Get(state).Raw)
	}
}

func TestNullsInACharacter(t *testing.T) {
	server := newOwner(t)
	campaign := "/v1/campaigns/" + server.OK("POST", "/v1/campaigns", spelledOut(t, `{"ruleset": "perils"}`, "CampaignInput", "perils")).Get("id").Str
	const character, fields = `{"sheet": {"ocv": 1, "dcv": 1, "hit_points": 9}}`, `[id,name,initiative,dice,secret,metadata,sheet]`
	same(t, "character",
		server.OK("PUT", campaign+"/characters/a", spelledOut(t, character, "CharacterInput", "perils")).Get(fields).Raw,
		server.OK("PUT", campaign+"/characters/a", character).Get(fields).Raw)
}

func TestASheetIsStillRequired(t *testing.T) {
	server := newOwner(t)
	for _, combatant := range []string{`{"id": "a"}`, `{"id": "a", "sheet": null}`} {
		refusal := server.Send("POST", "/v1/encounters", `{"ruleset": "perils", "combatants": [`+combatant+`]}`)
		same(t, combatant, refusal.Get("errors.#.pointer").Raw, `["/combatants/0/sheet"]`)
	}
}
