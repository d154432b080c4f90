package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestIn2024TheTargetSavesAndATieResists(t *testing.T) {
	fight(t).Do("grapple Ann Bo", faces("Bo", "save", 10)).Is("resisted").Cites("dnd5e.d20", "dnd5e.grapple")
	table := fight(t)
	table.Do("grapple Ann Bo", faces("Bo", "save", 9)).Is("held").Says("12 against DC 13")
	table.HasHold("Ann", "Bo", "attack: fists, escape_dc: 13").HasConditions("Bo", "held", "grappled")
}

func TestIn2014AContestMustBeWonOutright(t *testing.T) {
	fight(t, in2014).Do("grapple Ann Bo", total("Ann", "check", 12), total("Bo", "check", 12)).Is("resisted")
	table := fight(t, in2014)
	table.Do("grapple Ann Bo", total("Ann", "check", 13), total("Bo", "check", 12)).Is("held")
	table.HasHold("Ann", "Bo", "escape_dc: null")
	table.Fork(t).Do("escape Bo", faces("Ann", "check", 7), faces("Bo", "check", 7)).Is("still_held")
	table.Do("escape Bo", faces("Ann", "check", 7), faces("Bo", "check", 8)).Is("escaped")
}

func TestTheTargetPicksItsBetterBonusOrGivesIn(t *testing.T) {
	nimble := sheet("Bo", "saves: {dexterity: 4}, acrobatics: 5")
	fight(t, nimble).Do("grapple Ann Bo").Rolled("Bo", "save", "terms: [{label: Dexterity, value: 4}]")
	fight(t, nimble, in2014).Do("grapple Ann Bo").Rolled("Bo", "check", "terms: [{label: Athletics, value: 5}]")

	table := fight(t, asks("Bo"))
	table.Do("grapple Ann Bo").Waits("Bo", "ability", "strength", "dexterity", "none")
	rollsNothing(t, table.Answer("Bo", "none").Is("held"))
	table.Do("escape Bo").Waits("Bo", "ability", "strength", "dexterity")
}

func TestNobodyIsAskedWhenTheAnswerCannotMatter(t *testing.T) {
	for _, edition := range []rulestest.Setup{in2014, in2024} {
		rollsNothing(t, fight(t, edition, asks("Bo"), sheet("Bo", "conditions: [stunned]")).Do("grapple Ann Bo").Is("held"))
		immune := sheet("Bo", "conditions: [stunned], condition_immunities: [grappled]")
		rollsNothing(t, fight(t, edition, asks("Bo"), immune).Do("grapple Ann Bo").Is("resisted"))
	}
	dazed := rulestest.All(asks("Bo"), sheet("Bo", "conditions: [incapacitated]"))
	fight(t, dazed, in2014).Do("grapple Ann Bo").Is("held")
	fight(t, dazed, in2024).Do("grapple Ann Bo").Waits("Bo", "ability")
}

func TestAGrappleNeedsAHandAndATargetOfItsSize(t *testing.T) {
	table := fight(t, sheet("Ann", "size: small, hands: 1, attacks_per_action: 3"), monster(claw))
	table.Do("grapple Ann Bo", givesIn("Bo"))
	table.Refuses("already_holding", "grapple Ann Bo")
	table.Refuses("too_large", "grapple Ann Mo")
	table.Refuses("too_large", "shove Ann Mo")
	table.Refuses("no_free_limb", "grapple Ann Cy")
	table.Do("shove Ann Cy", givesIn("Cy")).Is("shoved")
	table.Do("strike Ann Mo", total("Ann", "attack", 10)).Is("hit")
}

func TestHoldsRunEveryWay(t *testing.T) {
	table := place(place(place(place(fight(t), "Ann", "Bo"), "Ann", "Cy"), "Bo", "Ann"), "Cy", "Bo")
	table.Rejects("/target", "release Ann")
	table.Rejects("/from", "escape Bo")
	table.Refuses("not_holding", "release Bo Cy")
	table.Do("escape Bo Cy", total("Bo", "check", 13)).Is("shed").Cites("dnd5e.escape")
	table.Do("release Ann Cy")
	table.HasHolds("Ann holds Bo", "Bo holds Ann")
	patch(table, "Ann", "conditions: [incapacitated]").Cites("dnd5e.limbs")
	table.HasHolds("Bo holds Ann").HoldEnded("Ann", "holder_down")
	table.Refuses("incapacitated", "roll Ann {expression: d6}")
}

