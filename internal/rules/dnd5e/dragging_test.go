package dnd5e_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestDraggingTellsNoSecretSize(t *testing.T) {
	ann := func(id string) bool { return id == "Ann" }
	for _, size := range []string{"tiny", "medium"} {
		table := fight(t, sheet("Bo", "size: "+size), rulestest.Traits("Bo", "secret: true"))
		table.Do("set_hold {holder: Ann, held: Bo}")
		var told []string
		for action := range table.Referee.Actions(table.Position, ann, engine.ActionFilter{Type: "walk"}) {
			told = append(told, action.Label)
		}
		_, err := table.Referee.Prepare(table.Position, engine.Request{Command: table.Command("walk Ann {feet: 40}"), Sender: ann})
		if len(told) != 1 || told[0] != "Move 15 feet" || err == nil || strings.ContainsAny(err.Error(), "0123456789") {
			t.Errorf("with a %s captive, Ann is offered %q and told: %v", size, told, err)
		}
	}
}
