package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

const frenzy = "frenzy"

var effects = engine.Effects{
	Presets: []engine.Preset{
		{ID: frenzy, Name: "Frenzy", Summary: "Lifts the penalty for being impaired."},
		{ID: "extra_dice", Name: "Extra dice", Amount: "how many", Summary: "Adds dice to its pools this round.", Make: engine.BonusThisRound(poolRoll)},
	},
	Fixed: []string{"health", "willpower", superficial, aggravated, willpowerSuperficial, willpowerAggravated, staked},
}
