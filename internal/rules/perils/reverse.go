package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var reverseOptions = engine.YesOrNo("Reverse the hold", "Just get free")

// offerReversal is perils.reverse. The old hold has already ended as an escape,
// and stays one unless the new hold is taken.
func offerReversal(p *engine.Play, old *engine.Hold, freed, formerHolder *engine.Combatant) engine.Outcome {
	choice := p.Ask(engine.Question{
		Who: freed, Name: reverseChoice, Rule: ruleReverse, Options: reverseOptions, Default: engine.Yes,
		Text: func() string {
			return fmt.Sprintf("%s is free, and may grab %s at once, at no cost. Reverse the hold?", freed, formerHolder)
		},
	})
	if choice == engine.No {
		return escaped
	}

	hit := closeRoll(p, reversalAttackRoll, freed, "reverse the hold on", formerHolder)
	if hit == miss {
		fail(p, ruleReverse, freed, formerHolder, missed, func(engine.Sight) string {
			return fmt.Sprintf("%s fails to catch %s, but is free.", freed, formerHolder)
		})
		return escaped
	}
	first, holds := rollControl(p, reversalDamageRoll, freed, formerHolder, hit)
	if !holds {
		return escaped
	}
	p.RecordEnding(old, basic.Reversed, ruleReverse)
	first.takeHold(p)
	return reversed
}
