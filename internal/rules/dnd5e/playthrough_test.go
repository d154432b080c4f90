package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func cast(id, initiative, brief string) rulestest.Setup {
	return rulestest.All(sheet(id, brief), traits(id, "choices: auto, initiative: "+initiative))
}

var (
	oda = cast("Oda", "17", `hit_points: 44, ac: 16, strength: 18, athletics: 7, proficiency: 3, attacks_per_action: 2, features: [grappler],
		attacks: [{id: dagger, name: Dagger, to_hit: 7, damage: [{dice: 1d4+4, type: piercing}]}]`)
	pip = cast("Pip", "12", `hit_points: 27, size: small, ac: 14, dexterity: 17, acrobatics: 6,
		attacks: [{id: rapier, name: Rapier, to_hit: 6, damage: [{dice: 1d8+3, type: piercing}]}]`)
	smuggler = cast("Smuggler", "9", `hit_points: 22, ac: 13, dexterity: 15, acrobatics: 4, dies_at_zero: true,
		attacks: [{id: knife, name: Knife, to_hit: 4, damage: [{dice: 1d4+2, type: piercing}]}]`)
)

// play sends each line, for which the server rolls the faces that follow it.
func play(table *rulestest.Table, script []scene) *rulestest.Table {
	for _, s := range script {
		table.ServerRolls(s.faces...).Do(s.line)
	}
	return table
}

type scene struct {
	line  string
	faces []int
}

func TestAGrappleAndAShoveIn2024(t *testing.T) {
	play(rulestest.New(t, dnd5e.Ruleset, byInitiative, oda, smuggler), []scene{
		{"strike Oda Smuggler", []int{11, 8}},
		{"shove Oda Smuggler", []int{12}},
		{"walk Oda {feet: 20}", nil},
		{"end_turn Oda", nil},
		{"escape Smuggler", []int{11}},
		{"stand Smuggler", nil},
		{"walk Smuggler {feet: 15}", nil},
		{"grapple Oda Smuggler {using: reaction}", []int{13}},
		{"next_round", nil},
	}).Playthrough("2024", "Oda catches a smuggler with a punch, and throws him down, by the 2024 rules.")
}

func TestAGrappleAndAShoveIn2014(t *testing.T) {
	play(rulestest.New(t, dnd5e.Ruleset, in2014, byInitiative, oda, smuggler), []scene{
		{"grapple Oda Smuggler", []int{12, 9}},
		{"shove Oda Smuggler", []int{6, 5}},
		{"walk Oda {feet: 15}", nil},
		{"end_turn Oda", nil},
		{"escape Smuggler", []int{14, 11}},
		{"next_round", nil},
		{"pin Oda Smuggler", []int{15, 3}},
		{"end_turn Oda", nil},
		{"strike Smuggler Oda {attack: knife}", []int{16, 3}},
	}).Playthrough("2014", "Oda grapples a smuggler, throws him down and pins him, by the 2014 rules.")
}

func TestAManyArmedMonsterHoldsTwo(t *testing.T) {
	horror := cast("Horror", "20", `hit_points: 60, size: large, ac: 12, attacks_per_action: 2, resistances: [piercing], dies_at_zero: true, attacks: [
		{id: tendril, name: Tendril, to_hit: 6, reach: 10, damage: [{dice: 1d8+3, type: bludgeoning}], hold: {escape_dc: 14, limbs: 2,
			conditions: [restrained], ongoing: {when: holder_start, damage: [{dice: 1d6, type: bludgeoning}]}}},
		{id: beak, name: Beak, to_hit: 6, only_held: true, damage: [{dice: 1d6+3, type: piercing}, {dice: 1d4, type: poison}]}]`)
	play(rulestest.New(t, dnd5e.Ruleset, byInitiative, horror, oda, pip), []scene{
		{"strike Horror Oda {attack: tendril}", []int{13, 4}},
		{"strike Horror Pip {attack: tendril}", []int{9, 2}},
		{"end_turn Horror", nil},
		{"strike Oda Horror {attack: dagger}", []int{17, 8, 3}},
		{"end_turn Oda", nil},
		{"escape Pip", []int{5}},
		{"next_round", []int{4, 2}},
		{"strike Horror Oda {attack: beak}", []int{7, 20, 2, 5, 1, 3}},
		{"end_turn Horror", nil},
		{"escape Oda", []int{9}},
	}).Playthrough("many-arms", "A horror in a well takes Oda in one tendril and Pip in the other.")
}

func TestAnEscapeFromAStomach(t *testing.T) {
	eel := cast("Eel", "20", `hit_points: 90, size: huge, ac: 12, constitution: 16, dies_at_zero: true, attacks: [
		{id: bite, name: Bite, to_hit: 8, damage: [{dice: 2d6+4, type: piercing}], hold: {escape_dc: 15}},
		{id: swallow, name: Swallow, cost: bonus, only_held: true, save: {ability: strength, dc: 15}, swallow: {max_size: medium,
			ongoing: {when: holder_start, damage: [{dice: 2d6, type: acid}]}, regurgitate: {damage: 12, dc: 14}}}]`)
	play(rulestest.New(t, dnd5e.Ruleset, byInitiative, eel, oda), []scene{
		{"strike Eel Oda {attack: bite}", []int{12, 3, 4}},
		{"strike Eel Oda {attack: swallow}", []int{6}},
		{"end_turn Eel", nil},
		{"strike Oda Eel {attack: dagger}", []int{15, 3}},
		{"strike Oda Eel {attack: dagger}", []int{9, 12, 2}},
		{"next_round", []int{5, 3}},
		{"end_turn Eel", nil},
		{"strike Oda Eel {attack: dagger}", []int{11, 18, 4}},
		{"strike Oda Eel {attack: dagger}", []int{7, 6, 1}},
		{"end_turn Oda", []int{8}},
	}).Playthrough("stomach", "A cave eel swallows Oda, who makes it think again.")
}
