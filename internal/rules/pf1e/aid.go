package pf1e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// aided counts the hits that will help a combatant's next check.
const aided engine.Mark = "aided"

const (
	aidBonus = 2
	aidAC    = 10
)

var aid = engine.Move[engine.NoArgs]{
	Type: "aid", Summary: "Help someone on either side of a grapple.", Roles: bothSides, Action: true,
	Outcomes: []engine.Outcome{hit, missed}, Rolls: engine.Always(engine.By{attackRoll: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		mustBeOutside(c, c.Actor, c.Target)
		mustNotBePinned(c, c.Actor)
		if !slices.ContainsFunc(c.HoldsOf(c.Target), isGrapple) {
			c.Refuse(engine.NotHeld, ruleAid, "%s is in no grapple, and so needs no aid.", c.Target)
		}
		mustAfford(c, standardAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		actor, target := p.Actor, p.Target
		spend(p, standardAction)
		a, _ := sheetOf(actor).readyWeapon()
		t := attackWith(p.State, actor, a, a.ToHit, func() string { return fmt.Sprintf("aiding %s", target) })
		t.rule = ruleAid
		if t.against(p, defense{name: "AC", base: aidAC}) == fails {
			return p.Fail(ruleAid, missed, "%s is no help to %s.")
		}
		target.Marks.Add(aided, 1)
		p.Emit(ruleAid, func(engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: target.ID}, "%s aids %s, whose next check gains two.", actor, target)
		})
		return hit
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.HoldBetween(c.Actor, c.Target) != nil || c.HoldBetween(c.Target, c.Actor) != nil {
			return nil // allowed, but nobody wants to
		}
		return engine.Labelled(fmt.Sprintf("Aid %s", c.Target))
	},
}

// forgetAid takes it from those who are in no hold. It comes before they can enter
// one or make a check, and not as a hold ends, since a reversal or a swallow keeps it.
func forgetAid(s *engine.State, combatants ...*engine.Combatant) {
	for _, c := range combatants {
		if c != nil && c.Marks.Has(aided) && s.HoldsOf(c) == nil {
			c.Marks.Clear(aided)
		}
	}
}
