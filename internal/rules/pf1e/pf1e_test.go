package pf1e_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestMain(m *testing.M) { rulestest.Main(m, pf1e.Ruleset.Rules) }

var (
	sheet    = rulestest.Fighter
	traits   = rulestest.Traits
	faces    = rulestest.Faces
	total    = rulestest.Total
	choose   = rulestest.Choose
	modifier = rulestest.Modifier
	force    = rulestest.Force

	byInitiative = rulestest.Settings("order: initiative")
)

const (
	// Ann has grapple +10, CMD 23, AC 17 with 3 of it agility, and fists at +8/+3 for 1d3+2.
	wrestler = `hit_points: 40, strength: 14, dexterity: 16, base_attack: 6, ac: 17, features: [improved_grapple, improved_unarmed_strike]`
	// Bo and Cy have CMB +4, CMD 15, and AC 15 with 1 of it agility.
	soldier = `hit_points: 20, strength: 14, dexterity: 12, base_attack: 2, ac: 15, attacks: [
		{id: axe, to_hit: 5, multiplier: 3, damage: [{dice: 1d8+2, type: slashing}]},
		{id: dirk, to_hit: 4, follow_ups: [-1], grip: light, threat: 19, damage: [{dice: 1d4+2, type: piercing}]},
		{id: pike, to_hit: 4, grip: two_handed, damage: [{dice: 1d10+3, type: piercing}]},
		{id: bow, to_hit: 3, ranged: true, damage: [{dice: 1d6, type: piercing}]}]`
	// Mo has grapple +14, CMD 20 and AC 9.
	monster = `hit_points: 60, size: large, cmb: 10, cmd: 20, attacks: [
		{id: bite, to_hit: 10, grip: light, damage: [{dice: '5', type: piercing}], hold: {}, swallow: {ac: 12, damage: [{dice: 1d6, type: acid}]}},
		{id: arms, to_hit: 10, follow_ups: [10, 10], grip: light, damage: [{dice: '2', type: bludgeoning}], hold: {limbs: 2}},
		{id: rake, to_hit: 10, follow_ups: [10], rake: true, damage: [{dice: '3', type: slashing}]}]`

	greater    = "features: [improved_grapple, greater_grapple, improved_unarmed_strike]"
	constricts = "constrict: [{dice: '4', type: bludgeoning}]"
)

// fight starts with these four, in this order of initiative, whom parts may amend.
func fight(t rulestest.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	everyone := rulestest.All(cast("Ann", 4, wrestler), cast("Bo", 3, soldier), cast("Cy", 2, soldier), cast("Mo", 1, monster))
	return rulestest.New(t, pf1e.Ruleset, everyone, rulestest.All(parts...))
}

func cast(id string, initiative int, brief string) rulestest.Setup {
	return rulestest.All(sheet(id, brief), traits(id, fmt.Sprint("choices: auto, initiative: ", initiative)))
}

func asks(who string) rulestest.Setup { return traits(who, "choices: ask") }

func place(table *rulestest.Table, holder, held string) *rulestest.Table {
	table.Do(fmt.Sprintf("set_hold {holder: %s, held: %s}", holder, held))
	return table
}

func pin(table *rulestest.Table, holder, held string) *rulestest.Table {
	table.Do(fmt.Sprintf("set_hold {holder: %s, held: %s, pinned: true}", holder, held))
	return table
}

func patch(table *rulestest.Table, who, sheet string) *rulestest.Step {
	return table.Do(fmt.Sprintf("update_combatant %s {patch: {sheet: {%s}}}", who, sheet))
}

func apply(table *rulestest.Table, who, effect string) *rulestest.Table {
	table.Do(fmt.Sprintf("apply_effect %s {effect: {%s}}", who, effect))
	return table
}

func check(who string, face int) rulestest.Input  { return faces(who, "check", face) }
func attack(who string, face int) rulestest.Input { return faces(who, "attack", face) }

// grabbed has Mo hit and hold someone, and then starts a new round.
func grabbed(table *rulestest.Table, with, who string, inputs ...rulestest.Input) *rulestest.Table {
	table.Do(fmt.Sprintf("strike Mo %s {attack: %s}", who, with), append(inputs, attack("Mo", 15), check("Mo", 20))...).Is("held")
	table.Do("next_round")
	return table
}

func rollsNothing(t *testing.T, step *rulestest.Step) {
	t.Helper()
	if len(step.Rolls) > 0 {
		t.Errorf("want no roll, got %s", step)
	}
}
