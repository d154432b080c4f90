// Package vampiretest draws random fights for the suites that every game must pass. Its
// numbers are small: fighters go down, and odds are quick.
package vampiretest

import (
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

var activatedPowers = []string{"prowess", "feral_weapons", "toughness", "relentless_grasp", "fist_of_caine"}

// Game is random play for the Vampire ruleset.
var Game = rulestest.Game{
	Ruleset: vampire.Ruleset,
	Sheet:   rulestest.Objects(sheet),
	Options: rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
		o.Sometimes(t, 2, "printing", "2018")
		o.Sometimes(t, 2, "claws_in_hold", "base")
	}),
	Fields: map[string]rulestest.Documents{
		"set_hold": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Sometimes(t, 2, "immobilized", rulestest.OneIn(t, 2)) }),
		"strike": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 2, "with", rulestest.Pick(t, "fists", "bite", "stake", "weapon", "weapon"))
			o.Sometimes(t, 4, "ranged", true)
		}),
		"act": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Set("description", rulestest.Pick(t, "Dominate", "a call for help"))
		}),
		"activate": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Set("power", rulestest.Pick(t, append(activatedPowers, "resilience")...))
		}),
		"deactivate": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Set("power", rulestest.Pick(t, activatedPowers...)) }),
		"check": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Set("pool", rulestest.Between(t, 1, 5))
			o.Sometimes(t, 2, "difficulty", rulestest.Between(t, 1, 4))
			o.Sometimes(t, 3, "hunger", false)
			o.Sometimes(t, 2, "label", "Stealth")
		}),
		"move": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Set("meters", rulestest.Pick(t, 0, 0.4, 1, 3)) }),
	},
	FreeForm: []string{"move", "check"},
	Entry: func(t *rapid.T, roll string) engine.Entry {
		if roll == "pool" {
			return engine.Entry{Form: "successes", Number: rulestest.Between(t, 0, 6)}
		}
		return engine.Entry{Faces: rulestest.DrawFaces(t, rulestest.Between(t, 1, 3), 10)}
	},
}

func sheet(t *rapid.T, o rulestest.Object) {
	for _, attribute := range []string{"strength", "dexterity", "stamina"} {
		o.Set(attribute, rulestest.Between(t, 1, 3))
	}
	for _, skill := range []string{"brawl", "athletics", "melee", "firearms", "potence", "fortitude", "armor"} {
		o.Sometimes(t, 2, skill, rulestest.Between(t, 0, 3))
	}
	if rulestest.OneIn(t, 3) {
		o.Set("kind", "mortal")
	} else {
		o.Sometimes(t, 2, "blood_potency", rulestest.Between(t, 0, 10))
		o.Sometimes(t, 2, "hunger", rulestest.Between(t, 0, 5))
	}
	known := rulestest.Some(t, activatedPowers...)
	o.Set("powers", append(rulestest.Some(t, "lethal_body", "resilience"), known...))
	o.Set("active_powers", rulestest.Some(t, known...))
	o.Set("ask", rulestest.Some(t, "surge", "reroll"))
	o.Sometimes(t, 3, "grappling_specialty", true)
	o.Sometimes(t, 20, "staked", true)
	o.Sometimes(t, 2, "health", rulestest.Between(t, 3, 12))
	o.Sometimes(t, 3, "willpower", rulestest.Between(t, 2, 5))
	o.Sometimes(t, 2, "weapon", rulestest.Object{
		"name": rulestest.Encode("blade"), "rating": rulestest.Encode(rulestest.Between(t, 0, 3)),
		"kind": rulestest.Encode(rulestest.Pick(t, "one_handed", "two_handed", "firearm")), "sharp": rulestest.Encode(rulestest.OneIn(t, 2)),
	})
	for _, marks := range []string{"superficial", "aggravated", "willpower_superficial", "willpower_aggravated"} {
		o.Sometimes(t, 4, marks, 1)
	}
}
