package pf1e_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestArmorClass(t *testing.T) {
	free := func(table *rulestest.Table) *rulestest.Table { return table }
	held := func(table *rulestest.Table) *rulestest.Table { return place(table, "Mo", "Ann") }
	pinned := func(table *rulestest.Table) *rulestest.Table { return pin(table, "Mo", "Ann") }
	pinning := func(table *rulestest.Table) *rulestest.Table { return pin(table, "Ann", "Mo") }
	for _, c := range []struct {
		brief         string
		hold          func(*rulestest.Table) *rulestest.Table
		melee, ranged int
	}{
		{"", free, 17, 17},
		{"", held, 15, 15},
		{"", pinned, 10, 10},
		{"", pinning, 14, 14},
		{"bonds: 20", free, 10, 10},
		{"flat_footed_ac: 16", pinning, 15, 15},
		{"flat_footed_ac: 19", pinned, 13, 13},
		{"conditions: [flat_footed]", held, 14, 14},
		{"conditions: [flat_footed, stunned]", pinned, 8, 8},
		{"conditions: [prone]", free, 13, 21},
		{"conditions: [prone, paralyzed]", pinned, 5, 9},
	} {
		table := c.hold(fight(t, sheet("Ann", c.brief)))
		table.Do("strike Bo Ann {attack: axe}", total("Bo", "attack", 0)).Says(fmt.Sprint("against AC ", c.melee))
		table.Do("strike Bo Ann {attack: bow}", total("Bo", "attack", 0)).Says(fmt.Sprint("against AC ", c.ranged))
	}
}

func TestWhatBearsOnAnAttackRoll(t *testing.T) {
	rolls := func(table *rulestest.Table, who, fields string, want int) {
		t.Helper()
		table.Do(fmt.Sprintf("strike %s Mo {%s}", who, fields), attack(who, 1), force).Rolled(who, "attack", fmt.Sprint("total: ", 1+want))
	}
	table := fight(t, sheet("Cy", "conditions: [prone]"), sheet("Mo", "attacks: []"))
	rolls(table, "Bo", "attack: axe, nonlethal: true", 1)
	rolls(table, "Bo", "nonlethal: false", 0)
	rolls(table, "Ann", "nonlethal: false", 8)
	rolls(table, "Cy", "attack: axe", 1)
	rolls(table, "Cy", "attack: bow", 3)
	rolls(place(table, "Ann", "Bo"), "Bo", "attack: axe", 3)
	rolls(table, "Bo", "attack: bow", -1)
	table.Refuses("no_weapon", "strike Bo Mo {attack: pike}")
	table.Refuses("no_weapon", "strike Bo Mo {attack: spoon}")
	patch(table, "Bo", "attacks: [{id: foil, finesse: true}]")
	rolls(table, "Bo", "attack: foil", -4)
}

func TestACriticalHitIsConfirmed(t *testing.T) {
	const chop = "strike Bo Cy {attack: axe}"
	fight(t).Do(chop, attack("Bo", 20), faces("Bo", "confirm", 9), faces("Bo", "damage", 4)).Emits("damaged", "amount: 6")
	fight(t).Do(chop, attack("Bo", 20), modifier("Bo", "attack", 1), faces("Bo", "confirm", 9), faces("Bo", "damage", 1, 2, 3), modifier("Bo", "damage", 1)).
		Emits("damaged", "amount: 15")
	fight(t).Do(chop, total("Bo", "attack", 40), faces("Bo", "damage", 4)).Emits("damaged", "amount: 6")
	fight(t, sheet("Cy", "immunities: [critical_hits]")).Do(chop, attack("Bo", 20), faces("Bo", "damage", 4)).Emits("damaged", "amount: 6")
	fight(t, sheet("Cy", "ac: 30")).Do("strike Bo Cy {attack: dirk}", attack("Bo", 19)).Is("missed")

	table := fight(t, sheet("Bo", "attacks: [{id: axe, damage: [{dice: 1d8+1d4, type: slashing}, {dice: 1d6, type: fire}]}]"))
	apply(table, "Bo", "id: sneak, modifiers: {damage: 1d2+1}")
	table.Do(chop, attack("Bo", 20), faces("Bo", "confirm", 20), faces("Bo", "damage", 7, 1, 5, 1, 2, 6)).
		Emits("damaged", "kind: slashing, amount: 18").Emits("damaged", "kind: fire, amount: 6")
}

