package engine

import (
	"encoding/json"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// A player may send these commands too, within the limits that its caller sets.
const (
	ApplyEffectCommand = "apply_effect"
	EndEffectCommand   = "end_effect"
)

// ApplyEffectArgs are the fields of an apply_effect.
type ApplyEffectArgs struct {
	Effect json.RawMessage `json:"effect"`
}

var applyEffect = Move[ApplyEffectArgs]{
	Type: ApplyEffectCommand, Summary: "Put an effect on a combatant, for a while.", Roles: Target, Table: true, Private: true, Outcomes: alwaysDone,
	Check: func(c *Check, args ApplyEffectArgs) {
		e, err := c.referee.newEffect(c.KnownTo(c.sender), c.Target, args.Effect)
		if err != nil {
			c.Reject(fault.Under("/effect", err))
			return
		}
		c.checkEndings(e)
		c.invalid = fault.Under("/effect", c.invalid)
	},
	Do: func(p *Play, args ApplyEffectArgs) Outcome {
		e, _ := p.job.referee.newEffect(p.State, p.Target, args.Effect)
		if source := p.State.Combatant(e.Source); p.ledger.ByPlayer {
			e.ByPlayer = true
		} else if source != nil && source.Secret && e.SecretOf == "" && e.hasFigures() {
			e.SecretOf = source.ID
		}
		if apply := p.job.referee.Effects.Apply; apply != nil {
			apply(p, p.Target, e)
		} else {
			p.ApplyEffect(RuleEffect, p.Target, e)
		}
		return Done
	},
}

// checkEndings refuses an effect on the target that could not last, or not end.
func (c *Check) checkEndings(e Effect) {
	if source := c.Combatant(e.Source); source != nil {
		c.ClaimBystander(source)
		if source.Sheet.Down() {
			c.Refuse(ActorDown, RuleEffect, "%s is down, and can keep up no effect; leave source out.", source)
		}
	}
	if owner := c.Combatant(e.SecretOf); owner != nil {
		c.ClaimBystander(owner)
	}
	if holder := c.Combatant(e.HeldBy); holder != nil && c.HoldBetween(holder, c.Target) == nil {
		c.Refuse(NotHeld, RuleEffect, "%s is not holding %s; leave held_by out.", holder, c.Target)
	}
	if e.Until != nil {
		other := c.Combatant(e.Until.Of)
		c.ClaimBystander(other)
		if other.Sheet.Dead() {
			c.Refuse(TargetDead, RuleEffect, "%s is dead, and will have no turn for the effect to end with.", other)
		}
	}
	if check := c.referee.Effects.Check; check != nil {
		check(c, e)
	}
}

// EndEffectArgs are the fields of an end_effect.
type EndEffectArgs struct {
	EffectID string `json:"effect_id"`
}

var endEffect = Move[EndEffectArgs]{
	Type: EndEffectCommand, Summary: "End one of a combatant's effects.", Roles: Target, Table: true, Private: true, Outcomes: alwaysDone,
	Check: func(c *Check, args EndEffectArgs) { c.EffectOn(c.Target, args.EffectID) },
	Do: func(p *Play, args EndEffectArgs) Outcome {
		p.EndEffect(RuleEffect, p.Target, args.EffectID, Dismissed)
		return Done
	},
	Offers: func(c *Check) (offers []Offer[EndEffectArgs]) {
		for _, e := range c.Target.Effects {
			offers = append(offers, Offer[EndEffectArgs]{Label: fmt.Sprintf("End %s for %s", e.Name, c.Target), Args: EndEffectArgs{e.ID}})
		}
		return offers
	},
}

// EffectOn returns the effect that the field effect_id names. With none it rejects
// the command, and returns nil.
func (c *Check) EffectOn(bearer *Combatant, id string) *Effect {
	e := bearer.Effect(id)
	switch {
	case e != nil:
	case bearer.Effects == nil || !c.sender.Sees(bearer):
		c.Reject(fault.At("/effect_id", "%s has no effect %q; it may have ended already", bearer, id))
	default:
		c.Reject(fault.At("/effect_id", "%s has no effect %q; send %s", bearer, id, either(pluck(bearer.Effects, func(e Effect) string { return e.ID }))))
	}
	return e
}
