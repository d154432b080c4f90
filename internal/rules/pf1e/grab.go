package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

const (
	// withLimb is the option to hold with only the part that grabbed.
	withLimb    = "limb"
	limbPenalty = -20
)

var grabOptions = []engine.Option{
	{ID: engine.Yes, Label: "Grab"}, {ID: withLimb, Label: "Grab with that limb alone, at -20"}, {ID: engine.No, Label: "Do not grab"},
}

// grab follows the actor's hit, and returns the strike's outcome.
func grab(p *engine.Play, a *Attack) engine.Outcome {
	actor, target := p.Actor, p.Target
	if a.Hold == nil {
		return hit
	}
	tooLarge := sizeOf(target).Above(d20.Or(a.Hold.MaxSize, sizeOf(actor))) > 0
	if tooLarge || p.IsHeld(actor) || !isWithinGrasp(p.State, actor, target, a) {
		p.Explain(ruleGrab, actor, func() string { return fmt.Sprintf("%s cannot grab %s now.", actor, target) }, target)
		return hit
	}
	choice := p.Ask(engine.Question{
		Who: actor, Name: grabChoice, Rule: ruleGrab, Options: grabOptions, Default: engine.Yes, Private: true,
		Text: func() string {
			return fmt.Sprintf("%s has hit with %s. Try to grab %s, as a free action?", actor, a.Name, target)
		},
	})
	if choice == engine.No {
		return hit
	}
	state := grappleWith(actor, a)
	state.LimbOnly = choice == withLimb
	if !overpowers(p, ruleGrab, "grab", state.limbTerms()) {
		p.Announce(ruleGrab, target, "%s twists away from the grab.")
		return hit
	}
	takeHold(p, ruleGrab, actor, target, state)
	constrict(p)
	return held
}

func (h record) limbTerms() (t terms) {
	t.add("with one limb", onlyIf(h.LimbOnly, limbPenalty))
	return t
}

// dealUpkeepDamage follows a check that maintains a hold: a grab's damage, unless
// the hold is fresh, and then constrict.
func dealUpkeepDamage(p *engine.Play, state holdState) {
	if a := state.With; a.Hold != nil && !state.Fresh && len(a.Damage) > 0 {
		p.Explain(ruleGrab, p.Actor, func() string { return fmt.Sprintf("Keeping up a grab deals the damage of %s.", a.Name) })
		blowWith(p.Actor, p.Target, a).land(p)
	}
	constrict(p)
}

// constrict follows each of the actor's grapple checks that succeeds, and any other damage.
func constrict(p *engine.Play) {
	actor, damage := p.Actor, sheetOf(p.Actor).Constrict
	if len(damage) == 0 || p.Target.Sheet.Dead() {
		return
	}
	p.Explain(ruleConstrict, actor, func() string { return fmt.Sprintf("%s constricts, as after every grapple check that succeeds.", actor) })
	b := blowWith(actor, p.Target, &Attack{Name: "constrict", Damage: damage})
	b.rule, b.name = ruleConstrict, constrictRoll
	b.land(p)
}
