package perils_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer/perils"
)

// seedRapid makes a run repeatable, unless -rapid.seed asks for another.
func seedRapid(t *testing.T) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnyTableSurvivesBeingTyped(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
		separator, dash := pick("separator", ",", ";", "\t"), pick("dash", "-", "–", "—", "−")
		order := rapid.Permutation([]int{0, 1, 2, 3, 4}).Draw(t, "columns")
		join := func(cells ...string) string {
			ordered := make([]string, len(cells))
			for i, column := range order {
				ordered[column] = cells[i]
			}
			return strings.Join(ordered, separator)
		}

		var want []perils.TableLine
		var rows []string
		first := rapid.IntRange(-100, 100).Draw(t, "first")
		last := rapid.IntRange(first, 100).Draw(t, "last")
		for line := first; line <= last; line++ {
			rolls := slices.Sorted(slices.Values(rapid.SliceOfN(rapid.IntRange(0, 100), 4, 4).Draw(t, "rolls")))
			want = append(want, perils.TableLine{Line: line, Deadly: rolls[0], Severe: rolls[1], Hit: rolls[2], Shield: rolls[3]})
			cells, taken := []string{fmt.Sprintf(pick("sign", "%d", "%+d"), line)}, 0
			for _, high := range rolls {
				if high == taken {
					cells = append(cells, pick("none", "", "-", strconv.Itoa(high)))
				} else {
					cells = append(cells, pick("cell", strconv.Itoa(high), fmt.Sprintf("%02d-%02d", (taken+1)%100, high%100)))
				}
				taken = high
			}
			rows = append(rows, strings.ReplaceAll(join(cells...), "-", dash))
		}
		top := []string{pick("title", "", "Combat table"), join("Line", "DEADLY", "severe", "Hit", "Shield Hit")}
		file := strings.Join(append(top, rapid.Permutation(rows).Draw(t, "rows")...), pick("line end", "\n", "\r\n", "\r", "\n\n"))

		got, err := perils.ReadCombatTable([]byte(file))
		if err != nil {
			t.Fatalf("%v in\n%s", err, file)
		}
		if !slices.Equal(want, got.Lines) {
			t.Fatalf("lines (-want +got):\n%s", cmp.Diff(want, got.Lines))
		}
	})
}

func FuzzReadCombatTable(f *testing.F) {
	f.Add([]byte(cleanTable))
	f.Add([]byte("sep=,\nTitle\n" + rangeTable))
	f.Add([]byte("Line Deadly Severe Normal Shield Hit\n-2 to +2 - 01 - 10 11-25 26-50\n+3 or more 2 10 30 0"))
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := perils.ReadCombatTable(file)
		if _, ok := errors.AsType[*fault.Invalid](err); ok {
			return
		}
		if err != nil || len(table.Lines) == 0 || table.Notes == nil {
			t.Fatalf("got %+v, %v", table, err)
		}
		for i, l := range table.Lines {
			if i > 0 && l.Line <= table.Lines[i-1].Line || !rising(-100, l.Line, 100) || !rising(0, l.Deadly, l.Severe, l.Hit, l.Shield, 100) {
				t.Fatalf("line %+v cannot be posted", l)
			}
		}
	})
}

func rising(values ...int) bool { return slices.IsSorted(values) }
