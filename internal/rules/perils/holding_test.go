package perils_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestImprovingReplacesTheControlEvenWhenLowerAndIgnoresSize(t *testing.T) {
	table := annHoldsBo(t, 13, sheet("Bo", "size: 8, guard: shield"))
	table.Do("improve Ann", blow("Ann", "shield", 3)).Is("regripped").Cites("perils.improve", "perils.guard").Emits("hold_changed", "control: 3")
	table.HasHolds("Ann holds Bo with 3").Refuses("no_action", "improve Ann")
}

func TestImprovingLosesTheGripOnAMissOrARollOf0(t *testing.T) {
	for _, roll := range []rulestest.Input{scores("Ann", "miss"), blow("Ann", "hit", 0)} {
		table := annHoldsBo(t, 13)
		table.Do("improve Ann", roll).Is("lost_grip")
		table.HasHolds().HoldEnded("Ann", "lost_grip")
	}
}

func TestImprovingNeedNotWaitForTheHoldersTurn(t *testing.T) {
	table := annHoldsBo(t, 5, rulestest.Settings("order: initiative"), rulestest.Traits("Bo", "initiative: 9"))
	table.Refuses("not_your_turn", "strike Ann Bo")
	table.Do("improve Ann", blow("Ann", "hit", 6)).Is("regripped")
}

func TestOnlyAHolderImprovesOrSqueezes(t *testing.T) {
	table := annHoldsBo(t, 5)
	table.Refuses("not_holding", "improve Bo")
	table.Refuses("not_holding", "squeeze Cy")
}

var strongAgainstArmor = rulestest.All(sheet("Ann", "damage_bonus: 5, cestus: true, damage: {hit: 1d8}, weapon: {damage_bonus: 9}"), sheet("Bo", "av: 5"))

func TestAStandardSqueezeIs1d6AndATenthOfOwnControlLessHalfTheArmor(t *testing.T) {
	table := annHoldsBo(t, 29, standard, strongAgainstArmor)
	place(table, "Cy", "Bo", 30)
	table.ServerRolls(4).Do("squeeze Ann").Is("squeezed").Cites("perils.squeeze").Rolled("Ann", "damage", "expression: 1d6+2, total: 6")
	table.HasSheet("Bo", "subdual_damage: 4, real_damage: 0")
}

func TestAnAlternativeSqueezeIsNormalHitDamageLessHalfTheArmor(t *testing.T) {
	table := annHoldsBo(t, 29, alternative, strongAgainstArmor)
	table.ServerRolls(4).Do("squeeze Ann").Rolled("Ann", "damage", "expression: 1d8+5, total: 9")
	table.HasSheet("Bo", "subdual_damage: 7, real_damage: 0")
}

func TestAnEnteredSqueezeTotalIncludesTheTenth(t *testing.T) {
	table := annHoldsBo(t, 29)
	table.Do("squeeze Ann", rulestest.Total("Ann", "damage", 5))
	table.HasSheet("Bo", "subdual_damage: 5")
}

func TestEachHolderSqueezesOnceARoundWithoutAnAction(t *testing.T) {
	table := fight(t, sheet("Bo", "hit_points: 99"))
	table.Do("grapple Ann Bo", blow("Ann", "hit", 5))
	table.Do("squeeze Ann")
	table.Refuses("once_per_round", "squeeze Ann")
	table.Do("squeeze Ann", rulestest.Force)

	place(table, "Cy", "Bo", 2)
	table.Do("squeeze Cy")
	table.HasAction("Cy", true).Do("grapple Cy Di", blow("Cy", "hit", 5))
	table.Refuses("once_per_round", "squeeze Cy")

	table.Do("next_round")
	table.Do("squeeze Ann")
}

func TestAFreeImproveComesOnceARound(t *testing.T) {
	table := fight(t, options("improve: free"))
	table.Do("grapple Ann Bo", blow("Ann", "hit", 5))
	table.Do("improve Ann", blow("Ann", "severe", 9)).Is("regripped")
	table.Refuses("once_per_round", "improve Ann")
	table.Do("next_round")
	table.Do("improve Ann", blow("Ann", "hit", 2))
	table.HasHolds("Ann holds Bo with 2").HasAction("Ann", true)
}

func TestAmongEqualHoldersSizeIsToldOfTheOneAimedAt(t *testing.T) {
	threeHoldBo(t, 2, 2, 2, sheet("Bo", "size: 4")).Do("escape Bo Di", blow("Bo", "hit", 1)).Says("Bo is larger than Di by 2")
}

func TestHealingStopsAtFullHealth(t *testing.T) {
	table := fight(t, sheet("Ann", "real_damage: 20, subdual_damage: 10"))
	table.Do("heal Ann {amount: 99, kind: subdual}").Emits("healed", "amount: 10")
	table.HasSheet("Ann", "real_damage: 20, subdual_damage: 0").HasConditions("Ann")
}
