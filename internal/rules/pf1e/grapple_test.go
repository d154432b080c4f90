package pf1e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAGrappleIsACheckAgainstCMD(t *testing.T) {
	fight(t).Do("grapple Ann Bo", check("Ann", 4)).Is("resisted").Says("= 14 against CMD 15, a failure")
	table := fight(t)
	table.Do("grapple Ann Bo", check("Ann", 5)).Is("held")
	table.HasHold("Ann", "Bo", "attack: fists, turns_left: 2, fresh: true, cut: 0")
	table.HasConditions("Ann", "holding", "grappled").HasConditions("Bo", "held", "grappled")

	fight(t).Do("grapple Ann Bo", check("Ann", 1), modifier("Ann", "check", 30)).Is("resisted").Says("a natural 1")
	fight(t).Do("grapple Ann Bo", check("Ann", 20), modifier("Ann", "check", -30)).Is("held").Says("a natural 20")
}

func TestWhatBearsOnAGrappleCheck(t *testing.T) {
	for _, c := range []struct{ ann, bo, want string }{
		{"hands: 1", "", "16 against CMD 15"},
		{"conditions: [prone]", "conditions: [prone]", "16 against CMD 11"},
		{"", "conditions: [stunned]", "24 against CMD 12"},
		{"", "conditions: [flat_footed]", "20 against CMD 14"},
	} {
		fight(t, sheet("Ann", c.ann), sheet("Bo", c.bo)).Do("grapple Ann Bo", check("Ann", 10)).Says(c.want)
	}
	rollsNothing(t, fight(t, sheet("Bo", "conditions: [paralyzed]")).Do("grapple Ann Bo").Is("held").Cites("pf1e.d20"))
	rollsNothing(t, fight(t, sheet("Bo", "immunities: [grappled]")).Do("grapple Ann Bo").Is("resisted"))
	place(fight(t, sheet("Ann", "features: [agile_maneuvers]")), "Ann", "Bo").Do("pin Ann Bo", check("Ann", 2)).Says("- 2 (Dexterity lost")
}

func TestTheUntrainedProvoke(t *testing.T) {
	table := fight(t, asks("Cy"))
	table.Do("grapple Bo Cy", check("Bo", 15)).Waits("Cy", "opportunity", "yes", "no")
	table.Answer("Cy", "yes", attack("Cy", 10), faces("Cy", "damage", 3)).Is("resisted").Says("- 5 (damage just taken) = 14")
	fight(t).Do("grapple Bo Cy", choose("Cy", "opportunity", "no"), check("Bo", 11)).Is("held")
	fight(t, sheet("Bo", "damage_taken: 19")).Do("grapple Bo Cy", attack("Cy", 10)).Is("countered")
	fight(t, sheet("Bo", "damage_taken: 19")).Do("strike Bo Cy", attack("Cy", 10)).Is("countered")

	table = fight(t)
	table.Do("grapple Bo Mo", attack("Mo", 10), check("Bo", 2)).Is("resisted")
	table.HasHolds().Do("grapple Mo Cy", check("Mo", 2)).Is("held")
}

func TestWhoMayTakeHold(t *testing.T) {
	table := place(fight(t), "Ann", "Bo")
	table.Refuses("already_holding", "grapple Ann Bo")
	table.Refuses("no_free_limb", "grapple Ann Cy")
	table.Refuses("actor_held", "grapple Bo Ann")
	table.Refuses("already_held", "grapple Cy Bo")
	table.Refuses("already_held", "set_hold {holder: Cy, held: Bo}")
	table.Refuses("no_movement", "walk Bo {feet: 5}")
	table.Do("grapple Mo Ann", check("Mo", 19)).Is("held")
	table.HasHolds("Ann holds Bo", "Mo holds Ann fresh")

	pin(table, "Mo", "Ann").HasHolds("Mo holds Ann fresh pinned").HoldEnded("Ann", "interference")
	table.Refuses("actor_held", "set_hold {holder: Ann, held: Cy}")
	place(table, "Mo", "Ann").HasHold("Mo", "Ann", "pinned: true")
	table.Do("set_hold {holder: Mo, held: Ann, pinned: false}").Cites("pf1e.place")
	patch(table, "Mo", "conditions: [stunned]")
	table.HoldEnded("Mo", "holder_down").Refuses("incapacitated", "set_hold {holder: Mo, held: Ann}")
}

func TestAHoldLapsesUnlessItIsMaintained(t *testing.T) {
	table := fight(t, byInitiative)
	table.Do("grapple Ann Bo", check("Ann", 10))
	table.Do("end_turn Ann").Says("must maintain")
	table.HasHold("Ann", "Bo", "turns_left: 1, fresh: false").Do("next_round")
	table.Do("maintain Ann Bo {effect: none}", check("Ann", 2)).Is("kept").Says("+ 5")
	table.HasHold("Ann", "Bo", "turns_left: 2, fresh: false").Do("next_round")
	table.Do("end_turn Ann").Cites("pf1e.lapse")
	table.HoldEnded("Ann", "lapsed")
}

