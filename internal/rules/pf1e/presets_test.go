package pf1e_test

import (
	"fmt"
	"strings"
	"testing"
)

// Bo's own figures are attack +5, 1d8+2, grapple +4, AC 15, CMD 15 and Escape Artist +1.
func TestWhatEachPresetDoes(t *testing.T) {
	for _, c := range []struct {
		presets                       string
		attack                        int
		damage                        string
		grapple, ac, cmd, escapeSkill int
	}{
		{"rage", 7, "1d8+4", 6, 13, 15, 1},
		{"enlarge", 5, "2d6+3", 6, 13, 16, 0},
		{"reduce", 5, "1d6+1", 2, 17, 14, 2},
		{"enlarge reduce", 5, "1d8+2", 4, 15, 15, 1},
		{"enlarge rage bless", 8, "2d6+5", 9, 11, 16, 0},
		{"bulls_strength bulls_strength", 7, "1d8+4", 6, 15, 17, 1},
		{"cats_grace", 5, "1d8+2", 4, 17, 17, 3},
		{"bane", 4, "1d8+2", 3, 15, 15, 1},
		{"haste", 6, "1d8+2", 5, 16, 16, 1},
		{"inspire_courage", 6, "1d8+3", 5, 15, 15, 1},
		{"grease", 5, "1d8+2", 4, 15, 25, 11},
		{"shaken", 3, "1d8+2", 2, 15, 15, -1},
		{"sickened", 3, "1d8", 2, 15, 15, -1},
	} {
		t.Run(c.presets, func(t *testing.T) {
			table := fight(t, sheet("Cy", "attacks: []"))
			for i, preset := range strings.Fields(c.presets) {
				apply(table, "Bo", fmt.Sprintf("id: e%d, preset: %s", i, preset))
			}
			plus := func(bonus int) string { return fmt.Sprint("total: ", 15+bonus) }
			table.Fork(t).Do("strike Bo Cy {attack: axe}", attack("Bo", 15)).Rolled("Bo", "attack", plus(c.attack)).Rolled("Bo", "damage", "expression: "+c.damage)
			table.Fork(t).Do("grapple Bo Cy", check("Bo", 15)).Rolled("Bo", "check", plus(c.grapple))
			table.Fork(t).Do("strike Ann Bo", attack("Ann", 1)).Says(fmt.Sprint("AC ", c.ac))
			table.Do("grapple Ann Bo", check("Ann", 20)).Says(fmt.Sprint("CMD ", c.cmd))
			table.Do("escape Bo", choose("Bo", "skill", "escape_artist"), check("Bo", 15)).Rolled("Bo", "check", plus(c.escapeSkill-2))
		})
	}
}

func TestSizeChangesWhatCanBeGrabbedAndTheDice(t *testing.T) {
	grabbed(apply(fight(t), "Bo", "preset: enlarge"), "bite", "Bo").Refuses("too_large", "swallow Mo Bo")
	for own := range strings.FieldsSeq("1d2 1d3 1d4 1d6 1d8 1d10 1d12 2d4 2d6 2d8 2d10") {
		mean := func(effect string) float64 {
			table := fight(t, sheet("Bo", "attacks: [{id: a, damage: [{dice: "+own+"+5, type: fire}]}]"))
			return apply(table, "Bo", effect).Odds("strike Bo Cy {attack: a}", total("Bo", "attack", 30)).Damage[0].Mean
		}
		// Strength alone moves it by 1.
		if smaller, usual, larger := mean("preset: reduce"), mean("id: none"), mean("preset: enlarge"); smaller >= usual-1 || larger <= usual+1 || smaller < 5 {
			t.Errorf("%s+5 averages %v, %v and %v", own, smaller, usual, larger)
		}
	}
}

func TestHasteGivesSpeedAndASwing(t *testing.T) {
	table := apply(fight(t), "Bo", "preset: haste")
	table.Fork(t).Do("walk Bo {feet: 60}")
	pin(table.Fork(t), "Ann", "Bo").Do("strike Cy Bo", attack("Cy", 1)).Says("AC 10")
	for _, want := range []string{"total: 6", "total: 1", "total: 6"} {
		table.Do("strike Bo Cy {attack: dirk}", attack("Bo", 1)).Rolled("Bo", "attack", want)
	}
	table.Refuses("no_action", "strike Bo Cy {attack: dirk}")
}

func TestRageEndsWithConsciousness(t *testing.T) {
	table := hurt(apply(fight(t), "Bo", "preset: rage"), "Bo", 20, "fire").HasEffects("Bo", "rage")
	hurt(table, "Bo", 10, "fire").HasEffects("Bo").HasSheet("Bo", "dead: false")
}

func TestAnEffectEndsByTurnsButNotByRolls(t *testing.T) {
	table := apply(fight(t, byInitiative), "Ann", "preset: bless, until: {when: turn_start}")
	table.Do("end_turn Ann")
	table.HasEffects("Ann", "bless").Do("next_round")
	table.HasEffects("Ann").Rejects("/effect/save", "apply_effect Ann {effect: {id: a, save: {ability: wisdom, dc: 9}}}")
	table.Rejects("/effect/escape", "apply_effect Ann {effect: {id: a, escape: {dc: 9}}}")
}
