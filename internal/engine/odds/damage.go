package odds

import (
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

func (t *tally) damage(budget *Budget, kinds []string) ([]DamageOdds, error) {
	all := []DamageOdds{}
	for _, e := range t.endings {
		for _, h := range e.harms {
			if slices.ContainsFunc(all, func(d DamageOdds) bool { return d.Combatant == h.Combatant }) {
				continue
			}
			own := t.harmsTo(h.Combatant)
			odds := DamageOdds{Combatant: h.Combatant, Spread: spreadOf(project(own, ending.damage))}
			for _, kind := range kinds {
				amounts, err := own.ofKind(budget, kind)
				if err != nil {
					return nil, err
				}
				if slices.Max(amounts.Values) > 0 {
					odds.Kinds = append(odds.Kinds, KindOdds{kind, spreadOf(amounts)})
				}
			}
			all = append(all, odds)
		}
	}
	return all, nil
}

// harmsTo returns a tally of one combatant's harms alone, which has far fewer
// endings when several are hurt.
func (t *tally) harmsTo(combatant string) *tally {
	var own tally
	for i, index := range t.paths.Values {
		var harms []engine.Harm
		for _, h := range t.endings[index].harms {
			if h.Combatant == combatant {
				harms = append(harms, h)
			}
		}
		own.add(ending{harms: harms}, t.paths.Weights[i], t.paths.Total)
	}
	return &own
}

func (e ending) damage() (amount int) {
	for _, h := range e.harms {
		amount += h.Amount
	}
	return amount
}

// stepsToUnmix is what ofKind will take over a path on which someone is hurt by
// several rolls of mixed kinds. Charged during the walk, it brings a refusal early.
func stepsToUnmix(harms []engine.Harm) (steps int) {
	for i, h := range harms {
		if h.Split != nil && slices.ContainsFunc(harms[:i], func(o engine.Harm) bool { return o.Split != nil && o.Combatant == h.Combatant }) {
			steps += h.Split.Effort() / facesPerStep
		}
	}
	return steps
}

// ofKind returns the distribution of one kind of damage.
func (t *tally) ofKind(budget *Budget, kind string) (*dice.Distribution[int], error) {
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
	shares := map[engine.Harm]*dice.Distribution[int]{}
	for i, number := range t.paths.Values {
		switch known, mixed := t.endings[number].ofKind(kind); len(mixed) {
		case 0:
			d.Add(known, t.paths.Weights[i], t.paths.Total)
		case 1:
			add(known, mixed[0], t.paths.Weights[i], t.paths.Total)
		default:
			others := dice.Certain(known)
			for _, h := range mixed[1:] {
				if shares[h] == nil {
					shares[h] = h.Split.Share(kind, dice.Certain(h.Amount))
				}
				others = dice.Sum(others, shares[h])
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
		if err := budget.spend(g.roll.Effort() / facesPerStep); err != nil {
			return nil, err
		}
		share := g.roll.Share(kind, total)
		for i, amount := range share.Values {
			d.Add(g.others+amount, share.Weights[i], share.Total)
		}
	}
	return &d, nil
}

// ofKind returns the damage that is known to be of a kind, and the harms that mix
// it with others.
func (e ending) ofKind(kind string) (known int, mixed []engine.Harm) {
	for _, h := range e.harms {
		switch {
		case h.Kind == kind:
			known += h.Amount
		case h.Split.Has(kind):
			mixed = append(mixed, h)
		}
	}
	return known, mixed
}
