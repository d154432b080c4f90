package dice

import (
	"math/big"
	"slices"
)

// Reader folds one more die into a reading: all that a rule needs to know of
// a roll. It starts from R's zero value. The fewer readings it tells apart,
// the cheaper the roll's odds are.
type Reader[R comparable] func(reading R, die Die) R

// Read returns the reading of rolled dice.
func (read Reader[R]) Read(rolled []Die) R {
	var reading R
	for _, die := range rolled {
		reading = read(reading, die)
	}
	return reading
}

// Distribution gives each of Values the chance Weights[i] / Total.
type Distribution[V comparable] struct {
	Values  []V
	Weights []*big.Int
	Total   *big.Int

	index map[V]int
}

// Count returns the exact distribution of a hand's readings. Before each die
// it tells afford how many more faces it now expects to try, and stops at an
// error. A new reading is charged for all the dice to come, so that hopeless
// work is refused at its start.
func Count[R comparable](hand Hand, read Reader[R], afford func(faces int) error) (*Distribution[R], error) {
	var none R
	current := Certain(none)
	facesLeft, charged := 0, 0
	for _, group := range hand {
		facesLeft += group.Count * group.Sides
	}
	for _, group := range hand {
		for range group.Count {
			fresh := max(len(current.Values)-charged, 0)
			if err := afford(fresh * facesLeft); err != nil {
				return nil, err
			}
			current = withDie(current, group, read)
			facesLeft, charged = facesLeft-group.Sides, charged+fresh
		}
	}
	return current, nil
}

func withDie[R comparable](before *Distribution[R], group Group, read Reader[R]) *Distribution[R] {
	after := &Distribution[R]{Total: new(big.Int).Mul(before.Total, big.NewInt(int64(group.Sides)))}
	var faces, ways big.Int
	for i, reading := range before.Values {
		add := func(next R, run int64) {
			weight := after.weightOf(next)
			weight.Add(weight, ways.Mul(before.Weights[i], faces.SetInt64(run)))
		}
		// Neighbouring faces mostly read alike, so a run of them is added at once.
		var last R
		var run int64
		for face := 1; face <= group.Sides; face++ {
			next := read(reading, Die{Sides: group.Sides, Face: face, Kind: group.Kind})
			if run > 0 && next != last {
				add(last, run)
				run = 0
			}
			last, run = next, run+1
		}
		add(last, run)
	}
	return after
}

// Add gives a value the further chance ways / outOf.
func (d *Distribution[V]) Add(value V, ways, outOf *big.Int) {
	if d.Total == nil {
		d.Total = new(big.Int).Set(outOf)
	}
	weight := d.weightOf(value)
	if d.Total.Cmp(outOf) == 0 {
		weight.Add(weight, ways)
		return
	}
	var scale, rest big.Int
	if scale.QuoRem(d.Total, outOf, &rest); rest.Sign() != 0 {
		d.widen(rest.Quo(outOf, rest.GCD(nil, nil, d.Total, outOf)))
		scale.Quo(d.Total, outOf)
	}
	weight.Add(weight, scale.Mul(&scale, ways))
}

// Chance returns the chance of Values[i], in lowest terms.
func (d *Distribution[V]) Chance(i int) *big.Rat {
	return new(big.Rat).SetFrac(d.Weights[i], d.Total)
}

func (d *Distribution[V]) widen(factor *big.Int) {
	d.Total.Mul(d.Total, factor)
	for _, weight := range d.Weights {
		weight.Mul(weight, factor)
	}
}

// fewValues are quicker to look through than to index.
const fewValues = 24

func (d *Distribution[V]) find(value V) (i int, found bool) {
	if len(d.Values) <= fewValues {
		i = slices.Index(d.Values, value)
		return i, i >= 0
	}
	if d.index == nil {
		d.index = map[V]int{}
	}
	for i := len(d.index); i < len(d.Values); i++ {
		d.index[d.Values[i]] = i
	}
	i, found = d.index[value]
	return i, found
}

func (d *Distribution[V]) weightOf(value V) *big.Int {
	i, found := d.find(value)
	if !found {
		i = len(d.Values)
		d.Values, d.Weights = append(d.Values, value), append(d.Weights, newWeight())
	}
	return d.Weights[i]
}

// newWeight returns a zero with room to grow, so that most take one allocation.
func newWeight() *big.Int {
	w := new(struct {
		big.Int
		room [4]big.Word
	})
	return w.SetBits(w.room[:0])
}
