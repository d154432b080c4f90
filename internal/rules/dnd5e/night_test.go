package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// These two fights take no patch, no force and no modifier.

func TestAPartyCutsItsWayOutOfTentacles(t *testing.T) {
	barbarian := cast("Barbarian", "18", `hit_points: 55, ac: 15, strength: 18, athletics: 7, proficiency: 3, attacks_per_action: 2, features: [grappler],
		attacks: [{id: axe, name: Handaxe, to_hit: 7, hands: 1, damage: [{dice: 1d6+4, type: slashing}]}]`)
	monk := cast("Monk", "12", `hit_points: 38, ac: 16, dexterity: 18, acrobatics: 7, proficiency: 3, attacks_per_action: 2,
		features: [martial_arts], unarmed_damage: 1d8`)
	druid := cast("Druid", "9", `hit_points: 38, ac: 13, wisdom: 18, attacks: [{id: staff, name: Staff, to_hit: 3, damage: [{dice: 1d6, type: bludgeoning}]}]`)
	wizard := cast("Wizard", "6", "hit_points: 27, ac: 12, strength: 8, dexterity: 14")
	lurker := cast("Lurker", "15", `hit_points: 70, size: huge, ac: 15, strength: 18, attacks_per_action: 3, dies_at_zero: true,
		legendary_actions: 2, legendary_resistances: 1, attacks: [
		{id: tentacle, name: Tentacle, to_hit: 7, reach: 50, note: It may reel its captive 25 feet in,
			hold: {escape_dc: 15, limbs: 4, max_size: large, conditions: [restrained], strength_disadvantage: true, limb: {ac: 16, hit_points: 10}}},
		{id: bite, name: Bite, to_hit: 7, damage: [{dice: 3d8+4, type: piercing}]},
		{id: slam, name: Slam, cost: legendary, legendary_cost: 2, all_held: true, save: {ability: constitution, dc: 14, half: true},
			damage: [{dice: 2d6+3, type: bludgeoning}], rider: {conditions: [stunned], until: attacker_start}}]`)
	const snake = `{id: snake, name: Wild Shape, sheet: {size: large, strength: 15, dexterity: 14, hands: 0, attacks: [
		{id: constrict, name: Constrict, save: {ability: strength, dc: 12}, damage: [{dice: 3d4, type: bludgeoning}], hold: {escape_dc: 12}}]}}`

	table := play(rulestest.New(t, dnd5e.Ruleset, byInitiative, barbarian, lurker, monk, druid, wizard), []scene{
		{"apply_effect Monk {effect: {preset: bless, source: Druid}}", nil},
		{"apply_effect Barbarian {effect: {preset: rage}}", nil},
		{"apply_effect Barbarian {effect: {preset: reckless}}", nil},
		{"strike Barbarian Lurker {attack: axe}", []int{4, 13, 5}},
		{"end_turn Barbarian", nil},
		{"strike Lurker Monk {attack: tentacle}", []int{14}},
		{"strike Lurker Wizard {attack: tentacle}", []int{9}},
		{"strike Lurker Barbarian {attack: bite}", []int{3, 12, 5, 3, 4}},
		{"end_turn Lurker", nil},
		{"strike Monk Lurker {limb_holding: Monk}", []int{15, 7, 3, 3}},
		{"strike Monk Lurker {limb_holding: Monk}", []int{11, 16, 1, 2}},
		{"end_turn Monk", nil},
		{"strike Lurker Monk {attack: tentacle, using: legendary}", []int{17}},
		{"apply_effect Druid {effect: " + snake + "}", nil},
		{"strike Druid Lurker {attack: constrict}", []int{3}},
		{"end_turn Druid", nil},
		{"apply_effect Barbarian {effect: {preset: enlarge, source: Wizard}}", nil},
		{"pass Wizard", nil},
		{"next_round", nil},

		{"grapple Barbarian Lurker", []int{6}},
		{"strike Barbarian Lurker {attack: axe}", []int{8, 20, 6, 3, 2, 4}},
		{"end_turn Barbarian", nil},
		{"escape Lurker", []int{7}},
		{"end_turn Lurker", nil},
		{"strike Monk Lurker", []int{5, 18, 1}},
		{"end_turn Monk", nil},
		{"strike Lurker Monk {attack: slam}", []int{4, 3, 9, 2, 16}},
		{"strike Druid Lurker {attack: constrict}", []int{5, 4, 3, 4}},
		{"end_turn Druid", nil},
		{"teleport Wizard", nil},
		{"next_round", nil},

		{"strike Barbarian Lurker {attack: axe}", []int{12, 9, 5, 3}},
		{"strike Barbarian Lurker {attack: axe}", []int{2, 14, 6, 4}},
		{"end", nil},
	})
	table.HasSheet("Barbarian", "damage_taken: 8, features: [grappler]").HasSheet("Druid", "size: medium, hands: 2").HasSheet("Lurker", "dead: true")
	table.Playthrough("tentacles", "Four adventurers rage, shift, grow and cut their way out of a lurker's tentacles.")
}

