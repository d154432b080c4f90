package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

var effects = engine.Effects{
	Fixed: []string{"health", "willpower", superficial, aggravated, willpowerSuperficial, willpowerAggravated, "hunger"},
}
