package httpapi_test

import (
	"strings"
	"testing"
)

func TestMistakesAreWordedInTheEncountersOwnGame(t *testing.T) {
	server := newOwner(t)
	const strike = `{"type": "strike", "actor": "a", "target": "b", `
	for _, c := range []struct{ ruleset, path, body, own, others string }{
		{"vampire", "/commands", `{"type": "sqeeze"}`, "contest", "squeeze"},
		{"vampire", "/commands", `{"type": "shove", "actor": 1}`, "contest", "using"},
		{"vampire", "/odds", strike + `"zzz": 1}`, "ranged", "subdual"},
		{"vampire", "/commands", strike + `"dice": {"a": {"pool": {"zzz": 1}}}}`, "successes", "result"},
		{"perils", "/commands", strike + `"with": "teeth"}`, "weapon", "bite"},
		{"perils", "/commands", `{"type": "hurt", "target": "a", "amount": 1}`, "subdual", "fire"},
		{"dnd5e", "/forecast", `{"rounds": 1, "plan": [` + strike + `"with": "teeth"}]}`, "using", "fists"},
	} {
		r := server.Create(`{"ruleset": "`+c.ruleset+`"}`).Send("POST", c.path, c.body)
		if told := r.Get("errors").Raw; r.Status != 422 || !strings.Contains(told, c.own) || strings.Contains(told, c.others) {
			t.Errorf("in %s, %s gets %d %s", c.ruleset, c.body, r.Status, told)
		}
	}
}
