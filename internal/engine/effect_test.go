package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestAnEffectIsNamedInEachRollUntilItRunsOut(t *testing.T) {
	table := brawl(t)
	table.Do("apply_effect ann {effect: {id: luck, name: Luck, modifiers: {damage: 1d4+1}, rounds: 2}}").
		Says("ann comes under Luck, for 2 rounds.").Cites(engine.RuleEffect)
	for range 2 {
		table.Do("strike ann bob", faces("ann", "damage", 1, 2)).Says("1 + 2 (Luck) + 1 (Luck) = 4").Rolled("ann", "damage", "expression: 1d6+1d4+1, total: 4")
		table.Do("next_round")
	}
	table.HasEffects("ann").Do("strike ann bob", faces("ann", "damage", 1)).Rolled("ann", "damage", "terms: [], total: 1")
}

func TestSheetsLieOldestFirstOverWhatAPatchAndAWoundChange(t *testing.T) {
	table := brawl(t)
	table.Do("apply_effect ann {effect: {id: bear, sheet: {might: 3, shield: true}}}")
	table.Do("apply_effect ann {effect: {id: weak, sheet: {might: null}}}")
	table.Do("update_combatant ann {patch: {sheet: {might: 2}}}")
	table.Do("hurt ann {amount: 4, kind: real}")
	table.HasCurrent("ann", "might: 1, shield: true, wounds: 4").HasSheet("ann", "might: 2, shield: false, wounds: 4")

	table.Do("apply_effect ann {effect: {id: bear, sheet: {might: 4}}}")
	table.HasEffects("ann", "weak", "bear").HasCurrent("ann", "might: 4, shield: false")
	table.Do("end_effect ann {effect_id: bear}").Emits("effect_ended", "effect_id: bear, reason: dismissed")
	table.Do("end").Emits("effect_ended", "effect_id: weak, reason: encounter_ended")
	table.HasCurrent("ann", "might: 2, wounds: 4")
}

func TestAPresetCountsOnceAndWhatIsSentOverrulesIt(t *testing.T) {
	table := brawl(t)
	table.Do("apply_effect ann {effect: {preset: fury}}")
	table.Fork(t).Do("strike ann bob", faces("ann", "damage", 3), modifier("ann", "damage", 1)).Says("3 + 2 (Fury) + 1 (modifier) = 6")
	table.Do("apply_effect ann {effect: {preset: fury, id: again, name: Wrath, amount: 0, modifiers: {might: 1}}}")
	table.Fork(t).Do("strike ann bob", faces("ann", "damage", 3)).Rolled("ann", "damage", "total: 3")
	table.Do("grapple ann bob", faces("ann", "might", 3)).Says("3 + 1 (Wrath) = 4")
}

func TestAnEffectEndsWithItsSourceOrItsHold(t *testing.T) {
	for command, reason := range map[string]string{
		"hurt bob {amount: 10, kind: real}":                   "source_lost",
		"update_combatant bob {patch: {sheet: {wounds: 10}}}": "source_lost",
		"remove_combatant bob":                                "source_lost",
		"release cat":                                         "hold_ended",
	} {
		table := brawl(t)
		hold(table, "cat", "ann")
		table.Do("apply_effect ann {effect: {id: hex, source: bob, held_by: cat}}")
		table.Do("hurt bob {amount: 0, kind: real}")
		table.Do(command).Emits("effect_ended", "combatant: ann, reason: "+reason)
		table.HasEffects("ann")
	}
}

func TestAnEffectThatCannotBeIsRefused(t *testing.T) {
	table := brawl(t, fighter("cat", "wounds: 10"))
	for effect, pointer := range map[string]string{
		"{name: Luck}":                            "/id",
		"{preset: joy}":                           "/preset",
		"{id: x, amount: 2}":                      "/amount",
		"{id: x, modifiers: {mite: 1}}":           "/modifiers/mite",
		"{id: x, modifiers: {again: 1d4}}":        "/modifiers/again",
		"{id: x, modifiers: {might: lots}}":       "/modifiers/might",
		"{id: x, modifiers: {might: 1d4+101}}":    "/modifiers/might",
		"{id: x, modifiers: {might: 21d4}}":       "/modifiers/might",
		"{id: x, sheet: {wounds: 0}}":             "/sheet/wounds",
		"{id: x, sheet: {mite: 2}}":               "/sheet/mite",
		"{id: x, source: dan}":                    "/source",
		"{id: x, until: {when: turn_end}}":        "/until",
		"{id: x, save: {ability: might, dc: 10}}": "/save",
		"{id: x, escape: {dc: 10}}":               "/escape",
	} {
		table.Rejects("/effect"+pointer, "apply_effect ann {effect: "+effect+"}")
	}
	table.Refuses(engine.ActorDown, "apply_effect ann {effect: {id: x, source: cat}}")
	table.Refuses(engine.NotHeld, "apply_effect ann {effect: {id: x, held_by: bob}}")
	table.Rejects("/effect_id", "end_effect ann {effect_id: x}")
}

func TestACombatantsEffectsAreBounded(t *testing.T) {
	table := brawl(t)
	for i := range engine.MaxEffects {
		modifier := "1"
		if i < 4 {
			modifier = "1d4"
		}
		table.Do(fmt.Sprintf("apply_effect ann {effect: {id: e%d, modifiers: {free: %s}}}", i, modifier))
	}
	table.Rejects("/effect", "apply_effect ann {effect: {id: more}}")
	table.Rejects("/effect/modifiers/free", "apply_effect ann {effect: {id: e9, modifiers: {free: 1d4}}}")
	table.Do("apply_effect ann {effect: {id: e0, modifiers: {free: -1d6}}}")
	longest := table.Do("roll ann {expression: " + strings.Repeat("+10d6", 10) + "}")
	equal(t, "dice", len(longest.Roll("ann", "free").Dice), 104)
}

func TestAWaitingCommandClaimsThoseWhoseEffectsItCouldEnd(t *testing.T) {
	table := brawl(t, manual("ann"), fighter("bob", "wounds: 9"), fighter("dan"), traits("cat", "name: Lurker, hidden: true"))
	table.Do("apply_effect cat {effect: {id: hex, source: bob}}")

	busy := table.Fork(t)
	busy.Do("update_combatant cat {patch: {dice: manual}}")
	busy.Do("roll cat {expression: d6}").Waits("cat", "free")
	if refusal := busy.Refuses(engine.PromptPending, "strike ann bob"); strings.Contains(refusal.Detail, "Lurker") {
		t.Errorf("the refusal names a bystander: %s", refusal.Detail)
	}

	table.Do("strike ann bob").Waits("ann", "damage")
	table.Refuses(engine.PromptPending, "pass cat")
	table.Refuses(engine.PromptPending, "apply_effect dan {effect: {id: hex, source: bob}}")
	table.Do("pass dan")
	table.AnswerRoll("ann", "total: 3").Hides("Lurker", "cat", "hex", "settles")
	table.HasEffects("cat")
}

func TestRemovalWaitsForThoseWhoseEffectsHoldItsSecrets(t *testing.T) {
	table := brawl(t, manual("ann"), traits("cat", "secret: true"))
	table.Do("apply_effect ann {effect: {preset: fury, secret_of: cat}}")
	table.Do("roll ann {expression: d6}").Waits("ann", "free")
	table.Refuses(engine.PromptPending, "remove_combatant cat")
}
