package vampire_test

import (
	"testing"

	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func TestACheckIsAnyPoolAgainstADifficulty(t *testing.T) {
	table := scene(t, marius("hunger: 2, superficial: 10"))
	table.Do("check marius {pool: 4, difficulty: 4, label: Dominate}", rt.Faces("marius", "pool", 10, 2, 2, 10)).
		Is("passed").Cites("vampire.check").Rolled("marius", "pool", "label: Dominate, total: 4").
		Emits("conflict", "margin: 0, sides: {marius: {result: messy_critical}}")
	table.Do("check marius {pool: 2}", rt.Faces("marius", "pool", 5, 1)).Is("failed").Emits("conflict", "sides: {marius: {result: bestial_failure}}")
	table.HasAction("marius", true)
	table.HasOdds("passed: 3/4, failed: 1/4", "check marius {pool: 2}")
	table.OddsMatchBruteForce("check marius {pool: 3, difficulty: 2}", rt.Choose("marius", "reroll", "failures"))
}

func TestACheckForFrenzyHasNoHungerAndNoSurge(t *testing.T) {
	table, surge := scene(t, marius("hunger: 3")), rt.Choose("marius", "surge", "yes")
	table.Do("check marius {pool: 2, hunger: false}", surge, rt.Faces("marius", "pool", 1, 1)).Emits("conflict", "sides: {marius: {result: total_failure}}")
	table.Do("check marius {pool: 2}", surge, rt.Faces("marius", "pool", 6, 6, 6, 6), rt.Faces("marius", "rouse", 2)).Is("passed")
	table.HasSheet("marius", "hunger: 4")
}

func TestASurgeOfNoDiceIsNotOffered(t *testing.T) {
	table := scene(t, rt.Options(`printing: "2018"`), marius("blood_potency: 0, ask: [surge]"))
	table.Do("check marius {pool: 2}", scores("marius", 1)).Is("passed")
	table.Do("check marius {pool: 2}", scores("marius", 1), rt.Choose("marius", "surge", "yes"), rt.Faces("marius", "rouse", 1))
	table.HasSheet("marius", "hunger: 1")
}

func TestMendingHealsByBloodPotencyOnceARound(t *testing.T) {
	for potency, left := range map[string]string{"0": "7", "1": "7", "2": "6", "3": "6", "4": "5", "7": "5", "8": "4", "9": "4", "10": "3"} {
		table := scene(t, marius("superficial: 8, aggravated: 1, blood_potency: "+potency))
		table.Do("mend marius", rt.Faces("marius", "rouse", 5)).Cites("vampire.rouse")
		table.HasSheet("marius", "hunger: 2, aggravated: 1, superficial: "+left).HasAction("marius", true)
		table.Refuses("once_per_round", "mend marius")
	}
}

func TestOnlyAVampireWithBloodLeftCanRouseIt(t *testing.T) {
	table := scene(t, marius("hunger: 4"), anton(mortal))
	table.Do("rouse marius", rt.Faces("marius", "rouse", 6))
	table.Do("rouse marius", rt.Faces("marius", "rouse", 5))
	table.HasSheet("marius", "hunger: 5")
	for _, line := range []string{"rouse marius", "mend marius", "rouse anton", "mend anton"} {
		table.Refuses("cannot_activate", line)
	}
}

func TestAPowerCanBeTurnedOff(t *testing.T) {
	table := scene(t, marius(active("prowess, toughness"), "hunger: 5"))
	table.Do("deactivate marius {power: prowess}").Cites("vampire.deactivate")
	table.HasSheet("marius", "active_powers: [toughness]").Refuses("cannot_activate", "deactivate marius {power: prowess}")
}

func TestWillpowerIsHurtAndHealedUnhalved(t *testing.T) {
	table := scene(t, marius(active("toughness"), "fortitude: 3"))
	table.Do("hurt marius {amount: 5, kind: willpower_superficial}").Emits("damaged", "kind: willpower_superficial, amount: 5")
	table.HasSheet("marius", "willpower_superficial: 3, willpower_aggravated: 1, superficial: 0")
	table.Do("heal marius {amount: 9, kind: willpower_aggravated}").Emits("healed", "amount: 1")
	table.Do("heal marius {amount: 2, kind: willpower_superficial}")
	table.HasSheet("marius", "willpower_superficial: 1, willpower_aggravated: 0")
}

func TestHealingLiftsTorporButGivesNoAction(t *testing.T) {
	table := scene(t, marius("aggravated: 10"))
	table.Do("heal marius {amount: 3, kind: aggravated}").Emits("conditions_changed", "lost: [impaired, down, torpor]")
	table.HasSheet("marius", "aggravated: 7").HasAction("marius", false)
}

func TestOnePoolMakesAMinorCharacter(t *testing.T) {
	rt.New(t, vampire.Ruleset, rt.Fighter("thug", mortal, "pool: 5, stamina: 1, melee: 0")).
		HasSheet("thug", "strength: 3, dexterity: 3, stamina: 1, health: 4, brawl: 2, athletics: 2, firearms: 2, melee: 0, potence: 0, pool: null")
}

func TestNobodyHeldShootsFromADistance(t *testing.T) {
	table := held(t, anton(pistol))
	table.Refuses("actor_held", "strike anton marius {with: weapon, ranged: true}")
	table.Do("strike anton marius {with: weapon}").Waits("marius", "defense")
}

func TestASecretVampiresBloodIsItsOwnAffair(t *testing.T) {
	table := scene(t, marius("powers: [prowess], ask: [surge, reroll], superficial: 1"), rt.Traits("marius", "secret: true"))
	for _, line := range []string{"activate marius {power: prowess}", "deactivate marius {power: prowess}", "rouse marius", "mend marius"} {
		if seen := table.ServerRolls(9).Do(line).SeenBy(); seen != "" {
			t.Errorf("of %s, a spectator gets %s", line, seen)
		}
	}
	table.Do("check marius {pool: 3, label: Stealth}").Waits("marius", "surge").Hides("surge", "Stealth")
	table.Answer("marius", "no", rt.Faces("marius", "pool", 2, 2, 2)).Waits("marius", "reroll").Hides("surge", "reroll")
}
