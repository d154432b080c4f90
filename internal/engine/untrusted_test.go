package engine_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestReopeningACommandDoesNotReadBystanders(t *testing.T) {
	allocations := func(bystanders int) float64 {
		crowd := []rulestest.Setup{manual("ann")}
		for i := range bystanders {
			crowd = append(crowd, fighter(fmt.Sprint("extra", i)))
		}
		table := brawl(t, crowd...)
		table.Do("roll ann {expression: d6}")
		return testing.AllocsPerRun(5, func() {
			if _, err := table.Referee.Reopen(engine.Position{State: table.State}, table.Waiting[0]); err != nil {
				t.Fatal(err)
			}
		})
	}
	if alone, crowded := allocations(0), allocations(97); crowded > alone+97 {
		t.Errorf("it takes %v allocations among 3 combatants, and %v among 100", alone, crowded)
	}
}
