package perils_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAnAttackOnASecretTargetShowsOnlyTheAttackersOwnDice(t *testing.T) {
	table := fight(t, withTable(tableRow{-20, 1, 3, 10, 25}), secret("Bo"), sheet("Ann", "hth: 4"), sheet("Bo", "dcv: 77, hth: 11, size: 5, guard: shield"))
	step := table.ServerRolls(2, 6).Do("grapple Ann Bo").Is("held").
		Hides("line", "opponent", "larger", "shield", "= 9", `"total":9`, "control")
	mustHave(t, step.SeenBy(), "2 - 4 (HTH), a normal hit.", "Ann takes hold of Bo.")
	mustHave(t, step.SeenBy("Bo"), "= 9 on line -71", "with 3 control", "loses the shield")
}

func TestAPromptKeepsASecretOpponentsLineAndSkill(t *testing.T) {
	table := fight(t, secret("Bo"), sheet("Bo", "hth: 11"), rulestest.Traits("Ann", "dice: manual"))
	table.Do("grapple Ann Bo").Waits("Ann", "attack").Hides("line", "HTH")
}

func TestASecretTargetsWoundsAndGuardAreItsOwn(t *testing.T) {
	table := fight(t, secret("Bo"), sheet("Bo", "av: 2, guard: parry"))
	table.Do("strike Ann Bo", blow("Ann", "hit", 9)).Hides("amount", "armor", "7")
	table.Do("strike Cy Bo", scores("Cy", "shield")).Is("blocked").Hides("parry")
	table.Do("grapple Di Bo", scores("Di", "shield")).Hides("parry")
	table.Answer("Di", "no").Is("warded").Hides("parry")
	table.Do("hurt Bo {amount: 7, kind: real}").Hides("7", "real")
}

func TestASecretAttackerShowsOnlyTheDamageThatItDeals(t *testing.T) {
	table := fight(t, secret("Ann"), annIsArmed, sheet("Ann", "cestus: true"), sheet("Bo", "av: 2"))
	table.Fork(t).Do("strike Ann Bo", blow("Ann", "severe", 9)).Hides("hardened", "severe", "9")
	step := table.Do("strike Ann Bo {with: weapon}", blow("Ann", "severe", 9)).Hides("axe", "severe", "9")
	mustHave(t, step.SeenBy(), "Ann hits Bo for 7 real damage.")
}

func TestOneSecretHolderHidesTheTotalAndThePoints(t *testing.T) {
	table := threeHoldBo(t, 10, 10, 11, secret("Di"), sheet("Bo", "size: 4"))
	step := table.Do("escape Bo Ann", blow("Bo", "hit", 5)).Is("still_held").Hides("31", "32", "points", "needed", "larger")
	mustHave(t, step.SeenBy("Di"), "an escape of 7 against the 31 control of 3 holders (32 needed)")
}

func TestAControlThatASecretCaptiveLoosenedIsHiddenUntilItIsRolledAfresh(t *testing.T) {
	table := annHoldsBo(t, 88, secret("Bo"), alternative)
	table.Do("escape Bo", blow("Bo", "hit", 31)).Is("loosened").Hides("31", "57", "points")
	step := table.Do("improve Ann", blow("Ann", "hit", 12)).Hides("57")
	mustHave(t, step.SeenBy(), "control is now 12")
}

func TestASqueezeDoesNotGiveAwayAControlThatASecretSizeShaped(t *testing.T) {
	table := fight(t, secret("Bo"), sheet("Bo", "size: 12"), rulestest.Traits("Ann", "dice: manual"))
	table.Do("grapple Ann Bo", blow("Ann", "deadly", 45))
	table.Do("squeeze Ann").Waits("Ann", "damage").Hides("+3")
	if shown := table.Prompts()[0].Range; shown != nil {
		t.Errorf("the prompt gives the range %v", *shown)
	}
	step := table.AnswerRoll("Ann", "faces: [4]").Hides("+3", "+ 3", "7", "total")
	mustHave(t, step.SeenBy(), "4 on the die")
	mustHave(t, step.SeenBy("Bo"), "1d6+3", "7 subdual damage")
}
