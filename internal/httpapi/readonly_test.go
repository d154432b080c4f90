package httpapi_test

import "testing"

func TestWhatTheServerWorksOutCannotBeSet(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(gym)
	annWith := func(fields string) string {
		return `{"type": "update_combatant", "target": "ann", "patch": {` + fields + `}}`
	}
	for pointer, command := range map[string]string{
		"/patch/conditions":     annWith(`"name": "Ann", "conditions": ["down"]`),
		"/patch/has_action":     annWith(`"has_action": true, "conditions": []`),
		"/patch/character":      annWith(`"character": null`),
		"/combatant/conditions": `{"type": "add_combatant", "combatant": {"id": "new", "sheet": {}, "conditions": ["held"]}}`,
	} {
		shows(t, fight.Post(command), "code", `"invalid_request"`, "errors.0.pointer", `"`+pointer+`"`)
	}
	shows(t, server.Send("POST", "/v1/encounters", `{"ruleset": "vampire", "round": 3}`), "errors.0.pointer", `"/round"`)

	campaign := "/v1/campaigns/" + server.OK("POST", "/v1/campaigns", `{"ruleset": "vampire"}`).Get("id").Str
	shows(t, server.Send("PATCH", campaign, `{"name": "Fridays", "version": 1}`), "errors.0.pointer", `"/version"`)
}

func TestWhatWasFetchedIsStillTaken(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(gym)
	server.Create(fight.State().Get("@this").Raw)
	fight.Do(`{"type": "update_combatant", "target": "ann", "patch": ` + fight.State().Get("combatants.0").Raw + `}`)
	server.Create(`{"ruleset": "vampire", "round": null}`)
}
