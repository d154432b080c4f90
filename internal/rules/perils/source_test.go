package perils_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/perils"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// The first three tests are the worked examples in the house rules.

func TestASevereHitFor13Is13Control(t *testing.T) {
	table := fight(t, alternative, sheet("Ann", "damage_bonus: 3"), sheet("Bo", "av: 4"))
	table.Do("grapple Ann Bo", scores("Ann", "severe"), faces("Ann", "damage", 10)).Is("held").
		Says("Ann takes hold of Bo with 13 control, from a severe hit.").Cites("perils.roll", "perils.damage", "perils.control")
	table.HasHolds("Ann holds Bo with 13").HasSheet("Bo", "real_damage: 0, subdual_damage: 0").
		HasConditions("Ann", "holding").HasConditions("Bo", "held")
}

func TestItTakes4PointsToReduce13Control(t *testing.T) {
	table := annHoldsBo(t, 13, alternative)
	table.Do("escape Bo", blow("Bo", "hit", 3)).Is("still_held").Emits("escape_tried", "points: 3, control: 13, needed: 4")
	table.HasHolds("Ann holds Bo with 13").Do("next_round")
	table.Do("escape Bo", blow("Bo", "hit", 4)).Is("loosened").Says("control goes from 13 to 9")
	table.HasHolds("Ann holds Bo with 9")
}

func TestAGiantOfSize8Is6PointsAheadOfAHero(t *testing.T) {
	table := fight(t, alternative, sheet("Hero", average), sheet("Giant", average, "size: 8"))
	table.Fork(t).Do("grapple Hero Giant", blow("Hero", "hit", 6)).Is("no_control").Cites("perils.size")

	table.Do("grapple Hero Giant", blow("Hero", "deadly", 19)).Is("held")
	table.HasHolds("Hero holds Giant with 13")
	table.Do("escape Giant", blow("Giant", "hit", 1)).Is("loosened").Cites("perils.size").Emits("escape_tried", "points: 7")
	table.HasHolds("Hero holds Giant with 6")
}

func TestPlaythroughOfTheStandardWording(t *testing.T) {
	table := rulestest.New(t, perils.Ruleset, standard, approximately,
		sheet("Wrestler", "ocv: 9, dcv: 6, hth: 4, damage_bonus: 3, av: 1, hit_points: 28"),
		sheet("Squire", "ocv: 4, dcv: 4, hit_points: 14, cestus: true"),
		sheet("Sentry", "ocv: 6, dcv: 4, hth: 1, av: 3, hit_points: 18, guard: parry, weapon: {name: halberd, skill: 3, damage_bonus: 2}"))

	table.Do("declare Wrestler Sentry")
	table.ServerRolls(51, 3, 5).Do("grapple Wrestler Sentry")
	table.Answer("Wrestler", "yes").Is("held")
	table.ServerRolls(4).Do("squeeze Wrestler")
	table.ServerRolls(22, 5).Do("escape Sentry").Is("still_held")
	table.ServerRolls(20, 1).Do("grapple Squire Sentry").Is("held")

	table.Do("next_round")
	table.ServerRolls(1, 10).Do("escape Sentry Wrestler").Is("shed")
	table.ServerRolls(24, 6).Do("strike Squire Sentry").Is("hit")
	table.ServerRolls(97).Do("grapple Wrestler Sentry").Is("missed")

	table.Do("next_round")
	table.ServerRolls(50, 4, 18, 6).Do("escape Sentry")
	table.Answer("Sentry", "yes").Is("reversed")
	table.ServerRolls(12).Do("act Squire").Is("may_act")
	table.ServerRolls(9, 7).Do("strike Squire Sentry").Is("hit")
	table.ServerRolls(14, 10).Do("strike Wrestler Sentry").Is("hit")

	table.Playthrough("standard", "The standard wording: two against a sentry with a halberd")
}

func TestPlaythroughOfTheAlternativeWording(t *testing.T) {
	table := rulestest.New(t, perils.Ruleset, alternative, approximately,
		sheet("Hero", "ocv: 12, dcv: 8, hth: 6, damage_bonus: 3, av: 3, hit_points: 32, guard: shield"),
		sheet("Giant", "ocv: 9, dcv: 3, av: 3, size: 8, hit_points: 60, guard: shield"))

	table.ServerRolls(70).Do("grapple Hero Giant").Is("warded")
	table.ServerRolls(50).Do("strike Giant Hero").Is("blocked")

	table.Do("next_round")
	table.ServerRolls(20, 10).Do("grapple Hero Giant").Is("held")
	table.ServerRolls(5).Do("squeeze Hero")
	table.ServerRolls(88).Do("escape Giant").Is("missed")

	table.Do("next_round")
	table.ServerRolls(3, 9, 7).Do("improve Hero").Is("regripped")
	table.ServerRolls(2).Do("squeeze Hero")
	table.ServerRolls(31, 4).Do("escape Giant").Is("loosened")

	table.Do("next_round")
	table.ServerRolls(40, 3).Do("escape Giant").Is("escaped")

	table.Do("next_round")
	table.Do("recover_guard Giant")

	table.Playthrough("alternative", "The alternative wording: a hero wrestles a giant")
}
