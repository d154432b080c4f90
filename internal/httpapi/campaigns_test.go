package httpapi_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const (
	aWrestler = `{"sheet": ` + wrestler + `}`
	annJoins  = `{"character": "ann"}`
	boJoins   = `{"character": "bo"}`
	annLeaves = `{"type": "remove_combatant", "target": "ann"}`
)

// club is a Powers & Perils campaign with the characters ann and bo.
func club(client apptest.Client) apptest.Campaign {
	client.T.Helper()
	c := client.Campaign(`{"ruleset": "perils", "options": {"figures": "approximate"}}`)
	c.Put("ann", aWrestler)
	c.Put("bo", aWrestler)
	return c
}

func TestACampaignKeepsItsHouseRules(t *testing.T) {
	server := newOwner(t)
	c := server.Campaign(`{"ruleset": "perils", "name": "Fridays", "options": {"variant": "alternative"}, "metadata": {"room": 1}}`)
	fetched := c.OK("GET", "", "")
	shows(t, fetched, "[name,external_id,version,options.variant,settings.order]", `["Fridays", null, 1, "alternative", "free"]`)
	same(t, "a poll", c.Send("GET", "", "", "If-None-Match", fetched.Header.Get("ETag")).Status, 304)
	shows(t, server.OK("POST", "/v1/campaigns", fetched.Body), "options", fetched.Get("options").Raw)
	shows(t, c.OK("PATCH", "", fetched.Body), "[version,options]", `[2, `+fetched.Get("options").Raw+`]`)

	patched := c.OK("PATCH", "", `{"name": null, "settings": {"order": "initiative"}, "metadata": {"room": null}}`, "If-Match", `"2"`)
	shows(t, patched, "[name,version,options.variant,settings.order,metadata]", `["", 3, "alternative", "initiative", {}]`)
	isProblem(t, c.Send("PATCH", "", `{}`, "If-Match", `"2"`), 412, "version_mismatch")
	isProblem(t, c.Send("DELETE", "", "", "If-Match", `"2"`), 412, "version_mismatch")
	for patch, pointer := range map[string]string{
		`{"ruleset": "vampire"}`: "/ruleset", `{"options": {"printing": "2018"}}`: "/options/printing", `{"nmae": null}`: "/nmae", `{"combatants": []}`: "/combatants",
	} {
		isInvalidAt(t, c.Send("PATCH", "", patch), pointer)
	}
	isInvalidAt(t, server.Send("POST", "/v1/campaigns", `{"name": "Fridays"}`), "/ruleset")
	same(t, "the campaign after the refusals", c.OK("GET", "", "").Body, patched.Body+"\n")
}

func TestCampaignsAreListedNewestFirst(t *testing.T) {
	server := serve(t)
	for _, fields := range []string{`"perils", "name": "a"`, `"vampire", "name": "b", "external_id": "x"`, `"perils", "name": "c"`} {
		server.Campaign(`{"ruleset": ` + fields + `}`)
	}
	server.Owner("other").Campaign(`{"ruleset": "perils"}`)
	next := server.OK("GET", "/v1/campaigns?limit=2", "").Get("next").String()
	for query, names := range map[string]string{
		"": `["c", "b", "a"]`, "?after=" + next: `["a"]`, "?ruleset=perils": `["c", "a"]`, "?external_id=x": `["b"]`,
	} {
		shows(t, server.OK("GET", "/v1/campaigns"+query, ""), "items.#.name", names)
	}
	isProblem(t, server.Send("GET", "/v1/campaigns?after=x", ""), 422, "invalid_request")
}

