package dnd5e_test

import "testing"

func TestRageResistsUntilItsOwnerCannotKeepItUp(t *testing.T) {
	raging := sheet("Bo", "features: [raging]")
	table := fight(t, raging, sheet("Bo", "resistances: [slashing]"))
	table.Do("hurt Bo {amount: 9, kind: piercing}").Emits("damaged", "amount: 4")
	table.Do("hurt Bo {amount: 9, kind: slashing}").Emits("damaged", "amount: 4")
	table.Do("hurt Bo {amount: 9, kind: fire}").Emits("damaged", "amount: 9")
	for _, line := range []string{"hurt Bo {amount: 23, kind: fire}", "update_combatant Bo {patch: {sheet: {conditions: [stunned]}}}", "end"} {
		after := table.Fork(t)
		after.Do(line).Says("The rage of Bo ends")
		after.HasSheet("Bo", "features: []")
	}
	old := fight(t, raging, in2014)
	patch(old, "Bo", "conditions: [stunned]")
	old.HasSheet("Bo", "features: [raging]")
}

func TestWhoAmongTheIncapacitatedMayMove(t *testing.T) {
	table := fight(t, byInitiative, sheet("Bo", "conditions: [stunned, prone]"), sheet("Cy", "conditions: [incapacitated]"))
	table.Do("stand Bo")
	table.Do("walk Cy {feet: 30}")
	table.HasTurn("Ann").Refuses("no_movement", "walk Cy {feet: 1}")
	fight(t, in2014, sheet("Bo", "conditions: [stunned]")).Refuses("incapacitated", "walk Bo {feet: 5}")
	for _, condition := range []string{"paralyzed", "petrified", "unconscious"} {
		fight(t, sheet("Bo", "conditions: ["+condition+"]")).Refuses("incapacitated", "walk Bo {feet: 5}")
	}
	fight(t, sheet("Bo", "damage_taken: 40")).Refuses("actor_down", "stand Bo")
}

func TestIn2024ExhaustionTakesFromEveryD20AndFromSpeed(t *testing.T) {
	table := fight(t, sheet("Ann", "exhaustion: 2"))
	table.Do("strike Ann Bo").Rolled("Ann", "attack", "expression: 1d20+1").Says("- 4 (exhaustion)")
	table.Do("save Ann {ability: wisdom, dc: 10}").Rolled("Ann", "save", "expression: 1d20-4")
	table.Refuses("no_movement", "walk Ann {feet: 21}")
	table.Do("walk Ann {feet: 20}")
	patch(place(table, "Ann", "Bo"), "Ann", "exhaustion: 6").Says("dead")
	table.HoldEnded("Ann", "dead")
}

func TestIn2014EachLevelOfExhaustionAddsABurden(t *testing.T) {
	table := fight(t, in2014, sheet("Ann", "exhaustion: 2, attacks_per_action: 3"))
	table.Do("shove Ann Bo").Rolled("Ann", "check", "expression: 2d20kl1+5")
	table.Do("strike Ann Bo").Rolled("Ann", "attack", "expression: 1d20+5")
	table.Refuses("no_movement", "walk Ann {feet: 16}")
	patch(table, "Ann", "exhaustion: 4").Cites("dnd5e.exhaustion")
	table.Do("strike Ann Cy").Rolled("Ann", "attack", "expression: 2d20kl1+5")
	table.Do("hurt Ann {amount: 5, kind: fire}")
	table.Do("heal Ann {amount: 40, kind: untyped}").Emits("healed", "amount: 5")
	table.Fork(t).Do("hurt Ann {amount: 40, kind: fire}").Says("dead")
	patch(table, "Ann", "exhaustion: 5")
	table.HasSheet("Ann", "damage_taken: 20").Refuses("no_movement", "walk Ann {feet: 1}")
}

func TestNoClosingEventTellsOfASecretRageOrDeathMark(t *testing.T) {
	table := fight(t, traits("Bo", "secret: true"), sheet("Bo", "features: [raging]"))
	table.Do("hurt Bo {amount: 40, kind: fire}").Hides("rage", "settles")
	table.Do("hurt Bo {amount: 1, kind: fire}").Says("failed death save").Hides("failed", "settles")
	table.HasSheet("Bo", "features: [], death_failures: 1")
}
