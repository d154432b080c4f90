package d20

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Release ends one of the actor's holds, at no cost.
var Release = engine.Move[engine.NoArgs]{
	Type: "release", Summary: "Let go of someone that the actor holds, or has swallowed.",
	Roles: engine.Actor | engine.OptionalTarget, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		switch holds := releasable(c.State, c.Cast); {
		case len(holds) > 1:
			c.Reject(fault.At("/target", "%s holds several; name one in target: %s", c.Actor, strings.Join(Captives(holds), ", ")))
		case len(holds) == 0 && c.Target != nil:
			c.Refuse(engine.NotHolding, engine.RuleRelease, "%s is not holding %s.", c.Actor, c.Target)
		case len(holds) == 0:
			c.Refuse(engine.NotHolding, engine.RuleRelease, "%s is not holding anyone.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.EndHold(releasable(p.State, p.Cast)[0], engine.Released, engine.RuleRelease)
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.Target == nil {
			return nil
		}
		return engine.Labelled(fmt.Sprintf("Let go of %s", c.Target))
	},
}

func releasable(s *engine.State, cast engine.Cast) []*engine.Hold {
	return Those(s.HoldsBy(cast.Actor), func(h *engine.Hold) bool { return cast.Target == nil || h.Held == cast.Target.ID })
}

// Captives returns the ids of the held.
func Captives(holds []*engine.Hold) []string {
	ids := make([]string, len(holds))
	for i, hold := range holds {
		ids[i] = hold.Held
	}
	return ids
}
