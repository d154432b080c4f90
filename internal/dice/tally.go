package dice

import "slices"

// Tally is the reading of an expression's dice.
type Tally struct {
	// Sum is what the dice that count add up to, without the bonus.
	Sum int
	// The next die is of this pool, which has had seen dice already.
	pool, seen int
	// undecided are the faces that later dice may yet displace, in order, a
	// rune each, since a reading has to be comparable.
	undecided string
}

// Tally is the expression's [Reader].
func (e *Expression) Tally(t Tally, die Die) Tally {
	p, counts := e.pools.at(t.pool), die.Face
	if p.keep < p.count {
		t.undecided, counts = p.sift(t.undecided, die.Face, t.seen+1 == p.count)
	}
	if p.subtracted {
		counts = -counts
	}
	t.Sum += counts
	if t.seen++; t.seen == p.count {
		return Tally{Sum: t.Sum, pool: t.pool + 1}
	}
	return t
}

// sift takes one more face of a pool that drops some, and returns how much is
// now sure to count. It remembers the best dice or the worst, whichever are
// fewer, so that 20d6kh19 has as few readings as 20d6kh1.
func (p pool) sift(undecided string, face int, last bool) (rest string, counts int) {
	faces := append([]rune(undecided), rune(face)) //nolint:gosec // at most MaxSides
	slices.SortFunc(faces, func(a, b rune) int { return p.worth(int(b)) - p.worth(int(a)) })
	if drop := p.count - p.keep; drop < p.keep {
		if len(faces) > drop {
			return string(faces[1:]), int(faces[0])
		}
		return string(faces), 0
	}
	faces = faces[:min(len(faces), p.keep)]
	if last {
		for _, kept := range faces {
			counts += int(kept)
		}
	}
	return string(faces), counts
}
