package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
)

func plan(rounds int, commands ...string) string {
	return fmt.Sprintf(`{"rounds": %d, "plan": [%s]}`, rounds, strings.Join(commands, ", "))
}

func patchOf(target, fields string) string {
	return fmt.Sprintf(`{"type": "update_combatant", "target": %q, "patch": {%s}}`, target, fields)
}

const (
	annSqueezes   = `{"type": "squeeze", "actor": "ann"}`
	boStruggles   = `{"type": "escape", "actor": "bo", "choices": {"bo": {"reverse": "no"}}}`
	oddsForAnyone = `{"type": "update_encounter", "patch": {"settings": {"secret_odds": "anyone"}}}`
)

func TestAnySeatMayForecastAndNothingChanges(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(annHoldsBo)
	before := fight.State().Body
	forecast := fight.OK("POST", "/forecast", plan(2, annSqueezes, boStruggles))
	shows(t, forecast, "rounds.#.round", "[1, 2]", "rounds.0.combatants.#.[id,mean_damage]", `[["ann", 0], ["bo", 3.5]]`,
		"rounds.1.combatants.#.conditions.#.condition", `[["holding"], ["held"]]`)
	for _, role := range []string{"player", "spectator"} {
		same(t, role, fight.Seat(role, "cy").OK("POST", "/forecast", plan(2, annSqueezes, boStruggles)).Body, forecast.Body)
	}
	same(t, "the encounter", fight.State().Body, before)
}

func TestAForecastIsRefused(t *testing.T) {
	fight := serve(t).Create(withFields(gym, `"options": {"damage": {"hit": "100d1000"}}`))
	for body, pointer := range map[string]string{
		plan(0, annGrapples):  "/rounds",
		plan(11, annGrapples): "/rounds",
		plan(1):               "/plan",
		plan(1, strings.Repeat(annGrapples+",", 40)+annGrapples): "/plan",
		plan(1, annGrapples, undoLast):                           "/plan/1/type",
		plan(1, `{"type": "contest", "actor": "ann"}`):           "/plan/0/type",
		plan(1, `{"type": "grapple", "actor": "ann"}`):           "/plan/0/target",
	} {
		isInvalidAt(t, fight.Send("POST", "/forecast", body), pointer)
	}
	isProblem(t, fight.Send("POST", "/forecast", plan(1, annGrapples)), 422, "odds_too_large", "forecast")
	fight.Do(endFight)
	isProblem(t, fight.Send("POST", "/forecast", plan(1, annGrapples)), 409, "encounter_ended")
}

func TestBystandersDoNotTouchAForecast(t *testing.T) {
	fight := newOwner(t).Create(crowd(5, `"dice": "manual"`))
	fight.Do(`{"type": "set_hold", "holder": "c0", "held": "c1"}`)
	player, struggle := fight.Seat("player", "c1"), plan(3, `{"type": "escape", "actor": "c1"}`)
	want := player.OK("POST", "/forecast", struggle).Body

	fight.Do(patchOf("c2", `"secret": true`))
	fight.Do(patchOf("c4", `"hidden": true`))
	shows(t, fight.Do(`{"type": "grapple", "actor": "c2", "target": "c3"}`), "status", `"waiting"`)
	same(t, "the forecast", player.OK("POST", "/forecast", struggle).Body, want)
	isProblem(t, player.Send("POST", "/forecast", plan(1, `{"type": "strike", "actor": "c0", "target": "c3"}`)), 409, "prompt_pending")
}

func TestLookingAheadKeepsSecrets(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(annHoldsBo)
	fight.Do(patchOf("ann", `"secret": true`))
	fight.Do(patchOf("cy", `"hidden": true`))
	player, struggle := fight.Seat("player", "bo"), plan(2, boStruggles)
	const escapes = "/actions?type=escape&odds=true"
	isProblem(t, player.Send("POST", "/forecast", struggle), 403, "forbidden", "ann")
	shows(t, player.OK("GET", escapes, ""), "items.#", "1", "items.#.odds", "[]")

	fight.Do(oddsForAnyone)
	same(t, "the forecast", player.OK("POST", "/forecast", struggle).Body, fight.OK("POST", "/forecast", struggle).Body)
	shows(t, player.OK("GET", escapes, ""), "items.#.odds", "["+fight.OK("POST", "/odds", `{"type": "escape", "actor": "bo"}`).Body+"]")

	for _, naming := range []string{
		`{"type": "pass", "actor": "WHO"}`, `{"type": "strike", "actor": "ann", "target": "WHO"}`,
		`{"type": "pass", "actor": "bo", "choices": {"WHO": {"reverse": "no"}}}`,
		`{"type": "escape", "actor": "bo", "choices": {"bo": {"second_holder": "WHO"}}}`,
	} {
		hidden := player.Send("POST", "/forecast", plan(1, strings.Replace(naming, "WHO", "cy", 1)))
		unknown := player.Send("POST", "/forecast", plan(1, strings.Replace(naming, "WHO", "zed", 1)))
		isProblem(t, hidden, 422, "invalid_request")
		same(t, naming, strings.ReplaceAll(hidden.Get("errors").Raw, "cy", "zed"), unknown.Get("errors").Raw)
	}
}

func TestActionsComeWithTheOddsThatFit(t *testing.T) {
	fight := serve(t).Create(gym)
	fight.Do(patchOf("ann", `"sheet": {"damage": {"hit": "100d1000"}}`))
	shows(t, fight.OK("GET", "/actions", ""), "items.#.odds", "[]")
	for _, action := range fight.OK("GET", "/actions?odds=true", "").Get("items").Array() {
		alone := fight.Send("POST", "/odds", action.Get("command").Raw)
		if alone.Status == 200 {
			same(t, action.Get("label").String(), action.Get("odds").Value(), alone.Get("@this").Value())
		} else {
			isProblem(t, alone, 422, "odds_too_large")
			same(t, action.Get("label").String(), action.Get("odds").Exists(), false)
		}
	}
}

func TestAPageHasRoomForOnlySoManyOdds(t *testing.T) {
	fight := serve(t).Create(withFields(crowd(20, `"choices": "auto"`), `"options": {"damage": {"hit": "30d6", "severe": "30d6", "deadly": "30d6"}}`))
	page := fight.OK("GET", "/actions?odds=true&type=strike&limit=200", "")
	if n := len(page.Get("items.#.odds").Array()); n < 50 || n == 200 || len(page.Body) > 5<<20 {
		t.Errorf("%d of 200 actions have odds, in %d bytes", n, len(page.Body))
	}
}

func TestAMistakeInAPlanListsASecretSheetsAttacksOnlyForThoseWhoSeeIt(t *testing.T) {
	const misspelt = `{"rounds": 1, "plan": [{"type": "strike", "actor": "snake", "target": "hero", "attack": "cowl"}]}`
	fight := newOwner(t).Create(pit)
	fight.Do(patchOf("snake", `"secret": true`))
	fight.Do(oddsForAnyone)
	shows(t, fight.Send("POST", "/forecast", misspelt), "errors.0.detail", `"snake has no attack \"cowl\"; send one of coil, fists"`)
	shows(t, fight.Seat("player", "hero").Send("POST", "/forecast", misspelt),
		"errors.0.detail", `"snake could never use what this names; check its spelling, or ask someone who sees the sheet"`)
}
