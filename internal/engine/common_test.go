package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestARoundGivesAnActionToAllWhoStand(t *testing.T) {
	table := brawl(t, fighter("cat", "wounds: 10"))
	table.Do("pass ann").Is(engine.Done)
	table.Refuses(engine.NoAction, "pass ann")
	table.Do("add_combatant {combatant: {id: dan, sheet: {}}}")
	table.HasAction("dan", true)
	table.Do("next_round").Emits("round_started", "round: 2")
	table.HasAction("ann", true).HasAction("cat", false)
}

func TestAFailedActionIsStillSpent(t *testing.T) {
	table := brawl(t)
	table.Do("grapple ann bob", wins("bob", "ann")).Is("missed")
	table.HasAction("ann", false)
}

func TestInitiativeOrder(t *testing.T) {
	table := brawl(t, settings("order: initiative"), traits("bob", "initiative: 2.5"), traits("cat", "initiative: 2.5"))
	for _, who := range []string{"bob", "cat"} {
		table.HasTurn(who)
		equal(t, "rule", table.Refuses(engine.NotYourTurn, "pass ann").Rule, engine.RuleOrder)
		table.Do("roll ann {expression: d6}")
		table.Do("pass " + who)
	}
	table.Do("pass ann")
	table.HasTurn("")
	brawl(t).HasTurn("")
}

func TestAGrantedActionNeedsNoTurn(t *testing.T) {
	table := brawl(t, settings("order: initiative"))
	hold(table, "ann", "cat")
	table.Do("escape cat", choose("cat", "allow", "yes")).Is("escaped")
	table.Do("strike cat bob").Is("hit")
	table.Do("next_round")
	table.Refuses(engine.NotYourTurn, "strike cat bob")
}

func TestADeclarationOnlyWritesToTheLogByDefault(t *testing.T) {
	table := brawl(t)
	table.Do("pass cat")
	table.Do("declare ann bob").Cites(engine.RuleDeclare)
	table.Do("declare ann cat")
	table.Do("strike ann bob").Is("hit")
}

func TestDeclarationsBind(t *testing.T) {
	table := brawl(t, settings("declarations: true"))
	table.Refuses(engine.NotDeclared, "grapple ann bob")
	table.Do("declare ann bob")
	table.Refuses(engine.OncePerRound, "declare ann cat")
	table.Refuses(engine.NotDeclared, "grapple ann cat")
	table.Refuses(engine.NotDeclared, "strike ann bob")
	table.Do("strike cat bob", total("cat", "damage", 1))
	table.Refuses(engine.TooLate, "declare bob ann")
	table.Refuses(engine.TooLate, "declare ann cat")

	table.Do("declare ann cat", force)
	table.Refuses(engine.NotDeclared, "grapple ann bob")
	table.Do("grapple ann cat", wins("ann", "cat")).Is("held")

	table.Do("next_round")
	table.Refuses(engine.NotDeclared, "grapple ann bob")
	table.Do("declare ann bob")
	table.Do("remove_combatant bob")
	table.Do("strike ann cat").Is("hit")
}

func TestForceLiftsOnlyTheLimitsOfTheRound(t *testing.T) {
	table := brawl(t, settings("order: initiative, declarations: true"))
	table.Do("pass ann")
	table.Do("grapple ann bob", force, wins("ann", "bob")).Is("held").Cites(engine.RuleForce)
	table.Refuses(engine.NoAction, "pass ann")
	table.Refuses(engine.AlreadyHolding, "grapple ann bob", force)
	table.Refuses(engine.ActorHeld, "grapple bob cat", force)
}

func TestOneRole(t *testing.T) {
	table := brawl(t)
	hold(table, "ann", "bob")
	table.HasConditions("ann", "holding").HasConditions("bob", "held")
	table.Rejects("/target", "grapple cat cat")

	turnsAway := table.Fork(t)
	turnsAway.Do("grapple ann cat", wins("cat", "ann")).Is("missed").Cites(engine.RuleOneRole)
	turnsAway.HasHolds().HoldEnded("ann", "relinquished")

	table.Do("grapple cat ann", wins("cat", "ann")).Is("held")
	table.HasHolds("cat holds ann with 3").HoldEnded("ann", "interference")
}

func TestReleaseIsFree(t *testing.T) {
	table := brawl(t)
	table.Refuses(engine.NotHolding, "release ann")
	hold(table, "ann", "bob")
	table.Do("release ann").Cites(engine.RuleRelease)
	table.HasHolds().HoldEnded("ann", "released").HasAction("ann", true)
}