func TestAShoveKnocksProneOrBreaksShortHolds(t *testing.T) {
	table := fight(t, monster("id: whip, reach: 10, hold: {}"), sheet("Ann", "attacks_per_action: 3"), sheet("Bo", "condition_immunities: [prone]"))
	table.Do(strike("whip", "Bo"))
	place(place(table, "Cy", "Bo"), "Bo", "Ann")
	table.Do("shove Ann Bo", givesIn("Bo")).Is("resisted")
	table.Do("shove Ann Bo {effect: push}", givesIn("Bo")).Is("shoved").Cites("dnd5e.shove")
	table.HasHolds("Mo holds Bo").HoldEnded("Cy", "interference")
	table.Do("shove Ann Cy", total("Cy", "save", 12))
	table.HasSheet("Cy", "conditions: [prone]")
}

func TestWhatBearsOnChecksAndSaves(t *testing.T) {
	const plain, better, worse = "expression: 1d20+5", "expression: 2d20kh1+5", "expression: 2d20kl1+5"
	for brief, want := range map[string]string{
		"features: [raging]": better, "features: [powerful_build]": better, "conditions: [poisoned]": worse, "conditions: [restrained]": plain,
		"features: [raging, powerful_build], conditions: [poisoned]": plain,
	} {
		place(fight(t, sheet("Bo", brief)), "Ann", "Bo").Do("escape Bo").Rolled("Bo", "check", want)
	}
	slimy := fight(t, monster("id: arm, hold: {escape_disadvantage: true}"))
	slimy.Do(strike("arm", "Bo"))
	slimy.Do("escape Bo", faces("Bo", "check", 20, 4)).Is("still_held").Says("Mo is hard to escape").Says("9 against DC 10")

	table := fight(t, sheet("Bo", "features: [raging], conditions: [restrained, poisoned]"))
	table.Fork(t).Do("grapple Ann Bo").Rolled("Bo", "save", "expression: 2d20kh1+3")
	table.Fork(t).Do("grapple Ann Bo", choose("Bo", "ability", "dexterity")).Rolled("Bo", "save", "expression: 2d20kl1+1")
	table.Do("grapple Ann Bo", choose("Bo", "edge", "disadvantage"), modifier("Bo", "save", 2)).Rolled("Bo", "save", plain)
}

func TestAnEdgeMustComeBeforeTheDiceAreAskedFor(t *testing.T) {
	table, edge := fight(t, asks("Bo"), traits("Bo", "dice: manual")), choose("Bo", "edge", "advantage")
	table.Do("grapple Ann Bo").Waits("Bo", "ability")
	inTime := table.Fork(t)
	inTime.Answer("Bo", "strength", edge)
	inTime.AnswerRoll("Bo", "faces: [1, 20]", edge).Is("resisted")

	table.Answer("Bo", "strength").Waits("Bo", "save")
	table.Rejects("/choices/Bo/edge", "answer {prompt: "+table.Prompt("Bo").ID+"}", edge)
}

func TestOnlyAnAttackHasNaturalRolls(t *testing.T) {
	fight(t, sheet("Bo", "saves: {strength: 12}")).Do("grapple Ann Bo", faces("Bo", "save", 1)).Is("resisted")
	fight(t, sheet("Ann", "proficiency: 14")).Do("grapple Ann Bo", faces("Bo", "save", 20)).Is("held")
}

