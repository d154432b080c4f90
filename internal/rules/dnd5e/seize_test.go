package dnd5e_test

import "testing"

func TestAHoldMayTakeAFailedSave(t *testing.T) {
	table := fight(t, monster("id: arm, hold: {save: {ability: strength, dc: 13}}"))
	table.Do(strike("arm", "Bo"), total("Bo", "save", 13)).Is("hit")
	table.Do(strike("arm", "Bo"), total("Bo", "save", 12)).Is("held")
}

func TestAHoldMayTakeTwoHitsInOneTurn(t *testing.T) {
	table := fight(t, monster("id: slam, hold: {hits: 2}"))
	table.Do(strike("slam", "Ann")).Is("hit")
	table.Do("next_round")
	table.Do(strike("slam", "Ann")).Is("hit")
	table.Do(strike("slam", "Bo")).Is("hit")
	table.Do("strike Mo Ann {attack: slam, using: reaction}").Is("hit")
	table.Do(strike("slam", "Ann")).Is("held")
}

func TestAHoldMaySapStrengthAlone(t *testing.T) {
	table := fight(t, monster("id: arm, hold: {strength_disadvantage: true}"), sheet("Bo", "acrobatics: 2"))
	table.Do(strike("arm", "Bo"))
	table.Do("save Bo {ability: strength, dc: 10}").Rolled("Bo", "save", "expression: 2d20kl1+3")
	table.Do("escape Bo").Rolled("Bo", "check", "expression: 1d20+2")
}

func TestAnAttackMayDealMoreToACaptive(t *testing.T) {
	table := fight(t, monster("id: bite, damage: [{dice: '3', type: piercing}], held_damage: [{dice: '4', type: piercing}], hold: {}"))
	table.Do(strike("bite", "Bo")).Emits("damaged", "amount: 3")
	table.Do(strike("bite", "Bo")).Emits("damaged", "amount: 7")
}

func TestAnAttackOnAllCaptivesRollsItsDamageOnce(t *testing.T) {
	table := fight(t, monster(claw, "id: slam, all_held: true, save: {ability: constitution, dc: 14, half: true}, damage: [{dice: 1d4+4, type: bludgeoning}]"))
	table.Do(strike("claw", "Ann"))
	table.Do(strike("claw", "Bo"))
	table.Refuses("not_holding", strike("slam", "Cy"))
	table.OddsMatchBruteForce(strike("slam", "Bo"))
	table.Do(strike("slam", "Bo"), faces("Mo", "damage", 4), modifier("Mo", "damage", 2), total("Ann", "save", 13), total("Bo", "save", 14)).Is("resisted")
	table.HasSheet("Ann", "damage_taken: 10").HasSheet("Bo", "damage_taken: 5").HasSheet("Cy", "damage_taken: 0")
}

func TestCuttingALimbEndsItsHoldAndWoundsNobody(t *testing.T) {
	const arm = "id: arm, reach: 50, hold: {limbs: 2, limb: {ac: 20, hit_points: 7, immunities: [poison]}}"
	table := fight(t, monster(arm), traits("Mo", "secret: true"),
		sheet("Ann", "attacks_per_action: 9, attacks: [{id: venom, damage: [{dice: '9', type: poison}]}]"))
	table.Do(strike("arm", "Ann"))
	table.Do(strike("arm", "Bo")).Hides("limb")
	table.Refuses("not_holding", "strike Ann Mo {limb_holding: Cy}")
	const cut = "strike Ann Mo {limb_holding: Bo}"
	table.OddsMatchBruteForce(cut)
	table.Do(cut, total("Ann", "attack", 19)).Is("missed").Hides("AC")
	table.Do("strike Ann Mo {limb_holding: Bo, attack: venom}")
	table.Do(cut, total("Ann", "attack", 20)).Is("hit").Cites("dnd5e.sever").Hides("hit_points", "leaves")
	table.HasHold("Mo", "Bo", "limb: {hit_points: 3}").HasHold("Mo", "Ann", "limb: {hit_points: 7}").Do(cut, total("Ann", "attack", 20))
	table.HasHolds("Mo holds Ann").HoldEnded("Mo", "severed").HasSheet("Mo", "damage_taken: 0")
}