func TestWhatEndsHolds(t *testing.T) {
	for _, c := range []struct {
		command string
		reason  string
		left    []string
	}{
		{"separate bob", "interference", nil},
		{"separate ann", "interference", []string{"cat holds bob with 3"}},
		{"hurt ann {amount: 10, kind: real}", "holder_down", []string{"cat holds bob with 3"}},
		{"update_combatant ann {patch: {sheet: {wounds: 10}}}", "holder_down", []string{"cat holds bob with 3"}},
		{"hurt ann {amount: 20, kind: real}", "dead", []string{"cat holds bob with 3"}},
		{"hurt bob {amount: 20, kind: real}", "dead", nil},
		{"hurt bob {amount: 10, kind: real}", "", []string{"ann holds bob with 3", "cat holds bob with 3"}},
		{"remove_combatant bob", "removed", nil},
		{"remove_combatant ann", "removed", []string{"cat holds bob with 3"}},
		{"end", "encounter_ended", nil},
	} {
		t.Run(c.command, func(t *testing.T) {
			table := brawl(t)
			table.Refuses(engine.NotHeld, "separate bob")
			hold(table, "ann", "bob")
			hold(table, "cat", "bob")
			table.Do(c.command)
			table.HasHolds(c.left...).HoldEnded("ann", c.reason)
		})
	}
}

func TestHealingReturnsTheActionNextRound(t *testing.T) {
	table := brawl(t)
	table.Do("hurt bob {amount: 20, kind: real}").Says("bob is now on the floor and dead.")
	table.Refuses(engine.ActorDown, "roll bob {expression: d6}")
	table.Refuses(engine.TargetDead, "declare ann bob")
	table.Do("update_combatant bob {patch: {sheet: {wounds: 0}}}").Emits("conditions_changed", "gained: [], lost: [down, dead]")
	table.Refuses(engine.NoAction, "pass bob")
	table.Do("next_round")
	table.Do("pass bob")
}

func TestSetHold(t *testing.T) {
	table := brawl(t, fighter("dan", "wounds: 20"))
	table.Do("set_hold {holder: ann, held: bob}").Emits("hold_taken", "grapple: 1, control: 1")
	table.Do("set_hold {holder: ann, held: bob, control: 7}").Emits("hold_changed", "grapple: 1, control: 7")
	table.HasHolds("ann holds bob with 7").HasAction("ann", true).HasAction("bob", true)
	table.Refuses(engine.ActorHeld, "set_hold {holder: bob, held: cat}")
	table.Refuses(engine.ActorDown, "set_hold {holder: dan, held: cat}")
	table.Refuses(engine.TargetDead, "set_hold {holder: cat, held: dan}")
	hold(table, "ann", "cat")
	table.HasHolds("ann holds cat with 3").HoldEnded("ann", "relinquished")
}

func TestAFreeRoll(t *testing.T) {
	table := brawl(t).ServerRolls(2, 5)
	table.Do("roll ann {expression: 2d6+1, label: luck}", modifier("ann", "free", -3)).
		Says("ann rolls 2d6-2 for luck: 2 + 5 + 1 (dice bonus) - 3 (modifier) = 5.").
		Rolled("ann", "free", "total: 5, source: server, label: luck, counter: 1")
	table.Do("roll ann {expression: 2d6+1}", total("ann", "free", 9)).Rolled("ann", "free", "total: 9, source: manual, dice: [], counter: null")
	table.HasAction("ann", true)
}

func TestACommandThatSaysNothingStillHasAnEvent(t *testing.T) {
	brawl(t).Do("hurt bob {amount: 0, kind: real}").Emits("command_resolved", "command: hurt")
}

func TestSeveralHoldersMustBeToldApart(t *testing.T) {
	table := brawl(t, fighter("dan"))
	table.Refuses(engine.NotHeld, "escape bob")
	hold(table, "ann", "bob")
	hold(table, "cat", "bob")
	contains(t, table.Rejects("/from", "escape bob"), "ann or cat")
	table.Refuses(engine.NotHeld, "escape bob dan")
	table.Do("escape bob cat", choose("bob", "allow", "yes"))
	table.HasHolds("ann holds bob with 3")
}