func TestAPartyMeetsAnOozeABloodsuckerAndASpider(t *testing.T) {
	cube := cast("Cube", "20", `hit_points: 63, size: large, ac: 6, dies_at_zero: true, attacks: [
		{id: engulf, name: Engulf, cost: action, max_size: large, save: {ability: dexterity, dc: 12, half: true}, damage: [{dice: 3d6, type: acid}],
			swallow: {engulfs: true, capacity: 4, conditions: [restrained], escape_dc: 12, ongoing: {when: holder_start, damage: [{dice: 3d6, type: acid}]},
				rescue: {dc: 12, damage: [{dice: 3d6, type: acid}]}}}]`)
	bloodsucker := cast("Bloodsucker", "19", `hit_points: 5, size: tiny, ac: 13, dies_at_zero: true, attacks: [
		{id: proboscis, name: Proboscis, to_hit: 5, damage: [{dice: 1d6+3, type: piercing}],
			hold: {attaches: true, escape_dc: 0, rescue: {dc: 0}, ongoing: {when: holder_start, damage: [{dice: 2d4, type: necrotic}]}}}]`)
	spider := cast("Spider", "18", `hit_points: 26, size: large, ac: 14, dies_at_zero: true, attacks: [
		{id: web, name: Web, ranged: true, save: {ability: dexterity, dc: 13}, rider: {conditions: [restrained], escape_dc: 12}}]`)

	table := play(rulestest.New(t, dnd5e.Ruleset, byInitiative, cube, bloodsucker, spider, oda, pip), []scene{
		{"strike Cube Pip {attack: engulf}", []int{4, 5, 4, 6}},
		{"end_turn Cube", nil},
		{"strike Bloodsucker Oda {attack: proboscis}", []int{13, 2}},
		{"end_turn Bloodsucker", nil},
		{"strike Spider Oda {attack: web}", []int{7}},
		{"end_turn Spider", nil},
		{"escape Oda {effect_id: restrained.Spider}", []int{9}},
		{"walk Oda {feet: 20}", nil},
		{"end_turn Oda", nil},
		{"escape Pip", []int{8}},
		{"next_round", []int{6, 3, 5}},

		{"end_turn Cube", []int{3, 1}},
		{"end_turn Bloodsucker", nil},
		{"end_turn Spider", nil},
		{"rescue Oda Pip", []int{10, 2, 4, 3}},
		{"end_turn Oda", nil},
		{"death_save Pip", []int{6}},
		{"next_round", nil},

		{"end_turn Cube", []int{2, 2}},
		{"end_turn Bloodsucker", nil},
		{"end_turn Spider", nil},
		{"escape Oda", nil},
		{"end_turn Oda", nil},
		{"death_save Pip", []int{14}},
		{"next_round", nil},
		{"death_save Pip", []int{20}},
	})
	table.HasHolds().HasSheet("Pip", "damage_taken: 26, death_failures: 0")
	table.Playthrough("cellar", "In a cellar, an ooze engulfs Pip while a bloodsucker and a spider keep Oda from helping.")
}
