package dnd5e_test

import (
	"fmt"
	"slices"
	"strings"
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

func TestAPlanMayNameAnAttackThatAnEffectLendsOrCovers(t *testing.T) {
	table := fight(t, monster("id: jab, damage: [{dice: '2', type: acid}]"))
	table.Do("apply_effect Mo {effect: {id: shape, rounds: 1, sheet: {attacks: [{id: gore, damage: [{dice: '5', type: fire}]}]}}}")
	if got := damageTo("Bo", table.Forecast(table.Plan(2, strike("jab", "Bo"), strike("gore", "Bo")))); got != "[5 7]" {
		t.Errorf("got %s", got)
	}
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

func advise(t *testing.T, table *rulestest.Table, question odds.Question) []odds.Option {
	t.Helper()
	advice, err := question.Advice(t.Context(), table.Referee, table.State)
	if err != nil {
		t.Fatal(err)
	}
	return advice.Options
}

func ifEscaping(options []odds.Option) []odds.Prospects {
	return options[slices.IndexFunc(options, func(o odds.Option) bool { return o.Command.Type == "escape" })].Rounds
}

func TestAdviceStrugglesOnWhenASecondFoeTakesHold(t *testing.T) {
	// Cy takes hold before each of Bo's turns. Bo has one try to be rid of Mo, whose hold kills.
	const arm = "id: arm, hold: {escape_dc: 16, ongoing: {when: holder_start, damage: [{dice: '99', type: acid}]}}"
	table := fight(t, byInitiative, monster(arm), traits("Mo", "initiative: 9"), sheet("Cy", "attacks: [{"+claw+"}]"), traits("Cy", "initiative: 8"))
	table.Do(strike("arm", "Bo"))
	if got := ifEscaping(advise(t, table, odds.Question{Actor: "Bo", Target: "Cy", Rounds: 2})); got[0].Free != 0 || got[1].Down != 0.5 {
		t.Errorf("got %+v", got)
	}
}

func TestAdviceKeepsToTheOrderOfInitiative(t *testing.T) {
	// Mo goes first and has taken hold. Its next turn fells Bo, who has one try before that.
	const arm = "id: arm, hold: {escape_dc: 16, ongoing: {when: holder_start, damage: [{dice: '99', type: acid}]}}"
	table := fight(t, byInitiative, monster(arm), sheet("Mo", "attacks_per_action: 1"), traits("Mo", "initiative: 9"))
	table.Do(strike("arm", "Bo"))
	for _, next := range []string{"end_turn Mo", "end_turn Ann", "escape Bo"} {
		if got := ifEscaping(advise(t, table, odds.Question{Actor: "Bo", Rounds: 2})); got[0].Free != 0.5 || got[1].Down != 0.5 {
			t.Errorf("before %s: got %+v", next, got)
		}
		table.Do(next)
	}
}

func TestAdviceLetsAQuickerFoeStrikeFirst(t *testing.T) {
	table := fight(t, byInitiative, monster("id: jab, damage: [{dice: '99', type: acid}]"), traits("Mo", "initiative: 9"))
	for _, option := range advise(t, table, odds.Question{Actor: "Bo", Target: "Mo", Rounds: 1}) {
		if got := damageTo("Mo", table.Forecast(option.Forecast)); got != "[0]" {
			t.Errorf("%s deals %s, though Bo is down by then", option.Label, got)
		}
	}
}

func TestWhenNoWinIsInSightAdviceHitsHardest(t *testing.T) {
	table := fight(t, sheet("Ann", "hit_points: 99"), sheet("Bo", "attacks: [{id: pin, damage: [{dice: '1', type: acid}]}, {id: axe, damage: [{dice: '9', type: acid}]}]"))
	if best := advise(t, table, odds.Question{Actor: "Bo", Target: "Ann", Rounds: 1})[0]; best.Label != "Strike Ann with axe" {
		t.Errorf("got %s", best.Label)
	}
}

func TestAdviceAimsAtNoLimbButTheOneThatHoldsTheActor(t *testing.T) {
	table := fight(t, monster("id: arm, hold: {limbs: 2, limb: {ac: 20, hit_points: 7}}"))
	table.Do(strike("arm", "Bo"))
	table.Do(strike("arm", "Ann"))
	options := string(rulestest.Encode(advise(t, table, odds.Question{Actor: "Bo", Rounds: 1})))
	if !strings.Contains(options, "limb that holds Bo") || strings.Contains(options, "limb that holds Ann") {
		t.Errorf("got %s", options)
	}
}

func TestTheSwallowedAreToldToCutTheirWayOut(t *testing.T) {
	table := fight(t, monster(claw, gulp), sheet("Bo", "attacks_per_action: 2, attacks: [{id: knife, damage: [{dice: '4', type: piercing}]}]"))
	table.Do(strike("claw", "Bo"))
	table.Do(strike("gulp", "Bo"))
	table.Do("pass Mo")
	// Both blows together call for the save, at the end of this very turn.
	if best := advise(t, table, odds.Question{Actor: "Bo", Rounds: 1})[0]; best.Label != "Strike Mo with knife" || best.Rounds[0].Free != 0.65 {
		t.Errorf("got %s", rulestest.Encode(best))
	}
}
