package encounter_test

import (
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestActionsDependOnTheSeatAndTheFilter(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	fight.Seat("spectator", "ann").Actions().Shows("items", "[]")
	fight.ActionsBy(engine.ActionFilter{Actor: "ann", Target: "bo"}).Shows("items.#.command.type|@pretty", `["grapple", "strike", "declare"]`)
	fight.Actions().Shows(`items.#(command.type=="undo")#`, "[]")

	answer := st.AnswerTo(fight.Do(st.CyGrapples).FirstPrompt())
	asked := fight.Seat("player", "cy").Actions()
	asked.Shows("items.0.command", answer)
	asked.Shows("items.#.command.type", `["answer", "roll"]`)
	fight.Seat("player", "ann").Actions().Shows("items.#.command.type", `["pass", "roll"]`)
	fight.Actions().Shows("items.#.command.type", `["answer", "pass", "roll", "roll", "roll", "end", "undo"]`)
}
