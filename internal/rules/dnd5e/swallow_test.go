package dnd5e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// eaten starts a fight with Ann and Bo inside Mo.
func eaten(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	table := fight(t, monster(claw, gulp), sheet("Ann", "attacks_per_action: 3"), rulestest.All(parts...))
	for _, who := range []string{"Ann", "Bo"} {
		table.Do(strike("claw", who))
		table.Do(strike("gulp", who)).Is("swallowed").Cites("dnd5e.swallow")
	}
	return table
}

func TestSwallowingEndsEveryOtherHold(t *testing.T) {
	table := place(place(fight(t, monster(claw, gulp)), "Bo", "Ann"), "Ann", "Cy")
	table.Refuses("not_holding", strike("gulp", "Ann"))
	table.Do(strike("claw", "Ann"))
	table.Do(strike("gulp", "Ann"))
	table.HasHolds("Mo holds Ann swallowed").HasHold("Mo", "Ann", "attack: gulp, swallowed: true, escape_dc: null").
		HoldEnded("Mo", "swallowed").HoldEnded("Bo", "interference").HoldEnded("Ann", "interference").
		HasConditions("Ann", "held", "swallowed", "blinded", "restrained")
}

func TestAFullStomachTakesNoMoreAndUsesNoLimb(t *testing.T) {
	table := eaten(t)
	table.Do(strike("claw", "Cy")).Is("held")
	table.Do(strike("gulp", "Cy")).Is("hit")
	table.Do("walk Mo {feet: 15}").Emits("walked", "dragged: [Ann, Bo, Cy]")
}

func TestASwallowWithASaveNeedsNoGrapple(t *testing.T) {
	const bite = "id: bite, to_hit: 9, hold: {}, swallow: {max_size: medium, save: {ability: dexterity, dc: 12}}"
	table, hits := fight(t, monster(bite), sheet("Cy", "size: large")), total("Mo", "attack", 15)
	table.Fork(t).Do(strike("bite", "Ann"), hits, total("Ann", "save", 12)).Is("held")
	table.Fork(t).Do(strike("bite", "Cy"), hits, total("Cy", "save", 1)).Is("held")
	table.Do(strike("bite", "Ann"), hits, total("Ann", "save", 11)).Is("swallowed")
}

func TestTheSwallowedCanOnlyStrikeTheSwallower(t *testing.T) {
	table := eaten(t, sheet("Ann", "features: [grappler], attacks: [{id: hook, hold: {}}]"))
	for _, line := range []string{
		"grapple Ann Mo", "shove Ann Mo", "declare Ann Mo", "escape Ann", "strike Ann Bo", "strike Ann Cy",
		"strike Mo Ann", "grapple Cy Ann", "declare Cy Ann", "set_hold {holder: Mo, held: Ann}", "set_hold {holder: Ann, held: Cy}",
	} {
		table.Refuses("out_of_reach", line)
	}
	table.Refuses("no_movement", "walk Ann {feet: 1}")
	table.Do("strike Ann Mo {attack: hook}").Is("hit")
	table.Do("strike Ann Mo", total("Ann", "attack", 10)).Is("hit")
}

func TestEnoughDamageInOneTurnBringsEveryoneUp(t *testing.T) {
	table := eaten(t, sheet("Mo", "temporary_hit_points: 20"), sheet("Bo", "condition_immunities: [prone]"))
	punch := func(who string) { table.Do("strike "+who+" Mo", total(who, "attack", 10)) }
	punch("Ann")
	punch("Bo")
	rollsNothing(t, table.Do("next_round"))
	punch("Ann")
	rollsNothing(t, table.Fork(t).Do("next_round"))
	punch("Ann")
	kept := table.Fork(t)
	kept.Do("next_round", total("Mo", "regurgitate", 14))
	rollsNothing(t, kept.HasHolds("Mo holds Ann swallowed", "Mo holds Bo swallowed").Do("next_round"))
	table.Do("next_round", total("Mo", "regurgitate", 13))
	table.HasHolds().HoldEnded("Mo", "regurgitated").HasConditions("Ann", "prone").HasConditions("Bo")
}

func TestTheWaysOutOfAStomach(t *testing.T) {
	for _, line := range []string{"release Mo Ann", "separate Ann", "separate Mo", "hurt Mo {amount: 100, kind: untyped}"} {
		table := eaten(t)
		table.Do(line)
		table.HasConditions("Ann", "prone")
	}
	for _, line := range []string{"remove_combatant Mo", "end"} {
		table := eaten(t)
		table.Do(line)
		table.HasConditions("Ann")
	}
	table := eaten(t)
	table.Do("hurt Mo {amount: 50, kind: untyped}")
	table.Do("shove Cy Mo {effect: push}").Is("shoved")
	table.HasHolds("Mo holds Ann swallowed", "Mo holds Bo swallowed")
}
