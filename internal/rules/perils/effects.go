package perils

import "github.com/clinch-rpg/clinch/internal/engine"

// An attack is read on a table, and so takes no dice.
var effects = engine.Effects{
	Sums:  []string{damageRoll, reversalDamageRoll},
	Fixed: []string{"hit_points", "dtv", "real_damage", "subdual_damage"},
}
