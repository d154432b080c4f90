package dice

import (
	"math/big"
	"slices"
)

// Certain returns the distribution of one value.
func Certain[V comparable](value V) *Distribution[V] {
	d := &Distribution[V]{Total: big.NewInt(1)}
	d.weightOf(value).SetInt64(1)
	return d
}

// Map returns the distribution of a function of d's value.
func Map[V, W comparable](d *Distribution[V], f func(V) W) *Distribution[W] {
	mapped := &Distribution[W]{Total: new(big.Int).Set(d.Total)}
	for i, value := range d.Values {
		weight := mapped.weightOf(f(value))
		weight.Add(weight, d.Weights[i])
	}
	return mapped
}

// Sum returns the distribution of the sum of two independent numbers.
func Sum(a, b *Distribution[int]) *Distribution[int] {
	sum := &Distribution[int]{Total: new(big.Int).Mul(a.Total, b.Total)}
	// Looking each pair's weight up by its value would take longer than the sums.
	least := slices.Min(a.Values) + slices.Min(b.Values)
	weights := make([]*big.Int, slices.Max(a.Values)+slices.Max(b.Values)-least+1)
	var ways big.Int
	for i, first := range a.Values {
		for j, second := range b.Values {
			weight := &weights[first+second-least]
			if *weight == nil {
				*weight = sum.weightOf(first + second)
			}
			(*weight).Add(*weight, ways.Mul(a.Weights[i], b.Weights[j]))
		}
	}
	return sum
}

// Given returns the distribution of a once something is known of a + b: that it is
// distributed as sums, and not as natural, which is Sum(a, b).
func Given(a, b, natural, sums *Distribution[int]) *Distribution[int] {
	var tilt Distribution[int]
	for i, sum := range sums.Values {
		each := new(big.Rat).SetFrac(sums.Weights[i], natural.weightOf(sum))
		tilt.Add(sum, each.Num(), each.Denom())
	}
	given := &Distribution[int]{Total: new(big.Int).Mul(tilt.Total, sums.Total)}
	// Mostly every sum is tilted alike, and so tells nothing of a.
	even := len(tilt.Values) == len(natural.Values) && slices.MinFunc(tilt.Weights, (*big.Int).Cmp).Cmp(slices.MaxFunc(tilt.Weights, (*big.Int).Cmp)) == 0
	var ways, term big.Int
	for i, first := range a.Values {
		if even {
			ways.Mul(tilt.Weights[0], b.Total)
		} else {
			ways.SetInt64(0)
			for j, second := range b.Values {
				if k, known := tilt.find(first + second); known {
					ways.Add(&ways, term.Mul(tilt.Weights[k], b.Weights[j]))
				}
			}
		}
		if ways.Sign() > 0 {
			given.weightOf(first).Mul(&ways, a.Weights[i])
		}
	}
	return given
}

// Sums returns the distribution of the expression's value. It calls afford as
// [Count] does.
func (e *Expression) Sums(afford func(faces int) error) (*Distribution[int], error) {
	if slices.ContainsFunc(slices.Collect(e.pools.all()), func(p pool) bool { return p.subtracted || p.keep < p.count }) {
		tallies, err := Count(e.Hand(), e.Tally, afford)
		if err != nil {
			return nil, err
		}
		return Map(tallies, func(t Tally) int { return t.Sum + e.Bonus }), nil
	}
	// Plain numbers are several times quicker to count than tallies.
	sums, err := Count(e.Hand(), func(sum int, die Die) int { return sum + die.Face }, afford)
	if err != nil {
		return nil, err
	}
	return Map(sums, func(sum int) int { return sum + e.Bonus }), nil
}
