package archive_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestOldArchivesKeepTheirStandInsAndReadAsApproximate(t *testing.T) {
	t.Parallel()
	s := apptest.NewOwner(t)
	for _, file := range []string{"format1/perils.json", "format2/perils.json"} {
		state := s.Import(fixture(t, file)).State()
		expect(t, state, "options.[figures,combat_table.#,combat_table.15.hit,damage.severe,stand_in_dice.#]", `["approximate",36,40,"1d10",3]`)
		expect(t, state, `warnings.#(code%"stand_in_*")#.code`, `["stand_in_table","stand_in_damage"]`)
	}
}
