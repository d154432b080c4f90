// Package pf1etest draws random fights for the suites that every game must pass.
// Its numbers are small: creatures go down, and odds are quick.
package pf1etest

import (
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// Game is random play for Pathfinder.
var Game = rulestest.Game{
	Ruleset: pf1e.Ruleset,
	Sheet:   rulestest.Objects(sheet),
	Options: rapid.Just(rulestest.Encode(rulestest.Object{})),
	Fields: map[string]rulestest.Documents{
		"strike": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			weapon(t, o)
			o.Sometimes(t, 4, "using", "reaction")
		}),
		"maintain": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			weapon(t, o)
			o.Sometimes(t, 2, "effect", rulestest.Pick(t, "damage", "move", "hazard", "none"))
		}),
		"walk": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Set("feet", rulestest.Pick(t, 0, 5, 15, 40)) }),
		"set_hold": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 3, "pinned", rulestest.OneIn(t, 2))
			o.Sometimes(t, 2, "attack", rulestest.Pick(t, "bite", "bite", "arms", "knife"))
		}),
	},
	// An attack of opportunity is offered only once the usual cost is gone, and aid not to an opponent in the hold.
	FreeForm: []string{"walk", "strike", "maintain", "aid"},
	Endings: func(t *rapid.T, effect rulestest.Object) {
		effect.Sometimes(t, 3, "until", rulestest.Brief("when: "+rulestest.Pick(t, "turn_start", "turn_end", "turn_end, of: ada")))
	},
	Entry: func(t *rapid.T, roll string) engine.Entry {
		if isD20 := roll == "attack" || roll == "confirm" || roll == "check"; isD20 && rulestest.OneIn(t, 2) {
			return engine.Entry{Faces: rulestest.DrawFaces(t, 1, 20)}
		}
		return engine.Entry{Form: engine.AsTotal, Number: rulestest.Between(t, 0, 22)}
	},
}

func weapon(t *rapid.T, o rulestest.Object) {
	o.Sometimes(t, 2, "attack", rulestest.Pick(t, "fists", "bite", "arms", "rake", "knife", "maul", "sling"))
	o.Sometimes(t, 4, "nonlethal", rulestest.OneIn(t, 2))
}

var attacks = []string{
	`id: bite, name: Bite, to_hit: 9, grip: light, counts_as: [slashing], damage: [{dice: 1d2, type: piercing}],
	 hold: {max_size: huge}, swallow: {max_size: huge, ac: 5, hit_points: 2, damage: [{dice: 1d2, type: acid}, {dice: '1', type: bludgeoning}]}`,
	`id: arms, to_hit: 8, follow_ups: [8], grip: light, hold: {limbs: 2}`,
	`id: rake, to_hit: 6, follow_ups: [6], rake: true, damage: [{dice: '2', type: slashing}]`,
	`id: knife, name: Knife, to_hit: 5, follow_ups: [0, -5], grip: light, finesse: true, threat: 17, counts_as: [magic],
	 damage: [{dice: 1d2-1, type: piercing}, {dice: 1d2-1, type: fire}, {dice: '0', type: slashing}]`,
	`id: maul, to_hit: 4, grip: two_handed, multiplier: 3, nonlethal: true, damage: [{dice: 1d2+2, type: bludgeoning}]`,
	`id: sling, to_hit: 3, ranged: true, damage: [{dice: 1d3-1, type: untyped}]`,
}

func sheet(t *rapid.T, o rulestest.Object) {
	hitPoints := rulestest.Between(t, 6, 30)
	o.Set("hit_points", hitPoints)
	o.Sometimes(t, 3, "size", rulestest.Pick(t, d20.Tiny, d20.Small, d20.Large, d20.Huge))
	for _, ability := range []string{"strength", "dexterity", "constitution"} {
		o.Sometimes(t, 2, ability, rulestest.Between(t, 4, 18))
	}
	o.Sometimes(t, 2, "base_attack", rulestest.Between(t, 1, 6))
	for _, figure := range []string{"ac", "flat_footed_ac", "cmb", "cmd", "grapple_cmb", "grapple_cmd", "escape_artist"} {
		o.Sometimes(t, 5, figure, rulestest.Between(t, 5, 16))
	}
	o.Sometimes(t, 6, "speed", rulestest.Pick(t, 0, 15))
	o.Sometimes(t, 4, "hands", rulestest.Between(t, 0, 1))
	o.Set("unarmed_damage", rulestest.Pick(t, "1d2", "1"))
	o.Set("features", rulestest.Some(t, pf1e.Features...))
	var known []rulestest.Object
	for _, attack := range rulestest.Some(t, attacks...) {
		known = append(known, rulestest.Brief(attack))
	}
	o.Set("attacks", known)
	o.Sometimes(t, 3, "constrict", []rulestest.Object{rulestest.Brief("type: bludgeoning, dice: " + rulestest.Pick(t, "1d2", "'2'"))})
	o.Sometimes(t, 4, "damage_reduction", rulestest.Brief("amount: 1, except: "+rulestest.Pick(t, "[]", "[magic, slashing]", "[magic, slashing], needs_all: true")))
	o.Sometimes(t, 5, "resistances", []rulestest.Object{rulestest.Brief("amount: 1, type: " + rulestest.Pick(t, "acid", "fire"))})
	o.Sometimes(t, 4, "immunities", rulestest.Some(t, "acid", pf1e.CriticalHits, pf1e.Nonlethal, pf1e.Grappled))
	o.Sometimes(t, 3, "conditions", []string{rulestest.Pick(t, pf1e.FlatFooted, pf1e.Prone)})
	o.Sometimes(t, 5, "conditions", []string{rulestest.Pick(t, pf1e.SheetConditions...)})
	o.Sometimes(t, 3, "dies_at_zero", true)
	o.Sometimes(t, 5, "damage_taken", rulestest.Pick(t, 1, 5, hitPoints, hitPoints+1))
	o.Sometimes(t, 5, "nonlethal_taken", rulestest.Pick(t, 1, 5, hitPoints))
	o.Sometimes(t, 5, "temporary_hit_points", rulestest.Between(t, 1, 4))
	o.Sometimes(t, 10, "bonds", rulestest.Between(t, 10, 22))
	o.Sometimes(t, 10, "cut_open", true)
}
