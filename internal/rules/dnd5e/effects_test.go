package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func apply(table *rulestest.Table, who, effect string) *rulestest.Table {
	table.Do("apply_effect " + who + " {effect: {" + effect + "}}")
	return table
}

func TestBlessAndBaneAreDiceOnAttacksAndSaves(t *testing.T) {
	table := apply(apply(fight(t), "Ann", "preset: bless"), "Bo", "preset: bane")
	table.HasOdds("hit: 27/40, missed: 13/40", "strike Ann Bo")
	table.OddsMatchBruteForce("strike Ann Bo", choose("Ann", "edge", "disadvantage"))
	table.Fork(t).Do("strike Ann Bo", faces("Ann", "attack", 7, 3)).Is("hit").Says("7 + 3 (Bless) + 5 (fists) = 15")
	table.Fork(t).Do("strike Ann Bo", faces("Ann", "attack", 16, 4)).Says(", a hit")
	table.Do("grapple Ann Bo", faces("Bo", "save", 11, 2)).Is("held").Rolled("Bo", "save", "expression: 1d20-1d4+3, total: 12")
	table.Do("escape Bo").Rolled("Bo", "check", "expression: 1d20+5")
}

func TestRageAddsToMeleeDamageAndEndsWithItsBearer(t *testing.T) {
	table := apply(fight(t, monster(pike, bow)), "Mo", "preset: rage, amount: 3")
	table.Do(strike("pike", "Bo"), total("Mo", "attack", 15), faces("Mo", "damage", 4)).Says("4 + 3 (Rage) = 7")
	table.Do(strike("bow", "Bo"), total("Mo", "attack", 15)).Rolled("Mo", "damage", "expression: 1d6")
	table.Do("save Mo {ability: strength, dc: 10}").Rolled("Mo", "save", "terms: [{label: Rage (Advantage), value: 0}]")
	table.Do("hurt Mo {amount: 16, kind: slashing}").Emits("damaged", "amount: 8")
	apply(table, "Mo", "preset: hold_person, amount: 10").HasEffects("Mo", "hold_person")
}

func TestEnlargeAndReduceCountFromWhateverSizeItIs(t *testing.T) {
	table := apply(fight(t, sheet("Bo", "size: huge"), sheet("Cy", "size: gargantuan")), "Ann", "id: bear, sheet: {size: large}")
	apply(table, "Ann", "preset: enlarge").Fork(t).Do("grapple Ann Cy")
	table.Do("end_effect Ann {effect_id: bear}")
	table.Refuses("too_large", "grapple Ann Cy")
	table.Fork(t).Do("grapple Ann Bo")
	apply(table, "Ann", "preset: reduce").Refuses("too_large", "grapple Ann Bo")
}

func TestACriticalHitDoublesTheDiceThatEffectsAdd(t *testing.T) {
	table, critical := fight(t, monster(pike)), faces("Mo", "attack", 20)
	apply(table.Fork(t), "Mo", "preset: enlarge").Do(strike("pike", "Bo"), critical).Rolled("Mo", "damage", "expression: 2d6+2d4")
	apply(table, "Mo", "preset: reduce").Do(strike("pike", "Bo"), critical, faces("Mo", "damage", 1, 1, 4)).Emits("damaged", "amount: 1")
	table.OddsMatchBruteForce(strike("pike", "Bo"))
}

func TestADodgeNeedsSightAndSpeed(t *testing.T) {
	table := apply(fight(t, monster(pike)), "Bo", "preset: dodge")
	table.Do(strike("pike", "Bo")).Rolled("Mo", "attack", worse).Says("Bo has Dodge")
	table.Do("save Bo {ability: dexterity, dc: 10}").Rolled("Bo", "save", "expression: 2d20kh1+1")
	place(table.Fork(t), "Ann", "Bo").Do(strike("pike", "Bo")).Rolled("Mo", "attack", neither)
	patch(table, "Bo", "conditions: [blinded]")
	table.Do(strike("pike", "Bo")).Rolled("Mo", "attack", better)

	secret := apply(fight(t, monster(pike), traits("Bo", "secret: true")), "Bo", "preset: dodge")
	secret.Do(strike("pike", "Bo")).Rolled("Mo", "attack", worse).Hides("Dodge")
}

func TestRecklessLastsFromTheFirstTurnToItsBearersNext(t *testing.T) {
	table := apply(fight(t, byInitiative, monster(pike)), "Ann", "preset: reckless")
	table.Do("strike Ann Bo").Rolled("Ann", "attack", "expression: 2d20kh1+5")
	table.Do("start_turn Mo")
	table.Do(strike("pike", "Ann")).Rolled("Mo", "attack", better)
	table.HasEffects("Ann", "reckless").Do("next_round")
	table.HasTurn("Ann").HasEffects("Ann")
}

