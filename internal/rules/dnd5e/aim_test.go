package dnd5e_test

import "testing"

// What Mo's attacks of +4 roll.
const better, worse, neither = "expression: 2d20kh1+4", "expression: 2d20kl1+4", "expression: 1d20+4"

const pike = "id: pike, to_hit: 4, reach: 10, damage: [{dice: 1d6, type: piercing}]"

func TestOnlyWithinFiveFeetAreTheProneEasyToHit(t *testing.T) {
	table := fight(t, monster(pike, bow), sheet("Bo", "hit_points: 99, conditions: [prone]"))
	table.Do("strike Mo Bo {attack: pike}").Rolled("Mo", "attack", better)
	table.Do("strike Mo Bo {attack: pike, distance: 10}").Rolled("Mo", "attack", worse)
	table.Do("strike Mo Bo {attack: bow, distance: 60}").Rolled("Mo", "attack", worse)
	table.Do("strike Mo Bo {attack: bow, distance: 5}").Rolled("Mo", "attack", neither).Says("close quarters")
	table.Refuses("out_of_reach", "strike Mo Bo {attack: pike, distance: 11}")
	fight(t, monster("id: swarm, reach: 0")).Do(strike("swarm", "Bo")).Is("hit")
}

func TestOnlyWithinFiveFeetIsAHitOnTheParalyzedCritical(t *testing.T) {
	table, hits := fight(t, monster(pike, bow), sheet("Bo", "hit_points: 99, conditions: [paralyzed]")), total("Mo", "attack", 15)
	table.Do("strike Mo Bo {attack: pike, distance: 10}", hits).Rolled("Mo", "damage", "expression: 1d6")
	table.Do(strike("bow", "Bo"), hits).Rolled("Mo", "damage", "expression: 1d6")
	place(table, "Mo", "Bo").Do(strike("bow", "Bo"), hits).Rolled("Mo", "attack", better).Rolled("Mo", "damage", "expression: 2d6")
}

func TestAShotIsSpoiledOnlyByANearFoeWhoCanSeeAndAct(t *testing.T) {
	const whip = "id: whip, reach: 15, hold: {}"
	shot := func(attack, bo, want string) {
		t.Helper()
		table := fight(t, monster(bow, claw, whip), sheet("Bo", bo))
		table.Do(strike(attack, "Bo")).Is("held")
		table.Do(strike("bow", "Ann")).Rolled("Mo", "attack", want)
	}
	shot("claw", "", worse)
	shot("whip", "", neither)
	shot("claw", "conditions: [stunned]", neither)
	shot("claw", "conditions: [blinded]", neither)
}

func TestTheRemainingConditions(t *testing.T) {
	for condition, want := range map[string]string{"frightened": worse, "invisible": better, "charmed": neither, "deafened": neither} {
		fight(t, monster(pike), sheet("Mo", "conditions: ["+condition+"]")).Do(strike("pike", "Bo")).Rolled("Mo", "attack", want)
	}
	fight(t, monster(pike), sheet("Bo", "conditions: [invisible]")).Do(strike("pike", "Bo")).Rolled("Mo", "attack", worse)
	place(fight(t, sheet("Bo", "conditions: [frightened]")), "Ann", "Bo").Do("escape Bo").Rolled("Bo", "check", "expression: 2d20kl1+5")
}

func TestThePetrifiedAreHelplessButHard(t *testing.T) {
	stone := sheet("Bo", "conditions: [petrified]")
	table := fight(t, stone, monster(pike, "id: sting, hold: {conditions: [poisoned]}"))
	table.Do(strike("pike", "Bo"), total("Mo", "attack", 15), faces("Mo", "damage", 6)).Rolled("Mo", "attack", better).Emits("damaged", "amount: 3")
	table.Do(strike("sting", "Bo"))
	table.HasConditions("Bo", "petrified", "incapacitated", "held", "grappled").Do("save Bo {ability: dexterity, dc: 1}").Is("failed")
	table.Do("hurt Bo {amount: 8, kind: poison}").Emits("damaged", "amount: 4")
	fight(t, stone, in2014).Do("hurt Bo {amount: 8, kind: poison}").Emits("damaged", "amount: 0")
}

func TestATotalMayComeWithItsNaturalDie(t *testing.T) {
	table := fight(t, monster(pike))
	table.Do("strike Mo Bo {attack: pike, dice: {Mo: {attack: {total: 14, natural: 20}}}}").Says("a natural 20").Rolled("Mo", "damage", "expression: 2d6")
	table.Do("strike Mo Bo {attack: pike, dice: {Mo: {attack: {total: 30, natural: 1}}}}").Is("missed")
	table.Rejects("/dice/Mo/damage/natural", "strike Mo Bo {attack: pike, dice: {Mo: {attack: {total: 15}, damage: {total: 4, natural: 4}}}}")
	table.Rejects("/dice/Mo/attack", "strike Mo Bo {attack: pike, dice: {Mo: {attack: {natural: 20}}}}")
}

func TestAnAttackMayLimitItsTargetAndNeedHands(t *testing.T) {
	table := fight(t, monster(pike+", hands: 2", bow+", max_size: small"))
	table.Refuses("too_large", strike("bow", "Ann"))
	table.Do(strike("pike", "Ann"))
	place(table, "Mo", "Bo").Refuses("no_free_limb", strike("pike", "Ann"))
}

func TestAMundaneDefenseMeetsOnlyPlainAttacks(t *testing.T) {
	const axe = "id: axe, damage: [{dice: '8', type: slashing}], counts_as: "
	wolf := sheet("Bo", "mundane_immunities: {types: [slashing], unless: [magical, silvered]}")
	ghost := sheet("Cy", "mundane_resistances: {types: [slashing]}")
	for quality, want := range map[string][2]string{"": {"0", "4"}, "adamantine": {"0", "4"}, "silvered": {"8", "4"}, "magical": {"8", "8"}} {
		table := fight(t, wolf, ghost, monster(axe+"["+quality+"]"))
		table.Do(strike("axe", "Bo")).Emits("damaged", "amount: "+want[0])
		table.Do(strike("axe", "Cy")).Emits("damaged", "amount: "+want[1])
	}
	fight(t, wolf).Do("hurt Bo {amount: 8, kind: slashing}").Emits("damaged", "amount: 8")
}

func TestANoteIsToldOnlyToThoseWhoSeeTheSheet(t *testing.T) {
	fight(t, monster(pike+", note: It topples riders"), traits("Mo", "secret: true")).Do(strike("pike", "Bo")).Says("topples riders").Hides("topples")
}
