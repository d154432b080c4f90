package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestOneCallRefusesMemoryThatPlayCannotMake(t *testing.T) {
	owner := newOwner(t)
	parts := strings.Repeat(`{"dice": "1", "type": "acid"},`, 10) + `{"dice": "1", "type": "acid"}`
	for state, pointer := range map[string]string{
		`"escape_dc": 1000000`:                "/grapples/0/memory",
		`"Attack": "\n"`:                      "/grapples/0/memory",
		`"limb": {"ac": -1, "hit_points": 1}`: "/grapples/0/memory",
		`"rech": 10`:                          "/grapples/0/memory",
		`"reach": -5`:                         "/grapples/0",
		`"conditions": ["blinded", "blinded", "blinded", "blinded"]`:   "/grapples/0",
		`"ongoing": {"when": "never", "damage": []}`:                   "/grapples/0",
		`"ongoing": {"when": "held_start", "damage": [` + parts + `]}`: "/grapples/0",
		`"rescue": {"dc": 1, "damage": [` + parts + `]}`:               "/grapples/0",
		`"rescue": {"dc": -1}`:                                         "/grapples/0",
		`"regurgitate": {"damage": 1, "dc": 100}`:                      "/grapples/0",
	} {
		grapples := `"grapples": [{"holder": "frog", "held": "hero", "memory": {"state": {` + state + `}}}]`
		isInvalidAt(t, resolve(owner, pond, grapples, escaping(1)), pointer)
		isInvalidAt(t, owner.Send("POST", "/v1/encounters", withFields(pond, grapples)), pointer)
	}

	marks := make([]string, 501)
	for i := range marks {
		marks[i] = fmt.Sprintf(`"hits_landed:%d": 1`, i)
	}
	marked := strings.Replace(pond, `"id": "hero",`, `"id": "hero", "memory": {"marks": {`+strings.Join(marks, ",")+`}},`, 1)
	isInvalidAt(t, resolve(owner, marked, bitten, escaping(1)), "/combatants/1/memory")
}

func TestAnEmptyMemoryIsNone(t *testing.T) {
	owner := newOwner(t)
	for _, memory := range []string{"{}", "null"} {
		shows(t, resolve(owner, pond, `"grapples": [{"holder": "frog", "held": "hero", "attack": "bite", "memory": `+memory+`}]`, escaping(13)),
			"[outcome,grapples.0.label]", `["still_held", "DC 14, Bite"]`)
	}
}

func TestOneCallSaysHowToMendAHoldWhoseHolderHasFallen(t *testing.T) {
	owner := newOwner(t)
	held := postedBack("dnd5e", resolve(owner, pond, bitten, escaping(1)))
	r := resolve(owner, strings.Replace(held, `"damage_taken":0`, `"damage_taken":40`, 1), escaping(1))
	isInvalidAt(t, r, "/grapples/0")
	if !strings.HasSuffix(r.Get("detail").String(), "if this hold has ended, leave it out") {
		t.Errorf("no way out is given: %s", r.Get("detail"))
	}
}