const engulf = "id: engulf, swallow: {engulfs: true, conditions: [restrained], escape_dc: 12, rescue: {dc: 13, damage: [{dice: '6', type: acid}]}}"

func TestWhatEngulfsNeedsNoGrappleAndCanBeEscaped(t *testing.T) {
	table := fight(t, monster(engulf), asks("Bo"), sheet("Bo", "acrobatics: 9, features: [powerful_build]"))
	table.Do(strike("engulf", "Bo")).Is("swallowed")
	table.Refuses("out_of_reach", "strike Ann Bo")
	table.Do("escape Bo", faces("Bo", "check", 7)).Is("escaped").Rolled("Bo", "check", "expression: 1d20+5")
	table.HasConditions("Bo")

	old := fight(t, in2014, monster(engulf))
	old.Do(strike("engulf", "Bo"))
	old.Do("escape Bo").Rolled("Bo", "check", "expression: 1d20+3")
}

func TestAFriendPullsTheEngulfedOutAtAPrice(t *testing.T) {
	table := fight(t, monster(engulf))
	place(table, "Ann", "Bo").Refuses("not_held", "rescue Cy Bo")
	table.Do(strike("engulf", "Bo"))
	table.Refuses("out_of_reach", "rescue Mo Bo")
	table.Do("rescue Ann Bo", total("Ann", "check", 12)).Is("still_held").Cites("dnd5e.rescue")
	table.Do("rescue Cy Bo", total("Cy", "check", 13)).Is("escaped")
	table.HasConditions("Bo").HasAction("Cy", false).HasSheet("Ann", "damage_taken: 6").HasSheet("Cy", "damage_taken: 6")
}

func TestWhatAttachesRidesOnATargetThatIsNotGrappled(t *testing.T) {
	const sting = "id: sting, hold: {attaches: true, escape_dc: 0, rescue: {dc: 0}, ongoing: {when: holder_start, damage: [{dice: '5', type: untyped}]}}"
	table := fight(t, monster(sting), sheet("Bo", "condition_immunities: [grappled]"))
	table.Do(strike("sting", "Bo")).Is("held")
	table.HasHolds("Mo holds Bo attached").HasConditions("Bo", "held").Refuses("no_free_limb", strike("sting", "Ann"))
	table.Refuses("no_movement", "walk Mo {feet: 5}")
	table.Do("walk Bo {feet: 30}")
	table.Do("shove Ann Bo {effect: push}", givesIn("Bo"))
	table.Do("next_round").Emits("damaged", "combatant: Bo, amount: 5")
	for _, line := range []string{"escape Bo", "rescue Ann Bo", "shove Ann Mo {effect: push, choices: {Mo: {ability: none}}}", "release Mo"} {
		after := table.Fork(t)
		rollsNothing(t, after.Do(line))
		after.HasHolds()
	}
}

func TestTeleportingLeavesEveryHold(t *testing.T) {
	table := place(place(fight(t, byInitiative), "Ann", "Bo"), "Bo", "Cy")
	table.Do("teleport Bo").Cites("dnd5e.teleport")
	table.HasHolds().HoldEnded("Ann", "teleported").HasAction("Bo", true)

	table = eaten(t)
	table.Do("teleport Ann")
	table.Do("teleport Mo")
	table.HasConditions("Ann").HasConditions("Bo", "prone")
}

func TestTheGameMasterPlacesTheHoldOfAnAttack(t *testing.T) {
	table := place(fight(t, monster(claw, gulp, bow)), "Mo", "Ann")
	table.Refuses("no_weapon", "set_hold {holder: Mo, held: Ann, attack: bow}")
	table.Refuses("no_weapon", "set_hold {holder: Mo, held: Ann, attack: tail}")
	table.Do("set_hold {holder: Mo, held: Ann, attack: claw}")
	table.HasHold("Mo", "Ann", "attack: claw, escape_dc: 12").Do("set_hold {holder: Mo, held: Ann, escape_dc: 15}")
	table.HasHold("Mo", "Ann", "attack: claw, escape_dc: 15").HasConditions("Ann", "held", "grappled", "restrained")
	place(table, "Ann", "Bo").Do("set_hold {holder: Mo, held: Ann, attack: gulp}")
	table.HasHolds("Mo holds Ann swallowed")
}