func TestMistakesSayWhatWouldFit(t *testing.T) {
	for _, c := range []struct {
		line          string
		input         rulestest.Input
		pointer, hint string
	}{
		{"squeeze ann", force, "/type", "grapple, strike, escape"},
		{"grapple ann zed", force, "/target", "ann, bob or cat"},
		{"strike ann bob {ranged: true}", force, "/ranged", "leave it out"},
		{"roll ann {expression: six}", force, "/expression", "2d10+3"},
		{"hurt bob {amount: 1, kind: subdual}", force, "/kind", "real"},
		{"set_hold {holder: ann, held: ann}", force, "/held", "other than ann"},
		{"set_hold {holder: zed, held: ann}", force, "/holder", "ann, bob or cat"},
		{"set_hold {holder: ann, held: zed}", force, "/held", "ann, bob or cat"},
		{"set_hold {holder: ann, held: bob, immobilized: true}", force, "/immobilized", "leave it out"},
		{"add_combatant {combatant: {id: ann, sheet: {}}}", force, "/combatant/id", "different"},
		{"pass ann", total("z/d", "might", 1), "/dice/z~1d", "ann, bob or cat"},
		{"grapple ann bob", total("ann", "mite", 1), "/dice/ann/mite", "damage (the actor's) or might (either side's)"},
		{"grapple ann bob", modifier("ann", "mite", 1), "/modifiers/ann/mite", "damage (the actor's) or might"},
		{"grapple ann bob", choose("bob", "stanse", "stand"), "/choices/bob/stanse", "stance (the target's) or wrench"},
		{"grapple ann bob", choose("bob", "stance", "sit"), "/choices/bob/stance", "stand, brace or shield"},
		{"grapple ann bob {dice: {ann: {might: {total: 1, faces: [1]}}}}", force, "/dice/ann/might", "one of"},
	} {
		t.Run(c.pointer, func(t *testing.T) { contains(t, brawl(t).Rejects(c.pointer, c.line, c.input), c.hint) })
	}
}

// Each step mends the reason that won, to uncover the next.
func TestRefusalPrecedence(t *testing.T) {
	table := brawl(t, settings("order: initiative, declarations: true"), traits("cat", "initiative: 9"), manual("cat"), fighter("dan"))
	hold(table, "dan", "ann")
	table.Do("hurt ann {amount: 10, kind: real}")
	table.Do("hurt bob {amount: 20, kind: real}")
	table.Do("roll cat {expression: d6}")
	misfit := faces("ann", "might", 1, 1, 1)

	ended := table.Fork(t)
	ended.Do("end")
	ended.Rejects("/target", "grapple ann zed")
	for _, line := range []string{"grapple ann bob", "release cat", "answer {prompt: p1-1}", "end"} {
		ended.Refuses(engine.EncounterEnded, line)
	}

	for _, step := range []struct {
		code fault.Code
		mend string
	}{
		{engine.PromptPending, answer(table, "cat", "")},
		{engine.ActorDown, "update_combatant ann {patch: {sheet: {wounds: 0}}}"},
		{engine.TargetDead, "update_combatant bob {patch: {sheet: {wounds: 0}}}"},
		{engine.ActorHeld, "release dan"},
		{engine.NoAction, "next_round"},
		{engine.NotYourTurn, "update_encounter {patch: {settings: {order: free}}}"},
		{engine.NotDeclared, "declare ann bob"},
	} {
		table.Refuses(step.code, "grapple ann bob", misfit)
		table.Do(step.mend)
	}
	table.Rejects("/dice/ann/might/faces", "grapple ann bob", misfit)
}

func TestAnUnorderedRefusalComesBetweenTheCommonOnes(t *testing.T) {
	table := brawl(t, fighter("cat", "wounds: 10"))
	table.Do("pass ann")
	table.Refuses(engine.NoWeapon, "strike ann bob {with: weapon}")
	table.Refuses(engine.ActorDown, "strike cat bob {with: weapon}")
}

func TestActionsAreWhatWouldBeAccepted(t *testing.T) {
	table := brawl(t, fighter("dan", "wounds: 20"), manual("ann"))
	hold(table, "ann", "bob")
	hold(table, "cat", "bob")
	listed := func(actor string) string {
		var lines []string
		for offered := range table.Referee.Actions(table.Position, nil, engine.ActionFilter{Actor: actor}) {
			cmd := offered.Command
			if cmd.Actor != actor || offered.Kind == engine.AnswerKind {
				continue
			}
			lines = append(lines, strings.TrimSpace(cmd.Type+" "+cmd.Target+cmd.From))
		}
		slices.Sort(lines)
		return strings.Join(lines, ", ")
	}
	equal(t, "the held", listed("bob"), "escape ann, escape cat, pass, roll, strike ann, strike cat")
	equal(t, "the dead", listed("dan"), "")
	equal(t, "the game master", listed(""), "end, next_round, separate ann, separate bob, separate bobann, separate bobcat, separate cat")

	table.Do("strike ann bob")
	equal(t, "the held, during a wait", listed("bob"), "roll")
	equal(t, "the game master, during a wait", listed(""), "end")
}

func contains(t *testing.T, text, words string) {
	t.Helper()
	if !strings.Contains(text, words) {
		t.Errorf("%q does not say %q", text, words)
	}
}
