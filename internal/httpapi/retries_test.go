package httpapi_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const retryKey = "Idempotency-Key"

func wasReplayed(r apptest.Response) bool { return r.Header.Get("Idempotent-Replayed") == "true" }

// atOnce sends many requests together, half to each of two clients.
func atOnce(a, b apptest.Client, path, body string, headers ...string) []apptest.Response {
	responses := make([]apptest.Response, 12)
	var group sync.WaitGroup
	for i := range responses {
		group.Go(func() {
			var err error
			if responses[i], err = []apptest.Client{a, b}[i%2].Try("POST", path, body, headers...); err != nil {
				a.T.Error(err)
			}
		})
	}
	group.Wait()
	return responses
}

func TestOneKeySentAtOnceToTwoReplicasActsOnce(t *testing.T) {
	server := share(t)
	replica := apptest.StartOn(t, server.DatabaseURL).As(server.Key)
	fight := server.Create(gym)
	here := "/v1/encounters/" + fight.ID
	for path, body := range map[string]struct{ first, other string }{
		"/v1/encounters":   {gym, alley},
		here + "/commands": {annRolls, nextRound},
		here + "/seats":    {`{"role": "gm"}`, `{"role": "player"}`},
	} {
		responses := atOnce(server.Client, replica, path, body.first, retryKey, "once")
		first := responses[0]
		for _, r := range responses {
			same(t, path, []any{r.Status, r.Body, r.Header.Get("Location")}, []any{first.Status, first.Body, first.Header.Get("Location")})
		}
		same(t, "answers from "+path+" that are no replay", len(slices.DeleteFunc(responses, wasReplayed)), 1)
		isProblem(t, replica.Send("POST", path, body.other, retryKey, "once"), 422, "idempotency_key_reused")
	}
	shows(t, server.OK("GET", "/v1/encounters", ""), "items.#.version", "[1, 2]")
	same(t, "rolls and seats", []int{len(fight.All("rolls")), len(fight.All("seats"))}, []int{1, 1})
	replayed := fight.OK("POST", "/seats", `{"role": "gm"}`, retryKey, "once")
	replica.As(replayed.Get("token").String()).Join(fight.ID).Do(nextRound)
}

func TestARetryMayHaveItsFieldsInAnyOrder(t *testing.T) {
	server := serve(t)
	const sent, reordered = `{"a": 1, "b": {"c": 2, "d": 3}}`, `{"b": {"d": 3, "c": 2}, "a": 1}`
	for path, body := range map[string]string{
		"/v1/encounters": `{"ruleset": "perils", "metadata": %s}`,
		"/v1/campaigns":  `{"ruleset": "perils", "metadata": %s}`,
		"/v1/encounters/" + server.Create(gym).ID + "/commands": patching("ann", `{"metadata": %s}`),
	} {
		send := func(key, metadata string) apptest.Response {
			return server.Send("POST", path, fmt.Sprintf(body, metadata), retryKey, key)
		}
		send("k", sent)
		same(t, path+", reordered", wasReplayed(send("k", reordered)), true)
		isProblem(t, send("k", `{"a": 1, "b": {"c": 3, "d": 2}}`), 422, "idempotency_key_reused")
	}
}

func TestIfMatchGuardsACommand(t *testing.T) {
	server := share(t)
	fight := server.Create(gym)
	elsewhere := through(apptest.StartOn(t, server.DatabaseURL), fight)
	fight.Do(nextRound, "If-Match", `"1"`)
	elsewhere.Do(nextRound, "If-Match", `W/"2"`)
	isProblem(t, fight.Post(nextRound, "If-Match", `"2"`), 412, "version_mismatch", "version 3")

	statuses := map[int]int{}
	for _, r := range atOnce(fight.Client, elsewhere.Client, "/commands", nextRound, "If-Match", `"3"`) {
		statuses[r.Status]++
	}
	same(t, "statuses", statuses, map[int]int{200: 1, 412: 11})
}

func TestIfMatchGuardsADelete(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(nextRound)
	isProblem(t, fight.Send("DELETE", "", "", "If-Match", `"1"`), 412, "version_mismatch", "version 2")
	fight.OK("DELETE", "", "", "If-Match", `"2"`)
}

func TestTagsMatchAsProxiesLeaveThem(t *testing.T) {
	fight := newOwner(t).Create(gym)
	poll := func(lines ...string) int {
		request := fight.Request("GET", "", "")
		request.Header["If-None-Match"] = lines
		return statusOf(t, request)
	}
	for _, tag := range []string{`"1-gzip"`, `W/"1-br"`, `"1--gzip"`, `"1;gzip"`, `"1-gzip-zstd"`, `1`, `*`} {
		same(t, tag, poll(tag), 304)
	}
	for _, tag := range []string{`"11-gzip"`, `"1-2"`, `"1.5"`, `"2-gzip"`, `"-1"`, `""`} {
		same(t, tag, poll(tag), 200)
	}
	same(t, "tags on several lines", poll(`"7"`, `"1"`), 304)
	fight.Do(nextRound, "If-Match", `"1-gzip"`)
}

func TestAMinimalReplyLeavesOutTheEncounterAndSaysSo(t *testing.T) {
	fight := newOwner(t).Create(gym)
	isMinimal := func(r apptest.Response) []bool {
		return []bool{!r.Get("encounter").Exists(), r.Header.Get("Preference-Applied") == "return=minimal"}
	}
	for prefer, want := range map[string]bool{
		"return=minimal": true, `wait=5, Return = "minimal"; x=1`: true,
		"return=representation": false, "return=representation, return=minimal": false, "respond-async": false,
	} {
		first := fight.Do(annRolls, "Prefer", prefer, retryKey, prefer)
		shows(t, first, "rolls.#", "1")
		same(t, prefer, isMinimal(first), []bool{want, want})
		same(t, "its retry without Prefer", isMinimal(fight.Do(annRolls, retryKey, prefer)), []bool{want, want})
	}
}
