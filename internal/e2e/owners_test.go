package e2e

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestPurgingAnOwnerAsksFirstAndLeavesNothing(t *testing.T) {
	t.Parallel()
	database := apptest.Database(t)
	clinch := on(database).With("CLINCH_QUOTA_CAMPAIGNS=1", "CLINCH_QUOTA_BYTES=1MB")
	server, db := clientOf(t, clinch.Start(t)), connect(t, database)
	fill := func(owner string) (client apptest.Client, seat apptest.Fight) {
		client = server.As(succeed(t, clinch, "keys", "create", owner))
		for _, made := range [][2]string{{"/v1/encounters", brawl}, {"/v1/campaigns", `{"ruleset": "perils"}`}} {
			client.OK(http.MethodDelete, client.OK(http.MethodPost, made[0], made[1], "Idempotency-Key", "k").Header.Get("Location"), "")
		}
		client.Create(brawl).Do(grab, "Idempotency-Key", "k")
		campaign := client.Campaign(`{"ruleset": "perils"}`)
		campaign.OK(http.MethodPut, "/characters/hero", `{"sheet": {"ocv": 9, "dcv": 6, "hit_points": 20}}`, "Idempotency-Key", "k")
		fight := campaign.Seat("gm").Start(`{"character": "hero"}`)
		fight.Do(`{"type": "remove_combatant", "target": "hero"}`)
		return client, fight.Seat("spectator")
	}
	const everyRow = `
		SELECT string_agg(query_to_xml(format('SELECT t::text FROM %I t ORDER BY 1', tablename), true, true, '')::text, '' ORDER BY tablename)
		FROM pg_tables WHERE schemaname = 'public'`
	fill("stays")
	before := query[string](t, db, everyRow)
	leaving, seat := fill("Friday club")
	want(t, "a second campaign", leaving.Send(http.MethodPost, "/v1/campaigns", `{"ruleset": "perils"}`).Get("code").String(), "quota_exceeded")
	if list := succeed(t, clinch, "owners", "list"); !regexp.MustCompile(`(?m)^Friday club +1 +2 +1 +[\d.]+ kB$`).MatchString(list) {
		t.Errorf("the list is:\n%s", list)
	}

	refuse(t, "owners list shows", clinch, "owners", "purge", "friday club")
	for _, clinch.Input = range []string{"", "no\n"} {
		refuse(t, "nothing was deleted", clinch, "owners", "purge", "Friday club")
	}
	seat.State()
	clinch.Input = "Yes\r\n"
	succeed(t, clinch, "owners", "purge", "Friday club")
	want(t, "the database is as it was before that owner", query[string](t, db, everyRow) == before, true)
	want(t, "its key", leaving.Send(http.MethodGet, "/v1/me", "").Status, http.StatusUnauthorized)
	want(t, "its seat", seat.Send(http.MethodGet, "", "").Status, http.StatusUnauthorized)
}
