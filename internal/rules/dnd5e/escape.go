package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var escape = engine.Move[engine.NoArgs]{
	Type: "escape", Summary: "Try to get out of one grapple.",
	Roles: engine.Actor | engine.FromHolder, Action: true,
	Outcomes: []engine.Outcome{escaped, shed, stillHeld},
	Rolls:    engine.Always(engine.By{checkRoll: engine.Actor | engine.FromHolder}),
	Asks:     engine.Always(engine.By{abilityChoice: engine.Actor, edgeChoice: engine.Actor | engine.FromHolder}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		mustBeOutside(c, c.Actor)
		c.HoldOnActor(ruleEscape)
		mustAfford(c, WholeAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		spend(p, WholeAction)
		captive, holder := p.Actor, p.From
		hold := p.HoldBetween(holder, captive)

		outcome, format := escaped, "%s gets the better of %s."
		if !breaksFree(p, stateOf(hold)) {
			outcome, format = stillHeld, "%s struggles, but %s holds on."
		} else if len(p.HoldsOn(captive)) > 1 {
			outcome, format = shed, "%s gets the better of %s, but is still held by another."
		}
		p.Emit(ruleEscape, func(engine.Sight) engine.Story {
			return engine.Tell(escapeTried{hold.Ref(), outcome}, format, captive, holder)
		})
		if outcome != stillHeld {
			p.EndHold(hold, engine.Escaped, ruleEscape)
		}
		return outcome
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.From == nil {
			return nil
		}
		return engine.Labelled(fmt.Sprintf("Escape from %s", c.From))
	},
}

func breaksFree(p *engine.Play, state holdState) bool {
	captive, holder := p.Actor, p.From
	ability := p.Ask(abilityQuestion(captive, ruleEscape, sheetOf(captive).skill, func() string {
		return fmt.Sprintf("How does %s try to get free of %s?", captive, holder)
	}))
	d := check(p.State, captive, Ability(ability))
	d.pros.addIf(sheetOf(captive).has(PowerfulBuild), captive, "has a powerful build")
	d.cons.addIf(state.EscapeDisadvantage, holder, "is hard to escape")
	if state.EscapeDC == nil {
		return d.beats(p, check(p.State, holder, Strength))
	}
	return d.reaches(p, *state.EscapeDC, holder)
}
