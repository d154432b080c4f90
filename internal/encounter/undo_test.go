package encounter_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

// standing is everything that undo must restore.
func standing(fight st.Fight) []any {
	fight.T.Helper()
	state := fight.State()
	st.Same(fight.T, "the active grapples", fight.GrapplesBy(encounter.GrappleFilter{Active: new(true)}).Get("items").Value(), state.Get("grapples").Value())
	grapples := slices.DeleteFunc(fight.Grapples().Items(), func(g gjson.Result) bool { return g.Get("undone").Bool() })
	actions := slices.DeleteFunc(st.Column(fight.Actions().Items(), "command"), func(c string) bool { return c == `{"type":"undo"}` })
	return []any{st.Lacking(state.Body(), "version", "last_seq", "updated_at"), st.Column(grapples, "@this"), actions}
}

func TestUndoGoesMoreThanAHundredCommandsBack(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	start := standing(fight)
	for range 120 {
		fight.Do(`{"type": "hurt", "target": "bo", "amount": 1, "kind": "real"}`)
	}
	for left := 119; left >= 0; left-- {
		fight.Do(st.UndoLast).Shows("encounter.combatants.1.sheet.real_damage", fmt.Sprint(left))
	}
	st.Same(t, "the fight", standing(fight), start)
}

func TestUndoTakesBackAWaitingCommandWithItsAnswers(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	start := standing(fight)
	first := fight.Do(st.CyGrapples).FirstPrompt()
	second := fight.Do(st.WithFields(st.AnswerTo(first), `"roll": {"result": "hit"}`)).FirstPrompt()
	fight.Do(st.UndoLast).Shows("version", "4", "events.#.type", `["prompt_closed", "undone"]`, "events.1.data.versions", "[2, 3]")
	st.Same(t, "the fight", standing(fight), start)

	fight.Do(st.CyGrapples)
	for _, old := range []gjson.Result{first, second} {
		fight.Try(st.AnswerTo(old)).IsRefused("no_such_prompt")
	}
}

func TestDiceAndIDsNeverGoBack(t *testing.T) {
	fight := st.NewOwner(t).Create(st.WithFields(st.Gym, `"seed": "any"`))
	for _, command := range []string{st.AnnRolls, st.AnnHoldsBo, st.UndoLast, st.UndoLast, st.AnnRolls, st.AnnHoldsBo} {
		fight.Do(command)
	}
	rolls := fight.Rolls()
	rolls.Shows("items.#.[id,counter,undone]", "[[1, 0, true], [2, 1, false]]")
	st.Same(t, "the same dice came again", rolls.Get("items.0.dice").Raw == rolls.Get("items.1.dice").Raw, false)
	fight.Grapples().Shows("items.#.[id,undone]", "[[1, true], [2, false]]")
}
