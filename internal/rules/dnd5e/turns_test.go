package dnd5e_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var misses = total("Ann", "attack", 0)

func TestAnActionIsItsAttacksOrOneOtherThing(t *testing.T) {
	table := place(fight(t, sheet("Ann", "attacks_per_action: 2")), "Bo", "Ann")
	table.Do("strike Ann Bo", misses)
	table.HasAction("Ann", true).Refuses("no_action", "escape Ann")
	passed := table.Fork(t)
	passed.Do("pass Ann").Cites("dnd5e.cost")
	passed.HasAction("Ann", false).Refuses("no_action", "strike Ann Bo")

	table.Do("escape Ann", force, total("Ann", "check", 0))
	table.Do("shove Ann Bo")
	table.HasAction("Ann", false).Refuses("no_action", "pass Ann")
	table.Do("strike Ann Bo", force, misses)
	table.HasAction("Ann", false).Do("strike Ann Bo {using: bonus}", misses)
	table.Refuses("no_action", "grapple Ann Bo {using: bonus}")
	table.Do("next_round")
	table.Do("escape Ann")
	table.Refuses("no_action", "strike Ann Bo")
	table.Do("strike Ann Bo {using: bonus}", misses)
}

func TestTheReactionReturnsAsItsOwnersTurnStarts(t *testing.T) {
	const reacts = "strike Ann Bo {using: reaction}"
	table := fight(t)
	table.Do("start_turn Ann")
	table.Do(reacts, misses)
	table.Do("next_round")
	table.Refuses("no_action", reacts)
	table.Do("start_turn Ann")
	table.Do(reacts, misses)
}

func TestInitiativeHandsTheTurnOn(t *testing.T) {
	table := place(fight(t, byInitiative), "Cy", "Ann").HasTurn("Ann")
	for _, line := range []string{"strike Cy Ann", "strike Cy Ann {using: bonus}", "walk Cy {feet: 5}", "pass Cy", "end_turn Cy"} {
		table.Refuses("not_your_turn", line)
	}
	for _, line := range []string{"shove Cy Bo {using: reaction}", "release Cy", "declare Cy Ann", "roll Cy {expression: d6}", "pass Ann"} {
		table.Do(line)
	}
	table.HasTurn("Ann").Do("end_turn Ann").Cites("dnd5e.turn", "dnd5e.order")
	table.HasTurn("Bo").Do("end_turn Ann", force)
	table.HasTurn("Cy").Do("end_turn Cy")
	table.HasTurn("").Refuses("not_your_turn", "pass Cy")
	table.Do("next_round")
	table.HasTurn("Ann")
}

func TestTheOrderIsOpenUntilSomethingIsSpent(t *testing.T) {
	table := fight(t, byInitiative)
	table.Do("update_combatant Bo {patch: {initiative: 9}}")
	chosen := table.HasTurn("Bo").Fork(t)
	chosen.Do("start_turn Cy")
	chosen.Do("end_turn Cy")
	chosen.HasTurn("Bo")

	table.Do("walk Bo {feet: 5}")
	table.Do("update_combatant Cy {patch: {initiative: 20}}")
	table.HasTurn("Bo").Do("end_turn Bo")
	table.HasTurn("Cy")
}

func TestATurnThatCannotBeUsedEndsByItself(t *testing.T) {
	table := fight(t, byInitiative, sheet("Ann", "conditions: [stunned]"), monster(claw)).HasTurn("Bo")
	table.Do("pass Bo")
	patch(table, "Ann", "conditions: []")
	patch(table, "Cy", "dead: true")
	table.Do("hurt Bo {amount: 40, kind: untyped}")
	table.HasTurn("Mo").Do("remove_combatant Mo")
	table.HasTurn("")
}

func TestALatecomerHasATurnInTheRoundThatItJoins(t *testing.T) {
	table := fight(t, byInitiative)
	for _, who := range []string{"Ann", "Bo", "Cy"} {
		table.Do("end_turn " + who)
	}
	table.HasTurn("").Do("add_combatant {combatant: {id: Di, sheet: {hit_points: 9}}}").Cites("common.round")
	table.HasTurn("Di").HasAction("Di", true)
}

func TestTheTurnPassesToSomeoneWhoJoinedWhileTheLastOneWasEnding(t *testing.T) {
	table := burning(t, "holder_end", traits("Mo", "dice: manual"))
	table.Do("update_encounter {patch: {settings: {order: initiative}}}")
	for _, who := range []string{"Ann", "Bo", "Cy", "Mo"} {
		table.Do("end_turn " + who)
	}
	table.Do("add_combatant {combatant: {id: Di, sheet: {hit_points: 9}}}")
	table.HasTurn("Mo").AnswerRoll("Mo", "total: 1")
	ended := table.AnswerRoll("Mo", "total: 1").Is("done")
	table.HasTurn("Di")

	back, _, err := ended.TakeBack(&ended.Trace)
	if err != nil {
		t.Fatal(err)
	}
	table.Position = back
	table.HasTurn("Mo").Do("start_turn Di")
}

