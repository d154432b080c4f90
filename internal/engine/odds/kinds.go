package odds

import (
	"math/big"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// ofKind returns the distribution of one kind of damage to a combatant.
func (t *tally) ofKind(combatant, kind string) *dice.Distribution[int] {
	var d dice.Distribution[int]
	// Paths that differ only in the total of one mixed roll are shared out
	// together, which is far less work than one by one.
	type group struct {
		others int
		roll   *engine.Split
	}
	totals := map[group]*dice.Distribution[int]{}
	add := func(others int, roll engine.Harm, ways, outOf *big.Int) {
		g := group{others, roll.Split}
		if totals[g] == nil {
			totals[g] = &dice.Distribution[int]{}
		}
		totals[g].Add(roll.Amount, ways, outOf)
	}
	for i, number := range t.paths.Values {
		switch known, mixed := t.endings[number].ofKind(combatant, kind); len(mixed) {
		case 0:
			d.Add(known, t.paths.Weights[i], t.paths.Total)
		case 1:
			add(known, mixed[0], t.paths.Weights[i], t.paths.Total)
		default:
			others := dice.Certain(known)
			for _, h := range mixed[1:] {
				others = dice.Sum(others, h.Split.Share(kind, dice.Certain(h.Amount)))
			}
			// The denominator cancels, since the path's weight was made with it.
			each := new(big.Rat).SetFrac(t.paths.Weights[i], others.Total)
			outOf := new(big.Int).Mul(each.Denom(), t.paths.Total)
			for j, amount := range others.Values {
				add(amount, mixed[0], new(big.Int).Mul(each.Num(), others.Weights[j]), outOf)
			}
		}
	}
	for g, total := range totals {
		share := g.roll.Share(kind, total)
		for i, amount := range share.Values {
			d.Add(g.others+amount, share.Weights[i], share.Total)
		}
	}
	return &d
}

// ofKind returns the damage that is known to be of a kind, and the harms that mix
// it with others.
func (e ending) ofKind(combatant, kind string) (known int, mixed []engine.Harm) {
	for _, h := range e.harms {
		switch {
		case h.Combatant != combatant:
		case h.Kind == kind:
			known += h.Amount
		case h.Split.Has(kind):
			mixed = append(mixed, h)
		}
	}
	return known, mixed
}
