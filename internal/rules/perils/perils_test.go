package perils_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestMain(m *testing.M) { rulestest.Main(m, perils.Ruleset.Rules) }

var (
	sheet    = rulestest.Fighter
	options  = rulestest.Options
	faces    = rulestest.Faces
	choose   = rulestest.Choose
	modifier = rulestest.Modifier

	standard    = options("variant: standard")
	alternative = options("variant: alternative")
)

// madeUpTable has a row for each line from -15 to +20.
func madeUpTable() (rows []tableRow) {
	for line := -15; line <= 20; line++ {
		hit := 40 + 2*line
		rows = append(rows, tableRow{line, hit / 10, hit / 3, hit, hit + 15})
	}
	return rows
}

func withTable(rows ...tableRow) rulestest.Setup {
	return options(`{"combat_table":` + string(rulestest.Encode(rows)) + `}`)
}

// entered are the figures of the group that plays most of these tests.
var entered = rulestest.All(withTable(madeUpTable()...), options("damage: {hit: 1d6, severe: 1d10, deadly: 2d10}"))

// average fighters meet on line 0 of that table, where up to 4 is
// deadly, 13 severe, 40 a hit and 55 a shield hit.
const average = "ocv: 6, dcv: 6, hit_points: 30"

// fight starts with four average fighters, whom parts may amend.
func fight(t rulestest.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	return bare(t, entered, rulestest.All(parts...))
}

// bare is a fight for which no figures have been entered.
func bare(t rulestest.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, perils.Ruleset,
		sheet("Ann", average), sheet("Bo", average), sheet("Cy", average), sheet("Di", average), rulestest.All(parts...))
}

// annHoldsBo starts a fight in which everyone still has an action.
func annHoldsBo(t rulestest.T, control int, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	table := fight(t, parts...)
	place(table, "Ann", "Bo", control)
	return table
}

func place(table *rulestest.Table, holder, held string, control int) {
	table.Do(fmt.Sprintf("set_hold {holder: %s, held: %s, control: %d}", holder, held, control))
}

func secret(who string) rulestest.Setup { return rulestest.Traits(who, "secret: true") }

// scores enters an attack as its table result.
func scores(who, result string) rulestest.Input { return rulestest.Result(who, "attack", result) }

// blow enters an attack's result, and the total of its damage roll.
func blow(who, result string, total int) rulestest.Input {
	return both(scores(who, result), rulestest.Total(who, "damage", total))
}

// reversal chooses to reverse, and enters the rolls for it.
func reversal(who, result string, total int) rulestest.Input {
	rolls := both(rulestest.Result(who, "reversal_attack", result), rulestest.Total(who, "reversal_damage", total))
	return both(choose(who, "reverse", "yes"), rolls)
}

func both(first, second rulestest.Input) rulestest.Input {
	return func(cmd *engine.Command) {
		first(cmd)
		second(cmd)
	}
}

func mustHave(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("want %q in: %s", phrase, text)
		}
	}
}
