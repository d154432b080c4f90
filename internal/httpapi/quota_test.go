package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/quota"
)

func limitedTo(limits quota.Limits) func(*app.App) { return func(a *app.App) { a.Quota = limits } }

func TestNoRaceTakesAnOwnerPastAQuota(t *testing.T) {
	limits := limitedTo(quota.Limits{Encounters: 3, Campaigns: 2})
	server := serve(t, limits)
	replica := apptest.StartOn(t, server.DatabaseURL, limits)
	archive := server.Create(gym).OK("GET", "/export", "").Body
	for name, tc := range map[string]struct {
		path   string
		body   func(apptest.Client) string
		room   int
		advice string
	}{
		"creating":      {"/v1/encounters", func(apptest.Client) string { return gym }, 3, "status=ended"},
		"importing":     {"/v1/imports/encounter", func(apptest.Client) string { return archive }, 3, "status=ended"},
		"in a campaign": {"/v1/encounters", func(c apptest.Client) string { return club(c).Encounter() }, 3, "status=ended"},
		"campaigns":     {"/v1/campaigns", func(apptest.Client) string { return `{"ruleset": "perils"}` }, 2, "GET /v1/campaigns"},
	} {
		owner := server.Owner(name)
		body := tc.body(owner)
		var made []string
		for _, r := range atOnce(owner, replica.As(owner.Token), tc.path, body) {
			if r.Status == 201 {
				made = append(made, r.Header.Get("Location"))
			} else {
				isProblem(t, r, 409, "quota_exceeded", "delete 1 ", tc.advice)
			}
		}
		same(t, name, len(made), tc.room)

		owner.OK("DELETE", made[0], "")
		for _, r := range atOnce(owner, replica.As(owner.Token), tc.path, body, retryKey, "for the last place") {
			same(t, name+", retried", r.Status, 201)
		}
	}
}

func TestAnOwnerThatIsOutOfBytesCanStillReadExportEndAndDelete(t *testing.T) {
	const limit = 100_000
	server := serve(t, limitedTo(quota.Limits{Bytes: limit}))
	c := club(server.Client)
	fight, waiting, spare := c.Start(annJoins), server.Create(gym), server.Create(gym)
	prompt := firstPrompt(waiting.Do(cyGrapples))
	player := fight.Seat("player", "ann")
	fill := func(by apptest.Fight) (last apptest.Response) {
		for n := range 1000 {
			if last = by.Post(annRolls, retryKey, fmt.Sprint(n)); last.Status != 200 {
				break
			}
		}
		return last
	}
	isProblem(t, fill(player), 409, "quota_exceeded", "the rest is kept")
	fight.Do(undoLast)
	fill(fight)
	usage, err := server.Store.Usage(t.Context(), "default")
	noError(t, err)
	same(t, fmt.Sprint(usage.Bytes, " is within one command of the limit"), usage.Bytes > limit && usage.Bytes < limit+5000, true)

	archive := fight.OK("GET", "/export", "").Body
	for _, refused := range []apptest.Response{
		player.Post(annRolls), spare.Post(nextRound), server.Send("POST", "/v1/encounters", gym), server.Send("POST", "/v1/imports/encounter", archive),
		server.Send("POST", "/v1/encounters", c.Encounter(boJoins)), server.Send("POST", "/v1/campaigns", `{"ruleset": "perils"}`), c.Send("PUT", "/characters/cy", aWrestler),
	} {
		isProblem(t, refused, 409, "quota_exceeded", "100 kB", "delete long encounters")
	}
	shows(t, c.OK("GET", "/characters", ""), "items.#.encounter_id", `["`+fight.ID+`", null]`)
	same(t, "a retry is replayed", wasReplayed(player.Do(annRolls, retryKey, "0")), true)
	server.Owner("other").Create(gym).Do(nextRound)
	revoke(server, fight, player)
	waiting.Do(answerTo(prompt))
	fight.All("events")
	fight.Do(endFight)
	c.OK("DELETE", "/characters/bo", "")

	fight.OK("DELETE", "", "")
	spare.Do(nextRound)
	server.OK("POST", "/v1/imports/encounter", archive)
}

func TestACampaignsStoredRepliesCountTowardItsOwnersBytes(t *testing.T) {
	c := club(serve(t, limitedTo(quota.Limits{Bytes: 20_000})).Client)
	var last apptest.Response
	for n := 0; n < 200 && last.Status != 409; n++ {
		last = c.Send("PATCH", "/characters/ann", `{"name": "Ann"}`, retryKey, fmt.Sprint(n))
	}
	isProblem(t, last, 409, "quota_exceeded")
	same(t, "a retry is replayed", wasReplayed(c.OK("PATCH", "/characters/ann", `{"name": "Ann"}`, retryKey, "0")), true)
}

func TestAllThatComingAndGoingStoresCountsTowardTheQuota(t *testing.T) {
	const limit = 200_000
	server := serve(t, limitedTo(quota.Limits{Bytes: limit}))
	c := club(server.Client)
	c.Put("ann", withFields(aWrestler, noise()))
	fight := c.Start(annJoins)
	for fight.Post(`{"type": "remove_combatant", "target": "ann"}`).Status == 200 {
		fight.Post(adding(annJoins))
	}
	usage, err := server.Store.Usage(t.Context(), "default")
	noError(t, err)
	same(t, "the bytes beside the encounter's own cover its departures", inDatabase(t, server, fmt.Sprintf(`
		SELECT (%d - (SELECT size_bytes + overhead_bytes FROM encounters) > sum(length(fields::text)))::text FROM departures`, usage.Bytes)), []string{"true"})
	same(t, fmt.Sprint(usage.Bytes, " is near the limit"), usage.Bytes < limit+10_000, true)
}

func TestRetentionRemovesOnlyWhatEndedLongAgo(t *testing.T) {
	server := serve(t)
	c := club(server.Client)
	old, recent, idle := c.Start(annJoins), server.Create(gym), server.Create(gym)
	old.Do(hurting("ann", 3), retryKey, "k")
	old.Do(endFight)
	recent.Do(endFight)
	const age = `UPDATE encounters SET created_at = now() - interval '99 days', updated_at = now() - interval '%s' WHERE id = '%s' RETURNING name`
	inDatabase(t, server, fmt.Sprintf(age, "30 days 2 hours", old.ID))
	inDatabase(t, server, fmt.Sprintf(age, "29 days 22 hours", recent.ID))
	inDatabase(t, server, fmt.Sprintf(age, "99 days", idle.ID))
	// These come first, and fill more than one step.
	inDatabase(t, server, `
		INSERT INTO encounters (id, created_at, updated_at, version, last_seq, round, owner, ruleset, status, name, seed, options, state)
		SELECT lpad(n::text, 32, '0')::uuid, now(), now(), 1, 1, 1, 'other', 'perils', 'ended', '', '', '{}', '{}' FROM generate_series(1, 600) n RETURNING name`)

	replica := apptest.StartOn(t, server.DatabaseURL, func(a *app.App) { a.RetentionDays = 30 })
	for deadline := time.Now().Add(time.Minute); !strings.Contains(replica.Log(), `"count":1,`); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the log does not say that one encounter was removed")
		}
	}
	isProblem(t, old.Send("GET", "", ""), 404, "not_found")
	same(t, "what is left", inDatabase(t, server, `SELECT (SELECT count(*) FROM encounters) || ' ' || (SELECT count(*) FROM receipts)`), []string{"602 0"})
	shows(t, c.Character("ann"), "sheet.real_damage", "3")
}
