package dnd5e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestMain(m *testing.M) { rulestest.Main(m, dnd5e.Ruleset.Rules) }

var (
	sheet    = rulestest.Fighter
	traits   = rulestest.Traits
	faces    = rulestest.Faces
	total    = rulestest.Total
	choose   = rulestest.Choose
	modifier = rulestest.Modifier
	force    = rulestest.Force

	in2014       = rulestest.Options("edition: '2014'")
	in2024       = rulestest.Options("edition: '2024'")
	byInitiative = rulestest.Settings("order: initiative")
)

// A hero has Strength +3 and Dexterity +1, so its fists are +5 and its DC is 13.
const hero = "hit_points: 40, strength: 16, dexterity: 12, athletics: 5, ac: 15"

// fight starts with three heroes, in this order of initiative, whom parts may amend.
func fight(t rulestest.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	var heroes []rulestest.Setup
	for i, id := range []string{"Ann", "Bo", "Cy"} {
		heroes = append(heroes, sheet(id, hero), traits(id, fmt.Sprint("choices: auto, initiative: ", 3-i)))
	}
	return rulestest.New(t, dnd5e.Ruleset, append(heroes, parts...)...)
}

// monster adds Mo, who is large, acts last and can attack nine times.
func monster(attacks ...string) rulestest.Setup {
	return rulestest.All(
		sheet("Mo", "hit_points: 50, size: large, ac: 10, attacks_per_action: 9, attacks: [{"+strings.Join(attacks, "}, {")+"}]"),
		traits("Mo", "choices: auto"))
}

// These attacks always land.
const (
	claw = "id: claw, hold: {escape_dc: 12, limbs: 2, max_size: medium, conditions: [restrained]}"
	gulp = "id: gulp, only_held: true, swallow: {capacity: 2, regurgitate: {damage: 8, dc: 14}}"
)

func strike(attack, target string) string {
	return fmt.Sprintf("strike Mo %s {attack: %s}", target, attack)
}

func place(table *rulestest.Table, holder, held string) *rulestest.Table {
	table.Do(fmt.Sprintf("set_hold {holder: %s, held: %s}", holder, held))
	return table
}

func patch(table *rulestest.Table, who, sheet string) *rulestest.Step {
	return table.Do(fmt.Sprintf("update_combatant %s {patch: {sheet: {%s}}}", who, sheet))
}

func asks(who string) rulestest.Setup { return traits(who, "choices: ask") }

func givesIn(who string) rulestest.Input { return choose(who, "ability", "none") }

func TestEachRuleIsDescribedOnce(t *testing.T) {
	described := map[string]string{}
	for _, rule := range dnd5e.Ruleset.AllRules() {
		if _, again := described[rule.ID]; again {
			t.Errorf("%s is described twice", rule.ID)
		}
		described[rule.ID] = rule.Text
	}
	if text := described["common.down"]; !strings.Contains(text, "only a patch") {
		t.Errorf("healing does not lift dead here, but common.down says %q", text)
	}
}

func rollsNothing(t *testing.T, step *rulestest.Step) {
	t.Helper()
	if len(step.Rolls) > 0 {
		t.Errorf("want no roll, got %s", step)
	}
}
