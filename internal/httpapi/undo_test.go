package httpapi_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// standing is everything that undo must restore.
func standing(fight apptest.Fight) []any {
	fight.T.Helper()
	state := fight.State()
	same(fight.T, "the active grapples", fight.OK("GET", "/grapples?active=true", "").Get("items").Value(), state.Get("grapples").Value())
	grapples := slices.DeleteFunc(fight.All("grapples"), func(g gjson.Result) bool { return g.Get("undone").Bool() })
	actions := slices.DeleteFunc(column(fight.All("actions"), "command"), func(c string) bool { return c == `{"type":"undo"}` })
	return []any{lacking(state.Body, "version", "last_seq", "updated_at"), column(grapples, "@this"), actions}
}

func TestUndoRestoresWhatAnyCommandChanged(t *testing.T) {
	inRandomFights(t, func(t *testing.T, fight *randomFight) {
		var before [][]any
		undo := func() {
			fight.undo()
			same(t, "the fight after undo", standing(fight.Fight), before[len(before)-1])
			before = before[:len(before)-1]
		}
		for step := range 40 {
			cmd, was := fight.draw(), standing(fight.Fight)
			if len(fight.Waiting) > 0 && cmd.Type != engine.AnswerCommand {
				continue // what is undone between others has tests of its own
			}
			_, accepted := fight.send(fight.Fight, cmd)
			if accepted && cmd.Type != engine.AnswerCommand {
				before = append(before, was)
			}
			if accepted && step%5 == 0 {
				undo()
			}
		}
		for len(before) > 0 {
			undo()
		}
		isProblem(t, fight.Post(undoLast), 409, "nothing_to_undo")

		for i, event := range fight.All("events") {
			same(t, "seq", event.Get("seq").Int(), int64(i+1))
			stands := i == 0 || event.Get("type").String() == "undone"
			if event.Get("type").String() != "prompt_closed" && event.Get("undone").Bool() == stands {
				t.Errorf("wrongly marked: %s", event.Raw)
			}
		}
		for _, list := range []string{"rolls", "grapples"} {
			for i, item := range fight.All(list) {
				same(t, list, item.Get("[id,undone]").Raw, fmt.Sprintf("[%d,true]", i+1))
			}
		}
	})
}
