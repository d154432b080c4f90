package vampire

import (
	"math"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// A holder's steps are counted in whole nanometers, so that ten moves of 0.1
// make exactly one meter.
const (
	nanometersMoved    engine.Mark = "nanometers"
	nanometersPerMeter             = 1e9
)

type moveArgs struct {
	Meters float64 `json:"meters"`
}

var move = engine.Move[moveArgs]{
	Type: "move", Summary: "Move; a holder who goes more than a meter in a round lets go.", Roles: engine.Actor,
	Outcomes: []engine.Outcome{engine.Done},
	Check: func(c *engine.Check, _ moveArgs) {
		if c.IsHeld(c.Actor) {
			c.Refuse(engine.ActorHeld, ruleRelinquish, "%s is held, and must get free before moving.", c.Actor)
		}
	},
	Do: func(p *engine.Play, args moveArgs) engine.Outcome {
		p.Emit(ruleRelinquish, func(engine.Sight) engine.Story {
			return engine.Tell(moved{p.Actor.ID, args.Meters}, "%s moves %s m.", p.Actor, strconv.FormatFloat(args.Meters, 'f', -1, 64))
		})
		if hold := basic.HoldBy(p.State, p.Actor); hold != nil {
			hold.Marks.Add(nanometersMoved, int64(math.Round(args.Meters*nanometersPerMeter)))
			if hold.Marks.Count(nanometersMoved) > nanometersPerMeter {
				p.EndHold(hold, basic.Relinquished, ruleRelinquish)
			}
		}
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[moveArgs] {
		return []engine.Offer[moveArgs]{
			{Label: "Move 1 meter", Args: moveArgs{1}, Placeholders: []string{"meters"}},
			{Label: "Move 5 meters", Args: moveArgs{5}, Placeholders: []string{"meters"}},
		}
	},
}
