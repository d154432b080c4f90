package encounter_test

import (
	"strings"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

func TestAWaitingCommandIsCarriedOnAfterARestart(t *testing.T) {
	owner := st.SoleOwner(t)
	fight := owner.Create(st.Gym)
	waiting := fight.Do(st.CyGrapples)
	waiting.Shows("[status,outcome,command_id,events.#.type]", `["waiting", null, 2, ["prompt_opened"]]`,
		"encounter.prompts.#.[command_id,combatant,kind,name,dice.0.sides]", `[[2, "cy", "dice", "attack", 100]]`)

	fight = fight.Elsewhere()
	attack := st.AnswerTo(waiting.FirstPrompt())
	fight.Try(`{"type": "pass", "actor": "cy"}`).IsRefused("prompt_pending")
	fight.Try(st.WithFields(attack, `"roll": {"faces": [101]}`)).IsInvalidAt("/roll/faces")
	fight.Try(st.WithFields(attack, `"choice": "yes"`)).IsInvalidAt("/choice")
	hit := fight.Do(st.WithFields(attack, `"roll": {"result": "hit"}`))
	fight.Try(attack).IsRefused("no_such_prompt")
	fight.Do(st.AnswerTo(hit.FirstPrompt())).Shows(
		"[status,outcome,command_id,version,rolls.#.source,encounter.prompts]", `["resolved", "held", 2, 4, ["server"], []]`,
		"events|@reverse|0.outcome", `"held"`)
}

func TestTwoSidesArePromptedAtOnce(t *testing.T) {
	fight := st.NewOwner(t).Create(strings.ReplaceAll(st.Alley, `"sheet"`, `"dice": "manual", "sheet"`))
	waiting := fight.Do(st.WithFields(st.AnnGrapples, `"choices": {"bo": {"defense": "dodge"}}`))
	waiting.Shows("encounter.prompts.#.combatant", `["ann", "bo"]`)
	half := fight.Do(st.WithFields(st.AnswerTo(waiting.FirstPrompt()), `"roll": {"successes": 3}`))
	half.Shows("encounter.prompts.#.id", "["+waiting.Get("encounter.prompts.1.id").Raw+"]")
	fight.Do(st.WithFields(st.AnswerTo(half.FirstPrompt()), `"roll": {"successes": 1}`)).Shows("outcome", `"held"`)
}

func TestAnEntryThatDoesNotFitIsRefusedUntilTheServerHasRolled(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.WithFields(st.Gym, `"options": {"combat_table": [{"line": 3, "deadly": 0, "severe": 0, "hit": 100, "shield": 100}]}`))
	before := fight.State().Body()
	fight.Try(strings.Replace(st.AnnSeizesBo, "[5]", "[5, 5]", 1)).IsInvalidAt("/dice/ann/damage/faces")
	st.Same(t, "the encounter", fight.State().Body(), before)

	asked := fight.Do(st.WithFields(st.AnnGrapples, `"dice": {"ann": {"damage": {"faces": [5, 5]}}}`))
	asked.Shows("[status,rolls.#.name,encounter.prompts.#.name]", `["waiting", ["attack"], ["damage"]]`)
	st.Same(t, "the prompt says why", strings.Contains(asked.FirstPrompt().Get("text").String(), "did not fit"), true)
}

func TestEndClosesPromptsAndIsFinal(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	fight.Do(st.AnnHoldsBo)
	answer := st.AnswerTo(fight.Do(st.CyGrapples).FirstPrompt())
	ended := fight.Do(st.EndFight)
	ended.Shows("events.0.type", `"prompt_closed"`, "encounter.[status,prompts,grapples]", `["ended", [], []]`)
	fight.Grapples().Shows("items.#.end_reason", `["encounter_ended"]`)
	for _, command := range []string{answer, st.UndoLast, st.EndFight, st.NextRound} {
		fight.Try(command).IsRefused("encounter_ended")
	}
	fight.Actions().Shows("items", "[]")
}

func TestACommandWhoseRuleHasChangedCanOnlyBeUndoneOrEnded(t *testing.T) {
	owner := st.SoleOwner(t)
	for _, wayOut := range []string{st.UndoLast, st.EndFight} {
		fight := owner.Create(st.Gym)
		answer := st.AnswerTo(fight.Do(st.CyGrapples).FirstPrompt())
		// Another digest is what an older rule, with other events, would have stored.
		owner.SQL(`UPDATE encounters SET state = replace(state::text, '"digest":"', '"digest":"0')::json, updated_at = now()`)
		fight.Try(answer).IsRefused("rules_changed", "undo")
		fight.Do(wayOut).Shows("encounter.prompts", "[]")
	}
}
