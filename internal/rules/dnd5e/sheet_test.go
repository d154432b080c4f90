package dnd5e_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestWhatIsLeftOutOrNullTakesItsDefault(t *testing.T) {
	fight(t, sheet("Di", `hit_points: 9, speed: null, unarmed_damage: null, saves: {strength: null, wisdom: 0}, features: null,
		mundane_immunities: {types: [slashing]},
		attacks: [{id: maw, reach: 0, damage: [{dice: 3, type: acid}], hold: {}, swallow: {}}]`)).
		HasSheet("Di", `size: medium, speed: 30, hands: 2, unarmed_damage: '1', saves: {strength: null, wisdom: 0}, features: [], attacks: [{
			id: maw, name: maw, to_hit: null, save: null, cost: attack, reach: 0, ranged: false, damage: [{dice: '3', type: acid}],
			legendary_cost: 1, max_size: null, hands: 0, counts_as: [], only_held: false, all_held: false, against_held: null, held_damage: [],
			hold: {escape_dc: null, max_size: null, limbs: 1, attaches: false, hits: 1, save: null, instead_of_damage: false, conditions: [],
				escape_disadvantage: false, strength_disadvantage: false, ongoing: null, limb: null, rescue: null},
			swallow: {max_size: null, capacity: 1, engulfs: false, conditions: [blinded, restrained], ongoing: null, save: null, regurgitate: null,
				escape_dc: null, rescue: null},
			rider: null, note: ''}], mundane_immunities: {unless: [magical]}`)
}

func TestModifiersRoundDown(t *testing.T) {
	s := dnd5e.NewSheet()
	for score, want := range map[int]int{1: -5, 8: -1, 9: -1, 10: 0, 11: 0, 30: 10} {
		if s.Wisdom = score; s.Modifier(dnd5e.Wisdom) != want {
			t.Errorf("the modifier of %d is %d, want %d", score, s.Modifier(dnd5e.Wisdom), want)
		}
	}
}

func TestAMistakeIsPointedAt(t *testing.T) {
	const save = "save: {ability: strength, dc: 9}"
	for pointer, setup := range map[string]rulestest.Setup{
		"/settings/declarations":         rulestest.Settings("declarations: true"),
		"/sheet/damage_taken":            sheet("Ann", "damage_taken: 41"),
		"/sheet/unarmed_damage":          sheet("Ann", "unarmed_damage: lots"),
		"/attacks/0/id":                  monster("id: fists"),
		"/attacks/1/id":                  monster(claw, claw),
		"/attacks/0/save":                monster("id: a, to_hit: 1, " + save),
		"/attacks/0/swallow/save":        monster("id: a, swallow: {" + save + "}"),
		"/attacks/0/damage":              monster("id: a, damage: [{dice: 30d6, type: fire}, {dice: 21d4, type: cold}]"),
		"/hold/ongoing/damage/0/dice":    monster("id: a, hold: {ongoing: {when: held_start, damage: [{dice: 1d, type: fire}]}}"),
		"/swallow/ongoing/damage/0/dice": monster("id: a, swallow: {ongoing: {when: held_start, damage: [{dice: 1.5, type: fire}]}}"),
	} {
		if _, err := rulestest.Start(t, dnd5e.Ruleset, sheet("Ann", hero), setup); err == nil || !strings.Contains(err.Error(), pointer+": ") {
			t.Errorf("want a mistake at %s, got %v", pointer, err)
		}
	}
}

func TestOnlyProneEndsWithTheScene(t *testing.T) {
	table := fight(t, sheet("Ann", "conditions: [prone, poisoned]"))
	after := dnd5e.Ruleset.AfterScene(table.Combatant("Ann").Sheet).Conditions()
	if len(after) != 1 || after[0] != "poisoned" {
		t.Errorf("Ann is %v", after)
	}
	table.HasConditions("Ann", "prone", "poisoned")
}
