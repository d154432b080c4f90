package toy

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var display = engine.Display{
	Gauges: func(s engine.Sheet) []engine.Gauge {
		return []engine.Gauge{engine.Wounded(engine.Health, "Health", 10, engine.Wound{Kind: "real", Amount: s.(*Sheet).Wounds})}
	},
	Stats: func(s engine.Sheet) []string { return []string{fmt.Sprint("Might ", s.(*Sheet).Might)} },
	Hold: engine.LabelHolds(func(seen Hold, _ engine.Sheet) engine.HoldLabel {
		return engine.HoldLabel{Label: fmt.Sprint("Control ", seen.Control)}
	}),
	Adjusters: []engine.Adjuster{{Name: "might", Label: "Might"}, {Name: "damage", Label: "Damage"}},
}
