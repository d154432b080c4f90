package dice

import "iter"

// pool is one term of like dice.
type pool struct {
	count, sides int
	// keep is how many of them count: the highest, unless lowest is set.
	keep               int
	lowest, subtracted bool
}

// pools is a list of them. It is packed into a string, so that an [Expression] can be
// compared, and is cheap for a rule to copy.
type pools string

// A packed pool has two bytes for each number, and one for each flag.
const poolSize = 8

func (p pool) packed() pools {
	flag := func(set bool) byte {
		if set {
			return 1
		}
		return 0
	}
	return pools([]byte{ //nolint:gosec // each number is bounded by MaxSides
		byte(p.count), byte(p.count >> 8), byte(p.sides), byte(p.sides >> 8), byte(p.keep), byte(p.keep >> 8), flag(p.lowest), flag(p.subtracted),
	})
}

func (ps pools) len() int { return len(ps) / poolSize }

func (ps pools) at(i int) pool {
	b := ps[i*poolSize:][:poolSize]
	return pool{int(b[0]) | int(b[1])<<8, int(b[2]) | int(b[3])<<8, int(b[4]) | int(b[5])<<8, b[6] != 0, b[7] != 0}
}

func (ps pools) all() iter.Seq[pool] {
	return func(yield func(pool) bool) {
		for i := range ps.len() {
			if !yield(ps.at(i)) {
				return
			}
		}
	}
}
