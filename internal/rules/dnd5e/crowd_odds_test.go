package dnd5e_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

const (
	aLittleAcid = "[{dice: 1d4, type: acid}]"
	acidAndFire = "[{dice: 4d6, type: acid}, {dice: 3d8, type: fire}]"
)

// A tangle is holders that each hold every captive, and hurt it as its turn starts.
type tangle struct {
	holders, captives, bystanders int
	damage                        string
}

func (g tangle) start(t rulestest.T) *rulestest.Table {
	t.Helper()
	var parts []rulestest.Setup
	for i := range g.holders {
		parts = append(parts, sheet(fmt.Sprint("m", i),
			"hit_points: 50, attacks_per_action: 9, attacks: [{id: arm, hold: {limbs: 9, ongoing: {when: held_start, damage: "+g.damage+"}}}]"))
	}
	for i := range g.captives + g.bystanders {
		parts = append(parts, sheet(fmt.Sprint("c", i), "hit_points: 300"))
	}
	table := fight(t, parts...)
	for m := range g.holders {
		for c := range g.captives {
			table.Do(fmt.Sprintf("strike m%d c%d {attack: arm}", m, c))
		}
	}
	return table
}

func TestTheOddsOfManyRollsAreGivenOrRefusedEarly(t *testing.T) {
	for _, damage := range (tangle{holders: 1, captives: 5, damage: aLittleAcid}).start(t).Odds("next_round").Damage {
		if damage.Mean != 2.5 || len(damage.Kinds) != 1 {
			t.Errorf("got %+v, want a mean of 2.5 acid", damage)
		}
	}
	for _, captives := range []int{8, 9} {
		table, paths := tangle{holders: 1, captives: captives, damage: aLittleAcid}.start(t), 0
		table.Do("update_combatant m0 {patch: {secret: true}}")
		_, err := table.RawOdds(t.Context(), table.Command("next_round"), func(*engine.Combatant) error { paths++; return nil })
		if fault.CodeOf(err) != odds.TooLarge || paths > 5000 {
			t.Errorf("%d captives: got %v after %d paths, want an early refusal", captives, err, paths)
		}
	}
}

// BenchmarkOddsOfATangle is the wait for an answer or a refusal.
func BenchmarkOddsOfATangle(b *testing.B) {
	for name, g := range map[string]tangle{
		"7 captives":            {1, 7, 0, aLittleAcid},
		"8 captives":            {1, 8, 0, aLittleAcid},
		"9 captives":            {1, 9, 0, aLittleAcid},
		"5 captives in a crowd": {1, 5, 90, aLittleAcid},
		"6 captives in a crowd": {1, 6, 90, aLittleAcid},
		"3 captives, mixed":     {1, 3, 0, acidAndFire},
		"2 holders, mixed":      {2, 1, 0, acidAndFire},
		"3 holders, mixed":      {3, 1, 0, acidAndFire},
	} {
		b.Run(name, func(b *testing.B) {
			table := g.start(b)
			for b.Loop() {
				_, err := table.RawOdds(b.Context(), table.Command("next_round"), func(*engine.Combatant) error { return nil })
				if err != nil && fault.CodeOf(err) != odds.TooLarge {
					b.Fatal(err)
				}
			}
		})
	}
}
