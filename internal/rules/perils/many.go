package perils

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

func (s struggle) againstMany() bool { return len(s.holders) > 1 }

// rule is the one that decides the escape.
func (s struggle) rule() string {
	if s.againstMany() {
		return ruleMany
	}
	return ruleEscape
}

func (s struggle) controlWords() string {
	if s.againstMany() {
		return fmt.Sprintf("the %d control of %d holders", s.control, len(s.holders))
	}
	return fmt.Sprintf("%d control", s.control)
}

// largestHolder is the one aimed at, unless another is larger.
func (s struggle) largestHolder() *engine.Combatant {
	return slices.MaxFunc(append([]*engine.Combatant{s.holder}, s.holders...), func(a, b *engine.Combatant) int { return sheetOf(a).Size - sheetOf(b).Size })
}

// controlOwners returns all whose numbers the total control over captive would reveal.
func controlOwners(p *engine.Play, captive *engine.Combatant) []*engine.Combatant {
	var owners []*engine.Combatant
	for _, hold := range p.HoldsOn(captive) {
		owners = append(owners, p.Owners(hold)...)
	}
	return owners
}

// throwOffSecond ends one of the holds that remain on captive.
func throwOffSecond(p *engine.Play, captive *engine.Combatant) {
	holds := p.HoldsOn(captive)
	// Of equal controls, MaxFunc returns the first, which is the oldest.
	second := slices.MaxFunc(holds, func(a, b *engine.Hold) int { return controlOf(a) - controlOf(b) })
	if slices.ContainsFunc(controlOwners(p, captive), func(c *engine.Combatant) bool { return c.Secret && c != captive }) {
		second = holds[0] // the default must not tell which secret control is highest
	}
	if len(holds) > 1 {
		choices := make([]engine.Option, len(holds))
		for i, hold := range holds {
			choices[i] = engine.Option{ID: hold.Holder, Label: p.Combatant(hold.Holder).String()}
		}
		chosen := p.Ask(engine.Question{
			Who: captive, Name: secondHolderChoice, Rule: ruleMany, Options: choices, Default: second.Holder,
			Text: func() string { return fmt.Sprintf("%s throws off a second holder as well. Which one?", captive) },
		})
		second = basic.HoldBy(p.State, p.Combatant(chosen))
	}
	p.EndHold(second, engine.Escaped, ruleMany)
}