func TestAWebIsEscapedAndANetMayBePulledOff(t *testing.T) {
	table := apply(apply(fight(t, sheet("Cy", "size: huge")), "Bo", "preset: web, amount: 15"), "Cy", "preset: net").HasEffects("Cy")
	table.Refuses("not_held", "escape Bo")
	table.Refuses("not_held", "rescue Ann Bo")
	place(place(table, "Ann", "Bo"), "Cy", "Bo").Rejects("/from", "escape Bo")
	table.Fork(t).Do("escape Bo {effect_id: web}", total("Bo", "check", 14)).Is("still_held")
	table.Do("escape Bo {effect_id: web}", total("Bo", "check", 15)).Is("escaped")

	apply(table, "Bo", "preset: net").Do("rescue Ann Bo", total("Ann", "check", 10)).Is("escaped")
	apply(apply(table, "Bo", "preset: net"), "Bo", "preset: bane").Do("teleport Bo")
	table.HasEffects("Bo", "bane").Refuses("not_held", "escape Bo {effect_id: bane}")
}

func TestHoldPersonIsSavedAgainstAsEachTurnEnds(t *testing.T) {
	table := apply(place(fight(t, byInitiative), "Bo", "Cy"), "Bo", "preset: hold_person, amount: 15").HoldEnded("Bo", "holder_down")
	table.Do("end_turn Ann", total("Bo", "save", 14))
	table.HasTurn("Cy").HasConditions("Bo", "paralyzed", "incapacitated").Do("next_round")
	table.Do("end_turn Ann", total("Bo", "save", 15)).Emits("effect_ended", "reason: saved")
	table.HasTurn("Cy").HasConditions("Bo")
}

func TestEachFailedSaveOffersItsOwnLegendaryResistance(t *testing.T) {
	table := apply(fight(t, asks("Bo"), sheet("Bo", "legendary_resistances: 2")), "Bo", "id: hex, save: {ability: wisdom, dc: 30}")
	apply(table, "Bo", "preset: hold_person, amount: 30").Do("next_round").Waits("Bo", "resist")
	table.Answer("Bo", "no").Waits("Bo", "resist")
	table.Answer("Bo", "yes")
	table.HasEffects("Bo", "hex").HasSheet("Bo", "legendary_resistances_used: 1")
}

func TestNoEffectGivesAConditionToTheImmune(t *testing.T) {
	table := fight(t, sheet("Bo", "condition_immunities: [restrained]"))
	apply(table, "Bo", "preset: web, amount: 12").HasEffects("Bo")
	apply(table, "Bo", "id: tar, sheet: {conditions: [restrained, prone]}").HasConditions("Bo", "prone").Refuses("no_movement", "stand Bo")
}

func TestAnEffectsEndingsNameAbilities(t *testing.T) {
	table := fight(t)
	table.Rejects("/effect/save/ability", "apply_effect Bo {effect: {id: x, save: {ability: luck, dc: 10}}}")
	table.Rejects("/effect/escape/ability", "apply_effect Bo {effect: {id: x, escape: {ability: wisdom, dc: 10}}}")
}

func TestARiderComesWithAHitOrAFailedSave(t *testing.T) {
	table := fight(t, sheet("Cy", "size: large"), monster(
		"id: bite, rider: {conditions: [prone], max_size: medium, save: {ability: strength, dc: 11}}",
		"id: gaze, save: {ability: constitution, dc: 13}, rider: {conditions: [poisoned, paralyzed], repeat_save: true, rounds: 10}"))
	table.Do(strike("bite", "Ann"), total("Ann", "save", 11))
	table.Do(strike("bite", "Bo"), total("Bo", "save", 10))
	rollsNothing(t, table.Do(strike("bite", "Cy")))
	table.HasConditions("Ann").HasConditions("Bo", "prone").HasEffects("Bo")

	table.Do(strike("gaze", "Ann"), total("Ann", "save", 13)).Is("resisted")
	table.Do(strike("gaze", "Cy"), total("Cy", "save", 12)).Cites("dnd5e.rider")
	table.HasConditions("Ann").HasConditions("Cy", "poisoned", "paralyzed", "incapacitated").Do("next_round", total("Cy", "save", 13))
	table.HasConditions("Cy")
}

func TestARiderMayLastAsLongAsItsHold(t *testing.T) {
	const tentacles = "id: tentacles, hold: {max_size: medium}, rider: {conditions: [stunned], until: hold_ends}"
	table := fight(t, monster(tentacles), sheet("Cy", "size: large"))
	table.Do(strike("tentacles", "Cy"))
	table.Do(strike("tentacles", "Ann"))
	table.Do("set_hold {holder: Mo, held: Bo, attack: tentacles}")
	table.Do("release Mo Ann")
	table.HasEffects("Ann").HasEffects("Bo", "stunned.Mo").HasEffects("Cy")
}

