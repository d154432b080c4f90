package archive_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// monsters are so many, each with so many attacks of so many kinds of damage.
func monsters(id string, count, attacks, parts int) string {
	damage := strings.Repeat(`,{"dice": "1d6+1", "type": "slashing"}`, parts)[1:]
	list := make([]string, attacks)
	for i := range list {
		list[i] = fmt.Sprintf(`{"id": "claw-%d", "to_hit": 5, "damage": [%s]}`, i, damage)
	}
	return fmt.Sprintf(`{"id": %q, "count": %d, "dice": "manual", "sheet": {"hit_points": 50, "attacks": [%s]}}`, id, count, strings.Join(list, ","))
}

func TestTheLargestRosterPlaysAndImports(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	expect(t, s.Send("POST", "/v1/encounters", `{"ruleset": "dnd5e", "combatants": [`+monsters("m", 100, 20, 10)+`]}`), "errors.0.pointer", "/combatants")

	fight := s.Create(`{"ruleset": "dnd5e"}`)
	for n, count := 0, 32; count > 0; n++ {
		if r := fight.Post(`{"type": "add_combatant", "combatant": ` + monsters(fmt.Sprint("m", n), count, 20, 10) + `}`); r.Status != 200 {
			expect(t, r, "code", "invalid_request")
			count /= 4
		}
	}
	fight.Do(`{"type": "strike", "actor": "m0-1", "target": "m0-2", "attack": "claw-0"}`)
	expect(t, s.Import(fight.Export()).State(), "prompts.0.name", "attack")
}

func BenchmarkImportWithWaitingRolls(b *testing.B) {
	for _, count := range []int{25, 50, 100} {
		s := apptest.NewOwner(b)
		fight := s.Create(`{"ruleset": "dnd5e", "combatants": [` + monsters("m", count, 4, 2) + `]}`)
		for i := range 3 * count {
			fight.Do(fmt.Sprintf(`{"type": "roll", "actor": "m-%d", "expression": "1d20"}`, i%count+1), "Prefer", "return=minimal")
		}
		archive := fight.Export()
		b.Run(fmt.Sprint(count, " combatants"), func(b *testing.B) {
			b.SetBytes(int64(len(archive)))
			for b.Loop() {
				s.In(b).Import(archive)
			}
		})
	}
}
