package vampire_test

import (
	"strings"
	"testing"

	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func hunt(t *testing.T, parts ...rt.Setup) *rt.Table {
	t.Helper()
	return rt.New(t, vampire.Ruleset, rt.Fighter("piet", "strength: 2, dexterity: 5, stamina: 3, melee: 5"),
		rt.Fighter("lazar", "strength: 3, dexterity: 2, stamina: 5, brawl: 2"), rt.Traits("lazar", "choices: auto"), rt.All(parts...))
}

func stakes(table *rt.Table, successes int) *rt.Step {
	return table.Do("strike piet lazar {with: stake}", rt.Successes("piet", "pool", successes), rt.Successes("lazar", "pool", 1))
}

func TestAStakeNeedsFiveDamageAfterLosingTwoSuccesses(t *testing.T) {
	const tough = "fortitude: 1, powers: [toughness], active_powers: [toughness]"
	for name, c := range map[string]struct {
		piet, lazar string
		successes   int
		sheet       string
	}{
		"short of the heart":  {"", "", 7, "superficial: 2, staked: false"},
		"through the heart":   {"", "", 8, "superficial: 3, staked: true"},
		"turned by Toughness": {"", tough, 8, "superficial: 2, staked: false"},
		"driven by Prowess":   {"potence: 1, powers: [prowess], active_powers: [prowess]", "", 7, "superficial: 3, staked: true"},
		"not by a weapon":     {"weapon: {rating: 3}", "", 7, "superficial: 2, staked: false"},
		"into a mortal":       {"", "kind: mortal", 8, "aggravated: 5, staked: false"},
	} {
		t.Run(name, func(t *testing.T) {
			table := hunt(t, rt.Fighter("piet", c.piet), rt.Fighter("lazar", c.lazar))
			stakes(table, c.successes).Is("hit")
			table.HasSheet("lazar", c.sheet)
		})
	}
}

func TestTheStakedLieStillUntilAPatch(t *testing.T) {
	table := hunt(t, rt.Fighter("ghoul", "kind: mortal, pool: 4"))
	table.Do("set_hold {holder: lazar, held: ghoul}")
	stakes(table, 8).Says("lazar is now staked.")
	table.HoldEnded("lazar", "holder_down").HasConditions("lazar", "staked")

	table.Do("next_round")
	table.Do("heal lazar {amount: 9, kind: superficial}")
	if refusal := table.Refuses("actor_down", "mend lazar"); !strings.Contains(refusal.Detail, "patch clears staked") {
		t.Errorf("the refusal does not say how to mend it: %s", refusal.Detail)
	}
	table.Refuses("actor_down", "set_hold {holder: lazar, held: ghoul}")
	table.Do("grapple piet lazar", rt.Successes("piet", "pool", 1)).Is("held").Says("lazar is staked, and cannot defend.")

	table.Do("update_combatant lazar {patch: {sheet: {staked: false}}}").Says("no longer staked")
	table.Do("mend lazar")
}

func TestTheOddsOfAStakeUnderEffects(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "dexterity: 1, melee: 0"), rt.Fighter("lazar", "staked: true"))
	table.Do("apply_effect piet {effect: {id: aim, modifiers: {pool: 1}, sheet: {melee: 1}}}")
	table.OddsMatchBruteForce("strike piet lazar {with: stake}")
}

func TestFrenzyLiftsImpairment(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "superficial: 6"))
	table.Do("apply_effect piet {effect: {preset: frenzy}}")
	table.Do("grapple piet lazar").Rolled("piet", "pool", "terms: [{label: Strength, value: 2}, {label: impaired, value: -2}, {label: Frenzy, value: 2}]")
	table.HasSheet("piet", "superficial: 6")
}

func TestAPoolTakesNoDiceAndARouseCheckNoModifier(t *testing.T) {
	table := hunt(t)
	table.Rejects("/effect/modifiers/pool", "apply_effect piet {effect: {id: luck, modifiers: {pool: 1d4}}}")
	table.Rejects("/effect/modifiers/rouse", "apply_effect piet {effect: {id: luck, modifiers: {rouse: 1}}}")
	table.Rejects("/effect/sheet/pool", "apply_effect piet {effect: {id: luck, sheet: {pool: 6}}}")
}

func TestALentPowerLapsesWithItsEffect(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "powers: [prowess]"))
	table.Do("apply_effect piet {effect: {id: gift, sheet: {powers: [toughness], active_powers: [prowess]}}}")
	table.Do("activate piet {power: toughness}")
	table.Do("deactivate piet {power: prowess}")
	table.HasCurrent("piet", "active_powers: [toughness]").HasSheet("piet", "powers: [prowess], active_powers: []")
	table.Do("activate piet {power: prowess}")
	table.Do("end_effect piet {effect_id: gift}")
	table.HasCurrent("piet", "powers: [prowess], active_powers: [prowess]")
}

func TestAPatchCannotTakeWhatAnEffectNeeds(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "powers: [prowess]"))
	table.Do("apply_effect piet {effect: {id: surge, sheet: {active_powers: [prowess]}}}")
	table.Rejects("/patch/sheet", "update_combatant piet {patch: {sheet: {powers: []}}}")
}

func TestHungerChangesBeneathAnEffect(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "hunger: 4"))
	table.Do("apply_effect piet {effect: {id: calm, sheet: {hunger: 0}}}")
	for range 2 {
		table.Do("rouse piet", rt.Faces("piet", "rouse", 1))
	}
	table.HasCurrent("piet", "hunger: 0").HasSheet("piet", "hunger: 5")
}

func TestMendingGoesByBorrowedPotency(t *testing.T) {
	table := hunt(t, rt.Fighter("piet", "superficial: 4"))
	table.Do("apply_effect piet {effect: {id: vitae, sheet: {blood_potency: 4}}}")
	table.Do("mend piet")
	table.HasSheet("piet", "superficial: 1, blood_potency: 1")
}
