package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// guard is what a combatant keeps attackers off with.
type guard string

const (
	noGuard guard = "none"
	shield  guard = "shield"
	parry   guard = "parry"
)

func (g guard) String() string {
	switch g {
	case shield:
		return "shield"
	case parry:
		return "parrying weapon"
	default:
		return "guard"
	}
}

// guardOf returns the guard that protects c at this moment.
func guardOf(p *engine.Play, c *engine.Combatant) guard {
	s := sheetOf(c)
	if s.GuardLost || s.Down() || basic.HoldBy(p.State, c) != nil {
		return noGuard
	}
	return s.Guard
}

// closeRoll is an HTH roll at grips, where no guard can get in the way.
func closeRoll(p *engine.Play, name string, roller *engine.Combatant, aim string, opponent *engine.Combatant) result {
	hit := hthRoll(p, name, roller, aim, opponent)
	if hit != shieldHit {
		return hit
	}
	p.Explain(ruleGuard, roller, func() string { return "This close, a shield hit counts as a normal hit." })
	return normalHit
}

// loseGuard follows whenever c is taken in a hold.
func loseGuard(p *engine.Play, c *engine.Combatant) {
	if s := sheetOf(c); s.Guard != noGuard && !s.GuardLost {
		markGuard(p, c, true, "%s loses the %s in the struggle.")
	} else if c.Secret {
		// A hidden event either way, or the shape of the log would show the guard.
		p.Explain(ruleGuard, c, func() string { return fmt.Sprintf("%s has no guard to lose.", c) })
	}
}

func markGuard(p *engine.Play, c *engine.Combatant, lost bool, format string) {
	p.Alter(c, func() { sheetOf(c).GuardLost = lost })
	p.Confide(ruleGuard, c, func() engine.Story {
		return engine.Tell(guardChanged{c.ID, lost}, format, c, sheetOf(c).Guard)
	})
}

const nothingToRecover fault.Code = "nothing_to_recover"

var recoverGuard = engine.Move[engine.NoArgs]{
	Type: "recover_guard", Summary: "Get back a shield or parrying weapon that was lost in a hold.",
	Roles: engine.Actor, Action: true,
	Outcomes: []engine.Outcome{engine.Done},

	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.NeedAction(c)
		switch {
		case c.IsHeld(c.Actor):
			c.Refuse(engine.ActorHeld, ruleGuard, "%s is held, and must get free before recovering a guard.", c.Actor)
		case basic.HoldBy(c.State, c.Actor) != nil:
			c.Refuse(engine.AlreadyHolding, ruleGuard, "%s is holding someone, and must release before recovering a guard.", c.Actor)
		case !sheetOf(c.Actor).GuardLost:
			c.Refuse(nothingToRecover, ruleGuard, "%s has lost no shield or parrying weapon; choose another action.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		basic.SpendAction(p, p.Actor)
		markGuard(p, p.Actor, false, "%s gets the %s back.")
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Recover the %s", sheetOf(c.Actor).Guard))
	},
}
