package httpapi_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestOnlyTheRulesetIsNeededToCreate(t *testing.T) {
	server := newOwner(t)
	created := server.OK("POST", "/v1/encounters", `{"ruleset": "perils"}`)
	same(t, "the status", created.Status, 201)
	shows(t, created,
		"[status,version,round,turn,combatants,grapples,prompts,dice.seed,options.variant]", `["active", 1, 1, null, [], [], [], null, "standard"]`,
		"settings", `{"order": "free", "declarations": false, "manual_dice": "gm", "modifiers": "anyone",
			"sheets": "gm", "secret_odds": "gm", "prompt_timeout_seconds": null}`)
	same(t, "the encounter at Location", lacking(server.OK("GET", created.Header.Get("Location"), "").Body), lacking(created.Body))
	isInvalidAt(t, server.Send("POST", "/v1/encounters", `{}`), "/ruleset")
}

func TestTheETagIsTheVersion(t *testing.T) {
	fight := newOwner(t).Create(gym)
	header := fight.State().Header
	same(t, "ETag and Cache-Control", []string{header.Get("ETag"), header.Get("Cache-Control")}, []string{`"1"`, "private, no-cache"})
	same(t, "varies by Authorization", slices.Contains(header.Values("Vary"), "Authorization"), true)
	same(t, "a command's ETag", fight.Do(nextRound).Header.Get("ETag"), `"2"`)
	for tags, want := range map[string]int{`"2"`: 304, `W/"2"`: 304, `"1", "2"`: 304, `*`: 304, `"1"`: 200, `"22"`: 200} {
		same(t, "If-None-Match: "+tags, fight.Send("GET", "", "", "If-None-Match", tags).Status, want)
	}
}

func TestEncountersAreListedNewestFirstAndFiltered(t *testing.T) {
	server := serve(t)
	server.Owner("other").Create(gym)
	first, second, third := server.Create(gym), server.Create(withFields(alley, `"external_id": "a&b c"`)), server.Create(gym)
	first.Do(endFight)
	for query, want := range map[string][]string{
		"":                             {third.ID, second.ID, first.ID},
		"status=ended":                 {first.ID},
		"ruleset=perils":               {third.ID, first.ID},
		"ruleset=perils&status=active": {third.ID},
		"external_id=a%26b+c":          {second.ID},
		"external_id=a":                {},
	} {
		same(t, query, column(pageThrough(server.Client, "/v1/encounters?"+query, 1), "id"), want)
	}
}

// pageThrough reads a whole list in small pages. The path ends in a query.
func pageThrough(client apptest.Client, path string, limit int) []gjson.Result {
	client.T.Helper()
	var items []gjson.Result
	for after := ""; ; {
		page := client.OK("GET", fmt.Sprintf("%s&limit=%d%s", path, limit, after), "")
		items = append(items, page.Get("items").Array()...)
		if page.Get("next").Type == gjson.Null {
			return items
		}
		same(client.T, "the size of a page before the last", len(page.Get("items").Array()), limit)
		after = "&after=" + page.Get("next").String()
	}
}

func TestRulesetsCoverWhatEventsCite(t *testing.T) {
	server := newOwner(t)
	anyone := server.As("")
	same(t, "the games", column(pageThrough(anyone, "/v1/rulesets?", 1), "id"), gameIDs())
	isProblem(t, anyone.Send("GET", "/v1/rulesets/chess", ""), 404, "not_found")
	for id, setup := range map[string]string{"perils": gym, "vampire": alley} {
		ruleset, fight := anyone.OK("GET", "/v1/rulesets/"+id, ""), server.Create(setup)
		shows(t, server.Create(`{"ruleset": "`+id+`"}`).State(), "options", ruleset.Get("options").Raw)
		fight.Do(annGrapples)
		fight.Do(undoLast)
		for _, rule := range column(fight.All("events"), "rule") {
			same(t, rule+" is listed", ruleset.Get(`rules.#(id=="`+rule+`")`).Exists(), true)
		}
	}
}
