package rules_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestOddsUnderEffectsEqualBruteForce(t *testing.T) { inEveryGame(t, rulestest.OddsUnderEffects) }

func TestEffectsEndInAnyOrderAroundAPatch(t *testing.T) {
	inEveryGame(t, rulestest.EffectsEndInAnyOrder)
}
