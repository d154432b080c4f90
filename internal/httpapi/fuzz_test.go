package httpapi_test

import (
	"cmp"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func FuzzCommand(f *testing.F) {
	server := apptest.Start(f)
	setups := map[string]string{}
	for _, e := range requestExamples(f, "POST", "/v1/encounters") {
		setups[e.game()] = e.body
	}
	previous := nextRound
	for _, e := range requestExamples(f, "POST", "/v1/encounters/{encounter_id}/commands") {
		f.Add(e.game(), previous, e.body)
		previous = e.body
	}
	f.Add("vampire", `{"type":"grapple","actor":"ilse","target":"tomas"}`, `{"type":"answer","prompt":"p2-1","choice":"dodge"}`)
	f.Add("perils", `{"type":"update_encounter","patch":{"metadata":{"\ud800":1e999}}}`, "{\"type\":\"update_encounter\",\"patch\":{\"name\":\"\xff\"}}")

	f.Fuzz(func(t *testing.T, game, first, second string) {
		fight := server.In(t).Create(cmp.Or(setups[game], setups["perils"]))
		var version int64 = 1
		for _, command := range []string{first, second, undoLast} {
			switch r := fight.Post(command); {
			case r.Status >= 500:
				t.Fatalf("%q gave %s", command, r.Body)
			case r.Status == 200:
				version++
			}
		}
		same(t, "the version", fight.State().Get("version").Int(), version)
	})
}
