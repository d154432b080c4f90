package vampire_test

import (
	"encoding/json"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func TestADefaultHealthFollowsAPatchAndAChosenOneStays(t *testing.T) {
	table := rt.New(t, vampire.Ruleset, rt.Fighter("usual", "pool: 6"), rt.Fighter("chosen", "pool: 6, health: 9"))
	for _, step := range []struct{ patch, health string }{
		{"stamina: 5", "8"}, {"fortitude: 3, powers: [resilience]", "11"}, {"fortitude: 2", "10"}, {"powers: null", "8"},
	} {
		table.Do("update_combatant usual {patch: {sheet: {" + step.patch + "}}}")
		table.Do("update_combatant chosen {patch: {sheet: {" + step.patch + "}}}")
		table.HasSheet("usual", "health: "+step.health).HasSheet("chosen", "health: 9")
	}
	table.Do("update_combatant usual {patch: {sheet: {stamina: 2, health: 8}}}")
	table.HasSheet("usual", "health: 8")
}

func TestAPatchedPoolMustFillSomething(t *testing.T) {
	table := rt.New(t, vampire.Ruleset, rt.Fighter("thug", "pool: 4"))
	table.Rejects("/patch/sheet/pool", "update_combatant thug {patch: {sheet: {pool: 8}}}")
	table.Do("update_combatant thug {patch: {sheet: {pool: 8, strength: null}}}")
	table.HasSheet("thug", "strength: 4, dexterity: 2")
}

func TestAPlayerMayPatchWhatItIsAsked(t *testing.T) {
	for patch, want := range map[string]bool{
		`{"sheet": {"ask": ["surge"]}, "choices": "ask"}`: true,
		`{"sheet": {"ask": [], "hunger": 0}}`:             false,
		`{"sheet": {"ask": []}, "secret": true}`:          false,
		`{"sheet": null}`:                                 false,
	} {
		if _, may := vampire.Ruleset.OpenToPlayers(engine.Settings{}, json.RawMessage(patch)); may != want {
			t.Errorf("%s is open to a player: %t", patch, may)
		}
	}
}

func TestEnteredSuccessesAreAtMostWhatThePoolCouldShow(t *testing.T) {
	table := rt.New(t, vampire.Ruleset, rt.Fighter("ana", "pool: 4"), rt.Traits("ana", "dice: manual"))
	for pool, most := range map[string]int{"1": 1, "2": 4, "5": 9, "6": 12} {
		table.Rejects("/dice/ana/pool/successes", "check ana {pool: "+pool+"}", rt.Successes("ana", "pool", most+1))
		table.Do("check ana {pool: "+pool+"}", rt.Successes("ana", "pool", most)).Is("passed")
	}
	table.Do("check ana {pool: 1}", rt.Modifier("ana", "pool", 1)).Waits("ana", "pool")
	table.Rejects("/roll/successes", "answer {prompt: "+table.Prompt("ana").ID+", roll: {successes: 5}}")
	table.AnswerRoll("ana", "successes: 4").Is("passed")
}

func TestSuccessesThatAWaitingCommandHasTakenStand(t *testing.T) {
	table := rt.New(t, vampire.Ruleset, rt.Fighter("ana", "pool: 4"), rt.Fighter("bo", "pool: 4"), rt.Traits("bo", "choices: auto, dice: manual"))
	table.Do("grapple ana bo", rt.Successes("ana", "pool", 1)).Waits("bo", "pool")
	table.Waiting[0].Ledger.Thrown["ana"]["pool"].Entry.Number = 40
	table.AnswerRoll("bo", "successes: 8").Is("held")
}
