package dice_test

import (
	"errors"
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
)

func anyCost(int) error { return nil }

func sum(total int, die dice.Die) int { return total + die.Face }

func fractions[V comparable](d *dice.Distribution[V]) map[V]string {
	all := map[V]string{}
	for i, value := range d.Values {
		all[value] = d.Chance(i).String()
	}
	return all
}

func TestCountEqualsTryingEveryFace(t *testing.T) {
	hand := dice.Hand{{Count: 2, Sides: 6}, {Count: 1, Sides: 4, Kind: "wild"}}
	for name, read := range map[string]dice.Reader[int]{
		"sum":     sum,
		"highest": func(n int, die dice.Die) int { return max(n, die.Face) },
		"parity":  func(n int, die dice.Die) int { return (n + die.Face) % 2 },
		"by kind": func(n int, die dice.Die) int { return n + die.Face*len(die.Kind) },
	} {
		ways := map[int]int64{}
		for n := range 6 * 6 * 4 {
			ways[read.Read(hand.Showing([]int{n%6 + 1, n/6%6 + 1, n/36 + 1}))]++
		}
		want := map[int]string{}
		for reading, count := range ways {
			want[reading] = big.NewRat(count, 6*6*4).String()
		}
		got, err := dice.Count(hand, read, anyCost)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, fractions(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestCountStaysExactPastSixtyFourBits(t *testing.T) {
	d, err := dice.Count(dice.Of(100, 10), sum, anyCost)
	if err != nil {
		t.Fatal(err)
	}
	ways := new(big.Int).Exp(big.NewInt(10), big.NewInt(100), nil)
	if got, want := fractions(d)[999], new(big.Rat).SetFrac(big.NewInt(100), ways).String(); got != want {
		t.Errorf("the chance of 999 is %s, want %s", got, want)
	}
}

func TestCountChargesForEveryFaceAndGivesUpEarly(t *testing.T) {
	tried, charged := 0, 0
	read := func(sum int, die dice.Die) int { tried++; return sum + die.Face }
	tooDear := errors.New("too dear")
	afford := func(faces int) error {
		if charged += faces; charged > 1_000_000 {
			return tooDear
		}
		return nil
	}
	if _, err := dice.Count(dice.Of(5, 6), read, afford); err != nil || charged != tried {
		t.Errorf("5d6: charged for %d faces and tried %d: %v", charged, tried, err)
	}
	tried, charged = 0, 0
	if _, err := dice.Count(dice.Of(100, 1000), read, afford); !errors.Is(err, tooDear) || tried > 1000 {
		t.Errorf("100d1000: tried %d faces: %v", tried, err)
	}
}

func TestAddTakesAnyDenominators(t *testing.T) {
	var d dice.Distribution[string]
	for _, add := range []struct {
		value       string
		ways, outOf int64
	}{{"a", 1, 4}, {"b", 1, 6}, {"a", 1, 2}, {"c", 1, 12}} {
		d.Add(add.value, big.NewInt(add.ways), big.NewInt(add.outOf))
	}
	if diff := cmp.Diff(map[string]string{"a": "3/4", "b": "1/6", "c": "1/12"}, fractions(&d)); diff != "" {
		t.Error(diff)
	}
}