func TestDamageMeetsDefenses(t *testing.T) {
	const weapon = `attacks: [{id: a, counts_as: [Magic], damage: [
		{dice: '4', type: piercing}, {dice: '5', type: fire}, {dice: '3', type: slashing}, {dice: '1', type: untyped}]}]`
	for defense, want := range map[string]int{
		"":                              13,
		"damage_reduction: {amount: 5}": 8,
		"damage_reduction: {amount: 9}": 6,
		"damage_reduction: {amount: 5, needs_all: true}":                            8,
		"damage_reduction: {amount: 5, except: [good, magic]}":                      13,
		"damage_reduction: {amount: 5, except: [good, magic], needs_all: true}":     8,
		"damage_reduction: {amount: 5, except: [slashing, magic], needs_all: true}": 13,
		"resistances: [{type: fire, amount: 2}, {type: cold, amount: 9}]":           11,
		"immunities: [fire]": 8,
	} {
		table := fight(t, sheet("Bo", weapon), sheet("Cy", defense))
		table.Do("strike Bo Cy {attack: a}", attack("Bo", 19))
		table.HasSheet("Cy", fmt.Sprint("damage_taken: ", want))
	}
}

func TestDamageThatComesToNothingIsOneNonlethal(t *testing.T) {
	for defense, want := range map[string]int{"": 1, "damage_reduction: {amount: 1}": 0, "immunities: [nonlethal]": 0} {
		table := fight(t, sheet("Cy", defense))
		table.Do("strike Bo Cy {attack: axe}", attack("Bo", 19), faces("Bo", "damage", 1), modifier("Bo", "damage", -9))
		table.HasSheet("Cy", fmt.Sprint("damage_taken: 0, nonlethal_taken: ", want))
	}
}

func hurt(table *rulestest.Table, who string, amount int, kind string) *rulestest.Table {
	table.Do(fmt.Sprintf("hurt %s {amount: %d, kind: %s}", who, amount, kind))
	return table
}

func TestNonlethalDamageStaggersAndThenFells(t *testing.T) {
	table := hurt(hurt(fight(t, sheet("Bo", "temporary_hit_points: 2")), "Bo", 15, "nonlethal"), "Bo", 7, "fire")
	table.HasSheet("Bo", "nonlethal_taken: 15, damage_taken: 5, temporary_hit_points: 0").HasConditions("Bo", "staggered")
	hurt(table, "Bo", 8, "nonlethal").HasSheet("Bo", "nonlethal_taken: 20, damage_taken: 8")
	table.HasConditions("Bo", "down", "unconscious", "helpless", "prone").Refuses("actor_down", "pass Bo")

	table.Do("heal Bo {amount: 4, kind: nonlethal}")
	table.HasSheet("Bo", "nonlethal_taken: 16, damage_taken: 8").Do("heal Bo {amount: 10, kind: untyped}").Cites("pf1e.damage")
	table.HasSheet("Bo", "nonlethal_taken: 6, damage_taken: 0").HasConditions("Bo", "prone")
}

func TestDeathComesAtMinusConstitution(t *testing.T) {
	table := place(fight(t, sheet("Cy", "dies_at_zero: true, damage_reduction: {amount: 5, except: [bludgeoning]}")), "Ann", "Bo")
	hurt(table, "Bo", 29, "untyped").HasSheet("Bo", "dead: false").HasHolds("Ann holds Bo")
	hurt(table, "Bo", 1, "untyped").HasSheet("Bo", "dead: true").HoldEnded("Ann", "dead")
	table.Refuses("target_dead", "heal Bo {amount: 1, kind: untyped}")
	hurt(table, "Bo", 1, "untyped").HasSheet("Bo", "damage_taken: 31")

	hurt(table, "Cy", 24, "slashing").HasConditions("Cy")
	hurt(table, "Cy", 1, "bludgeoning").HasSheet("Cy", "dead: true")
}
