package odds

import (
	"math/big"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// walk is a depth-first walk over the forks that a function comes to.
type walk struct {
	forks []*fork
	depth int
	// limit is the most steps that it may take, and stride what its last path took.
	limit, stride int
}

// fork is a point where a run can go several ways.
type fork struct {
	*dice.Distribution[any]
	taken int
	// The chance of the path up to and including this fork is ways / outOf.
	ways, outOf big.Int
}

var one = big.NewInt(1)

// chance returns the chance of the present path, as far as it has come.
func (w *walk) chance() (ways, outOf *big.Int) { return w.chanceAt(w.depth) }

func (w *walk) chanceAt(depth int) (ways, outOf *big.Int) {
	if depth == 0 {
		return one, one
	}
	return &w.forks[depth-1].ways, &w.forks[depth-1].outOf
}

// branch returns the value that the present path takes at its next fork.
func (w *walk) branch(values func() (*dice.Distribution[any], error)) (any, error) {
	if w.depth == len(w.forks) {
		d, err := values()
		if err != nil {
			return nil, err
		}
		f := &fork{Distribution: d}
		ways, outOf := w.chance()
		f.ways.Mul(ways, d.Weights[0])
		f.outOf.Mul(outOf, d.Total)
		if w.forks = append(w.forks, f); w.hopeless() {
			return nil, errTooLarge
		}
	}
	f := w.forks[w.depth]
	w.depth++
	return f.Values[f.taken], nil
}

// hopeless reports whether the walk would take twice the steps allowed, if its
// other paths fork as this one does. It spares a request the wait for a refusal.
func (w *walk) hopeless() bool {
	steps := max(w.stride, 1)
	for _, f := range w.forks {
		if steps *= len(f.Weights); steps > 2*w.limit {
			return true
		}
	}
	return false
}

// behind reports whether a walk that has spent so many steps is on course to pass
// its limit. Its first steps say too little of the rest.
func (w *walk) behind(spent int) bool {
	if spent < w.limit/16 {
		return false
	}
	done, share := 0.0, 1.0
	for _, f := range w.forks {
		share /= float64(len(f.Weights))
		done += share * float64(f.taken)
	}
	return float64(spent) > (done+share)*float64(w.limit)
}

// advance moves to the next path, and reports whether there is one.
func (w *walk) advance() bool {
	for w.depth = 0; len(w.forks) > 0; w.forks = w.forks[:len(w.forks)-1] {
		last := len(w.forks) - 1
		if f := w.forks[last]; f.taken+1 < len(f.Weights) {
			f.taken++
			ways, _ := w.chanceAt(last)
			f.ways.Mul(ways, f.Weights[f.taken])
			return true
		}
	}
	return false
}
