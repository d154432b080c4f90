package perils

import (
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// An attack is read on a table, and so takes no dice.
var effects = engine.Effects{
	Sums:  []string{damageRoll, reversalDamageRoll},
	Fixed: []string{"hit_points", "dtv", "real_damage", "subdual_damage"},
}

// UnmarshalText is for the dice in an effect's sheet, which have been checked.
func (e *expression) UnmarshalText(text []byte) (err error) {
	e.Expression, err = dice.Parse(string(text))
	return err
}
