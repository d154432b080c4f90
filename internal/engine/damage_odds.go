package engine

import (
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// draw is Throw for a [Play.Sample].
func (d *Damage) draw(p *Play, modifiers Modifiers, source dice.Source) (total int) {
	r, blank := damageRoll{damage: *d, modifiers: modifiers}, true
	for _, kind := range d.appendKinds(make([]string, 0, 4)) {
		rolled := 0
		for i, part := range d.Parts {
			if part.Kind == kind {
				whole := r.whole(i)
				rolled += max(whole.Draw(source), 0)
			}
		}
		total, blank = total+d.Through(kind, rolled), blank && rolled == 0
	}
	p.Harm(d.Victim, "", total)
	d.noteBlank(blank)
	return total
}

// chance returns a reading of a roll that has no entry.
func (r *damageRoll) chance(p *Play) any {
	if r.damage.Like == nil {
		return p.driver.read(p, r)
	}
	return Merge(p, r.damage.Like, func() any { return p.driver.read(p, r) })
}

// Count returns the distribution of the roll's [Harm].
func (r *damageRoll) Count(afford func(faces int) error) (*dice.Distribution[any], error) {
	split := &Split{kinds: r.kinds, each: slices.Repeat([]*dice.Distribution[int]{dice.Certain(0)}, len(r.kinds))}
	most := 0
	for i, part := range r.damage.Parts {
		e, kind := r.whole(i), slices.Index(r.kinds, part.Kind)
		sums, err := e.Sums(afford)
		if err != nil {
			return nil, err
		}
		// Each kind's spread will set this part against all the others.
		if err := afford(len(r.kinds) * most * len(sums.Values)); err != nil {
			return nil, err
		}
		most += len(sums.Values)
		split.each[kind] = dice.Sum(split.each[kind], dice.Map(sums, func(sum int) int { return max(sum, 0) }))
	}
	blank := r.chanceOfBlank(split.each)
	for i, kind := range r.kinds {
		split.each[i] = dice.Map(split.each[i], func(rolled int) int { return r.damage.Through(kind, rolled) })
	}
	if split.total = split.allBut(-1); len(r.kinds) > 1 {
		if err := afford(split.Effort()); err != nil {
			return nil, err
		}
	}
	return withBlank(blank, dice.Map(split.total, func(total int) any {
		if len(r.kinds) == 1 {
			return Harm{Combatant: r.damage.Victim.ID, Kind: r.kinds[0], Amount: total}
		}
		return Harm{Combatant: r.damage.Victim.ID, Amount: total, Split: split}
	})), nil
}

// blankDamage is read in place of a [Harm], for [Damage.IfBlank].
type blankDamage struct{}

// chanceOfBlank is nil if there is none, or the rule does not care.
func (r *damageRoll) chanceOfBlank(rolled []*dice.Distribution[int]) *big.Rat {
	if r.damage.IfBlank == nil {
		return nil
	}
	chance := big.NewRat(1, 1)
	for _, kind := range rolled {
		i := slices.Index(kind.Values, 0)
		if i < 0 {
			return nil
		}
		chance.Mul(chance, kind.Chance(i))
	}
	return chance
}

// withBlank takes its chance out of that of no harm.
func withBlank(blank *big.Rat, harms *dice.Distribution[any]) *dice.Distribution[any] {
	if blank == nil {
		return harms
	}
	var d dice.Distribution[any]
	d.Add(blankDamage{}, blank.Num(), blank.Denom())
	for i, harm := range harms.Values {
		chance := harms.Chance(i)
		if harm.(Harm).Amount == 0 {
			chance.Sub(chance, blank)
		}
		if chance.Sign() > 0 {
			d.Add(harm, chance.Num(), chance.Denom())
		}
	}
	return &d
}

// Split is how a roll's total is made up of several kinds of damage.
type Split struct {
	kinds []string
	each  []*dice.Distribution[int]
	total *dice.Distribution[int]
}

// Has reports whether the roll deals this kind.
func (s *Split) Has(kind string) bool { return s != nil && slices.Contains(s.kinds, kind) }

// Share returns the distribution of one of its kinds, given that of the total.
func (s *Split) Share(kind string, totals *dice.Distribution[int]) *dice.Distribution[int] {
	i := slices.Index(s.kinds, kind)
	return dice.Given(s.each[i], s.allBut(i), s.total, totals)
}

// Effort is about as many faces as could be tried in the time that Share takes.
func (s *Split) Effort() int {
	totals := len(s.total.Values)
	return totals * (10 + totals/4)
}

func (s *Split) allBut(kind int) *dice.Distribution[int] {
	if len(s.each) == 1 && kind != 0 {
		return s.each[0]
	}
	sum := dice.Certain(0)
	for i, each := range s.each {
		if i != kind {
			sum = dice.Sum(sum, each)
		}
	}
	return sum
}
