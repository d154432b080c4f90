package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type escapeArgs struct {
	// EffectID names a web or the like, in place of a hold.
	EffectID string `json:"effect_id,omitempty"`
}

var escape = engine.Move[escapeArgs]{
	Type: "escape", Summary: "Try to get out of one hold, or of an effect such as a web.",
	Roles: engine.Actor | engine.FromHolder, Action: true,
	Outcomes: []engine.Outcome{escaped, shed, stillHeld},
	Rolls:    engine.Always(engine.By{checkRoll: engine.Actor | engine.FromHolder}),
	Asks:     engine.Always(engine.By{abilityChoice: engine.Actor, edgeChoice: engine.Actor | engine.FromHolder}),

	Check: func(c *engine.Check, args escapeArgs) {
		if args.EffectID == "" {
			mustHaveHoldToEscape(c)
		} else if e := c.Actor.Effect(args.EffectID); e == nil || e.Escape == nil {
			c.Refuse(engine.NotHeld, ruleEscape, "%s has no effect %q that can be escaped; it may have ended already.", c.Actor, args.EffectID)
		}
		mustAfford(c, WholeAction)
	},
	Do: func(p *engine.Play, args escapeArgs) engine.Outcome {
		spend(p, WholeAction)
		if args.EffectID != "" {
			return tearAt(p, ruleEscape, p.Actor, args.EffectID)
		}
		hold := p.HoldBetween(p.From, p.Actor)
		return settleEscape(p, ruleEscape, hold, breaksFree(p, stateOf(hold)))
	},
	Offers: func(c *engine.Check) (offers []engine.Offer[escapeArgs]) {
		if c.From != nil {
			offers = append(offers, engine.Offer[escapeArgs]{Label: fmt.Sprintf("Escape from %s", c.From)})
		}
		if c.From == nil || len(c.HoldsOn(c.Actor)) == 1 { // once, and not for each holder
			for _, e := range snares(c.Actor) {
				offers = append(offers, engine.Offer[escapeArgs]{Label: "Escape from " + e.Name, Args: escapeArgs{e.ID}})
			}
		}
		return offers
	},
}

func mustHaveHoldToEscape(c *engine.Check) {
	if stomach := stomachOf(c.State, c.Actor); stomach != nil && stateOf(stomach).EscapeDC == nil {
		mustBeOutside(c, c.Actor)
	}
	if caught := snares(c.Actor); len(caught) > 0 && !c.IsHeld(c.Actor) {
		c.Refuse(engine.NotHeld, ruleEscape, "Nobody is holding %s; to get out of %s, send effect_id %q.", c.Actor, caught[0].Name, caught[0].ID)
	}
	c.HoldOnActor(ruleEscape)
}

func breaksFree(p *engine.Play, state holdState) bool {
	captive, holder := p.Actor, p.From
	if state.Attached || state.Engulfed {
		d := strengthCheck(p.State, captive)
		d.cons.addIf(state.EscapeDisadvantage, holder, "is hard to escape")
		return *state.EscapeDC == 0 || d.reaches(p, *state.EscapeDC, holder)
	}
	struggle := func(a Ability) d20Test {
		d := skillCheck(p.State, captive, a)
		d.pros.addIf(sheetOf(captive).has(PowerfulBuild) && !in2014(p.State), captive, "has a powerful build")
		d.cons.addIf(state.EscapeDisadvantage, holder, "is hard to escape")
		return d
	}
	d := struggle(Ability(p.Ask(abilityQuestion(p, ruleEscape, struggle, func() string {
		return fmt.Sprintf("How does %s try to get free of %s?", captive, holder)
	}))))
	if state.EscapeDC == nil {
		return d.beats(p, skillCheck(p.State, holder, Strength))
	}
	return d.reaches(p, *state.EscapeDC, holder)
}

// settleEscape reports how the actor's try at a hold has fared, and ends it if it has won.
func settleEscape(p *engine.Play, rule string, hold *engine.Hold, won bool) engine.Outcome {
	holder, captive := p.State.Combatant(hold.Holder), p.State.Combatant(hold.Held)
	outcome, format := escaped, "%[1]s gets the better of %[2]s."
	if !won {
		outcome, format = stillHeld, "%[1]s struggles, but %[2]s holds on."
	} else if len(p.HoldsOn(captive)) > 1 {
		outcome, format = shed, "%[1]s gets the better of %[2]s, but another still holds %[3]s."
	}
	p.Emit(rule, func(engine.Sight) engine.Story {
		return engine.Tell(d20.EscapeTried{HoldRef: hold.Ref(), Outcome: outcome}, format, p.Actor, holder, captive)
	})
	if won {
		p.EndHold(hold, engine.Escaped, rule)
	}
	return outcome
}