func TestTheTabletopMayStartTurns(t *testing.T) {
	table := fight(t, sheet("Cy", "dead: true")).HasTurn("")
	table.Refuses("not_your_turn", "end_turn Ann")
	table.Refuses("target_dead", "start_turn Cy")
	table.Do("start_turn Bo")
	table.Do("pass Ann")
	table.Do("start_turn Ann").Emits("turn_ended", "combatant: Bo")
	table.Refuses("once_per_round", "start_turn Bo")
	table.Do("start_turn Bo", force)
	table.HasTurn("Bo").Do("end_turn Bo")
	table.HasTurn("")
}

// burning starts a fight in which Mo holds Ann and then Bo, for 1d6 fire each.
func burning(t *testing.T, when string, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	arm := fmt.Sprintf("id: arm, hold: {limbs: 2, ongoing: {when: %s, damage: [{dice: 1d6, type: fire}]}}", when)
	table := fight(t, monster(arm), rulestest.All(parts...))
	table.Do(strike("arm", "Ann"))
	table.Do(strike("arm", "Bo"))
	return table
}

func TestOngoingDamageComesAtItsMomentOnceARound(t *testing.T) {
	lines := []string{"start_turn Ann", "start_turn Bo", "start_turn Mo", "end_turn Mo", "next_round", "next_round"}
	for when, want := range map[string]string{"held_start": "110002", "holder_start": "002002", "holder_end": "000202"} {
		table, got := burning(t, when), ""
		for _, line := range lines {
			got += fmt.Sprint(len(table.Do(line).Rolls))
		}
		if got != want {
			t.Errorf("with %s, %q make %s rolls, want %s", when, lines, got, want)
		}
	}
}

func TestWhatIsSentAheadServesOnlyTheFirstRoll(t *testing.T) {
	table := burning(t, "holder_start")
	table.Fork(t).ServerRolls(2).Do("next_round", faces("Mo", "ongoing", 5), modifier("Mo", "ongoing", 1)).Cites("dnd5e.ongoing").
		Emits("damaged", "combatant: Ann, amount: 6").Emits("damaged", "combatant: Bo, amount: 2")

	table.Do("update_combatant Mo {patch: {dice: manual}}")
	table.Do("next_round").Waits("Mo", "ongoing")
	table.AnswerRoll("Mo", "total: 3").Waits("Mo", "ongoing")
	table.AnswerRoll("Mo", "total: 4").Is("done")
	table.HasSheet("Ann", "damage_taken: 3").HasSheet("Bo", "damage_taken: 4")
}

func TestNextRoundShowsTheTurnThatItWaitsIn(t *testing.T) {
	table := burning(t, "held_start", traits("Mo", "dice: manual"))
	table.Do("next_round").Waits("Mo", "ongoing")
	table.HasTurn("Ann").AnswerRoll("Mo", "total: 3")
	table.HasTurn("Bo").AnswerRoll("Mo", "total: 4").Is("done")
	table.HasTurn("")
}

func TestDamageWithNoDiceIsNoRoll(t *testing.T) {
	const arm = "id: %s, hold: {ongoing: {when: holder_start, damage: [{dice: '%s', type: fire}]}}"
	table := fight(t, monster(fmt.Sprintf(arm, "left", "2"), fmt.Sprintf(arm, "right", "1d6")), traits("Mo", "dice: manual"))
	table.Do(strike("left", "Ann"))
	table.Do(strike("right", "Bo"))
	table.Do("next_round", faces("Mo", "ongoing", 5)).Is("done")
	table.Do("next_round").Waits("Mo", "ongoing")
	table.AnswerRoll("Mo", "faces: [1]").Is("done")
	table.Do("next_round", modifier("Mo", "ongoing", 3)).Says("a modifier of +3").Waits("Mo", "ongoing")
	table.AnswerRoll("Mo", "faces: [1]").Is("done")
	table.HasSheet("Ann", "damage_taken: 9").HasSheet("Bo", "damage_taken: 7")
}

func TestFallingAsATurnStartsEndsIt(t *testing.T) {
	table := burning(t, "held_start", sheet("Ann", "damage_taken: 39"))
	table.Do("update_encounter {patch: {settings: {order: initiative}}}").Emits("turn_ended", "combatant: Ann")
	table.HasTurn("Bo")
}
