package pf1e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var (
	runa = cast("Runa", 18, `hit_points: 70, ac: 17, strength: 18, dexterity: 14, base_attack: 6, features: [improved_unarmed_strike, improved_grapple],
		attacks: [{id: knife, to_hit: 10, follow_ups: [5], grip: light, threat: 19, damage: [{dice: 1d4+4, type: slashing}]}]`)
	wick = cast("Wick", 14, `hit_points: 45, size: small, ac: 17, dexterity: 16, base_attack: 3, escape_artist: 11,
		attacks: [{id: rapier, to_hit: 7, finesse: true, threat: 18, damage: [{dice: 1d4+1, type: piercing}]}]`)
	thug = cast("Thug", 9, `hit_points: 26, ac: 14, strength: 16, dexterity: 12, base_attack: 3,
		attacks: [{id: club, to_hit: 6, damage: [{dice: 1d6+3, type: bludgeoning}]}]`)
	lurker = cast("Lurker", 20, `hit_points: 80, size: large, ac: 16, strength: 20, base_attack: 6, damage_reduction: {amount: 2},
		constrict: [{dice: 1d4+2, type: bludgeoning}], attacks: [
		{id: bite, to_hit: 10, grip: light, damage: [{dice: 1d8+5, type: piercing}], hold: {}, swallow: {ac: 13, damage: [{dice: 1d6, type: acid}]}},
		{id: tendril, to_hit: 8, grip: light, damage: [{dice: 1d4+2, type: bludgeoning}], hold: {}},
		{id: talons, to_hit: 10, grip: light, rake: true, damage: [{dice: 1d4+2, type: slashing}]}]`)
)

// A scene is a command, and the faces that the server rolls for it.
type scene struct {
	line  string
	faces []int
}

func play(table *rulestest.Table, script []scene) *rulestest.Table {
	for _, s := range script {
		table.ServerRolls(s.faces...).Do(s.line)
	}
	return table
}

func TestTheWholeFlowchart(t *testing.T) {
	play(rulestest.New(t, pf1e.Ruleset, runa, wick, thug, lurker), []scene{
		{"grapple Thug Wick", []int{12, 3, 17}},
		{"escape Wick", []int{4}},
		{"aid Runa Wick", []int{6}},
		{"next_round", nil},
		{"maintain Thug Wick {effect: hazard}", []int{9, 3}},
		{"grapple Runa Thug", []int{3}},
		{"next_round", nil},
		{"grapple Runa Thug", []int{11}},
		{"escape Thug {choices: {Thug: {reverse: 'yes'}}}", []int{20}},
		{"next_round", nil},
		{"strike Runa Thug {attack: knife}", []int{19, 9, 1, 2}},
		{"maintain Thug Runa", []int{4}},
		{"next_round", nil},
		{"grapple Runa Thug", []int{8}},
		{"next_round", nil},
		{"maintain Runa Thug {effect: move}", []int{5}},
		{"next_round", nil},
		{"maintain Runa Thug", []int{7, 3}},
		{"next_round", nil},
		{"pin Runa Thug", []int{6}},
		{"escape Thug", []int{12}},
		{"next_round", nil},
		{"tie Runa Thug", []int{4}},
		{"escape Thug", []int{20}},
		{"next_round", nil},

		{"strike Lurker Runa {attack: bite}", []int{11, 2, 13, 1}},
		{"strike Lurker Wick {attack: tendril, choices: {Lurker: {grab: limb}}}", []int{14, 1, 20, 2}},
		{"next_round", nil},
		{"strike Lurker Runa {attack: talons}", []int{12, 2}},
		{"swallow Lurker Runa", []int{6, 1, 1}},
		{"next_round", nil},
		{"escape Runa", []int{15}},
		{"swallow Lurker Runa", []int{9, 2, 1}},
		{"next_round", nil},
		{"start_turn Lurker", []int{3}},
		{"start_turn Runa", nil},
		{"strike Runa Lurker {attack: knife}", []int{8, 2}},
		{"strike Runa Lurker {attack: knife}", []int{13, 3}},

		{"update_combatant Runa {patch: {sheet: {" + greater + "}}}", nil},
		{"next_round", nil},
		{"grapple Runa Lurker", []int{12}},
		{"pin Runa Lurker", []int{2}},
		{"separate Thug", nil},
		{"strike Thug Wick", []int{15, 4}},
		{"grapple Wick Thug", nil},
	}).Playthrough("flowchart", "Every branch of a grapple: a thug, something worse, and the thug again")
}
