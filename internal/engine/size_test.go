package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// filledTo pads cat, as no request could, until the position has this size.
func filledTo(table *rulestest.Table, bytes int) *rulestest.Table {
	cat := table.Combatant("cat")
	cat.Metadata = json.RawMessage(`{"a":""}`)
	cat.Metadata = json.RawMessage(`{"a":"` + strings.Repeat("x", bytes-table.Position.Bytes()) + `"}`)
	return table
}

// apply leaves out a table's own checks, which are slow at these sizes.
func apply(table *rulestest.Table, line string, inputs ...rulestest.Input) error {
	_, err := table.Referee.Apply(table.Position, engine.Request{Command: table.Command(line, inputs...), Number: 1})
	return err
}

func TestAFullRosterPlaysAndShrinksButDoesNotGrow(t *testing.T) {
	notes := "metadata: {notes: " + strings.Repeat("x", 500) + "}"
	for _, size := range []int{engine.MaxRosterBytes, engine.MaxPositionBytes + 1} {
		table := filledTo(brawl(t, manual("ann")), size)
		for _, line := range []string{
			"add_combatant {combatant: {id: imp, count: 9, sheet: {}}}",
			"update_combatant ann {patch: {" + notes + "}}",
			"update_encounter {patch: {" + notes + "}}",
		} {
			if err := apply(table, line); err == nil || !strings.Contains(err.Error(), "at most 1 MiB") {
				t.Errorf("at %d bytes, %.30s gets %v", size, line, err)
			}
		}
		for _, line := range []string{
			"grapple ann bob", "set_hold {holder: ann, held: bob}", "hurt bob {amount: 12, kind: real}",
			"update_combatant ann {patch: {secret: true}}", "remove_combatant bob", "end",
		} {
			if err := apply(table, line); err != nil {
				t.Errorf("at %d bytes, %s gets %v", size, line, err)
			}
		}
	}
}

func TestPlayNeverTakesAPositionPastWhatImports(t *testing.T) {
	table := filledTo(brawl(t, manual("ann")), engine.MaxPositionBytes)
	for _, line := range []string{"roll ann {expression: d6}", "set_hold {holder: ann, held: bob}"} {
		equal(t, line, fault.CodeOf(apply(table, line)), engine.EncounterFull)
	}
	for _, line := range []string{"remove_combatant bob", "end"} {
		equal(t, line, apply(table, line), nil)
	}
}
