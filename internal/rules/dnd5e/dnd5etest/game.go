// Package dnd5etest draws random fights for the suites that every game must pass.
// Its numbers are small: creatures go down, and odds are quick.
package dnd5etest

import (
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// Game is random play for the fifth edition.
var Game = rulestest.Game{
	Ruleset: dnd5e.Ruleset,
	Sheet:   rulestest.Objects(sheet),
	Options: rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Sometimes(t, 2, "edition", "2014") }),
	Fields: map[string]rulestest.Documents{
		"grapple": rulestest.Objects(payment),
		"shove": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 2, "effect", rulestest.Pick(t, "prone", "push"))
			payment(t, o)
		}),
		"strike": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 2, "attack", attackID(t))
			o.Sometimes(t, 4, "distance", rulestest.Pick(t, 5, 10, 30))
			o.Sometimes(t, 8, "limb_holding", rulestest.Pick(t, "ada", "bo"))
			payment(t, o)
		}),
		"walk": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Set("feet", rulestest.Pick(t, 1, 5, 15, 40)) }),
		"save": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Set("ability", rulestest.Pick(t, dnd5e.Abilities...))
			o.Set("dc", rulestest.Between(t, 8, 18))
		}),
		"set_hold": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 2, "attack", attackID(t))
			o.Sometimes(t, 2, "escape_dc", rulestest.Between(t, 8, 18))
		}),
	},
	// A bonus action or a reaction is offered only once the usual cost is gone.
	FreeForm: []string{"walk", "grapple", "shove", "strike", "save"},
	Endings:  endings,
	Entry: func(t *rapid.T, roll string) engine.Entry {
		if roll == "attack" && rulestest.OneIn(t, 3) {
			return engine.Entry{Faces: rulestest.DrawFaces(t, rulestest.Between(t, 1, 2), 20)}
		}
		entry := engine.Entry{Form: engine.AsTotal, Number: rulestest.Between(t, 0, 22)}
		if (roll == "attack" || roll == "save") && rulestest.OneIn(t, 6) {
			entry.Natural = rulestest.Pick(t, 1, 10, 20)
		}
		return entry
	},
}

func endings(t *rapid.T, effect rulestest.Object) {
	effect.Sometimes(t, 3, "until", rulestest.Brief("when: "+rulestest.Pick(t, "turn_start", "turn_end", "turn_end, of: ada")))
	effect.Sometimes(t, 3, "save", rulestest.Brief("dc: 12, ability: "+rulestest.Pick(t, "dexterity", "wisdom")))
	effect.Sometimes(t, 3, "escape", rulestest.Brief(rulestest.Pick(t, "dc: 10", "dc: 12, ability: strength, rescue: true")))
}

func payment(t *rapid.T, o rulestest.Object) {
	o.Sometimes(t, 3, "using", rulestest.Pick(t, "bonus", "reaction", "legendary"))
}

func attackID(t *rapid.T) string {
	return rulestest.Pick(t, "fists", "claw", "bite", "gulp", "coil", "engulf", "sting", "silk")
}

