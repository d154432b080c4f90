package httpapi_test

import (
	"strings"
	"testing"
)

func TestBadCommandsPointAtTheFault(t *testing.T) {
	fight := newOwner(t).Create(gym)
	for command, pointer := range map[string]string{
		`{"type": "grappel"}`:                                                              "/type",
		`{"type": "contest", "actor": "ann"}`:                                              "/type",
		`{"type": "grapple", "actor": "ann"}`:                                              "/target",
		`{"type": "grapple", "actor": "ann", "target": "ann"}`:                             "/target",
		`{"type": "grapple", "actor": "nobody", "target": "bo"}`:                           "/actor",
		`{"type": "strike", "actor": "ann", "target": "bo", "ranged": true}`:               "/ranged",
		`{"type": "hurt", "target": "bo", "amount": -1, "kind": "real"}`:                   "/amount",
		`{"type": "update_encounter", "patch": {"name": "a\u0000"}}`:                       "/patch/name",
		`{"type": "update_encounter", "patch": {"options": {"printing": "2018"}}}`:         "/patch/options/printing",
		`{"type": "add_combatant", "combatant": {"id": "di", "sheet": ` + kindred + `}}`:   "/combatant/sheet/strength",
		`{"type": "add_combatant", "combatant": {"id": "ann", "sheet": ` + wrestler + `}}`: "/combatant/id",
		`{"type": "add_combatant", "combatant": {"id": "a b", "sheet": ` + wrestler + `}}`: "/combatant/id",
		withFields(annGrapples, `"traget": "bo"`):                                          "/traget",
		withFields(annGrapples, `"dice": {"nobody": {"attack": {"faces": [1]}}}`):          "/dice/nobody",
		withFields(annGrapples, `"dice": {"ann": {"atack": {"faces": [1]}}}`):              "/dice/ann/atack",
		withFields(annGrapples, `"dice": {"ann": {"attack": {"faces": [1], "total": 1}}}`): "/dice/ann/attack",
		withFields(annGrapples, `"choices": {"ann": {"defense": "dodge"}}`):                "/choices/ann/defense",
		withFields(annGrapples, `"choices": {"ann": {"reverse": "maybe"}}`):                "/choices/ann/reverse",
	} {
		isInvalidAt(t, fight.Post(command), pointer)
		isInvalidAt(t, fight.Send("POST", "/odds", command), pointer)
	}
	shows(t, fight.State(), "version", "1")
}

func TestMalformedJSONGivesItsPlace(t *testing.T) {
	fight := newOwner(t).Create(gym)
	broken := fight.Post("{\n  \"type\": next_round\n}")
	isProblem(t, broken, 400, "malformed_json")
	shows(t, broken, "[line,column]", "[2, 12]")
	for _, body := range []string{"", nextRound + nextRound, "type=next_round"} {
		isProblem(t, fight.Post(body), 400, "malformed_json")
	}
}

func TestJSONAsPeopleSendItIsTaken(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do("\uFEFF" + nextRound + "\r\n")
	fight.Do(nextRound, "Content-Type", "application/x-www-form-urlencoded")
	fight.Do(nextRound, "Authorization", "bearer "+fight.Token)
	shows(t, fight.Do(annRolls), "rolls.#.combatant", `["ann"]`, "encounter.round", "4")
}

func TestTheRulesRefuseWithACodeAndARule(t *testing.T) {
	refusal := newOwner(t).Create(gym).Post(`{"type": "release", "actor": "ann"}`)
	isProblem(t, refusal, 409, "not_holding")
	shows(t, refusal, "rule", `"common.release"`)
}

func TestTheRoutersErrorsAreProblemsToo(t *testing.T) {
	server := newOwner(t)
	for _, path := range []string{"/v2", "/v1/encounters/not-an-id", "/v1/encounters/%00/events", "/table/nothing.js", "/docs/nothing.js"} {
		isProblem(t, server.Send("GET", path, ""), 404, "not_found")
	}
	refusal := server.Send("PUT", "/v1/encounters", gym)
	isProblem(t, refusal, 405, "method_not_allowed")
	same(t, "Allow", refusal.Header.Get("Allow"), "GET, HEAD, POST")
	isProblem(t, server.Create(gym).Send("PATCH", "", `{"name": "New"}`), 405, "method_not_allowed", "update_encounter")
	same(t, "the challenge", server.As("").Send("GET", "/v1/me", "").Header.Get("WWW-Authenticate"), "Bearer")
}

func TestARequestIDTiesAProblemToTheLog(t *testing.T) {
	server := serve(t)
	shows(t, server.Send("GET", "/v2", "", "X-Request-Id", "mine-1"), "request_id", `"mine-1"`)
	replaced := server.Send("GET", "/v2", "", "X-Request-Id", "<not mine>")
	same(t, "the header", replaced.Header.Get("X-Request-Id"), replaced.Get("request_id").String())
	server.Stop()
	for id, want := range map[string]bool{"mine-1": true, "not mine": false, replaced.Get("request_id").String(): true} {
		same(t, "the log has "+id, strings.Contains(server.Log(), id), want)
	}
}
