package dnd5e_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// damageTo lists a combatant's mean damage by the end of each round.
func damageTo(id string, forecast odds.Forecast) string {
	var means []float64
	for _, round := range forecast.Rounds {
		for _, c := range round.Combatants {
			if c.ID == id {
				means = append(means, c.MeanDamage)
			}
		}
	}
	return fmt.Sprint(means)
}

func TestAForecastHasEachTurnInItsPlace(t *testing.T) {
	// Mo has just taken hold, in its turn. Bo, who comes later, escapes 1 time in 2.
	for when, want := range map[string]string{"held_start": "[10 15 17.5]", "holder_end": "[10 15 17.5]", "holder_start": "[0 5 7.5]"} {
		table := fight(t, byInitiative, monster("id: arm, hold: {escape_dc: 16, ongoing: {when: "+when+", damage: [{dice: '10', type: acid}]}}"), traits("Mo", "initiative: 9"))
		table.Do(strike("arm", "Bo"))
		plan := table.Plan(3, "escape Bo")
		if got := damageTo("Bo", table.Forecast(plan)); got != want {
			t.Errorf("%s: got %s, want %s", when, got, want)
		}
		table.ForecastMatchesBruteForce(plan)
	}
}

func TestAForecastEndsEffectsThatDependOnABystander(t *testing.T) {
	table := fight(t, byInitiative, monster("id: jab, damage: [{dice: '2', type: acid}]"))
	table.Do("apply_effect Bo {effect: {id: ward, source: Cy, sheet: {resistances: [acid]}, until: {when: turn_start, of: Ann}}}")
	table.Do("start_turn Bo")
	table.ForecastMatchesBruteForce(table.Plan(2, strike("jab", "Bo")))
}

func TestTheRoutine(t *testing.T) {
	const jab, slam = "id: jab, damage: [{dice: '2', type: acid}]", "id: slam, cost: action, damage: [{dice: '5', type: fire}]"
	sides := rulestest.All(traits("Bo", "team: party"), traits("Mo", "team: foes, initiative: 9"))
	for name, c := range map[string]struct {
		setup rulestest.Setup
		want  string
	}{
		"three jabs beat a slam":                         {sheet("Mo", "attacks_per_action: 3, attacks: [{"+jab+"}, {"+slam+"}]"), "[6]"},
		"unless they are resisted":                       {rulestest.All(sheet("Mo", "attacks_per_action: 3, attacks: [{"+jab+"}, {"+slam+"}]"), sheet("Bo", "resistances: [acid]")), "[5]"},
		"a bonus action follows":                         {sheet("Mo", "attacks: [{"+slam+"}, {cost: bonus, "+jab+"}]"), "[7]"},
		"a legendary action per foe":                     {sheet("Mo", "legendary_actions: 3, attacks: [{"+slam+"}, {cost: legendary, "+jab+"}]"), "[7]"},
		"a hold, a swallow, and then it is out of reach": {sheet("Mo", "attacks_per_action: 3, attacks: [{"+jab+"}, {"+claw+"}, {"+gulp+"}]"), "[0]"},
	} {
		table := fight(t, monster(jab), sheet("Mo", "attacks_per_action: 1"), sides, c.setup)
		if got := damageTo("Bo", table.Forecast(odds.Plan{Rounds: 1, Others: odds.Routine})); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheSwallowedAreToldToCutTheirWayOut(t *testing.T) {
	table := fight(t, monster(claw, gulp), sheet("Bo", "attacks_per_action: 2, attacks: [{id: knife, damage: [{dice: '4', type: piercing}]}]"))
	table.Do(strike("claw", "Bo"))
	table.Do(strike("gulp", "Bo"))
	table.Do("pass Mo")
	advice, err := odds.Question{Actor: "Bo", Rounds: 1}.Advice(t.Context(), table.Referee, table.State)
	if err != nil {
		t.Fatal(err)
	}
	// Both blows together call for the save, at the end of this very turn.
	if best := advice.Options[0]; best.Label != "Strike Mo with knife" || best.Rounds[0].Free != 0.65 {
		t.Errorf("got %s", rulestest.Encode(best))
	}
}
