package httpapi_test

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestASeatIsMadeChangedAndRevoked(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(gym)
	made := fight.OK("POST", "/seats", `{"role": "player", "name": "First", "combatants": ["ann"]}`)
	me, path := server.As(made.Get("token").String()), "/seats/"+made.Get("id").String()
	player := me.Join(fight.ID)
	shows(t, me.OK("GET", "/v1/me", ""), "[kind,role,combatants]", `["seat", "player", ["ann"]]`, "encounter_id", asJSON(fight.ID))
	shows(t, server.OK("GET", "/v1/me", ""), "[kind,role,encounter_id]", `["key", "gm", null]`)
	same(t, "the listed seat", lacking(fight.All("seats")[0].Raw), lacking(made.Body, "token"))
	shows(t, player.Do(annRolls), "events.0.sent_by", `{"role": "player", "name": "First", "seat_id": `+made.Get("id").Raw+`}`)

	isInvalidAt(t, fight.Send("PATCH", path, `{"combatants": ["bo", "nobody"]}`), "/combatants/1")
	shows(t, fight.OK("PATCH", path, `{"combatants": ["bo"]}`), "[role,name,combatants]", `["player", "First", ["bo"]]`)
	isProblem(t, player.Post(annRolls), 403, "forbidden")

	isProblem(t, server.Create(gym).Send("DELETE", path, ""), 404, "not_found")
	fight.OK("DELETE", path, "")
	isProblem(t, player.Send("GET", "", ""), 401, "unauthorized")
	isProblem(t, fight.Send("DELETE", path, ""), 404, "not_found")
}

func TestEncountersBelongToTheOwnerAndOutliveAKey(t *testing.T) {
	const configured = "a key that is only in memory"
	server := serve(t, func(a *app.App) { a.APIKey = configured })
	fight := server.Create(gym)
	seat := fight.Seat("gm")
	noError(t, server.Store.RevokeKey(t.Context(), server.Key))
	isProblem(t, fight.Post(nextRound), 401, "unauthorized")
	server.Owner("default").Join(fight.ID).Do(nextRound)
	server.As(configured).Join(fight.ID).Do(nextRound)
	shows(t, seat.State(), "round", "3")
}

func TestTokensAreNeitherLoggedNorStored(t *testing.T) {
	const configured, mistyped = "a-key-that-is-only-in-memory", "clinch_key_MISTYPED"
	server := serve(t, func(a *app.App) { a.APIKey = configured })
	fight := server.As(configured).Create(gym)
	seat := server.Join(fight.ID).OK("POST", "/seats", `{"role": "gm"}`, "Idempotency-Key", "seat").Get("token").String()
	server.As(seat).Join(fight.ID).Do(annRolls, "Idempotency-Key", "roll")
	anonymous := server.As("").Join(fight.ID)
	listen(anonymous, "?token="+seat).hangUp()
	isProblem(t, anonymous.Send("GET", "/stream?token="+server.Key, ""), 401, "unauthorized", "URL")
	isProblem(t, anonymous.Send("GET", "/events?token="+seat, ""), 401, "unauthorized")
	isProblem(t, server.As(mistyped).Send("GET", "/v1/me", ""), 401, "unauthorized")
	server.Stop()

	var rows []string
	for _, table := range inDatabase(t, server, `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`) {
		rows = append(rows, inDatabase(t, server, "SELECT whole::text FROM "+table+" whole")...)
	}
	for place, text := range map[string]string{"log": server.Log(), "database": strings.Join(rows, "\n")} {
		if !strings.Contains(text, fight.ID) {
			t.Errorf("the %s does not even have the encounter", place)
		}
		for _, token := range []string{configured, mistyped, server.Key, seat} {
			if strings.Contains(text, token) || strings.Contains(text, hex.EncodeToString([]byte(token))) {
				t.Errorf("the %s has the token %s", place, token)
			}
		}
	}
}

func TestAFetchedSeatCanBePostedBack(t *testing.T) {
	fight := newOwner(t).Create(gym)
	seat := fight.OK("POST", "/seats", `{"role": "player", "combatants": ["ann"]}`)
	shows(t, fight.OK("PATCH", "/seats/"+seat.Get("id").String(), seat.Body), "combatants", `["ann"]`)
	same(t, "a copy has its own token", fight.OK("POST", "/seats", seat.Body).Get("token").String() != seat.Get("token").String(), true)
}

func TestASeatThatGainsASecretIsNotToldThatNothingChanged(t *testing.T) {
	fight := newOwner(t).Create(crowd(2, `"secret": true`))
	player := fight.Seat("player", "c0")
	tag := player.State().Header.Get("ETag")
	fight.OK("PATCH", "/seats/"+fight.All("seats")[0].Get("id").String(), `{"combatants": ["c0", "c1"]}`)
	shows(t, player.OK("GET", "", "", "If-None-Match", tag), "combatants.1.sheet.ocv", "9")
}

func seatPath(server *apptest.Server, seat apptest.Fight) string {
	return "/seats/" + server.In(seat.T).As(seat.Token).OK("GET", "/v1/me", "").Get("seat_id").String()
}

// revoke removes a seat, and returns its dead token.
func revoke(server *apptest.Server, gm, seat apptest.Fight) string {
	gm.OK("DELETE", seatPath(server, seat), "")
	return seat.Token
}
