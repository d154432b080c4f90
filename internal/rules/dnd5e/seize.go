package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// canHold reports whether the two are placed so that the actor could take a hold.
func canHold(p *engine.Play) bool {
	return !is(p.State, p.Actor, inside) && p.HoldBetween(p.Actor, p.Target) == nil
}

// canSeize reports whether an attack's hold, if it has one, can take the target.
func canSeize(p *engine.Play, h *Hold) bool {
	if h == nil || !canHold(p) {
		return false
	}
	if !sheetOf(p.Target).Size.within(h.MaxSize) {
		p.Explain(ruleSeize, p.Actor, func() string { return fmt.Sprintf("%s is too large for %s to hold.", p.Target, p.Actor) })
		return false
	}
	return !isImmune(p, ruleSeize, Grappled, p.Actor)
}

var holdOrHurtOptions = engine.YesOrNo("Grapple instead", "Deal the damage")

func prefersToHold(p *engine.Play, a *Attack) bool {
	return p.Ask(engine.Question{
		Who: p.Actor, Name: grabChoice, Rule: ruleSeize, Options: holdOrHurtOptions, Default: engine.Yes, Private: true,
		Text: func() string {
			return fmt.Sprintf("%s may grapple %s with %s in place of its damage. Do that?", p.Actor, p.Target, a.Name)
		},
	}) == engine.Yes
}

func seize(p *engine.Play, a *Attack) {
	h := a.Hold
	dc := or(h.EscapeDC, 10+sheetOf(p.Actor).skill(Strength).Value)
	takeHold(p, ruleSeize, holdState{
		record: record{Attack: a.ID, EscapeDC: &dc}, Reach: a.Reach,
		Conditions: h.Conditions, EscapeDisadvantage: h.EscapeDisadvantage, Ongoing: h.Ongoing,
	})
}
