package dnd5e

import "github.com/clinch-rpg/clinch/internal/engine"

var (
	captiveTeleported = engine.Ending{Reason: "teleported", Text: "%[1]s is left with nothing where %[2]s was."}
	holderTeleported  = engine.Ending{Reason: captiveTeleported.Reason, Text: "%[1]s leaves %[2]s behind."}
)

var teleport = engine.Move[engine.NoArgs]{
	Type: "teleport", Summary: "Leave every hold at once, by magic that the table has paid for.", Roles: engine.Actor, Outcomes: alwaysDone,

	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.Announce(ruleTeleport, p.Actor, "%s teleports.")
		for _, hold := range p.HoldsOn(p.Actor) {
			p.EndHold(hold, captiveTeleported, ruleTeleport)
		}
		p.EndHoldsOf(p.Actor, holderTeleported, ruleTeleport)
		for _, e := range snares(p.Actor) {
			p.EndEffect(ruleTeleport, p.Actor, e.ID, engine.Freed)
		}
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if len(c.HoldsOf(c.Actor)) == 0 && len(snares(c.Actor)) == 0 {
			return nil // it would change nothing
		}
		return engine.Labelled("Teleport")
	},
}
