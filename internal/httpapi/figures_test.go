package httpapi_test

import (
	"strings"
	"testing"
)

const (
	byTheBook   = `"options": {"figures": "book"}`
	approximate = `{"type": "update_encounter", "patch": {"options": {"figures": "approximate"}}}`
	onePlan     = `{"rounds": 1, "plan": [` + annGrapples + `]}`
)

func TestOnlyTheGameMasterReadsTheBook(t *testing.T) {
	fight := newOwner(t).Create(withFields(gym, byTheBook+`, "settings": {"manual_dice": "nobody", "prompt_timeout_seconds": 600}`))
	ann := fight.Seat("player", "ann")
	isProblem(t, ann.Post(withFields(annGrapples, `"choices": {"ann": {"result": "deadly"}}`)), 403, "forbidden")

	ann.Do(annGrapples)
	for _, step := range [][2]string{
		{`[["result", true, null, {"line": 3}]]`, `"choice": "severe"`},
		{`[["damage", true, null, {"damage": "severe"}]]`, `"roll": {"total": 13}`},
	} {
		state := fight.State()
		shows(t, state, "prompts.#.[name,game_master,expires_at,missing]", step[0])
		answer := withFields(answerTo(state.Get("prompts.0")), step[1])
		isProblem(t, ann.Post(answer), 403, "forbidden")
		fight.Do(answer)
	}
	shows(t, fight.State(), "grapples.#.control", "[13]")
}

func TestOddsNeedFiguresOrComeWithWarnings(t *testing.T) {
	fight := newOwner(t).Create(withFields(gym, byTheBook))
	const grapples = "/actions?actor=ann&target=bo&type=grapple&odds=true"
	isProblem(t, fight.Send("POST", "/odds", annGrapples), 409, "figures_needed", "line +3")
	isProblem(t, fight.Send("POST", "/forecast", onePlan), 409, "figures_needed", "line +3")
	shows(t, fight.OK("GET", grapples, ""), "items.#", "1", "items.#.odds", "[]")

	fight.Do(approximate)
	const both = `["stand_in_table", "stand_in_damage"]`
	shows(t, fight.OK("POST", "/odds", annGrapples), "warnings.#.code", both)
	shows(t, fight.OK("POST", "/forecast", onePlan), "warnings.#.code", both)
	shows(t, fight.OK("GET", grapples, ""), "items.0.odds.warnings.#.code", both)

	fight.Do(annGrapples)
	for file, words := range map[string]string{"/events?format=text": "(approximate table)", "/rolls?format=csv": ",attack,approximate,"} {
		same(t, file+" has "+words, strings.Contains(fight.OK("GET", file, "").Body, words), true)
	}
}

func TestARefusalForFiguresKeepsASecretLine(t *testing.T) {
	fight := newOwner(t).Create(withFields(gym, byTheBook))
	fight.Do(`{"type": "update_combatant", "target": "bo", "patch": {"secret": true}}`)
	ann := fight.Seat("player", "ann")
	isProblem(t, ann.Send("POST", "/odds", annGrapples), 403, "forbidden")

	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"secret_odds": "anyone"}}}`)
	for route, body := range map[string]string{"/odds": annGrapples, "/forecast": onePlan} {
		isProblem(t, fight.Send("POST", route, body), 409, "figures_needed", "line +3")
		isProblem(t, ann.Send("POST", route, body), 409, "figures_needed", "no row for this attack")
	}
}

func TestAFightThatWaitsAtAFilledGapIsImportedAndCarriesOn(t *testing.T) {
	server := newOwner(t)
	for _, dice := range []string{`{"faces": [20]}`, `{"result": "hit"}`} {
		fight := server.Create(withFields(gym, byTheBook))
		prompt := firstPrompt(fight.Do(withFields(annGrapples, `"dice": {"ann": {"attack": `+dice+`}}`)))
		fight.Do(approximate)
		copied := server.Import(fight.OK("GET", "/export", "").Body)
		shows(t, copied.Do(answerTo(prompt)), "outcome", `"held"`)
	}
}

func TestATotalWithNoDiceSurvivesAnArchive(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(withFields(gym, byTheBook))
	fight.Do(withFields(annGrapples, `"dice": {"ann": {"attack": {"result": "hit"}, "damage": {"total": 4}}}`))
	shows(t, server.Import(fight.OK("GET", "/export", "").Body).OK("GET", "/rolls", ""), "items.1.[name,total]", `["damage", 4]`)
}
