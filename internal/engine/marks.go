package engine

import (
	"maps"
	"strings"
)

// Mark names something that a game counts, such as attacks made this turn.
// Marks are stored, so a name must never change.
type Mark string

// Against returns the mark as it applies to one other combatant. It is cleared
// when that combatant is removed.
func (m Mark) Against(id string) Mark { return m + ":" + Mark(id) }

func (m Mark) isAgainst(id string) bool { return strings.HasSuffix(string(m), ":"+id) }

// Marks are a game's counts on a fight, a combatant or a hold. The engine gives
// them no meaning. Add and Clear copy the map, so states can share it.
//
// Undo takes back what a command added, and keeps what others have added since.
// So a rule only adds to the fight's marks, unless it claims everyone.
type Marks map[Mark]int64

// Has reports whether the mark has been made.
func (m Marks) Has(mark Mark) bool { return m[mark] != 0 }

// Add raises a count.
func (m *Marks) Add(mark Mark, n int64) { *m = m.plus(Marks{mark: n}, 1) }

// Clear removes a mark.
func (m *Marks) Clear(mark Mark) {
	if m.Has(mark) {
		m.Add(mark, -(*m)[mark])
	}
}

// plus returns m + times*other, which has no zero count and is nil if empty.
func (m Marks) plus(other Marks, times int64) Marks {
	sum := make(Marks, len(m)+len(other))
	maps.Copy(sum, m)
	for mark, n := range other {
		if sum[mark] += times * n; sum[mark] == 0 {
			delete(sum, mark)
		}
	}
	if len(sum) == 0 {
		return nil
	}
	return sum
}
