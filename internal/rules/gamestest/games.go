// Package gamestest gives every suite the same games.
package gamestest

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/rules"
	"github.com/clinch-rpg/clinch/internal/rules/dnd5e/dnd5etest"
	"github.com/clinch-rpg/clinch/internal/rules/perils/perilstest"
	"github.com/clinch-rpg/clinch/internal/rules/pf1e/pf1etest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire/vampiretest"
)

var generators = []rulestest.Game{perilstest.Game, vampiretest.Game, dnd5etest.Game, pf1etest.Game}

// All returns random play for each game in [rules.All].
func All() (games []rulestest.Game) {
	for _, ruleset := range rules.All {
		i := slices.IndexFunc(generators, func(g rulestest.Game) bool { return g.Ruleset == ruleset })
		if i < 0 {
			panic("gamestest: add the generators of " + ruleset.ID)
		}
		games = append(games, generators[i])
	}
	return games
}
