package httpapi_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestAWaitingCommandIsCarriedOnAfterARestart(t *testing.T) {
	server := serve(t)
	fight := server.Create(gym)
	waiting := fight.Do(cyGrapples)
	shows(t, waiting, "[status,outcome,command_id,events.#.type]", `["waiting", null, 2, ["prompt_opened"]]`,
		"encounter.prompts.#.[command_id,combatant,kind,name,dice.0.sides]", `[[2, "cy", "dice", "attack", 100]]`)
	server.Stop()

	fight = through(apptest.StartOn(t, server.DatabaseURL), fight)
	attack := answerTo(firstPrompt(waiting))
	isProblem(t, fight.Post(`{"type": "pass", "actor": "cy"}`), 409, "prompt_pending")
	isInvalidAt(t, fight.Post(withFields(attack, `"roll": {"faces": [101]}`)), "/roll/faces")
	isInvalidAt(t, fight.Post(withFields(attack, `"choice": "yes"`)), "/choice")
	hit := fight.Do(withFields(attack, `"roll": {"result": "hit"}`))
	isProblem(t, fight.Post(attack), 409, "no_such_prompt")
	shows(t, fight.Do(answerTo(firstPrompt(hit))),
		"[status,outcome,command_id,version,rolls.#.source,encounter.prompts]", `["resolved", "held", 2, 4, ["server"], []]`,
		"events|@reverse|0.outcome", `"held"`)
}

func TestTwoSidesArePromptedAtOnce(t *testing.T) {
	fight := newOwner(t).Create(strings.ReplaceAll(alley, `"sheet"`, `"dice": "manual", "sheet"`))
	waiting := fight.Do(withFields(annGrapples, `"choices": {"bo": {"defense": "dodge"}}`))
	shows(t, waiting, "encounter.prompts.#.combatant", `["ann", "bo"]`)
	half := fight.Do(withFields(answerTo(firstPrompt(waiting)), `"roll": {"successes": 3}`))
	shows(t, half, "encounter.prompts.#.id", "["+waiting.Get("encounter.prompts.1.id").Raw+"]")
	shows(t, fight.Do(withFields(answerTo(firstPrompt(half)), `"roll": {"successes": 1}`)), "outcome", `"held"`)
}

func TestAnEntryThatDoesNotFitIsRefusedUntilTheServerHasRolled(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(withFields(gym, `"options": {"combat_table": [{"line": 3, "deadly": 0, "severe": 0, "hit": 100, "shield": 100}]}`))
	before := fight.State().Body
	isInvalidAt(t, fight.Post(strings.Replace(annSeizesBo, "[5]", "[5, 5]", 1)), "/dice/ann/damage/faces")
	same(t, "the encounter", fight.State().Body, before)

	asked := fight.Do(withFields(annGrapples, `"dice": {"ann": {"damage": {"faces": [5, 5]}}}`))
	shows(t, asked, "[status,rolls.#.name,encounter.prompts.#.name]", `["waiting", ["attack"], ["damage"]]`)
	same(t, "the prompt says why", strings.Contains(firstPrompt(asked).Get("text").String(), "did not fit"), true)
}

func TestEndClosesPromptsAndIsFinal(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(annHoldsBo)
	answer := answerTo(firstPrompt(fight.Do(cyGrapples)))
	ended := fight.Do(endFight)
	shows(t, ended, "events.0.type", `"prompt_closed"`, "encounter.[status,prompts,grapples]", `["ended", [], []]`)
	shows(t, fight.OK("GET", "/grapples", ""), "items.#.end_reason", `["encounter_ended"]`)
	for _, command := range []string{answer, undoLast, endFight, nextRound} {
		isProblem(t, fight.Post(command), 409, "encounter_ended")
	}
	shows(t, fight.OK("GET", "/actions", ""), "items", "[]")
}

func TestACommandWhoseRuleHasChangedCanOnlyBeUndoneOrEnded(t *testing.T) {
	server := serve(t)
	for _, wayOut := range []string{undoLast, endFight} {
		fight := server.Create(gym)
		answer := answerTo(firstPrompt(fight.Do(cyGrapples)))
		// Another digest is what an older rule, with other events, would have stored.
		inDatabase(t, server, `UPDATE encounters SET state = replace(state::text, '"digest":"', '"digest":"0')::json, updated_at = now()`)
		isProblem(t, fight.Post(answer), 409, "rules_changed", "undo")
		shows(t, fight.Do(wayOut), "encounter.prompts", "[]")
	}
}
