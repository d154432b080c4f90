package engine_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// BenchmarkOddsTooLarge is the wait for a refusal; just too many paths is the longest.
func BenchmarkOddsTooLarge(b *testing.B) {
	for name, c := range tooLarge {
		b.Run(name, func(b *testing.B) {
			table := rulestest.New(b, toy, rulestest.Schemas(toySchemas{}), fighter("ann"), fighter("bob"), c.setup)
			cmd := table.Command("grapple ann bob")
			for b.Loop() {
				if _, err := table.RawOdds(b.Context(), cmd, anyone); fault.CodeOf(err) != odds.TooLarge {
					b.Fatal(err)
				}
			}
		})
	}
}
