package engine

import (
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// blankDamage is read in place of a [Harm], for [Damage.IfBlank].
type blankDamage struct{}

func (d *Damage) noteBlank(blank bool) {
	if blank && d.IfBlank != nil {
		d.IfBlank()
	}
}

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
