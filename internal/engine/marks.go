package engine

import (
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Mark names something that a game counts, such as attacks made this turn.
// Marks are stored, so a name must never change.
type Mark string

// Against returns the mark as it applies to one other combatant. It is cleared
// when that combatant is removed.
func (m Mark) Against(id string) Mark { return m + ":" + Mark(id) }

// plain returns the mark without whom it is against.
func (m Mark) plain() Mark {
	name, _, _ := strings.Cut(string(m), ":")
	return Mark(name)
}

func (m Mark) isAgainst(id string) bool { return strings.HasSuffix(string(m), ":"+id) }

// Marks are a game's counts on a fight, a combatant or a hold. The engine gives
// them no meaning. Add and Clear copy the list, so states can share it.
//
// Undo takes back what a command added, and keeps what others have added since.
// So a rule only adds to the fight's marks, unless it claims everyone.
type Marks []markCount

// markCount is never zero. A list of them is in the order of their names, and
// far cheaper to copy than a map, which odds do on every path.
type markCount struct {
	mark  Mark
	count int64
}

// Marked returns these marks, each made once.
func Marked(marks ...Mark) (m Marks) {
	for _, mark := range marks {
		m.Add(mark, 1)
	}
	return m
}

// Count returns how often the mark has been made.
func (m Marks) Count(mark Mark) int64 {
	for _, each := range m {
		if each.mark == mark {
			return each.count
		}
	}
	return 0
}

// Has reports whether the mark has been made.
func (m Marks) Has(mark Mark) bool { return m.Count(mark) != 0 }

// All lists the marks that have been made, with their counts.
func (m Marks) All() iter.Seq2[Mark, int64] {
	return func(yield func(Mark, int64) bool) {
		for _, each := range m {
			if !yield(each.mark, each.count) {
				return
			}
		}
	}
}

// Add raises a count.
func (m *Marks) Add(mark Mark, n int64) {
	if n == 0 {
		return
	}
	old := *m
	i := 0
	for i < len(old) && old[i].mark < mark {
		i++
	}
	before, after := old[:i], old[i:]
	if len(after) > 0 && after[0].mark == mark {
		n, after = n+old[i].count, after[1:]
	}
	switch {
	case n != 0:
		*m = append(append(append(make(Marks, 0, len(before)+1+len(after)), before...), markCount{mark, n}), after...)
	case len(after) == 0 && len(before) > 0:
		*m = before // no list is ever appended to
	default:
		*m = slices.Concat(before, after)
	}
}

// Clear removes a mark.
func (m *Marks) Clear(mark Mark) {
	if count := m.Count(mark); count != 0 {
		m.Add(mark, -count)
	}
}

// With returns the marks of both lists.
func (m Marks) With(other Marks) Marks {
	if len(m) == 0 {
		return other
	}
	return m.plus(other, 1)
}

// plus returns m + times*other, which is nil if empty.
func (m Marks) plus(other Marks, times int64) Marks {
	for mark, n := range other.All() {
		m.Add(mark, times*n)
	}
	return m
}

// MarshalJSON writes an object of counts.
func (m Marks) MarshalJSON() (doc []byte, err error) {
	doc = append(make([]byte, 0, 32*len(m)+len("{}")), '{')
	for i, each := range m {
		if i > 0 {
			doc = append(doc, ',')
		}
		if doc, err = jsontext.AppendQuote(doc, each.mark); err != nil {
			return nil, err
		}
		doc = strconv.AppendInt(append(doc, ':'), each.count, 10)
	}
	return append(doc, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (m *Marks) UnmarshalJSON(doc []byte) error {
	var counts map[Mark]int64
	err := json.Unmarshal(doc, &counts)
	*m = nil
	for _, mark := range slices.Sorted(maps.Keys(counts)) {
		if counts[mark] != 0 {
			*m = append(*m, markCount{mark, counts[mark]})
		}
	}
	return err
}
