package engine_test

import (
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

func TestAWaitingCommandShowsWhatHasHappenedOnce(t *testing.T) {
	table := brawl(t, asks("ann")).ServerRolls(6, 1, 4)
	first := table.Do("grapple ann bob").Waits("ann", "wrench", "yes", "no").Emits("prompt_opened", "combatant: ann, kind: choice")
	table.HasHolds("ann holds bob with 5").HasAction("ann", false)
	table.Refuses(engine.PromptPending, "strike cat bob")

	second := table.Answer("ann", "yes").Is("held").Emits("prompt_closed", "answered: true, choice: yes").Rolled("ann", "damage", "total: 4, counter: 3")
	equal(t, "rolls before the wait", len(first.Rolls), 2)
	equal(t, "rolls after it", len(second.Rolls), 1)
	equal(t, "events after it", len(second.Events), 3)
	table.HasHolds("ann holds bob with 5").HasSheet("bob", "wounds: 4")
}

func TestWhoIsAsked(t *testing.T) {
	t.Run("not someone who has chosen ahead", func(t *testing.T) {
		brawl(t, asks("bob")).Do("grapple ann bob", choose("bob", "stance", "brace"), total("ann", "might", 0)).Is("missed").Rolled("bob", "might", "expression: 2d6")
	})
	t.Run("not someone with one option", func(t *testing.T) {
		brawl(t, asks("bob"), fighter("bob", "wounds: 10")).Do("grapple ann bob", wins("ann", "bob")).Is("held")
	})
	t.Run("not for a silent choice", func(t *testing.T) {
		brawl(t, asks("ann")).Do("strike ann bob", faces("ann", "damage", 1)).Is("hit")
	})
	t.Run("not for a lenient choice that was sent but is not on offer", func(t *testing.T) {
		brawl(t, asks("ann")).Do("grapple ann bob", wins("ann", "bob"), choose("ann", "wrench", "twice")).Is("held")
	})
	t.Run("not for dice when nobody may enter them", func(t *testing.T) {
		brawl(t, manual("ann"), settings("manual_dice: nobody")).Do("strike ann bob").Rolled("ann", "damage", "source: server")
	})
	t.Run("the game master, whatever the combatant's habit", func(t *testing.T) {
		table := brawl(t)
		hold(table, "ann", "bob")
		table.Do("escape bob").Waits("bob", "allow")
		equal(t, "game_master", table.Prompt("bob").GameMaster, true)
		table.Answer("bob", "no").Is("still_held").Says("The game master chooses: No.")
	})
}

func TestAnEmptyAnswerTakesTheDefaultOrTheServersDice(t *testing.T) {
	table := brawl(t, asks("bob"), manual("bob"))
	table.Do("grapple ann bob")
	table.Answer("bob", "").Emits("prompt_closed", "choice: stand").Waits("bob", "might")
	table.Answer("bob", "").Rolled("bob", "might", "expression: 1d6, source: server")
}

func TestTwoSidesRollAtOnce(t *testing.T) {
	table := brawl(t, manual("ann"), manual("bob"))
	table.Do("grapple ann bob").Waits("ann", "might").Waits("bob", "might")
	anns, bobs := table.Prompt("ann").ID, table.Prompt("bob").ID

	step := table.Answer("bob", "")
	equal(t, "rolls made before ann has hers in", len(step.Rolls), 0)
	equal(t, "ann's prompt", table.Prompt("ann").ID, anns)
	table.Refuses(engine.NoSuchPrompt, "answer {prompt: "+bobs+"}")

	table.ServerRolls(2).AnswerRoll("ann", "faces: [6]").Is("held").Rolled("ann", "might", "source: manual").Rolled("bob", "might", "source: server")
	table.Refuses(engine.NoSuchPrompt, "answer {prompt: "+anns+"}")

	table.Do("grapple cat ann")
	if id := table.Prompt("ann").ID; id == anns || id == bobs {
		t.Errorf("the id %s was used again", id)
	}
}

func TestAnAnswerThatDoesNotFitLeavesThePromptOpen(t *testing.T) {
	table := brawl(t, asks("bob"), manual("bob"))
	table.Do("grapple ann bob")
	contains(t, table.Rejects("/choice", answer(table, "bob", "choice: shield")), "stand or brace")
	table.Rejects("/roll", answer(table, "bob", "roll: {total: 3}"))
	table.Rejects("/roll", answer(table, "bob", "roll: {total: 3}, choice: stand"))
	table.Answer("bob", "brace")

	contains(t, table.Rejects("/roll/faces", answer(table, "bob", "roll: {faces: [3]}")), "bob rolls 2d6")
	contains(t, table.Rejects("/roll/faces", answer(table, "bob", "roll: {faces: [3, 7]}")), "1 to 6")
	contains(t, table.Rejects("/roll/total", answer(table, "bob", "roll: {total: 100}")), "0 to 99")
	contains(t, table.Rejects("/roll/successes", answer(table, "bob", "roll: {successes: 1}")), "faces or total")
	table.Rejects("/roll", answer(table, "bob", "roll: {}"))
	table.Rejects("/choice", answer(table, "bob", "choice: stand"))
	table.AnswerRoll("bob", "faces: [6, 6]").Is("missed")
}

func TestAnAnswerBringsInputsForWhatIsStillOpen(t *testing.T) {
	table := brawl(t, asks("ann"), asks("bob"))
	table.Do("grapple ann bob", total("ann", "might", 1))
	table.Answer("bob", "stand", faces("ann", "might", 4), faces("bob", "might", 4), modifier("ann", "might", 2), choose("ann", "wrench", "no")).Is("held")
	table.HasHolds("ann holds bob with 2")
}

func TestAnAnswerCannotGoRoundAnOpenPrompt(t *testing.T) {
	table := brawl(t, manual("ann"), manual("bob"))
	table.Do("grapple ann bob")
	table.Rejects("/dice/bob/might", answer(table, "ann", ""), total("bob", "might", 3))
	table.Rejects("/modifiers/ann/might", answer(table, "ann", ""), modifier("ann", "might", 3))
	table.Rejects("/dice/zed", answer(table, "ann", ""), total("zed", "might", 3))
}

func TestAMisfitIsRefusedUntilSomethingWouldBeGivenAway(t *testing.T) {
	tooMany := faces("ann", "damage", 1, 2)
	wrench := choose("ann", "wrench", "yes")

	t.Run("refused while every die is entered", func(t *testing.T) {
		table := brawl(t)
		table.Rejects("/dice/ann/damage/faces", "grapple ann bob", wins("ann", "bob"), wrench, tooMany)
		table.Rejects("/choices/bob/stance", "grapple ann bob", choose("bob", "stance", "shield"))
		table.HasHolds().HasAction("ann", true)
	})
	t.Run("refused before the server rolls for the other side", func(t *testing.T) {
		brawl(t).Rejects("/dice/bob/might/faces", "grapple ann bob", faces("bob", "might", 1, 2))
	})
	t.Run("ignored when never needed", func(t *testing.T) {
		brawl(t).Do("grapple ann bob", wins("ann", "bob"), tooMany).Is("held")
	})
	t.Run("asked again once the server has rolled", func(t *testing.T) {
		table := brawl(t).ServerRolls(6, 1)
		table.Do("grapple ann bob", wrench, tooMany).Waits("ann", "damage").Says("did not fit: ann rolls 1d6")
		table.AnswerRoll("ann", "faces: [2]").Is("held")
		table.HasHolds("ann holds bob with 5").HasSheet("bob", "wounds: 2")
	})
	t.Run("asked again once the command has waited", func(t *testing.T) {
		table := brawl(t, asks("bob"))
		table.Do("grapple ann bob", wins("ann", "bob"), wrench, tooMany)
		table.Answer("bob", "").Waits("ann", "damage").Says("did not fit")
	})
}

func TestEndKeepsWhatAWaitingCommandHasDone(t *testing.T) {
	table := brawl(t, asks("ann"))
	table.Do("grapple ann bob", wins("ann", "bob"))
	table.Do("end").Is(engine.Done).Emits("prompt_closed", "answered: false")
	table.HoldEnded("ann", "encounter_ended").HasAction("ann", false)
}

func TestAnUpgradeDuringAWait(t *testing.T) {
	upgrade := func(table *rulestest.Table, before func(p *engine.Play)) {
		grapple, upgraded := toy.Grapple, *toy.Ruleset
		grapple.Do = func(p *engine.Play, args engine.NoArgs) engine.Outcome {
			before(p)
			return toy.Grapple.Do(p, args)
		}
		upgraded.Moves = []engine.AnyMove{grapple}
		table.Referee.Ruleset = &upgraded
	}
	waiting := func(t *testing.T) *rulestest.Table {
		table := brawl(t, asks("ann"), fighter("bob", "shield: true"))
		table.Do("grapple ann bob", choose("bob", "stance", "shield"), faces("ann", "might", 6), faces("bob", "might", 1, 1))
		return table
	}
	for name, change := range map[string]func(p *engine.Play){
		"a new event":          func(p *engine.Play) { p.Explain("toy.grapple", p.Actor, func() string { return "A new step." }) },
		"other numbers":        func(p *engine.Play) { p.StartHold(p.Target, p.Actor, toy.Hold{}); p.Holds = nil },
		"other dice":           func(p *engine.Play) { toy.SheetOf(p.Actor).Might++ },
		"an option taken away": func(p *engine.Play) { toy.SheetOf(p.Target).Shield = false },
	} {
		t.Run(name+" stops the answer, but not the end", func(t *testing.T) {
			table := waiting(t)
			upgrade(table, change)
			table.Refuses(engine.RulesChanged, answer(table, "ann", ""))
			table.Do("end")
		})
	}
	t.Run("a command taken away stops the answer", func(t *testing.T) {
		table, upgraded := waiting(t), *toy.Ruleset
		upgraded.Moves = slices.Clone(toy.Ruleset.Moves[1:])
		table.Referee.Ruleset = &upgraded
		table.Refuses(engine.RulesChanged, answer(table, "ann", ""))
	})
	t.Run("other words do not", func(t *testing.T) {
		table := waiting(t)
		upgrade(table, func(p *engine.Play) { p.Actor.Name = "Ann the Bold" })
		table.Answer("ann", "").Is("held")
	})
}
