package dice_test

import (
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
)

func sums(t *testing.T, text string) *dice.Distribution[int] {
	t.Helper()
	e, err := dice.ParseAmount(text)
	if err != nil {
		t.Fatal(err)
	}
	d, err := e.Sums(anyCost)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDistributionsCombine(t *testing.T) {
	d2, d3 := sums(t, "d2"), sums(t, "d3")
	var lowOrHigh dice.Distribution[int]
	lowOrHigh.Add(2, big.NewInt(1), big.NewInt(3))
	lowOrHigh.Add(4, big.NewInt(2), big.NewInt(3))
	for name, tc := range map[string]struct {
		got  *dice.Distribution[int]
		want map[int]string
	}{
		"a constant": {sums(t, "7"), map[int]string{7: "1/1"}},
		"kept dice":  {sums(t, "2d2kh1-1d2+5"), map[int]string{4: "1/8", 5: "1/2", 6: "3/8"}},
		"a sum":      {dice.Sum(d2, d3), map[int]string{2: "1/6", 3: "1/3", 4: "1/3", 5: "1/6"}},
		"a half":     {dice.Map(d3, func(n int) int { return n / 2 }), map[int]string{0: "1/3", 1: "2/3"}},
		// A sum of 2 is 1 + 1, and a sum of 4 is 2 + 2 or 3 + 1.
		"a part of a sum":   {dice.Given(d3, d2, dice.Sum(d3, d2), &lowOrHigh), map[int]string{1: "1/3", 2: "1/3", 3: "1/3"}},
		"a part of any sum": {dice.Given(d3, d2, dice.Sum(d3, d2), dice.Sum(d2, d3)), fractions(d3)},
		"a part of a 3":     {dice.Given(d3, d2, dice.Sum(d3, d2), dice.Certain(3)), map[int]string{1: "1/2", 2: "1/2"}},
	} {
		if diff := cmp.Diff(tc.want, fractions(tc.got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
