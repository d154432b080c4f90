package dice

import (
	"slices"
	"strconv"
	"strings"
)

// Expression is a sum of dice and a constant, such as 4d6kh3+1d4-1. Two that
// print alike are equal, and the zero value is the constant 0.
type Expression struct {
	pools pools
	used  int
	Bonus int
}

type pools [maxPools + SparePools]pool

// pool is one term of like dice.
type pool struct {
	count, sides int
	// keep is how many of them count: the highest, unless lowest is set.
	keep               int
	lowest, subtracted bool
}

// Plain returns the expression NdM.
func Plain(count, sides int) Expression {
	return Expression{pools: pools{{count: count, sides: sides, keep: count}}, used: 1}
}

// OneOfTwo returns two dice, of which the higher counts, or else the lower.
func OneOfTwo(sides int, lowest bool) Expression {
	return Expression{pools: pools{{count: 2, sides: sides, keep: 1, lowest: lowest}}, used: 1}
}

// Plus returns the expression with a further bonus.
func (e Expression) Plus(bonus int) Expression {
	e.Bonus += bonus
	return e
}

// And returns the sum of two expressions.
func (e Expression) And(other Expression) Expression {
	e.used += copy(e.pools[e.used:e.used+other.used], other.pools[:])
	return e.Plus(other.Bonus)
}

// HasDice reports whether the expression is more than a constant.
func (e Expression) HasDice() bool { return e.used > 0 }

// Doubled returns the expression with twice the dice, and the same bonus.
func (e Expression) Doubled() Expression {
	for i := range e.used {
		e.pools[i].count *= 2
		e.pools[i].keep *= 2
	}
	return e
}

// Hand returns the expression's dice, as they are written.
func (e Expression) Hand() Hand {
	hand := make(Hand, e.used)
	for i, p := range e.pools[:e.used] {
		hand[i] = Group{Count: p.count, Sides: p.sides, Kind: Regular}
	}
	return hand
}

func (e Expression) String() string {
	var text strings.Builder
	for _, p := range e.pools[:e.used] {
		text.WriteString(p.sign() + strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides))
		if p.keep < p.count && p.lowest {
			text.WriteString("kl" + strconv.Itoa(p.keep))
		} else if p.keep < p.count {
			text.WriteString("kh" + strconv.Itoa(p.keep))
		}
	}
	if e.Bonus > 0 {
		text.WriteByte('+')
	}
	if e.Bonus != 0 || e.used == 0 {
		text.WriteString(strconv.Itoa(e.Bonus))
	}
	return strings.TrimPrefix(text.String(), "+")
}

// Working writes how the rolled dice add up, without the bonus:
// "6 + 5 + 3 (dropping 1) - 2".
func (e Expression) Working(rolled []Die) string {
	var text strings.Builder
	for _, p := range e.pools[:e.used] {
		kept, dropped := slices.Clone(rolled[:p.count]), []Die(nil)
		for len(kept) > p.keep {
			i := slices.Index(kept, slices.MinFunc(kept, func(a, b Die) int { return p.worth(a.Face) - p.worth(b.Face) }))
			dropped = append(dropped, kept[i])
			kept = slices.Delete(kept, i, i+1)
		}
		separator := " " + p.sign() + " "
		text.WriteString(separator + Join(kept, separator))
		if dropped != nil {
			text.WriteString(" (dropping " + Join(dropped, ", ") + ")")
		}
		rolled = rolled[p.count:]
	}
	return strings.TrimPrefix(strings.TrimPrefix(text.String(), " +"), " ")
}

func (p pool) sign() string {
	if p.subtracted {
		return "-"
	}
	return "+"
}

// worth ranks a face: the pool keeps the dice that are worth most.
func (p pool) worth(face int) int {
	if p.lowest {
		return -face
	}
	return face
}