var attacks = []string{
	`id: claw, name: Claw, to_hit: 6, damage: [{dice: 1d3, type: slashing}],
	 hold: {escape_dc: 12, limbs: 2, max_size: large, conditions: [restrained], ongoing: {when: held_start, damage: [{dice: 1d2, type: fire}]},
	 limb: {ac: 9, hit_points: 3, immunities: [acid]}, rescue: {dc: 10}}`,
	`id: bite, name: Bite, to_hit: 7, against_held: advantage, counts_as: [silvered], legendary_cost: 2, damage: [{dice: 1d2, type: slashing}, {dice: 1d2-2, type: fire}],
	 swallow: {capacity: 2, save: {ability: dexterity, dc: 15}, regurgitate: {damage: 1, dc: 15}}`,
	`id: gulp, cost: bonus, only_held: true,
	 swallow: {conditions: [poisoned], ongoing: {when: holder_end, damage: [{dice: 1d2, type: acid}, {dice: '1', type: fire}]}}`,
	`id: coil, name: Coil, cost: action, reach: 10, against_held: hit, save: {ability: strength, dc: 14, half: true}, damage: [{dice: 1d3+1, type: acid}],
	 hold: {instead_of_damage: true, escape_disadvantage: true, strength_disadvantage: true, ongoing: {when: holder_start, damage: [{dice: '2', type: acid}]}}`,
	`id: sling, to_hit: 3, ranged: true, hands: 1, max_size: large, note: It whistles., damage: [{dice: 2d2kh1, type: bludgeoning}]`,
	`id: engulf, save: {ability: dexterity, dc: 16},
	 swallow: {engulfs: true, escape_dc: 10, conditions: [restrained], rescue: {dc: 9, damage: [{dice: 1d2, type: acid}]}}`,
	`id: sting, held_damage: [{dice: '1', type: untyped}], hold: {attaches: true, escape_dc: 0, rescue: {dc: 0}}`,
	`id: hook, to_hit: 8, hold: {hits: 2, save: {ability: strength, dc: 13}}, rider: {conditions: [paralyzed], until: hold_ends}`,
	`id: slam, all_held: true, save: {ability: constitution, dc: 12, half: true}, damage: [{dice: 1d3, type: bludgeoning}],
	 rider: {conditions: [stunned, prone], until: attacker_end}`,
	`id: silk, rider: {conditions: [restrained], escape_dc: 11, rescuable: true, save: {ability: dexterity, dc: 17}, repeat_save: true}`,
}

func sheet(t *rapid.T, o rulestest.Object) {
	hitPoints := rulestest.Between(t, 6, 30)
	o.Set("hit_points", hitPoints)
	o.Sometimes(t, 3, "size", rulestest.Pick(t, dnd5e.Sizes[:5]...))
	for _, ability := range dnd5e.Abilities[:3] {
		o.Sometimes(t, 2, string(ability), rulestest.Between(t, 6, 18))
	}
	o.Sometimes(t, 3, "athletics", rulestest.Between(t, 0, 7))
	o.Sometimes(t, 3, "ac", rulestest.Between(t, 8, 16))
	o.Sometimes(t, 4, "saves", rulestest.Brief("dexterity: 4"))
	o.Sometimes(t, 6, "speed", rulestest.Pick(t, 0, 15))
	o.Sometimes(t, 4, "hands", rulestest.Between(t, 0, 1))
	o.Sometimes(t, 2, "attacks_per_action", rulestest.Between(t, 2, 3))
	o.Sometimes(t, 4, "unarmed_damage", "1d2")
	o.Set("features", rulestest.Some(t, dnd5e.Grappler, dnd5e.MartialArts, dnd5e.PowerfulBuild, dnd5e.Raging))
	for _, defense := range []string{"resistances", "vulnerabilities", "immunities"} {
		o.Sometimes(t, 4, defense, rulestest.Some(t, "acid", "fire", "slashing"))
	}
	for _, defense := range []string{"mundane_resistances", "mundane_immunities"} {
		o.Sometimes(t, 6, defense, rulestest.Brief("types: [bludgeoning, slashing], unless: [silvered]"))
	}
	o.Sometimes(t, 4, "legendary_actions", rulestest.Between(t, 1, 3))
	o.Sometimes(t, 5, "legendary_resistances", rulestest.Between(t, 1, 2))
	o.Sometimes(t, 6, "exhaustion", rulestest.Between(t, 1, 5))
	o.Sometimes(t, 5, "condition_immunities", rulestest.Some(t, dnd5e.Grappled, dnd5e.Prone, dnd5e.Restrained))
	o.Sometimes(t, 3, "conditions", []string{dnd5e.Prone})
	o.Sometimes(t, 4, "conditions", []string{rulestest.Pick(t, dnd5e.SheetConditions...)})
	var known []rulestest.Object
	for _, attack := range rulestest.Some(t, attacks...) {
		known = append(known, rulestest.Brief(attack))
	}
	o.Set("attacks", known)
	o.Sometimes(t, 3, "dies_at_zero", true)
	o.Sometimes(t, 5, "damage_taken", rulestest.Pick(t, 1, 3, 5, hitPoints))
	o.Sometimes(t, 4, "death_failures", rulestest.Between(t, 1, 2))
	o.Sometimes(t, 5, "temporary_hit_points", rulestest.Between(t, 1, 4))
}