func TestAHoldTakenOutOfTurnIsMaintainedInTheNext(t *testing.T) {
	table := fight(t, byInitiative)
	table.Do("strike Mo Bo {attack: bite, using: reaction}", attack("Mo", 10), check("Mo", 10)).Is("held")
	table.HasHold("Mo", "Bo", "turns_left: 1, fresh: false").Do("next_round")
	table.HoldEnded("Mo", "lapsed")
}

func TestMaintainingDealsDamage(t *testing.T) {
	table := place(fight(t), "Bo", "Cy")
	table.Refuses("not_holding", "maintain Cy Bo")
	table.Refuses("no_weapon", "maintain Bo Cy {attack: pike}")
	table.Refuses("no_weapon", "maintain Bo Cy {attack: bow}")
	table.Do("maintain Bo Cy", check("Bo", 4), faces("Bo", "damage", 1)).Is("kept").Emits("damaged", "amount: 3, nonlethal: true")
	table.Do("maintain Bo Cy {attack: axe}", check("Bo", 20), faces("Bo", "damage", 2), force)
	table.Do("maintain Bo Cy {nonlethal: false}", check("Bo", 4), faces("Bo", "damage", 3), force)
	table.HasSheet("Cy", "nonlethal_taken: 3, damage_taken: 9")
	table.Do("maintain Bo Cy {effect: move}", check("Bo", 4), force).Says("up to 15 feet")
	table.Do("maintain Bo Cy", check("Bo", 3), force).Is("lost_grip")
	table.HoldEnded("Bo", "lost_grip")
}

func TestGreaterGrappleHasTwoTries(t *testing.T) {
	start := func() *rulestest.Table { return place(fight(t, sheet("Ann", greater)), "Ann", "Bo") }
	table := start()
	table.Do("pin Ann Bo", check("Ann", 1)).Is("resisted")
	table.Do("pin Ann Bo", check("Ann", 1)).Is("lost_grip")
	table = start()
	table.Do("pin Ann Bo", check("Ann", 2)).Is("pinned")
	table.Do("tie Ann Bo", check("Ann", 1)).Is("resisted")
	table.HasHolds("Ann holds Bo pinned")
}

func TestAHazardGivesAFreeEscape(t *testing.T) {
	const drop = "maintain Mo Bo {effect: hazard}"
	table := grabbed(fight(t, sheet("Mo", constricts)), "bite", "Bo")
	table.Fork(t).Do(drop, check("Mo", 2), check("Bo", 9)).Is("kept").Emits("damaged", "amount: 5").Emits("damaged", "amount: 4")
	table.Do(drop, check("Mo", 2), check("Bo", 10), choose("Bo", "reverse", "yes")).Is("reversed")
	table.HasSheet("Bo", "damage_taken: 9").HasAction("Bo", true).HasHold("Bo", "Mo", "turns_left: 1, fresh: false")
	rollsNothing(t, place(fight(t, sheet("Bo", "conditions: [paralyzed]")), "Mo", "Bo").Do(drop).Is("kept"))
}

func TestThePinnedCanOnlyStruggle(t *testing.T) {
	table := place(place(fight(t, sheet("Bo", "conditions: [prone]")), "Bo", "Cy"), "Ann", "Bo")
	table.Do("pin Ann Bo", check("Ann", 2)).Is("pinned").Cites("pf1e.pinned")
	table.HoldEnded("Bo", "interference").HasConditions("Bo", "held", "grappled", "pinned", "prone")
	table.Refuses("already_holding", "pin Ann Bo")
	for _, line := range []string{"strike Bo Ann", "stand Bo", "walk Bo {feet: 0}", "aid Bo Ann", "maintain Bo Cy", "grapple Bo Cy"} {
		table.Refuses("actor_held", line)
	}
	table.Fork(t).Do("pass Bo")
	table.Do("escape Bo", check("Bo", 20)).Is("escaped")
	table.HasConditions("Bo", "prone")
}

func TestRopes(t *testing.T) {
	place(fight(t), "Ann", "Bo").Do("tie Ann Bo", check("Ann", 7)).Is("lost_grip").Says("- 10")
	table := pin(fight(t), "Ann", "Bo")
	table.Do("tie Ann Bo", check("Ann", 2)).Is("bound").Cites("pf1e.tie")
	table.HoldEnded("Ann", "bound").HasSheet("Bo", "bonds: 28").HasConditions("Bo", "bound", "pinned")

	table.Fork(t).Do("escape Bo", check("Bo", 20)).Is("still_held")
	table.Fork(t).Do("escape Bo", check("Bo", 1), modifier("Bo", "check", 50)).Is("still_held")
	table.Fork(t).Do("escape Bo", total("Bo", "check", 28)).Is("escaped").Emits("conditions_changed", "lost: [pinned, bound]")

	place(table, "Cy", "Bo").Do("escape Bo", check("Bo", 20), choose("Bo", "reverse", "yes")).Is("escaped")
	place(table, "Cy", "Bo").Do("separate Bo {from: Cy}")
	table.HasConditions("Bo", "bound", "pinned").Do("separate Bo")
	table.HasConditions("Bo").Refuses("not_held", "separate Bo")

	patch(place(table, "Bo", "Cy"), "Bo", "bonds: 5")
	table.HoldEnded("Bo", "interference")
}
