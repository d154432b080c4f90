package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// firstControl is the first control roll of a hold.
type firstControl struct {
	holder, target *engine.Combatant
	hit            result
	rolled         int
	// outsized is how much larger the target is.
	outsized int
}

func (g firstControl) control() int { return g.rolled - g.outsized }

// sizeOver is perils.size: how much larger c is than other, or 0.
func sizeOver(c, other *engine.Combatant) int {
	return max(sheetOf(c).Size-sheetOf(other).Size, 0)
}

// rollControl is perils.control. It reports whether there is enough for a hold.
func rollControl(p *engine.Play, name string, holder, target *engine.Combatant, hit result) (firstControl, bool) {
	g := firstControl{holder, target, hit, rollDamage(p, name, holder, hit, nil), sizeOver(target, holder)}
	if g.outsized > 0 {
		p.Explain(ruleSize, target, func() string {
			return fmt.Sprintf("%s is larger than %s by %d, which cuts the control from %d to %d.",
				target, holder, g.outsized, g.rolled, max(g.control(), 0))
		}, holder)
	}
	if g.control() <= 0 {
		fail(p, ruleControl, holder, target, noControl, func(engine.Sight) string {
			return fmt.Sprintf("%s lays hands on %s, but gains no control.", holder, target)
		})
	}
	return g, g.control() > 0
}

func (g firstControl) takeHold(p *engine.Play) {
	hold := basic.StartHold(p, g.holder, g.target, holdState{g.control(), g.outsized > 0})
	p.Emit(ruleControl, func(v engine.Sight) engine.Story {
		fact := p.HoldFact(v, hold)
		if !v.Sees(p.Owners(hold)...) {
			return engine.Tell(fact, "%s takes hold of %s.", g.holder, g.target)
		}
		return engine.Tell(fact, "%s takes hold of %s with %d control, from %s.", g.holder, g.target, g.control(), g.hit)
	})
	loseGuard(p, g.target)
}

// changeControl gives a hold a new control. The sentence is news, with the
// figures added for a reader who may know both of them.
func changeControl(p *engine.Play, rule string, hold *engine.Hold, control int, heldShaped bool, news func() string) {
	before := *hold
	hold.State = holdState{control, heldShaped}
	p.Emit(rule, func(v engine.Sight) engine.Story {
		fact := engine.HoldChanged(p.HoldFact(v, hold))
		switch {
		case !v.Sees(p.Owners(hold)...):
			return engine.Tell(fact, "%s.", news())
		case v.Sees(p.Owners(&before)...):
			return engine.Tell(fact, "%s: control goes from %d to %d.", news(), controlOf(&before), control)
		}
		return engine.Tell(fact, "%s: control is now %d.", news(), control)
	})
}
