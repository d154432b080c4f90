package perils_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func bout(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, perils.Ruleset, entered, sheet("hero", average), sheet("guard", average), rulestest.All(parts...))
}

func TestAnEffectAdjustsTheAttackAndAddsDiceToDamage(t *testing.T) {
	table := bout(t)
	table.Rejects("/effect/modifiers/attack", "apply_effect hero {effect: {id: charm, modifiers: {attack: 1d4}}}")
	table.Do("apply_effect hero {effect: {id: charm, name: Charm, modifiers: {attack: -10, damage: 1d2}}}")
	table.OddsMatchBruteForce("grapple hero guard", rulestest.Result("hero", "attack", "hit"))
	table.Do("grapple hero guard", faces("hero", "attack", 50), faces("hero", "damage", 4, 2)).Is("held").
		Says("50 - 10 (Charm) = 40").Says("4 + 2 (Charm) = 6")
	table.HasHolds("hero holds guard with 6")
	table.Do("squeeze hero", faces("hero", "damage", 3, 1))
	table.HasSheet("guard", "subdual_damage: 4")
}

func TestTheBooksDiceAreAskedForWithThoseOfAnEffect(t *testing.T) {
	table := rulestest.New(t, perils.Ruleset, sheet("hero", average), sheet("guard", average))
	table.Do("apply_effect hero {effect: {id: curse, modifiers: {damage: -1d4+1}}}")
	table.Do("strike hero guard", rulestest.Result("hero", "attack", "hit")).Says("the book's dice - 1d4 (curse) + 1 (curse)")
	table.AnswerRoll("hero", "total: 5").Rolled("hero", "damage", "total: 5")
}

func TestABorrowedShieldAndDiceGoWithTheirEffect(t *testing.T) {
	table := bout(t)
	table.Do("apply_effect guard {effect: {id: ward, sheet: {guard: shield, av: 2}}}")
	table.Do("apply_effect hero {effect: {id: claws, sheet: {damage: {hit: 2d4}}}}")
	table.Fork(t).Do("strike hero guard", rulestest.Result("hero", "attack", "shield")).Is("blocked")
	table.Do("grapple hero guard", rulestest.Result("hero", "attack", "hit"), faces("hero", "damage", 4, 4)).Is("held")
	table.Do("end_effect guard {effect_id: ward}")
	table.HasCurrent("guard", "guard: none, av: 0")
	table.Rejects("/effect/sheet/hit_points", "apply_effect hero {effect: {id: vigor, sheet: {hit_points: 40}}}")
}