func TestACharacterIsPutPatchedAndPutBack(t *testing.T) {
	c := club(newOwner(t))
	created := c.Put("cy", `{"name": "Cy", "secret": true, "team": "us", "defaults": {"reverse": "no"}, "metadata": {"token": 7}, "sheet": `+wrestler+`}`)
	same(t, "the status", created.Status, 201)
	shows(t, created, "[id,name,version,encounter_id,team,defaults,sheet.ocv]", `["cy", "Cy", 1, null, "us", {"reverse": "no"}, 9]`)

	replaced := c.Put("cy", c.Character("cy").Body)
	same(t, "the status", replaced.Status, 200)
	same(t, "what was put back", lacking(replaced.Body, "version", "updated_at"), lacking(created.Body, "version", "updated_at"))
	c.OK("PATCH", "/characters/cy", replaced.Body)
	shows(t, c.OK("PATCH", "/characters/cy", `{"name": null, "sheet": {"real_damage": 3}}`, "If-Match", `"3"`), "[name,version,sheet.real_damage,sheet.ocv]", `["cy", 4, 3, 9]`)

	for _, method := range []string{"PUT", "PATCH", "DELETE"} {
		isProblem(t, c.Send(method, "/characters/cy", aWrestler, "If-Match", `"3"`), 412, "version_mismatch")
	}
	isProblem(t, c.Send("PUT", "/characters/cy", aWrestler, "If-None-Match", "*"), 412, "version_mismatch")
	isProblem(t, c.Send("PUT", "/characters/di", aWrestler, "If-Match", "*"), 412, "version_mismatch")
	for _, body := range []string{`{"id": null, "sheet": ` + wrestler + `}`, `{"sheet": {"hit_points": 500, "dcv": 6, "ocv": 9}, "id": null}`} {
		same(t, "a create, and its retry", c.Send("PUT", "/characters/di", body, "If-None-Match", "*", retryKey, "k").Status, 201)
	}
	c.OK("DELETE", "/characters/cy", "")
	first := c.OK("GET", "/characters?limit=2", "")
	shows(t, first, "items.#.id", `["ann", "bo"]`)
	shows(t, c.OK("GET", "/characters?after="+first.Get("next").String(), ""), "[items.#.id,next]", `[["di"], null]`)
}

func TestMistakesInACharacterChangeNothing(t *testing.T) {
	c := club(newOwner(t))
	for fields, pointer := range map[string]string{
		`"id": "bo"`: "/id", `"count": 2`: "/count", `"defaults": {"none": "no"}`: "/defaults/none", `"initiative": "high"`: "/initiative",
	} {
		for _, method := range []string{"PUT", "PATCH"} {
			isInvalidAt(t, c.Send(method, "/characters/ann", withFields(aWrestler, fields)), pointer)
		}
	}
	isInvalidAt(t, c.Send("PUT", "/characters/ann", `{"name": "Ann"}`), "/sheet")
	isInvalidAt(t, c.Send("PATCH", "/characters/ann", `{"sheet": {"hunger": 1}}`), "/sheet/hunger")
	shows(t, c.Character("ann"), "version", "1")
	for _, id := range []string{"a%20b", "%00", "%FF", "%D0%91", "..", strings.Repeat("a", 65)} {
		isProblem(t, c.Send("PUT", "/characters/"+id, aWrestler), 422, "invalid_request", "character_id")
		for _, method := range []string{"GET", "PATCH", "DELETE"} {
			isProblem(t, c.Send(method, "/characters/"+id, `{}`), 404, "not_found")
		}
	}
}

