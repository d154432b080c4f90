package pf1e_test

import (
	"fmt"
	"testing"
)

func TestARoundHasAStandardActionAndAMove(t *testing.T) {
	table := fight(t)
	table.Do("walk Ann {feet: 30}").Emits("walked", "feet: 30").Says("the move action")
	table.Refuses("no_movement", "walk Ann {feet: 31}")
	table.Do("walk Ann {feet: 5}").Says("the standard action")
	table.HasAction("Ann", false).Refuses("no_action", "pass Ann")

	table.Do("grapple Bo Cy", choose("Cy", "opportunity", "no"), check("Bo", 2))
	table.HasAction("Bo", true).Refuses("no_action", "strike Bo Cy")
	table.Do("pass Bo")
	table.HasAction("Bo", false).Do("next_round")
	table.HasAction("Ann", true).HasAction("Bo", true)
}

func TestTheStaggeredHaveOneAction(t *testing.T) {
	table := fight(t, sheet("Ann", "conditions: [staggered]"), sheet("Bo", "damage_taken: 20"))
	table.Do("walk Ann {feet: 5}")
	table.HasAction("Ann", false).Refuses("no_action", "grapple Ann Bo")
	table.HasConditions("Bo", "staggered").Do("strike Bo Cy {attack: dirk}", attack("Bo", 2))
	table.Refuses("no_action", "strike Bo Cy {attack: dirk}")
}

func TestAFullAttackTakesEachSwingOnce(t *testing.T) {
	table := fight(t)
	table.Do("strike Bo Ann {attack: dirk}", attack("Bo", 2)).Rolled("Bo", "attack", "total: 6")
	table.Do("strike Bo Cy {attack: dirk}", attack("Bo", 2)).Rolled("Bo", "attack", "total: 1")
	table.Refuses("no_action", "strike Bo Cy {attack: dirk}")
	table.HasAction("Bo", false).Do("strike Bo Cy {attack: axe}", attack("Bo", 2))
	table.Do("strike Bo Cy {attack: dirk}", attack("Bo", 2), force).Rolled("Bo", "attack", "total: 1")

	table.Do("walk Cy {feet: 5}")
	table.Do("strike Cy Bo {attack: dirk}", attack("Cy", 2))
	table.Refuses("no_action", "strike Cy Bo {attack: dirk}")
}

func TestFistsGainSwingsWithBaseAttack(t *testing.T) {
	for baseAttack, swings := range map[int]int{5: 1, 6: 2, 10: 2, 11: 3, 16: 4, 30: 4} {
		table := fight(t, sheet("Ann", fmt.Sprint("base_attack: ", baseAttack)))
		for i := range swings {
			table.Do("strike Ann Bo", attack("Ann", 1)).Rolled("Ann", "attack", fmt.Sprint("total: ", 1+baseAttack+2-5*i))
		}
		table.Refuses("no_action", "strike Ann Bo")
	}
}

func TestTheProneCrawlOrStand(t *testing.T) {
	table := fight(t, sheet("Ann", "conditions: [prone]"), sheet("Bo", "conditions: [prone]"))
	table.Refuses("no_movement", "walk Ann {feet: 10}")
	table.Do("walk Ann {feet: 5}")
	table.Do("stand Ann")
	table.HasConditions("Ann").Refuses("not_prone", "stand Ann")
	place(table, "Cy", "Bo").Do("stand Bo")
	apply(table, "Mo", "id: trip, sheet: {conditions: [prone]}").Refuses("no_movement", "stand Mo")
}

func TestFlatFootedLastsUntilActingOrATurnsEnd(t *testing.T) {
	const surprised = "conditions: [flat_footed]"
	table := fight(t, sheet("Ann", surprised), sheet("Bo", surprised), sheet("Cy", surprised, "features: [combat_reflexes]"))
	table.Do("walk Ann {feet: 5}")
	table.Do("strike Cy Mo {attack: axe, using: reaction}", attack("Cy", 2))
	table.HasConditions("Ann").HasConditions("Cy", "flat_footed").Do("next_round")
	table.HasConditions("Bo").HasConditions("Cy")
}

func TestInInitiativeOrderOnlyAReactionOrAReleaseIsOutOfTurn(t *testing.T) {
	table := place(fight(t, byInitiative, sheet("Bo", "conditions: [stunned]")), "Mo", "Bo").HasTurn("Ann")
	table.Refuses("not_your_turn", "strike Cy Ann")
	table.Refuses("not_your_turn", "strike Mo Bo {attack: rake}")
	table.Refuses("incapacitated", "escape Bo")
	table.Do("strike Cy Ann {attack: axe, using: reaction}", attack("Cy", 2))
	table.Do("release Mo")
	table.Do("end_turn Ann").Cites("pf1e.turn")
	table.HasTurn("Cy")
}

func TestWhoHasAnAttackOfOpportunity(t *testing.T) {
	for brief, strikes := range map[string]bool{
		"":            true,
		"attacks: []": false,
		"attacks: [{id: a, ranged: true}, {id: b, rake: true}]":  false,
		"attacks: [], features: [improved_unarmed_strike]":       true,
		"conditions: [flat_footed]":                              false,
		"conditions: [flat_footed], features: [combat_reflexes]": true,
		"conditions: [stunned]":                                  false,
		"bonds: 20":                                              false,
	} {
		step := fight(t, sheet("Cy", brief)).Do("strike Bo Cy", attack("Bo", 1), attack("Cy", 1))
		if got := len(step.Rolls) == 2; got != strikes {
			t.Errorf("%s: got %s", brief, step)
		}
	}
}

func TestAttacksOfOpportunityAreCountedByTheRound(t *testing.T) {
	const react = "strike Bo Ann {attack: dirk, using: reaction}"
	table := fight(t, sheet("Bo", "features: [combat_reflexes]"))
	table.Refuses("no_weapon", "strike Bo Ann {attack: bow, using: reaction}")
	table.Rejects("/using", "strike Bo Ann {using: bonus}")
	table.Do("strike Cy Bo", attack("Bo", 2), attack("Cy", 2)).Cites("pf1e.opportunity")
	table.Do(react, attack("Bo", 2)).Rolled("Bo", "attack", "total: 6")
	table.Refuses("no_action", react)
	table.Do("strike Bo Ann {attack: dirk}", attack("Bo", 2)).Rolled("Bo", "attack", "total: 6")
	table.Do("next_round")
	table.Do(react, attack("Bo", 2))
	place(table, "Cy", "Bo").Refuses("no_action", react)
}
