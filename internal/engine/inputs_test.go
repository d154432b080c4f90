package engine_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestWhatACommandCouldNeverUseIsRefused(t *testing.T) {
	table := brawl(t)
	contains(t, table.Rejects("/dice/ann/again", "grapple ann bob", total("ann", "again", 3)), "might (either side's)")
	table.Rejects("/dice/bob/damage", "grapple ann bob", total("bob", "damage", 3))
	table.Rejects("/dice/cat/might", "grapple ann bob", total("cat", "might", 3))
	table.Rejects("/modifiers/ann/might", "strike ann bob", modifier("ann", "might", 1))
	table.Rejects("/choices/ann/stance", "grapple ann bob", choose("ann", "stance", "brace"))
	contains(t, table.Rejects("/dice/ann/might", "pass ann", total("ann", "might", 3)), "pass has no rolls")

	undo := table.Command("undo", total("ann", "might", 3))
	contains(t, table.Referee.CheckOutside(table.State, undo).Error(), "undo has no rolls")
}

func TestWhatTheRuleStopsShortOfIsUnused(t *testing.T) {
	brawl(t).Do("grapple ann bob", wins("bob", "ann"), choose("ann", "wrench", engine.Yes), total("ann", "damage", 3)).Is("missed")
}

func TestAnAnswerTakesWhatItsCommandDoes(t *testing.T) {
	table := brawl(t, asks("bob"))
	table.Do("grapple ann bob").Waits("bob", "stance")
	table.Rejects("/dice/ann/again", answer(table, "bob", "choice: stand"), total("ann", "again", 3))
	table.Answer("bob", "stand", wins("ann", "bob")).Is("held")
}

func TestAnAnswerCannotChangeWhatIsSettled(t *testing.T) {
	table := brawl(t, asks("ann"))
	table.Do("grapple ann bob", wins("ann", "bob")).Waits("ann", "wrench")
	late := answer(table, "ann", "choice: no")
	table.Rejects("/dice/ann/might", late, total("ann", "might", 6))
	table.Rejects("/modifiers/ann/might", late, modifier("ann", "might", 1))
	contains(t, table.Rejects("/choices/bob/stance", late, choose("bob", "stance", "brace")), "already past stance")
	table.Answer("ann", "no", wins("ann", "bob"), choose("bob", "stance", "stand")).Is("held")
	table.HasHolds("ann holds bob with 3")
}
