package engine

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

var separate = Move[NoArgs]{
	Type: "separate", Summary: "End every hold that the target is in, or only those that it shares with another.",
	Roles: Target | OptionalFrom, Table: true, Outcomes: alwaysDone,

	Check: func(c *Check, _ NoArgs) {
		switch {
		case c.From == c.Target:
			c.Reject(fault.At("/from", "nobody holds itself; name a combatant other than %s", c.Target.ID))
		case c.holdsShared(c.Target, c.From) != nil, c.referee.Holds.unties(c.Cast):
		case c.From == nil:
			c.Refuse(NotHeld, RuleSeparate, "%s is in no hold, so there is nothing to separate.", c.Target)
		default:
			c.Refuse(NotHeld, RuleSeparate, "There is no hold between %s and %s.", c.Target, c.From)
		}
	},
	Do: func(p *Play, _ NoArgs) Outcome {
		for _, hold := range p.holdsShared(p.Target, p.From) {
			p.EndHold(hold, Interference, RuleSeparate)
		}
		if holds := &p.job.referee.Holds; holds.unties(p.Cast) {
			holds.Untie(p, p.Target)
		}
		return Done
	},
	Offers: func(c *Check) []Offer[NoArgs] {
		if c.From == nil {
			return Labelled(fmt.Sprintf("Pull %s clear", c.Target))
		}
		return Labelled(fmt.Sprintf("Pull %s clear of %s", c.Target, c.From))
	},
}

func (h *Holds) unties(cast Cast) bool {
	return cast.From == nil && h.Tied != nil && h.Tied(cast.Target)
}

// holdsShared returns c's holds with another, or with anyone if that is nil.
func (s *State) holdsShared(c, other *Combatant) []*Hold {
	return s.holdsWhere(func(h *Hold) bool { return h.Involves(c.ID) && (other == nil || h.Involves(other.ID)) })
}

// partners returns the ids of those in a hold with c, in the roster's order.
func (s *State) partners(c *Combatant) []string {
	holds := s.HoldsOf(c)
	return slices.DeleteFunc(s.IDs(), func(id string) bool {
		return id == c.ID || !slices.ContainsFunc(holds, func(h *Hold) bool { return h.Involves(id) })
	})
}
