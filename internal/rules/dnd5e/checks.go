package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// newD20 starts an attack roll, a check or a save, with what bears on them all.
func newD20(s *engine.State, c *engine.Combatant, name string, bonus engine.Term) d20Test {
	d := d20Test{who: c, name: name, rule: ruleD20, bonus: bonus}
	d.tire(s)
	return d
}

// skillCheck is Athletics for Strength, and Acrobatics for Dexterity.
func skillCheck(s *engine.State, c *engine.Combatant, a Ability) d20Test {
	return check(s, c, a, sheetOf(c).skill(a))
}

// strengthCheck is what pulls free of a web, an ooze or the like. Only in 2024
// does Athletics count.
func strengthCheck(s *engine.State, c *engine.Combatant) d20Test {
	if in2014(s) {
		return check(s, c, Strength, engine.Term{Label: Strength.title(), Value: sheetOf(c).Modifier(Strength)})
	}
	return skillCheck(s, c, Strength)
}

func check(s *engine.State, c *engine.Combatant, a Ability, bonus engine.Term) d20Test {
	d := newD20(s, c, checkRoll, bonus)
	d.cons.addConditions(s, c, Poisoned, Frightened)
	if a == Strength {
		d.weighStrength(s)
	}
	return d
}

func savingThrow(s *engine.State, c *engine.Combatant, a Ability) d20Test {
	d := newD20(s, c, saveRoll, sheetOf(c).save(a))
	if a == Strength {
		d.weighStrength(s)
	}
	if a == Dexterity {
		d.pros.addOwn(dodging(s, c), c)
		d.cons.addConditions(s, c, Restrained)
	}
	return d
}

// weighStrength adds what bears on Strength checks and saves alike.
func (d *d20Test) weighStrength(s *engine.State) {
	c := d.who
	sapped := slices.ContainsFunc(s.Holds, func(h *engine.Hold) bool { return h.Held == c.ID && stateOf(h).StrengthDisadvantage })
	d.cons.addIf(sapped, c, "is weakened by a hold")
	d.pros.addOwn(c.Preset(rage), c)
	d.pros.addIf(c.Preset(rage) == nil && sheetOf(c).has(Raging), c, "is raging")
	if e, steps := resizing(c); steps > 0 {
		d.pros.addOwn(e, c)
	} else {
		d.cons.addOwn(e, c)
	}
}

// abilityQuestion offers Strength and Dexterity. The default is the one whose
// roll is higher on average.
func abilityQuestion(p *engine.Play, rule string, roll func(Ability) d20Test, text func() string) engine.Question {
	strength, dexterity := roll(Strength), roll(Dexterity)
	q := engine.Question{
		Who: strength.who, Name: abilityChoice, Rule: rule, Text: text, Default: string(Strength),
		Options: []engine.Option{{ID: string(Strength), Label: strength.bonus.Label}, {ID: string(Dexterity), Label: dexterity.bonus.Label}},
	}
	if edge := p.Sent(q.Who, edgeChoice); dexterity.with(edge).average() > strength.with(edge).average() {
		q.Default = string(Dexterity)
	}
	return q
}
