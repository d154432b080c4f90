package engine_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// crowd adds dan and eve to a brawl, and has ann's grapple wait for bob's stance.
func crowd(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	table := brawl(t, asks("bob"), asks("dan"), traits("eve", "choices: auto"), rulestest.All(parts...))
	hold(table, "eve", "bob")
	table.Do("grapple ann bob").Waits("bob", "stance")
	return table
}

func TestAWaitingCommandClaimsItsCastAndWhoeverHoldsThem(t *testing.T) {
	table := crowd(t)
	for _, line := range []string{
		"strike cat ann", "pass bob", "release eve", "hurt eve {amount: 1, kind: real}", "set_hold {holder: cat, held: eve}", "remove_combatant ann",
		"update_combatant bob {patch: {name: Bob}}", "next_round", "update_encounter {patch: {options: {sides: 4}}}", "update_encounter {patch: {settings: {sheets: anyone}}}",
	} {
		table.Refuses(engine.PromptPending, line)
	}
	for _, line := range []string{
		"strike cat dan", "roll bob {expression: d6}", "add_combatant {combatant: {id: fay, sheet: {}}}", "pass fay",
		"update_encounter {patch: {name: Inn, metadata: {a: 1}}}", "update_combatant bob {patch: {choices: auto}}",
	} {
		table.Do(line)
	}
	table.Answer("bob", "stand", wins("ann", "bob")).Is("held")
	table.HasAction("cat", false).HasAction("fay", false)
	equal(t, "name", table.State.Name, "Inn")
	equal(t, "choices", table.Combatant("bob").Choices, engine.AutoChoices)
}

func TestInInitiativeOrderAnActionClaimsEveryone(t *testing.T) {
	table := crowd(t, settings("order: initiative"))
	table.Do("add_combatant {combatant: {id: fay, sheet: {}}}")
	table.Refuses(engine.PromptPending, "hurt cat {amount: 1, kind: real}")
	table.Refuses(engine.PromptPending, "hurt fay {amount: 1, kind: real}")
	table.Answer("bob", "stand")
	table.Do("hurt fay {amount: 1, kind: real}")
}

func TestHoldIDsNeverRepeatAcrossWaitingCommands(t *testing.T) {
	table := brawl(t, asks("ann"), asks("cat"), traits("dan", "choices: auto"))
	first := table.Do("grapple ann bob", wins("ann", "bob")).Waits("ann", "wrench")
	table.Do("grapple cat dan", wins("cat", "dan")).Waits("cat", "wrench")
	equal(t, "the first prompt", table.Prompts()[0].Combatant, "cat")
	table.Answer("cat", "no")
	table.Answer("ann", "no")
	table.HasHold("ann", "bob", "id: 1").HasHold("cat", "dan", "id: 2")

	back, _, err := table.TakeBack(&first.Trace)
	equal(t, "error", err, nil)
	table.Position = back
	table.HasHolds("cat holds dan with 3").HasAction("ann", true)
	table.Do("grapple ann bob", wins("ann", "bob"))
	table.HasHold("ann", "bob", "id: 3")
}

func TestUndoKeepsAPatchOfPreferencesThatCameDuringTheWait(t *testing.T) {
	table := crowd(t)
	table.Do("update_combatant bob {patch: {defaults: {stance: brace}}}")
	equal(t, "the default already asked with", table.Prompt("bob").Default, "stand")
	back, closed, err := table.TakeBack(&table.Waiting[0].Trace)
	equal(t, "error", err, nil)
	equal(t, "prompts closed", len(closed), 1)
	equal(t, "the default", back.State.Combatant("bob").Defaults["stance"], "brace")
}

func TestEndClosesEveryWaitingCommand(t *testing.T) {
	table := crowd(t)
	table.Do("grapple cat dan")
	table.Do("end").Emits("prompt_closed", "combatant: bob").Emits("prompt_closed", "combatant: dan")
	equal(t, "waiting", len(table.Waiting), 0)
}

func TestWaitingRollsAreBounded(t *testing.T) {
	table := brawl(t, manual("ann"))
	for range 5 {
		table.Do("roll ann {expression: d6}").Waits("ann", "free")
	}
	table.Refuses(engine.PromptPending, "roll ann {expression: d6}")
}

func TestACombatantsDefaultsStandInWhereTheyAreOnOffer(t *testing.T) {
	table := brawl(t, traits("bob", "defaults: {stance: brace}"), traits("cat", "defaults: {stance: shield}, choices: ask"), traits("dan", "defaults: {stance: brace}"))
	table.HasOdds("held: 5/54, missed: 49/54", "grapple ann bob")
	table.Fork(t).Do("grapple ann bob").Rolled("bob", "might", "expression: 2d6")
	table.Fork(t).Do("grapple ann bob", choose("bob", "stance", "stand")).Rolled("bob", "might", "expression: 1d6")
	equal(t, "a default that is not on offer", table.Fork(t).Do("grapple ann cat").Prompts()[0].Default, "stand")
	table.Do("grapple ann dan")
	table.Answer("dan", "").Rolled("dan", "might", "expression: 2d6")

	contains(t, table.Rejects("/patch/defaults/allow", "update_combatant bob {patch: {defaults: {allow: 'no'}}}"), "stance, wrench or again")
	contains(t, table.Rejects("/patch/defaults/stance", "update_combatant bob {patch: {defaults: {stance: run}}}"), "stand, brace or shield")
}