func TestA2024GrapplerGrabsWithAPunchOnceARound(t *testing.T) {
	table := fight(t, asks("Ann"), sheet("Ann", "features: [grappler], attacks_per_action: 4"))
	hits := total("Ann", "attack", 15)
	table.Do("strike Ann Bo {using: bonus}", hits).Is("hit")
	table.Do("strike Ann Bo", hits).Waits("Ann", "grab")
	table.Rejects("/modifiers/Ann/damage", "answer {prompt: "+table.Prompt("Ann").ID+"}", modifier("Ann", "damage", 9))
	table.Answer("Ann", "no").Is("hit")
	table.HasSheet("Bo", "damage_taken: 8")
	table.Fork(t).Do("strike Ann Bo", hits, choose("Ann", "grab", "yes"), total("Bo", "save", 13)).Is("hit")
	table.Do("strike Ann Bo", hits, choose("Ann", "grab", "yes"), total("Bo", "save", 12)).Is("held").Cites("dnd5e.grappler")
	table.Do("strike Ann Cy", hits).Is("hit")
	table.Refuses("lacks_feature", "pin Ann Bo")
	table.Do("next_round")
	table.Do("strike Ann Bo", hits).Is("hit").Says("Ann is a Grappler")
	table.Do("strike Ann Cy", hits).Waits("Ann", "grab")
}

func TestA2014GrapplerPins(t *testing.T) {
	table := fight(t, in2014, sheet("Ann", "features: [grappler]"), sheet("Cy", "condition_immunities: [restrained]"))
	table.Refuses("not_holding", "pin Ann Bo")
	table.Refuses("lacks_feature", "pin Bo Ann")
	table.Fork(t).Do("strike Ann Bo", total("Ann", "attack", 15)).Is("hit")
	place(place(table, "Ann", "Bo"), "Ann", "Cy")
	table.Fork(t).Do("pin Ann Cy", givesIn("Cy")).Is("resisted")
	table.Do("pin Ann Bo", total("Ann", "check", 9), total("Bo", "check", 8)).Is("pinned")
	table.HasConditions("Ann", "holding", "restrained").HasConditions("Bo", "held", "grappled", "restrained")
	table.Refuses("already_holding", "pin Ann Bo")
	table.Do("release Ann Bo")
	table.HasConditions("Ann", "holding")
}

func TestTheGameMasterPlacesAnyGrapple(t *testing.T) {
	table := fight(t, sheet("Ann", "hands: 0, size: tiny, dexterity: 20, features: [martial_arts]"),
		sheet("Bo", "condition_immunities: [grappled]"), sheet("Cy", "conditions: [stunned]"))
	place(table, "Ann", "Bo").HasHold("Ann", "Bo", "escape_dc: 15")
	table.Do("set_hold {holder: Ann, held: Bo, escape_dc: 9}").Cites("dnd5e.place").Emits("hold_changed", "escape_dc: 9")
	place(table, "Ann", "Bo").HasHolds("Ann holds Bo").HasHold("Ann", "Bo", "escape_dc: 9")
	table.Refuses("incapacitated", "set_hold {holder: Cy, held: Bo}")
}

func TestWhatAFootCosts(t *testing.T) {
	for _, tc := range []struct {
		edition  rulestest.Setup
		ann, bo  string
		farthest string
	}{
		{in2024, "", "", "15"},
		{in2024, "conditions: [prone]", "", "10"},
		{in2014, "", "size: tiny", "30"},
		{in2014, "size: small", "size: tiny", "15"},
		{in2024, "size: small", "size: tiny", "30"},
		{in2024, "features: [grappler]", "", "30"},
		{in2024, "features: [grappler]", "size: large", "15"},
		{in2014, "features: [grappler]", "", "15"},
	} {
		table := place(fight(t, tc.edition, sheet("Ann", tc.ann), sheet("Bo", tc.bo)), "Ann", "Bo")
		table.Do("walk Ann {feet: "+tc.farthest+"}").Emits("walked", "dragged: [Bo]").Cites("dnd5e.move")
		table.Refuses("no_movement", "walk Ann {feet: 1}", force)
	}
}

func TestStandingTakesHalfTheSpeed(t *testing.T) {
	table := fight(t, sheet("Ann", "speed: 25, conditions: [prone]"), sheet("Bo", "conditions: [prone]"), sheet("Cy", "speed: 0, conditions: [prone]"))
	table.Do("stand Ann")
	table.Refuses("not_prone", "stand Ann")
	table.Refuses("no_movement", "walk Ann {feet: 14}")
	table.Do("walk Ann {feet: 13}")
	place(table, "Ann", "Bo").Refuses("no_movement", "stand Bo")
	table.Refuses("no_movement", "stand Cy")
}
