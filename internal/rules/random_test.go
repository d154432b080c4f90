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

func TestRandomForecasts(t *testing.T) {
	rulestest.Fewer(t)
	for _, game := range gamestest.All() {
		t.Run(game.Ruleset.ID, func(t *testing.T) {
			t.Parallel()
			rulestest.RandomForecasts(t, game)
		})
	}
}

func TestRandomRehearsals(t *testing.T) {
	rulestest.Fewer(t)
	for _, game := range gamestest.All() {
		t.Run(game.Ruleset.ID, func(t *testing.T) {
			t.Parallel()
			rulestest.RandomRehearsals(t, game)
		})
	}
}
