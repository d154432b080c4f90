package rulestest

import (
	"encoding/json"
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// Tests that import this package draw the same cases on every run, unless they
// are given -rapid.seed: 0 draws fresh ones. Fights are short, for speed.
func init() {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	_ = flag.Set("rapid.steps", "9")
}

// Fewer has a test, which must not be parallel, draw a quarter of the usual cases,
// unless -rapid.checks says how many.
func Fewer(t *testing.T) {
	checks := flag.Lookup("rapid.checks")
	asked := false
	flag.Visit(func(f *flag.Flag) { asked = asked || f == checks })
	if !asked {
		_ = checks.Value.Set(strconv.Itoa(fewerFights))
		t.Cleanup(func() { _ = checks.Value.Set(checks.DefValue) })
	}
}

// Between draws evenly. rapid's own integers favour small values, which would
// leave most of a fight's deeper positions unvisited.
func Between(t *rapid.T, low, high int) int {
	n := 0
	for span := 1; span < 16*(high-low+1); span *= 2 {
		if n *= 2; coin.Draw(t, "bit") {
			n++
		}
	}
	return low + n%(high-low+1)
}

var coin = rapid.Bool()

// OneIn is true once in n draws, and shrinks to false.
func OneIn(t *rapid.T, n int) bool { return Between(t, 1, n) == n }

// Pick draws one of the values.
func Pick[V any](t *rapid.T, values ...V) V { return values[Between(t, 0, len(values)-1)] }

// Some draws any number of the values.
func Some[V any](t *rapid.T, values ...V) []V {
	chosen := []V{}
	for _, value := range values {
		if OneIn(t, 2) {
			chosen = append(chosen, value)
		}
	}
	return chosen
}

// Set sets a field.
func (o Object) Set(name string, value any) { o[name] = Encode(value) }

// Sometimes sets a field once in n draws, and otherwise leaves it to its default.
func (o Object) Sometimes(t *rapid.T, n int, name string, value any) {
	if OneIn(t, n) {
		o[name] = Encode(value)
	}
}

// Documents generates JSON.
type Documents = *rapid.Generator[json.RawMessage]

// Objects generates the objects that fill makes.
func Objects(fill func(t *rapid.T, o Object)) Documents {
	return rapid.Custom(func(t *rapid.T) json.RawMessage {
		o := Object{}
		fill(t, o)
		return Encode(o)
	})
}

// DrawFaces draws what some dice show.
func DrawFaces(t *rapid.T, count, sides int) []int {
	shown := make([]int, count)
	for i := range shown {
		shown[i] = Between(t, 1, sides)
	}
	return shown
}
