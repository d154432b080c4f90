package rules_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestOddsUnderEffectsEqualBruteForce(t *testing.T) { inEveryGame(t, rulestest.OddsUnderEffects) }

func TestEffectsEndInAnyOrderAroundAPatch(t *testing.T) {
	inEveryGame(t, rulestest.EffectsEndInAnyOrder)
}

func inEveryGame(t *testing.T, suite func(*testing.T, rulestest.Game)) {
	rulestest.Fewer(t)
	for _, game := range gamestest.All() {
		t.Run(game.Ruleset.ID, func(t *testing.T) {
			t.Parallel()
			suite(t, game)
		})
	}
}
