package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var severed = engine.Ending{Reason: "severed", Text: "The limb is destroyed, and %[1]s loses its hold on %[2]s."}

func hasLimb(hold *engine.Hold) bool { return stateOf(hold).Limb != nil }

func limbName(s *engine.State, hold *engine.Hold) string {
	return fmt.Sprintf("%s's limb that holds %s", s.Combatant(hold.Holder), s.Combatant(hold.Held))
}

// mustHaveLimb refuses a strike unless the target holds this captive with a limb
// that can be destroyed.
func mustHaveLimb(c *engine.Check, captiveID string) {
	if !c.Knows(captiveID) {
		c.RefuseName("limb_holding", engine.NotHolding, ruleSever, "%s is not holding %q; send the id of its captive.", c.Target, captiveID)
	}
	for _, hold := range c.HoldsBy(c.Target) {
		if hold.Held == captiveID && hasLimb(hold) {
			return
		}
	}
	c.Refuse(engine.NotHolding, ruleSever, "%s is not holding %q with a limb that can be struck.", c.Target, captiveID)
}

// atLimb strikes the limb with which the target keeps a hold. Only damage counts.
func (s swing) atLimb(p *engine.Play, hold *engine.Hold) engine.Outcome {
	state, b, outcome := stateOf(hold), s.blow(p), hit
	if s.feet == nil && hold.Held == p.Actor.ID {
		s.feet = new(armsReach)
	}
	switch s.aim(p, state.Limb.AC) {
	case miss:
		return p.Fail(ruleSever, missed, "%s misses the limb of %s.")
	case saved:
		outcome, b.halved = p.Fail(ruleSever, resisted, "The limb of %[2]s withstands the attack from %[1]s."), true
		if !s.Save.Half {
			return outcome
		}
	case critical:
		b.critical = true
	case lands:
	}
	b.defenses = defensesOf(p.State, p.Target, s.Attack)
	b.defenses.stop(state.Limb.Immunities...)
	woundLimb(p, hold, b.roll().ThrowAtPart(p))
	return outcome
}

func woundLimb(p *engine.Play, hold *engine.Hold, dealt int) {
	state := stateOf(hold)
	limb := *state.Limb
	limb.HitPoints = max(limb.HitPoints-dealt, 0)
	state.Limb = &limb
	hold.State = state
	p.Emit(ruleSever, func(v engine.Sight) engine.Story {
		working := v.Aside(p.Target, " for %d damage, which leaves it %d", dealt, limb.HitPoints)
		return engine.Tell(engine.HoldChanged(p.HoldFact(v, hold)), "%s strikes %s%s.", p.Actor, limbName(p.State, hold), working)
	})
	if limb.HitPoints == 0 {
		p.EndHold(hold, severed, ruleSever)
	}
}
