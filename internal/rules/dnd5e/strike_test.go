package dnd5e_test

import (
	"testing"
)

const (
	// torch deals 1d6+1 bludgeoning and 1d4 fire.
	torch = "id: torch, to_hit: 4, damage: [{dice: 1d6+1, type: bludgeoning}, {dice: 1d4, type: fire}]"
	bow   = "id: bow, to_hit: 4, ranged: true, damage: [{dice: 1d6, type: piercing}]"
)

func TestFistsUseStrengthOrAMartialArtistsDexterity(t *testing.T) {
	table := fight(t, sheet("Bo", "dexterity: 18, features: [martial_arts], unarmed_damage: 1d6"), sheet("Cy", "strength: 6"))
	table.Fork(t).Do("strike Ann Bo", faces("Ann", "attack", 9)).Is("missed").Cites("dnd5e.attack", "dnd5e.strike")
	table.Do("strike Ann Bo", faces("Ann", "attack", 10), modifier("Ann", "damage", 2)).Is("hit").Emits("damaged", "amount: 6, kind: bludgeoning")
	table.Do("strike Bo Ann", faces("Bo", "attack", 9)).Rolled("Bo", "damage", "expression: 1d6+4")
	table.Do("strike Cy Ann", faces("Cy", "attack", 20)).Emits("damaged", "amount: 0")
	table.Refuses("no_weapon", "strike Ann Bo {attack: axe}")
}

func TestANaturalTwentyDoublesTheDiceAndAOneMisses(t *testing.T) {
	table := fight(t, monster(torch), sheet("Ann", "ac: 30"), sheet("Bo", "ac: 2"))
	table.Do(strike("torch", "Bo"), faces("Mo", "attack", 1)).Is("missed")
	table.Do(strike("torch", "Ann"), total("Mo", "attack", 24)).Is("missed")
	table.Do(strike("torch", "Ann"), faces("Mo", "attack", 20), faces("Mo", "damage", 6, 5, 4, 3)).Cites("dnd5e.damage").
		Rolled("Mo", "damage", "expression: 2d6+1+2d4, total: 19").Emits("damaged", "kind: bludgeoning, amount: 12")
	table.Rejects("/dice/Mo/damage/total", strike("torch", "Bo"), total("Mo", "attack", 9), total("Mo", "damage", 5))
}

func TestEachSourceOfAdvantageIsNamed(t *testing.T) {
	for _, condition := range []string{"blinded", "paralyzed", "restrained", "stunned", "unconscious", "prone"} {
		fight(t, monster(torch), sheet("Bo", "conditions: ["+condition+"]")).Do(strike("torch", "Bo")).Rolled("Mo", "attack", better).Says("Bo is " + condition)
	}
	for _, condition := range []string{"blinded", "poisoned", "prone", "restrained"} {
		fight(t, monster(torch), sheet("Mo", "conditions: ["+condition+"]")).Do(strike("torch", "Bo")).Rolled("Mo", "attack", worse).Says("Mo is " + condition)
	}
	table := fight(t, monster(bow, torch+", against_held: advantage"), sheet("Bo", "conditions: [prone]"), sheet("Cy", "conditions: [unconscious, blinded]"))
	table.Do(strike("bow", "Bo")).Rolled("Mo", "attack", worse)
	table.Do(strike("bow", "Cy"), total("Mo", "attack", 15)).Rolled("Mo", "attack", neither).Says("cancel").Rolled("Mo", "damage", "expression: 1d6")
	place(table, "Mo", "Ann").Do(strike("bow", "Ann")).Rolled("Mo", "attack", worse)
	table.Do(strike("torch", "Ann")).Rolled("Mo", "attack", better)

	grappled := place(fight(t, monster(torch)), "Ann", "Mo")
	grappled.Do(strike("torch", "Ann")).Rolled("Mo", "attack", neither)
	grappled.Do(strike("torch", "Bo")).Rolled("Mo", "attack", worse)
	place(fight(t, in2014, monster(torch)), "Ann", "Mo").Do(strike("torch", "Bo")).Rolled("Mo", "attack", neither)
}

func TestAMeleeHitOnTheParalyzedIsCriticalEvenWithNoRoll(t *testing.T) {
	const crush = "id: crush, save: {ability: strength, dc: 1}, damage: [{dice: 1d6, type: force}]"
	table := fight(t, monster(torch+", against_held: hit", crush), sheet("Bo", "hit_points: 99, conditions: [paralyzed]"))
	table.Do(strike("torch", "Bo"), total("Mo", "attack", 15)).Rolled("Mo", "damage", "expression: 2d6+1+2d4")
	table.Do(strike("crush", "Bo")).Is("hit").Cites("dnd5e.conditions").Rolled("Mo", "damage", "expression: 1d6")
	place(table, "Mo", "Bo").Do(strike("torch", "Bo"), faces("Mo", "attack", 1, 1)).Rolled("Mo", "damage", "expression: 2d6+1+2d4")
}

