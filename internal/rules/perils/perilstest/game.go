// Package perilstest draws random fights for the suites that every game must pass. Its
// numbers are small: fighters go down, and odds are quick.
package perilstest

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// Game is random play for the Powers & Perils ruleset.
var Game = rulestest.Game{
	Ruleset: perils.Ruleset,
	Sheet:   rulestest.Objects(sheet),
	Options: rulestest.Objects(options),
	Fields: map[string]rulestest.Documents{
		"set_hold": rulestest.Objects(func(t *rapid.T, o rulestest.Object) { o.Set("control", rulestest.Between(t, 1, 12)) }),
		"strike": rulestest.Objects(func(t *rapid.T, o rulestest.Object) {
			o.Sometimes(t, 2, "with", rulestest.Pick(t, "fists", "weapon"))
			o.Sometimes(t, 3, "subdual", true)
		}),
	},
	Entry: func(t *rapid.T, roll string) engine.Entry {
		if roll == "attack" || roll == "reversal_attack" {
			return engine.Entry{Form: "result", Word: rulestest.Pick(t, "deadly", "severe", "hit", "shield", "miss")}
		}
		return engine.Entry{Form: engine.AsTotal, Number: rulestest.Between(t, 0, 24)}
	},
}

func sheet(t *rapid.T, o rulestest.Object) {
	o.Set("ocv", rulestest.Between(t, 0, 25))
	o.Set("dcv", rulestest.Between(t, 0, 12))
	o.Set("hit_points", rulestest.Between(t, 4, 40))
	o.Sometimes(t, 2, "hth", rulestest.Between(t, 0, 12))
	o.Sometimes(t, 2, "damage_bonus", rulestest.Between(t, -3, 6))
	o.Sometimes(t, 4, "damage", rulestest.Brief(rulestest.Pick(t, "hit: 1d4", "severe: 2d4+1, deadly: 1d12-1")))
	o.Sometimes(t, 2, "av", rulestest.Between(t, 0, 5))
	o.Sometimes(t, 3, "size", rulestest.Between(t, 1, 8))
	o.Sometimes(t, 2, "guard", rulestest.Pick(t, "shield", "parry"))
	o.Sometimes(t, 2, "weapon", rulestest.Object{"name": rulestest.Encode("mace"), "skill": rulestest.Encode(rulestest.Between(t, 0, 15)), "damage_bonus": rulestest.Encode(rulestest.Between(t, -1, 4))})
	o.Sometimes(t, 4, "cestus", true)
	o.Sometimes(t, 4, "gauntlet_av", rulestest.Between(t, 1, 3))
	o.Sometimes(t, 2, "dtv", rulestest.Between(t, -4, 0))
	o.Sometimes(t, 5, "real_damage", rulestest.Between(t, 0, 8))
	o.Sometimes(t, 5, "subdual_damage", rulestest.Between(t, 0, 8))
	if o["guard"] != nil {
		o.Sometimes(t, 4, "guard_lost", true)
	}
}

func options(t *rapid.T, o rulestest.Object) {
	o.Set("figures", "approximate") // the suites expect odds, and a default for every prompt
	o.Sometimes(t, 2, "variant", "alternative")
	o.Sometimes(t, 3, "improve", "free")
	o.Sometimes(t, 2, "damage", rulestest.Brief("hit: 1d3, severe: 1d6+1, deadly: 2d4+4"))
	var table []rulestest.Object
	for line := range rulestest.Between(t, 1, 3) {
		figures := rulestest.DrawFaces(t, 4, 100)
		slices.Sort(figures)
		table = append(table, rulestest.Object{
			"line": rulestest.Encode(2 * line), "deadly": rulestest.Encode(figures[0]), "severe": rulestest.Encode(figures[1]), "hit": rulestest.Encode(figures[2]), "shield": rulestest.Encode(figures[3]),
		})
	}
	o.Sometimes(t, 2, "combat_table", table)
}
