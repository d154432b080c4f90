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
	Bonus int
}

// Plain returns the expression NdM.
func Plain(count, sides int) Expression {
	return Expression{pools: pool{count: count, sides: sides, keep: count}.packed()}
}

// OneOfTwo returns two dice, of which the higher counts, or else the lower.
func OneOfTwo(sides int, lowest bool) Expression {
	return Expression{pools: pool{count: 2, sides: sides, keep: 1, lowest: lowest}.packed()}
}

// Plus returns the expression with a further bonus.
func (e Expression) Plus(bonus int) Expression {
	e.Bonus += bonus
	return e
}

// And returns the sum of two expressions.
func (e Expression) And(other Expression) Expression {
	return Expression{e.pools + other.pools, e.Bonus + other.Bonus}
}

// HasDice reports whether the expression is more than a constant.
func (e Expression) HasDice() bool { return e.pools != "" }

// Bounds returns the lowest total and the highest.
func (e Expression) Bounds() (least, most int) {
	least, most = e.Bonus, e.Bonus
	for p := range e.pools.all() {
		if p.subtracted {
			least, most = least-p.keep*p.sides, most-p.keep
		} else {
			least, most = least+p.keep, most+p.keep*p.sides
		}
	}
	return least, most
}

// Doubled returns the expression with twice the dice, and the same bonus.
func (e Expression) Doubled() Expression {
	doubled := Expression{Bonus: e.Bonus}
	for p := range e.pools.all() {
		p.count, p.keep = 2*p.count, 2*p.keep
		doubled.pools += p.packed()
	}
	return doubled
}

// Hand returns the expression's dice, as they are written.
func (e Expression) Hand() Hand {
	hand := make(Hand, e.pools.len())
	for i := range hand {
		p := e.pools.at(i)
		hand[i] = Group{Count: p.count, Sides: p.sides, Kind: Regular}
	}
	return hand
}

func (e Expression) String() string {
	var text strings.Builder
	for p := range e.pools.all() {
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
	if e.Bonus != 0 || !e.HasDice() {
		text.WriteString(strconv.Itoa(e.Bonus))
	}
	return strings.TrimPrefix(text.String(), "+")
}

// Working writes how the rolled dice add up, without the bonus:
// "6 + 5 + 3 (dropping 1) - 2".
func (e Expression) Working(rolled []Die) string {
	var text strings.Builder
	for p := range e.pools.all() {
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
