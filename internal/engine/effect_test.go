package engine_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestAnEffectIsNamedInEachRollUntilItRunsOut(t *testing.T) {
	table := brawl(t)
	table.Do("apply_effect ann {effect: {id: luck, name: Luck, modifiers: {damage: 1d4+1}, rounds: 2}}").
		Says("ann comes under Luck, for 2 rounds.").Cites(engine.RuleEffect)
	for range 2 {
		table.Do("strike ann bob", faces("ann", "damage", 1, 2)).Says("1 + 2 (Luck) + 1 (Luck) = 4").Rolled("ann", "damage", "expression: 1d6+1d4+1, total: 4")
		table.Do("next_round")
	}
	table.HasEffects("ann").Do("strike ann bob", faces("ann", "damage", 1)).Rolled("ann", "damage", "terms: [], total: 1")
}
