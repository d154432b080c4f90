package pf1e_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// given starts a fight in holds, in initiative order.
func given(t *testing.T, grapples ...string) (*rulestest.Table, error) {
	t.Helper()
	table := fight(t, byInitiative, traits("Mo", "initiative: 9"), sheet("Bo", "damage_taken: 20"))
	draft := engine.Draft{Options: []byte("{}"), Settings: rulestest.Encode(table.State.Settings)}
	for _, c := range table.State.Combatants {
		draft.Combatants = append(draft.Combatants, rulestest.Encode(c))
	}
	for _, brief := range grapples {
		draft.Grapples = append(draft.Grapples, jsondoc.Object(rulestest.Brief(brief)))
	}
	var err error
	table.State, err = table.Referee.Start(draft)
	return table, err
}

func TestAFightMayStartInAStomach(t *testing.T) {
	table, err := given(t, "holder: Mo, held: Bo, attack: bite, swallowed: true")
	if err != nil {
		t.Fatal(err)
	}
	table.HasHold("Mo", "Bo", "swallowed: true, turns_left: null")
	table.Do("escape Bo", force, total("Mo", "ongoing", 10)).Is("still_held")
	table.HoldEnded("Mo", "dead")
}

func TestHoldsThatCannotBeAreRefused(t *testing.T) {
	for want, grapples := range map[string][]string{
		"does not grab":    {"holder: Bo, held: Cy, attack: axe"},
		"can swallow":      {"holder: Mo, held: Bo, attack: arms, swallowed: true"},
		"is not pinned":    {"holder: Mo, held: Bo, attack: bite, swallowed: true, pinned: true"},
		"holds nobody":     {"holder: Bo, held: Cy", "holder: Mo, held: Bo, attack: bite, swallowed: true"},
		"1 or 2 turns":     {"holder: Bo, held: Cy, turns_left: 0"},
		"not a hold":       {"holder: Bo, held: Cy, memory: {state: {with: 7}}"},
		"its own attack":   {"holder: Bo, held: Cy, attack: a, turns_left: 1, memory: {state: {with: {id: b}}}"},
		"one holder":       {"holder: Ann, held: Cy", "holder: Bo, held: Cy, attack: a, turns_left: 1, memory: {state: {with: {id: a}}}"},
		"cannot be grappl": {"holder: Ann, held: Bo, pinned: true", "holder: Bo, held: Cy, attack: a, turns_left: 1, memory: {state: {with: {id: a}}}"},
	} {
		if _, err := given(t, grapples...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", grapples, err, want)
		}
	}
}