func TestDamageIsAddedByTypeAndThenReduced(t *testing.T) {
	const spit = `id: spit, save: {ability: constitution, dc: 10, half: true}, hold: {},
		damage: [{dice: 1d8, type: acid}, {dice: 1d4-3, type: acid}, {dice: '7', type: cold}, {dice: '3', type: acid}]`
	table := fight(t, monster(spit), sheet("Bo", "resistances: [acid], vulnerabilities: [acid, cold], immunities: [cold]"))
	rolled := faces("Mo", "damage", 8, 1)
	table.Do(strike("spit", "Ann"), total("Ann", "save", 10), rolled).Is("resisted").Emits("damaged", "kind: acid, amount: 5").Emits("damaged", "kind: cold, amount: 3")
	table.Do(strike("spit", "Bo"), total("Bo", "save", 10), rolled).Says("(11, halved by the save, halved by resistance, doubled by vulnerability)")
	table.HasSheet("Bo", "damage_taken: 4").HasHolds()
	table.Do(strike("spit", "Cy"), total("Cy", "save", 9), rolled, modifier("Mo", "damage", -20)).Is("held")
	table.HasSheet("Cy", "damage_taken: 10")
}

func TestFallingDyingAndHealing(t *testing.T) {
	table := fight(t, sheet("Ann", "resistances: [fire], temporary_hit_points: 2"), sheet("Cy", "dies_at_zero: true"))
	table.Do("hurt Ann {amount: 15, kind: fire}")
	table.HasSheet("Ann", "damage_taken: 5, temporary_hit_points: 0")
	table.Fork(t).Do("hurt Ann {amount: 75, kind: untyped}").Says("dead")
	table.Do("hurt Ann {amount: 74, kind: cold}")
	table.HasConditions("Ann", "down", "unconscious", "incapacitated", "prone").HasAction("Ann", false).Refuses("actor_down", "pass Ann")
	table.Fork(t).Do("hurt Ann {amount: 40, kind: cold}").Says("dead")
	table.Do("heal Ann {amount: 99, kind: untyped}").Emits("healed", "amount: 40")
	table.HasConditions("Ann", "prone").HasAction("Ann", true)

	place(table, "Bo", "Cy").Do("hurt Cy {amount: 40, kind: cold}")
	table.HoldEnded("Bo", "dead").Refuses("target_dead", "heal Cy {amount: 1, kind: untyped}")
	patch(table, "Cy", "dead: false, damage_taken: 39")
	table.HasConditions("Cy", "prone")
}

func TestEachLimbHoldsOne(t *testing.T) {
	table := fight(t, monster(claw), sheet("Bo", "condition_immunities: [restrained]"))
	table.Do(strike("claw", "Ann")).Is("held").Cites("dnd5e.seize")
	table.Do(strike("claw", "Bo")).Is("held")
	table.Refuses("no_free_limb", strike("claw", "Cy"))
	table.Do(strike("claw", "Ann")).Is("hit")
	table.Do("grapple Mo Cy", givesIn("Cy")).Is("held")
	table.Refuses("no_free_limb", strike("claw", "Cy"))
	patch(table, "Mo", "attacks: []")
	table.HasHold("Mo", "Ann", "attack: claw, escape_dc: 12").
		HasConditions("Ann", "held", "grappled", "restrained").HasConditions("Bo", "held", "grappled")
}

func TestAHitHoldsOnlyWhatItCan(t *testing.T) {
	const pincer = claw + ", damage: [{dice: '40', type: force}]"
	for _, brief := range []string{"size: large", "condition_immunities: [grappled]", "dies_at_zero: true"} {
		fight(t, monster(pincer), sheet("Bo", brief)).Do(strike("claw", "Bo")).Is("hit")
	}
	fight(t, monster(pincer)).Do(strike("claw", "Bo")).Is("held").Says("down")
}

func TestAHoldInPlaceOfDamageIsAChoice(t *testing.T) {
	table := fight(t, monster("id: claws, damage: [{dice: '5', type: slashing}], hold: {instead_of_damage: true}"), asks("Mo"), sheet("Mo", "athletics: 6"))
	table.Do(strike("claws", "Ann"), choose("Mo", "grab", "no")).Is("hit")
	table.Do(strike("claws", "Bo")).Waits("Mo", "grab")
	table.Answer("Mo", "").Is("held")
	table.HasSheet("Ann", "damage_taken: 5").HasSheet("Bo", "damage_taken: 0").HasHold("Mo", "Bo", "escape_dc: 16")
	table.Do(strike("claws", "Bo")).Is("hit").Emits("damaged", "amount: 5")
}

func TestSecretsStayBehindTheScreen(t *testing.T) {
	const hook = "id: gaff, name: Barbed hook, to_hit: 44, damage: [{dice: '9', type: piercing}], hold: {escape_dc: 66}"
	table := fight(t, monster(hook), traits("Mo", "secret: true"), sheet("Mo", "ac: 77, strength: 30, proficiency: 70, resistances: [bludgeoning]"))
	table.Do("strike Ann Mo", faces("Ann", "attack", 20)).Hides("77", "resistance", "amount")
	table.Do("shove Mo Bo", total("Bo", "save", 5)).Hides("88")
	table.Do(strike("gaff", "Cy"), total("Mo", "attack", 55)).Is("held").Hides("gaff", "Barbed", "44", "55", "66")
	table.Do("escape Cy", total("Cy", "check", 5)).Hides("66")
}