func TestARiderUntilTheEndOfTheAttackersNextTurnOutlastsThisOne(t *testing.T) {
	for _, starts := range []bool{true, false} {
		table := fight(t, monster("id: slam, rider: {conditions: [stunned], until: attacker_end}"))
		if starts {
			table.Do("start_turn Mo")
		}
		table.Do(strike("slam", "Bo"))
		table.Do("next_round")
		table.HasEffects("Bo", "stunned.Mo").Do("next_round")
		table.HasEffects("Bo")
	}
}

func TestASecretAttackersRiderKeepsItsFigures(t *testing.T) {
	table := fight(t, monster("id: silk, name: Sticky line, rider: {conditions: [restrained], escape_dc: 66}"), traits("Mo", "secret: true"))
	table.Do(strike("silk", "Bo")).Hides("silk", "Sticky", "66")
	table.Do("escape Bo {effect_id: restrained.Mo}").Says("DC 66").Hides("66")
}

func TestARescuerDoesNotLearnTheDCOfASecretBearersEffect(t *testing.T) {
	table := apply(fight(t, traits("Bo", "secret: true")), "Bo", "id: vines, escape: {dc: 66, rescue: true}")
	table.Do("rescue Ann Bo").Says("DC 66").Hides("66", "vines")
}

func TestAnEffectUntilTheEndOfANextTurnOutlastsATurnThatNobodyStarted(t *testing.T) {
	table := fight(t, monster("id: spit, rider: {conditions: [poisoned], until: target_end}"))
	table.Do("pass Ann")
	apply(table, "Mo", "id: daze, until: {when: turn_end, of: Ann}")
	apply(table, "Mo", "id: jolt, until: {when: turn_end, of: Ann, under_way: true}")
	table.Do(strike("spit", "Ann"))
	table.Do(strike("spit", "Bo"))
	table.Do("next_round")
	table.HasEffects("Mo", "daze").HasEffects("Ann", "poisoned.Mo").HasEffects("Bo").Do("next_round")
	table.HasEffects("Mo").HasEffects("Ann")
}

func TestARiderRenewsItselfAndCutsNoOtherShort(t *testing.T) {
	table := fight(t, monster("id: sting, rider: {conditions: [poisoned], rounds: 10}", "id: spit, rider: {conditions: [poisoned], rounds: 1}"))
	for _, attack := range []string{"sting", "sting", "spit"} {
		table.Do(strike(attack, "Bo"))
	}
	table.HasEffects("Bo", "poisoned.Mo", "poisoned-2.Mo").Do("next_round")
	table.HasConditions("Bo", "poisoned")
}

func TestAHoldGoesWithTheShapeThatTookIt(t *testing.T) {
	table := apply(fight(t, monster(claw, gulp)), "Ann", "id: crab, sheet: {attacks: [{"+claw+"}]}")
	table.Do("strike Ann Bo {attack: claw}")
	apply(table, "Ann", "preset: bless").HasConditions("Bo", "held", "grappled", "restrained").Do("end_effect Ann {effect_id: crab}")
	table.HasConditions("Bo").Do(strike("claw", "Bo"))
	table.Do(strike("gulp", "Bo"))
	table.Do(strike("claw", "Cy"))

	patched := table.Fork(t)
	patch(patched, "Mo", "attacks: []")
	patched.HasConditions("Cy", "held", "grappled", "restrained")
	apply(table, "Mo", "id: sheep, sheet: {attacks: []}").HasConditions("Bo", "prone").HasConditions("Cy")
}

func TestARoutineSeizesOnlyThoseWhoFitAtTheirPresentSize(t *testing.T) {
	table := fight(t, monster("id: jab, damage: [{dice: '2', type: acid}]", claw), sheet("Mo", "attacks_per_action: 1"),
		traits("Bo", "team: party"), traits("Mo", "team: foes, initiative: 9"))
	forecast := apply(table, "Bo", "preset: enlarge").Forecast(odds.Plan{Rounds: 1, Others: odds.Routine})
	if got := damageTo("Bo", forecast); got != "[2]" {
		t.Errorf("Bo takes %s, want the jab's 2", got)
	}
}

func TestABeastsShapeDoesNotKillItsWearer(t *testing.T) {
	table := fight(t)
	table.Rejects("/effect/sheet/dies_at_zero", "apply_effect Ann {effect: {id: snake, sheet: {dies_at_zero: true}}}")
	apply(table, "Ann", "id: snake, source: Ann, sheet: {size: large}").Do("hurt Ann {amount: 40, kind: fire}")
	table.HasEffects("Ann").HasSheet("Ann", "dead: false")
}
