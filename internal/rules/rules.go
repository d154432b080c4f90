// Package rules lists the games that Clinch referees.
package rules

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/pf1e"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

// All has one line for each game.
var All = []*engine.Ruleset{
	perils.Ruleset,
	vampire.Ruleset,
	dnd5e.Ruleset,
	pf1e.Ruleset,
}
