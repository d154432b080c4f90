package dice_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/dice"
)

func TestParseReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		"2d10+3":            "2d10+3",
		"d6":                "1d6",
		"\t2 D 10 - 1\n":    "2d10-1",
		"1d8−1":             "1d8-1",
		"1d8\u00a0–\u00a01": "1d8-1",
		"01d06+0":           "1d6",
		"100d1000+999":      "100d1000+999",
		"d%":                "1d100",
		"9+2d6":             "2d6+9",
		"2d6+1+2":           "2d6+3",
		"1d6 + 1d4":         "1d6+1d4",
		"10-1d4":            "-1d4+10",
		"4D6KH3":            "4d6kh3",
		"4d6k3+1":           "4d6kh3+1",
		"2d20kl-d4":         "2d20kl1-1d4",
		"2d6kl2":            "2d6",
		"２ｄ６　＋１":            "2d6+1",
		"Ｄ％－１":              "1d100-1",
	} {
		got, err := dice.Parse(text)
		if err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
		if again, _ := dice.Parse(want); again != got {
			t.Errorf("%s reads back as %v", want, again)
		}
	}
}

func TestParseSaysWhatWouldFit(t *testing.T) {
	for hint, texts := range map[string][]string{
		"write it like":   {"", "6", "d", "1d6+", "1d6!", "4dF", "2d6*2", "4d6dl1", "(1d6)", "1d6²", "1d6+-1", "1d6 2", "d6d6", "1 0d6", "1d99999999999999999999"},
		"takes 1 to 100":  {"0d6", "101d6", "60d6+41d4", "1d6+0d4"},
		"has 1 to 1000":   {"1d0", "1d1001"},
		"the most is 999": {"1d6+1000", "1d6-1000", "1d6+500+500"},
		"keep 1 to 4":     {"4d6kh5", "4d6kl0"},
		"the most is 10":  {strings.Repeat("+d6", 11)},
	} {
		for _, text := range texts {
			if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), hint) {
				t.Errorf("Parse(%q) gives %v; want an error that says %q", text, err, hint)
			}
		}
	}
}

func TestAnAmountMayHaveNoDice(t *testing.T) {
	for _, text := range []string{"0", "7", "-2"} {
		if got, err := dice.ParseAmount(text); err != nil || got.String() != text || got.Hand().Count() != 0 {
			t.Errorf("ParseAmount(%q) = %v, %v", text, got, err)
		}
	}
}

func TestTheWorkingShowsWhatCounts(t *testing.T) {
	for _, tc := range []struct {
		text, working string
		faces         []int
		sum           int
	}{
		{"2d6+1", "2 + 5", []int{2, 5}, 7},
		{"4d6kh3-1d4", "3 + 6 + 3 (dropping 1) - 2", []int{3, 1, 6, 3, 2}, 10},
		{"3d20kl1", "4 (dropping 17, 4)", []int{4, 17, 4}, 4},
		{"9-2d4", "- 1 - 3", []int{1, 3}, -4},
	} {
		e, _ := dice.Parse(tc.text)
		rolled := e.Hand().Showing(tc.faces)
		if working, sum := e.Working(rolled), dice.Reader[dice.Tally](e.Tally).Read(rolled).Sum; working != tc.working || sum != tc.sum {
			t.Errorf("%s showing %v: %s = %d", tc.text, tc.faces, working, sum)
		}
	}
}

func TestKeptDiceHaveExactOdds(t *testing.T) {
	const count, sides, rolls = 5, 4, 4 * 4 * 4 * 4 * 4
	for keep := 1; keep <= count; keep++ {
		for end, first := range map[string]int{"kl": 0, "kh": count - keep} {
			ways := map[int]int64{}
			for n := range rolls {
				faces, sum := []int{n % 4, n / 4 % 4, n / 16 % 4, n / 64 % 4, n / 256}, 0
				slices.Sort(faces)
				for _, face := range faces[first : first+keep] {
					sum += face + 1
				}
				ways[sum-1]++
				ways[sum-2]++
			}
			e, _ := dice.Parse(fmt.Sprintf("%dd%d%s%d-1d2", count, sides, end, keep))
			d, err := dice.Count(e.Hand(), e.Tally, anyCost)
			if err != nil || len(d.Values) != len(ways) {
				t.Fatalf("%v has %d readings, want %d: %v", e, len(d.Values), len(ways), err)
			}
			for i, tally := range d.Values {
				if want := big.NewRat(ways[tally.Sum], 2*rolls); d.Chance(i).Cmp(want) != 0 {
					t.Errorf("%v makes %d with the chance %v, want %v", e, tally.Sum, d.Chance(i), want)
				}
			}
		}
	}
}

func TestFacesFillAHandInOrder(t *testing.T) {
	hand := dice.Hand{{Count: 2, Sides: 10, Kind: dice.Regular}, {Sides: 4}, {Count: 1, Sides: 6, Kind: "wild"}}
	rolled := hand.Showing([]int{9, 1, 5})
	if got := dice.Join(rolled, " "); got != "9 1 5" || rolled[1].Kind != dice.Regular || rolled[2] != (dice.Die{Sides: 6, Face: 5, Kind: "wild"}) {
		t.Errorf("got %v", rolled)
	}
}
