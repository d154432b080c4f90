package perils_test

import (
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/perils"
)

var annIsArmed = sheet("Ann", "hth: 3, damage_bonus: 1, weapon: {name: axe, skill: 7, damage_bonus: 2}")

func TestAStrikeUsesTheAttackersSkillAloneAndMeetsFullArmor(t *testing.T) {
	table := fight(t, annIsArmed, sheet("Bo", "hth: 9, av: 3"))
	punch := table.Fork(t)
	punch.ServerRolls(43, 4).Do("strike Ann Bo").Is("hit").Cites("perils.strike").Rolled("Ann", "attack", "total: 40")
	punch.HasSheet("Bo", "subdual_damage: 2, real_damage: 0")

	table.ServerRolls(47, 4).Do("strike Ann Bo {with: weapon}").Rolled("Ann", "attack", "total: 40").
		Says("Ann hits Bo with the axe for 4 real damage (7, less 3 for armor).")
	table.HasSheet("Bo", "subdual_damage: 0, real_damage: 4").HasAction("Ann", false)
}

func TestAPlainStrikeWritesItsTwoRollsAndItsResult(t *testing.T) {
	var types []string
	for _, event := range fight(t).ServerRolls(50, 3).Do("strike Ann Bo").Events {
		types = append(types, event.Type)
	}
	if want := []string{"rolled", "rolled", "damaged"}; !slices.Equal(types, want) {
		t.Errorf("events are %v, want %v", types, want)
	}
}

func TestArmorCanStopAllOfAHit(t *testing.T) {
	table := fight(t, sheet("Bo", "av: 9, subdual_damage: 2"))
	table.Do("strike Ann Bo", blow("Ann", "hit", 4)).Is("hit").Emits("damaged", "amount: 0")
	table.HasSheet("Bo", "subdual_damage: 2")
}

func TestAGuardBlocksAShieldHitOnlyWhileItIsUp(t *testing.T) {
	for _, guard := range []string{"guard: shield", "guard: parry"} {
		fight(t, sheet("Bo", guard)).Do("strike Ann Bo", scores("Ann", "shield")).Is("blocked")
		fight(t, sheet("Bo", guard, "guard_lost: true")).Do("strike Ann Bo", scores("Ann", "shield")).Is("hit")
		fight(t, sheet("Bo", guard, "subdual_damage: 30")).Do("strike Ann Bo", scores("Ann", "shield")).Is("hit")
		annHoldsBo(t, 5, sheet("Ann", guard)).Do("strike Cy Ann", scores("Cy", "shield")).Is("hit")
	}
}

func TestOnlyHardenedFistsAndWeaponsDoRealDamage(t *testing.T) {
	for _, c := range []struct{ sheet, fields, kind string }{
		{"gauntlet_av: 1", "{}", "subdual"},
		{"gauntlet_av: 1", "{subdual: false}", "subdual"},
		{"gauntlet_av: 2", "{}", "real"},
		{"cestus: true", "{with: fists}", "real"},
		{"cestus: true", "{subdual: true}", "subdual"},
		{"weapon: {}", "{with: weapon, subdual: true}", "real"},
	} {
		table := fight(t, sheet("Ann", c.sheet))
		table.Do("strike Ann Bo "+c.fields, blow("Ann", "hit", 5))
		table.HasSheet("Bo", c.kind+"_damage: 5")
	}
}

func TestAStrikeNeedsSomethingToStrikeWith(t *testing.T) {
	table := annHoldsBo(t, 5)
	table.Refuses("no_weapon", "strike Ann Bo {with: weapon}")
	table.Refuses("actor_held", "strike Bo Ann {with: weapon}")
	table.Rejects("/with", "strike Bo Ann {with: bite}")
	table.Rejects("/ranged", "strike Ann Bo {ranged: true}")
}

func TestEachStrikeThatMakesADifferenceIsOffered(t *testing.T) {
	table := fight(t, annIsArmed, sheet("Ann", "cestus: true"))
	for actor, want := range map[string][]string{
		"Ann": {"Punch Cy", "Punch Cy to subdue", "Strike Cy with the axe"},
		"Bo":  {"Punch Cy"},
	} {
		var labels []string
		for offered := range table.Referee.Actions(table.Position, nil, engine.ActionFilter{Actor: actor}) {
			if offered.Command.Type == "strike" && offered.Command.Target == "Cy" {
				labels = append(labels, offered.Label)
			}
		}
		if !slices.Equal(labels, want) {
			t.Errorf("%s is offered %q, want %q", actor, labels, want)
		}
	}
}

func TestAHolderKeepsItsHoldOnlyByStrikingItsCaptive(t *testing.T) {
	table := annHoldsBo(t, 5)
	table.Do("strike Ann Bo", blow("Ann", "hit", 1))
	table.HasHolds("Ann holds Bo with 5").Do("next_round")
	table.Do("strike Ann Cy", scores("Ann", "miss")).Is("missed")
	table.HasHolds().HoldEnded("Ann", "relinquished")
}

func TestRealAndSubdualDamageTogetherPutACombatantDown(t *testing.T) {
	table := annHoldsBo(t, 5, sheet("Ann", "av: 9, hth: 8, real_damage: 20"))
	table.Do("hurt Ann {amount: 9, kind: subdual}")
	table.HasConditions("Ann", "holding")
	table.Do("hurt Ann {amount: 1, kind: subdual}").Cites("perils.down")
	table.HasConditions("Ann", "down").HoldEnded("Ann", "holder_down").Refuses("actor_down", "strike Ann Bo")

	table.Do("grapple Bo Ann", faces("Bo", "attack", 52)).Is("held").Rolled("Bo", "attack", "line: 6, total: 52, result: hit")
}

func TestRealDamagePastTheDeathThresholdKills(t *testing.T) {
	table := annHoldsBo(t, 5, sheet("Bo", "dtv: -3, subdual_damage: 50"))
	table.Do("hurt Bo {amount: 33, kind: real}")
	table.HasConditions("Bo", "held", "down")
	table.Do("hurt Bo {amount: 1, kind: real}")
	table.HasConditions("Bo", "down", "dead").HoldEnded("Ann", "dead").Refuses("target_dead", "strike Ann Bo")
}

func TestWithNoThresholdNobodyDiesAndTheSheetStaysValid(t *testing.T) {
	table := fight(t, sheet("Bo", "real_damage: 999998"))
	table.Do("hurt Bo {amount: 5, kind: real}")
	table.HasConditions("Bo", "down").HasSheet("Bo", "real_damage: 999999")
}

func TestHitPointsBelowZeroAreShown(t *testing.T) {
	for wounds, want := range map[string]string{
		"real_damage: 30, subdual_damage: 9": "OCV 6 · DCV 6 · HTH 0",
		"real_damage: 32":                    "OCV 6 · DCV 6 · HTH 0 · Hit points -2",
	} {
		if got := perils.Ruleset.Display.Vitals(fight(t, sheet("Ann", wounds)).Combatant("Ann").Sheet).Stats; got != want {
			t.Errorf("%s: got %s, want %s", wounds, got, want)
		}
	}
}
