package engine_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

func TestADiffHasOnlyWhatItsCommandChanged(t *testing.T) {
	table := brawl(t, traits("bob", "metadata: {token: big}"))
	hold(table, "cat", "bob")
	diff := table.Do("strike ann bob", total("ann", "damage", 2)).Diff
	equal(t, "diff", asJSON(t, diff), `{"was":{"name":"","external_id":null,"marks":{"actions":-1},"combatants":[`+
		`{"id":"ann","marks":{"acted":-1,"no_action":-1}},{"id":"bob","sheet":{"might":1,"shield":false,"wounds":0}}]},"fields":{"bob":["sheet"]}}`)
}

func TestADamagedStateIsAnError(t *testing.T) {
	table := brawl(t)
	hold(table, "cat", "bob")
	for want, damage := range map[string][2]string{
		"options are missing": {`"options":{"sides":6},`, ""},
		"sides":               {`"sides":6`, `"sides":"six"`},
		"mana":                {`"might"`, `"mana"`},
		"sheet of ann":        {`"sheet"`, `"other"`},
		"hold 1":              {`"held":"bob"`, `"held":"zed"`},
		"null":                {`"holds":[`, `"holds":[null,`},
	} {
		var state engine.State
		err := toy.Ruleset.Decode([]byte(strings.Replace(asJSON(t, table.State), damage[0], damage[1], 1)), &state)
		if err == nil {
			err = state.Ready()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %s", err, want)
		}
	}
}
