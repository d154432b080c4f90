package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func hidden(who string) rulestest.Setup { return traits(who, "hidden: true") }

func plays(ids ...string) engine.Controls {
	return func(id string) bool { return slices.Contains(ids, id) }
}

func labels(table *rulestest.Table, sender engine.Controls, filter engine.ActionFilter) string {
	var all []string
	for action := range table.Referee.Actions(table.Position, sender, filter) {
		all = append(all, strings.TrimSpace(action.Command.Type+" "+action.Command.Target))
	}
	return strings.Join(all, ", ")
}

func TestACountMakesNumberedCombatants(t *testing.T) {
	table := brawl(t)
	table.Do("add_combatant {combatant: {id: thug, name: Thug, count: 3, sheet: {}}}").Says("Thug 3 joins")
	equal(t, "ids", fmt.Sprint(table.State.IDs()), "[ann bob cat thug-1 thug-2 thug-3]")
	table.Do("strike ann thug-2", total("ann", "damage", 4))
	table.HasSheet("thug-1", "wounds: 0").HasSheet("thug-2", "wounds: 4")

	contains(t, table.Rejects("/combatant/id", "add_combatant {combatant: {id: thug, count: 1, sheet: {}}}"), "thug-1")
	contains(t, table.Rejects("/combatant", "add_combatant {combatant: {id: rat, count: 95, sheet: {}}}"), "would make 101")
	table.Rejects("/combatant/count", "add_combatant {combatant: {id: "+strings.Repeat("x", 62)+", count: 10, sheet: {}}}")
}

func TestAttacksOnTheOwnTeamAreListedOnlyWhenAskedFor(t *testing.T) {
	table := brawl(t, traits("ann", "team: red"), traits("bob", "team: red"))
	equal(t, "listed", labels(table, nil, engine.ActionFilter{Actor: "ann", Kind: engine.PlayKind}), "grapple cat, strike cat, pass")
	equal(t, "at an ally", labels(table, nil, engine.ActionFilter{Actor: "ann", Target: "bob"}), "grapple bob, strike bob, declare bob")
	equal(t, "by type", labels(table, nil, engine.ActionFilter{Type: "pass"}), "pass, pass, pass")
	table.Do("strike ann bob").Is("hit")
	equal(t, "with no action", labels(table, nil, engine.ActionFilter{Actor: "ann"}), "roll")
	equal(t, "forced", labels(table, nil, engine.ActionFilter{Actor: "ann", Type: "strike", Forced: true}), "strike cat")
}

func TestNamesakesAreToldApartByTheirIDs(t *testing.T) {
	table := brawl(t, traits("bob", "name: Guard"), traits("cat", "name: guard"), traits("dan", "name: '  '"), traits("eve", "name: dan, hidden: true"))
	table.Do("pass bob").Says("Guard (bob) passes")
	table.Do("roll bob {expression: d6}").Says("Guard (bob) rolls")
	table.Do("pass dan").Says("dan passes")
	table.Do("remove_combatant cat").Says("guard (cat) leaves")
	table.Do("roll bob {expression: d6}").Says("Guard rolls")
}

func TestAnUpdateSaysWhatChanged(t *testing.T) {
	table := brawl(t, secret("bob"))
	table.Do("update_combatant ann {patch: {name: Ann, initiative: 3, sheet: {wounds: 2}, metadata: {a: 1}}}").
		Says("updates Ann: initiative from 0 to 3; new metadata; name from “ann” to “Ann”; wounds from 0 to 2.")
	table.Do("update_combatant ann {patch: {initiative: 3}}").Says("updates Ann, but nothing changes.")
	table.Do("update_combatant ann {patch: {name: '{Ann}', hidden: true}}").Says("name from “Ann” to “{Ann}”")
	table.Do("update_combatant ann {patch: {hidden: false}}").Says("updates {Ann}: hidden from true to false.")
	table.Do("update_encounter {patch: {options: {sides: 4}, settings: {order: initiative}}}").Says("sides from 6 to 4; order from “free” to “initiative”.")

	changed := table.Do("update_combatant bob {patch: {sheet: {might: 7}, defaults: {stance: brace}}}").Says("might from 1 to 7")
	equal(t, "what a spectator reads of a secret change", changed.SeenBy(), table.Do("update_combatant bob {patch: {}}").SeenBy())
	table.Do("update_combatant bob {patch: {secret: false, sheet: {might: 8}}}").Hides("might")
}

func TestWhatAHiddenCombatantDoesAloneReachesOnlyItsOwnSeat(t *testing.T) {
	table := brawl(t, hidden("cat"), manual("cat"), settings("declarations: true"))
	for _, line := range []string{
		"pass cat", "pass cat {force: true}", "hurt cat {amount: 10, kind: real}", "heal cat {amount: 10, kind: real}", "update_combatant cat {patch: {name: Cat}}",
		"roll cat {expression: d6}", "answer {prompt: p6-1}", "add_combatant {force: true, combatant: {id: rat, count: 2, hidden: true, sheet: {}}}", "remove_combatant cat",
	} {
		step := table.Do(line)
		equal(t, "what others get of "+line, step.SeenBy("ann"), "")
		equal(t, "its own seat gets "+line, step.SeenBy("cat", "rat-1", "rat-2") != "", true)
	}
	table.Do("declare ann bob")
}

func TestAHiddenCombatantIsAnUnknownID(t *testing.T) {
	with, without := brawl(t, hidden("dan"), traits("dan", "initiative: 9")), brawl(t)
	equal(t, "actions", labels(with, plays("ann"), engine.ActionFilter{}), labels(without, plays("ann"), engine.ActionFilter{}))
	for _, line := range []string{"strike ann dan", "strike ann zed", "escape ann dan", "pass ann {choices: {dan: {stance: stand}}}", "answer {prompt: p1-1}"} {
		req := engine.Request{Command: with.Command(line), Sender: plays("ann")}
		_, got := with.Referee.Prepare(with.Position, req)
		_, want := without.Referee.Prepare(without.Position, req)
		equal(t, line, got.Error(), want.Error())
	}
	with.Do("update_encounter {patch: {settings: {order: initiative}}}")
	_, err := with.Referee.Prepare(with.Position, engine.Request{Command: with.Command("pass ann"), Sender: plays("ann")})
	contains(t, err.Error(), "the turn of someone else")
}

func TestMeetingAnotherRevealsAHiddenCombatant(t *testing.T) {
	for _, line := range []string{"strike cat ann", "strike ann cat", "declare cat ann", "set_hold {holder: ann, held: cat}", "update_combatant cat {patch: {hidden: false}}"} {
		table := brawl(t, hidden("cat"))
		step := table.Do(line).Cites(engine.RuleHidden)
		contains(t, strings.Split(step.SeenBy(), "\n")[0], "cat appears.")
		equal(t, line, [2]bool{table.Combatant("cat").Hidden, table.Combatant("cat").Secret}, [2]bool{false, true})
	}
	table := brawl(t)
	hold(table, "ann", "bob")
	table.Rejects("/patch/hidden", "update_combatant bob {patch: {hidden: true}}")
}

func TestTheLogSaysWhenATotalWasEntered(t *testing.T) {
	brawl(t).Do("roll ann {expression: d6, dice: {ann: {free: {total: 40}}}}").Says("ann rolls 1d6: 40, as entered.")
}
