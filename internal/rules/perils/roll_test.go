package perils_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var twoLineTable = options(`combat_table: [
	{line: 3, deadly: 4, severe: 15, hit: 50, shield: 60},
	{line: 2, deadly: 0, severe: 0, hit: 10, shield: 100}]`)

func TestAnHTHRollTakesOffOwnSkillAndAddsTheOpponents(t *testing.T) {
	table := fight(t, twoLineTable, sheet("Ann", "ocv: 9, hth: 5"), sheet("Bo", "hth: 2"))
	for total, result := range map[int]string{
		4: "deadly", 5: "severe", 15: "severe", 16: "hit", 50: "hit", 51: "shield", 60: "shield", 61: "miss",
	} {
		table.Fork(t).Do("grapple Ann Bo", faces("Ann", "attack", total+5-2)).
			Rolled("Ann", "attack", fmt.Sprintf("line: 3, total: %d, result: %s", total, result))
	}
}

func TestAModifierIsAddedToTheRollThatItNames(t *testing.T) {
	table := fight(t)
	table.ServerRolls(60, 3).Do("grapple Ann Bo", modifier("Ann", "attack", -20), modifier("Ann", "damage", 2)).
		Rolled("Ann", "attack", "total: 40, result: hit, terms: [{label: modifier, value: -20}]")
	table.HasHolds("Ann holds Bo with 5")
}

func TestALinePast20CountsAs20UnlessItHasARow(t *testing.T) {
	table := fight(t, withTable(tableRow{20, 0, 50, 50, 50}, tableRow{25, 50, 50, 50, 50}), onLine(25), sheet("Cy", "dcv: 0"))
	table.Fork(t).Do("grapple Ann Bo", faces("Ann", "attack", 15)).Rolled("Ann", "attack", "result: deadly")
	table.Do("grapple Ann Cy", faces("Ann", "attack", 15)).Says("no line +31, so line +20").Rolled("Ann", "attack", "result: severe")
}

func TestAnAdjustedRollStaysWithin1To100(t *testing.T) {
	table := fight(t, twoLineTable, sheet("Ann", "ocv: 8, hth: 9"), sheet("Bo", "ocv: 8"))
	table.Fork(t).Do("grapple Ann Bo", faces("Ann", "attack", 2)).Cites("perils.table-ends").Rolled("Ann", "attack", "total: 1, result: hit")
	table.Do("grapple Bo Ann", faces("Bo", "attack", 99)).Cites("perils.table-ends").Rolled("Bo", "attack", "total: 100, result: shield")
}

func TestASheetsDiceOverrideTheEncountersKeyByKey(t *testing.T) {
	table := fight(t, options("damage: {hit: 1d4, severe: 1d8+1, deadly: 2d10}"), sheet("Ann", "damage_bonus: 2, damage: {hit: 3d6}"))
	for result, expression := range map[string]string{"shield": "3d6+2", "hit": "3d6+2", "severe": "1d8+3", "deadly": "2d10+2"} {
		table.Fork(t).Do("strike Ann Bo", scores("Ann", result)).Rolled("Ann", "damage", "expression: "+expression)
	}
}

func TestADamageRollIsNeverBelow0(t *testing.T) {
	fight(t, sheet("Ann", "damage_bonus: -5")).ServerRolls(20, 2).
		Do("grapple Ann Bo").Is("no_control").Rolled("Ann", "damage", "total: 0")
}

func TestAPromptSaysWhereToReadAPrintedTable(t *testing.T) {
	table := fight(t, sheet("Ann", "ocv: 9, hth: 4, damage_bonus: 3"), rulestest.Traits("Ann", "dice: manual"))
	table.Do("grapple Ann Bo").Waits("Ann", "attack")
	mustHave(t, table.Prompt("Ann").Text, "line +3", "- 4 (HTH)")
	table.AnswerRoll("Ann", "result: severe").Waits("Ann", "damage")
	mustHave(t, table.Prompt("Ann").Text, "1d10+3")
	table.AnswerRoll("Ann", "total: 999").Is("held")
	table.HasHolds("Ann holds Bo with 999")
}

func TestEntriesThatDoNotFitAreRejected(t *testing.T) {
	table := fight(t)
	table.Rejects("/dice/Ann/attack/faces", "grapple Ann Bo", faces("Ann", "attack", 4, 2))
	table.Rejects("/dice/Ann/attack/total", "grapple Ann Bo", rulestest.Total("Ann", "attack", 42))
	table.Rejects("/dice/Ann/attack/result", "grapple Ann Bo", scores("Ann", "critical"))
	table.Rejects("/dice/Ann/damage/faces", "grapple Ann Bo", scores("Ann", "hit"), faces("Ann", "damage", 7))
	table.Rejects("/dice/Ann/damage/total", "grapple Ann Bo", blow("Ann", "hit", -1))
	table.Rejects("/dice/Ann/damage/total", "grapple Ann Bo", blow("Ann", "hit", 1000))
}
