package dnd5e_test

import "testing"

func TestAnyoneAliveSavesAtAnyTimeForNothing(t *testing.T) {
	table := fight(t, byInitiative, sheet("Bo", "saves: {wisdom: 4}"), sheet("Cy", "damage_taken: 40"))
	table.HasOdds("passed: 1/2, failed: 1/2", "save Bo {ability: wisdom, dc: 15}")
	table.Do("save Bo {ability: wisdom, dc: 15}", faces("Bo", "save", 11)).Is("passed").Cites("dnd5e.save")
	table.Do("save Cy {ability: constitution, dc: 10}", faces("Cy", "save", 10)).Is("passed")
	rollsNothing(t, table.Do("save Cy {ability: strength, dc: 0}").Is("failed"))
	table.HasAction("Bo", true).Do("hurt Cy {amount: 40, kind: fire}")
	table.Refuses("actor_down", "save Cy {ability: wisdom, dc: 10}")
}

func TestTheDefaultAbilityRollsHigherOnAverage(t *testing.T) {
	const strength, dexterity = "for the Strength save", "for the Dexterity save"
	nimble := sheet("Bo", "strength: 14, dexterity: 20")
	fight(t, nimble).Do("grapple Ann Bo").Says(dexterity)
	fight(t, nimble, sheet("Bo", "features: [raging]")).Do("grapple Ann Bo").Says(strength)
	fight(t, nimble, sheet("Bo", "features: [raging], dexterity: 22")).Do("grapple Ann Bo").Says(dexterity)
	fight(t, nimble, sheet("Bo", "features: [raging]")).Do("grapple Ann Bo", choose("Bo", "edge", "advantage")).Says(dexterity)
	fight(t, nimble, sheet("Bo", "conditions: [restrained]")).Do("grapple Ann Bo").Says(strength)
}

func TestDeathSaves(t *testing.T) {
	table := fight(t, sheet("Bo", "damage_taken: 40"))
	table.Refuses("not_down", "death_save Ann")
	table.HasOdds("passed: 11/20, failed: 9/20", "death_save Bo")
	rollsNothing(t, table.Do("next_round"))
	table.Do("death_save Bo", faces("Bo", "save", 10)).Is("passed").Cites("dnd5e.death")
	table.Do("death_save Bo", faces("Bo", "save", 1), modifier("Bo", "save", 15)).Is("failed")
	table.Do("death_save Bo", total("Bo", "save", 20)).Is("passed")
	table.HasSheet("Bo", "death_successes: 2, death_failures: 2")

	table.Fork(t).Do("death_save Bo", faces("Bo", "save", 9)).Says("dead")
	for line, want := range map[string]string{
		"death_save Bo {dice: {Bo: {save: {faces: [12]}}}}": "damage_taken: 40",
		"death_save Bo {dice: {Bo: {save: {faces: [20]}}}}": "damage_taken: 39",
		"heal Bo {amount: 3, kind: untyped}":                "damage_taken: 37",
	} {
		after := table.Fork(t)
		after.Do(line)
		after.HasSheet("Bo", "death_successes: 0, death_failures: 0, "+want)
	}
}

func TestAWoundAtZeroIsAFailedDeathSave(t *testing.T) {
	table := fight(t, sheet("Bo", "death_failures: 2, immunities: [cold]"))
	table.Do("hurt Bo {amount: 41, kind: fire}")
	table.Do("hurt Bo {amount: 5, kind: cold}")
	table.HasSheet("Bo", "death_failures: 0").Do("strike Ann Bo", total("Ann", "attack", 15)).Says("critical")
	table.HasSheet("Bo", "death_failures: 2, dead: false").Do("hurt Bo {amount: 1, kind: fire}")
	table.HasSheet("Bo", "death_failures: 3, dead: true").Refuses("actor_down", "death_save Bo")
}

func TestALegendaryResistanceTurnsAFailureIntoASuccess(t *testing.T) {
	table, fails := fight(t, asks("Bo"), sheet("Bo", "legendary_resistances: 1")), total("Bo", "save", 1)
	table.Do("save Bo {ability: wisdom, dc: 10}", total("Bo", "save", 10)).Is("passed")
	table.Do("save Bo {ability: wisdom, dc: 10}", fails, choose("Bo", "resist", "no")).Is("failed")
	table.Do("grapple Ann Bo", choose("Bo", "ability", "strength"), fails).Waits("Bo", "resist", "yes", "no")
	table.Answer("Bo", "yes").Is("resisted").Cites("dnd5e.legendary")
	table.HasSheet("Bo", "legendary_resistances: 1, legendary_resistances_used: 1").Do("save Bo {ability: wisdom, dc: 10}", fails).Is("failed")

	fight(t, sheet("Bo", "legendary_resistances: 1, conditions: [stunned]")).Do("shove Ann Bo").Is("resisted")
}

func TestLegendaryActionsComeOutOfTurnAndReturnWithIt(t *testing.T) {
	table := fight(t, byInitiative, monster("id: tail", "id: wings, cost: legendary, legendary_cost: 2"), sheet("Mo", "legendary_actions: 3"))
	table.Refuses("no_action", "strike Bo Ann {using: legendary}")
	table.Do(strike("wings", "Ann")).Says("legendary action")
	table.Refuses("no_action", strike("wings", "Ann"))
	table.Do("shove Mo Ann {using: legendary}")
	table.HasTurn("Ann").HasAction("Mo", true).Refuses("no_action", "strike Mo Ann {attack: tail, using: legendary}")
	table.Do("start_turn Mo")
	table.Refuses("not_your_turn", strike("wings", "Ann"))
	table.Do("end_turn Mo")
	table.Do(strike("wings", "Ann"))
	table.Do("next_round")
	table.Refuses("no_action", strike("wings", "Ann"))
}
