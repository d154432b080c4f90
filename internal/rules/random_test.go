package rules_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestRandomPlay(t *testing.T) {
	for _, game := range gamestest.All() {
		t.Run(game.Ruleset.ID, func(t *testing.T) {
			t.Parallel()
			rulestest.RandomPlay(t, game)
		})
	}
}

func TestRandomForecasts(t *testing.T) { inEveryGame(t, rulestest.RandomForecasts) }

func TestRandomRehearsals(t *testing.T) { inEveryGame(t, rulestest.RandomRehearsals) }

// inEveryGame draws fewer cases than TestRandomPlay does.
func inEveryGame(t *testing.T, suite func(*testing.T, rulestest.Game)) {
	rulestest.Fewer(t)
	for _, game := range gamestest.All() {
		t.Run(game.Ruleset.ID, func(t *testing.T) {
			t.Parallel()
			suite(t, game)
		})
	}
}
