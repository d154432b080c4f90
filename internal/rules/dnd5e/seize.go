package dnd5e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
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
	if !sizeOf(p.Target).Within(h.MaxSize) {
		p.Explain(ruleSeize, p.Actor, func() string { return fmt.Sprintf("%s is too large for %s to hold.", p.Target, p.Actor) })
		return false
	}
	return h.Attaches || !isImmune(p, ruleSeize, Grappled, p.Actor)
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

// hitsLanded counts, against a target, the hits this turn towards a hold that
// takes several.
const hitsLanded engine.Mark = "hits_landed"

// hasHitEnough counts a hit, and reports whether the hold has all that it takes.
func (s swing) hasHitEnough(p *engine.Play) bool {
	if s.Hold.Hits == 1 {
		return true
	}
	if s.cost.isOutOfTurn() {
		return false
	}
	mark := hitsLanded.Against(p.Target.ID)
	p.Actor.Marks.Add(mark, 1)
	return p.Actor.Marks.Count(mark) >= int64(s.Hold.Hits)
}

// seizes takes the attack's hold, unless the target has a save and makes it.
func seizes(p *engine.Play, a *Attack) bool {
	if save := a.Hold.Save; save != nil && saves(p, p.Target, saveRoll, *save, p.Actor) {
		p.Announce(ruleSeize, p.Target, "%s avoids the hold.")
		return false
	}
	takeHold(p, ruleSeize, seizedWith(p.Actor, a))
	return true
}

func seizedWith(holder *engine.Combatant, a *Attack) holdState {
	h := a.Hold
	dc := d20.Or(h.EscapeDC, 10+sheetOf(holder).skill(Strength).Value)
	return holdState{
		record: record{Attack: a.ID, EscapeDC: &dc, Attached: h.Attaches, Limb: h.Limb}, Reach: a.Reach,
		Conditions: h.Conditions, EscapeDisadvantage: h.EscapeDisadvantage, StrengthDisadvantage: h.StrengthDisadvantage,
		Ongoing: h.Ongoing, Rescue: h.Rescue, Lent: isLent(holder, a),
	}
}