func TestARetriedChangeToACampaignHappensOnce(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	seat := c.OK("POST", "/seats", `{"role": "gm"}`).Get("id").String()
	path := "/v1/campaigns/" + c.ID
	for _, r := range []struct{ method, path, body string }{
		{"POST", "/v1/campaigns", `{"ruleset": "perils"}`},
		{"PATCH", path, `{"name": "Fridays"}`},
		{"PUT", path + "/characters/cy", aWrestler},
		{"PATCH", path + "/characters/cy", `{"name": "Cy"}`},
		{"POST", path + "/seats", `{"role": "gm"}`},
		{"POST", path + "/seats/" + seat + "/token", ""},
		{"POST", "/v1/encounters", c.Encounter(annJoins)},
	} {
		replies := make([]apptest.Response, 4)
		var senders sync.WaitGroup
		for i := range replies {
			senders.Go(func() { replies[i], _ = server.Try(r.method, r.path, r.body, retryKey, "k") })
		}
		senders.Wait()
		replays := 0
		for _, reply := range replies {
			same(t, r.method+" "+r.path, fmt.Sprint(reply.Status/100 == 2, reply.Status, reply.Body), fmt.Sprint(true, replies[0].Status, replies[0].Body))
			replays += len(reply.Header.Values("Idempotent-Replayed"))
		}
		same(t, "replays of "+r.path, replays, 3)
		if r.body != "" && r.method != "PATCH" {
			isProblem(t, server.Send(r.method, r.path, withFields(r.body, `"name": "Other"`), retryKey, "k"), 422, "idempotency_key_reused")
		}
	}
}

func TestDeletingACampaignLeavesNothingOfIt(t *testing.T) {
	server := serve(t)
	create := func() apptest.Response {
		return server.OK("POST", "/v1/campaigns", `{"ruleset": "perils"}`, retryKey, "k")
	}
	c := server.JoinCampaign(create().Get("id").String())
	c.OK("PUT", "/characters/ann", aWrestler, retryKey, "k")
	c.Start(annJoins).Do(endFight)
	fight, seat := c.Start(annJoins), c.Seat("gm")
	fight.Do(`{"type": "remove_combatant", "target": "ann"}`, retryKey, "k")
	log, news := listen(fight, ""), followCampaign(c)
	news.hears(fight, "active")

	c.OK("DELETE", "", "")
	isProblem(t, c.Send("GET", "", ""), 404, "not_found")
	isProblem(t, seat.Send("GET", "", ""), 401, "unauthorized")
	log.closes()
	news.closes()
	for _, table := range []string{"campaigns", "characters", "campaign_seats", "campaign_news", "departures", "encounters", "events"} {
		same(t, table, inDatabase(t, server, "SELECT count(*)::text FROM "+table), []string{"0"})
	}
	same(t, "receipts", inDatabase(t, server, "SELECT count(*)::text FROM receipts"), []string{"1"})
	shows(t, create(), "id", `"`+c.ID+`"`)
}

func followCampaign(c apptest.Campaign) *listener { return dial(apptest.Fight{Client: c.Client}, "") }

func (l *listener) hears(fight apptest.Fight, status string) {
	l.t.Helper()
	same(l.t, "the news", l.data()["data"], fmt.Sprintf(`{"encounter_id":%q,"status":%q}`, fight.ID, status))
}

// closes reads on until the server ends the stream.
func (l *listener) closes() {
	l.t.Helper()
	var last message
	for m := l.next(); m != nil; m = l.next() {
		last = m
	}
	same(l.t, "the last message", last, message{"retry": "1000"})
}

func TestACampaignsStreamTellsOfEachStartEndAndDeletion(t *testing.T) {
	server := share(t)
	c := club(server.Client)
	over, first, second := c.Start(), c.Start(), c.Start()
	over.Do(endFight)
	token := c.Seat("spectator").Token
	elsewhere := apptest.StartOn(t, server.DatabaseURL).As("").JoinCampaign(c.ID)
	streams := []*listener{followCampaign(c), dial(apptest.Fight{Client: elsewhere.Client}, "?token="+token)}

	club(server.Client).Start()
	first.Do(nextRound)
	brief := c.Start()
	brief.Do(endFight)
	brief.OK("DELETE", "", "")
	first.OK("DELETE", "", "")
	for _, stream := range streams {
		stream.hears(first, "active")
		stream.hears(second, "active")
		stream.hears(brief, "active")
		stream.hears(brief, "ended")
		stream.hears(brief, "deleted")
		stream.hears(first, "deleted")
	}
}
