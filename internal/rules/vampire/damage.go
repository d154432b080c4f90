package vampire

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	lethalChoice = "lethal"

	clawsRating = 2
)

var lethalOptions = engine.YesOrNo("Use lethal powers", "Hold them back")

// blow is an attack that has landed, other than a bite.
type blow struct {
	from, to *engine.Combatant
	// weapon is nil for an unarmed blow, which the three powers may add to.
	weapon                         *Weapon
	claws, lethalBody, fistOfCaine bool
	inHold                         bool
}

func newBlow(p *engine.Play, from, to *engine.Combatant, with string) blow {
	b, s := blow{from: from, to: to}, sheetOf(from)
	switch {
	case with == withWeapon:
		b.weapon = s.Weapon
	case with == withStake:
		b.weapon = stake
	case usesLethalPowers(p, from):
		b.claws, b.lethalBody, b.fistOfCaine = s.hasActive(feralWeapons), s.knows(lethalBody), s.hasActive(fistOfCaine)
	}
	return b
}

func usesLethalPowers(p *engine.Play, c *engine.Combatant) bool {
	return engine.Yes == p.Ask(engine.Question{
		Who: c, Name: lethalChoice, Rule: ruleDamageType, Options: lethalOptions, Default: engine.Yes, Silent: true,
	})
}

// landBlow deals the damage of a normal attack.
func landBlow(p *engine.Play, from, to *engine.Combatant, with string, margin int) {
	if with == withBite {
		bite(p, from, to, false)
		return
	}
	b, s := newBlow(p, from, to, with), sheetOf(from)
	might := onlyIf(s.hasActive(prowess), s.Potence)
	if b.weapon == nil {
		b.deal(p, ruleAttackDamage, margin, term("Feral Weapons", onlyIf(b.claws, clawsRating)), term("Prowess", might))
		return
	}
	might = onlyIf(b.weapon.Kind != firearm, halfRoundedUp(might))
	b.deal(p, ruleAttackDamage, margin, term(b.weapon.String(), b.weapon.Rating), term("Prowess", might))
}

// deal takes the damage through its type, armor and halving to the track.
func (b blow) deal(p *engine.Play, rule string, margin int, bonuses ...engine.Term) {
	amount := margin + engine.SumOf(bonuses)
	b.explain(p, rule, func() string {
		working := slices.Concat([]engine.Term{term("margin", margin)}, engine.Terms(slices.Clone(bonuses)...))
		return fmt.Sprintf("%s deals %d damage to %s (%s).", b.from, amount, b.to, spell(working))
	})
	w := wound{from: b.from, to: b.to, superficial: amount, unhalved: b.claws}
	if cause := b.aggravatedBy(optionsOf(p)); cause != "" && amount > 0 {
		b.explain(p, ruleDamageType, func() string { return fmt.Sprintf("It is Aggravated, because of %s.", cause) })
		w.superficial = b.turnedByArmor(p, amount)
		w.aggravated = amount - w.superficial
	}
	w.inflict(p)
	if b.weapon == stake {
		reachHeart(p, b.to, amount)
	}
}

// aggravatedBy names what makes the blow Aggravated, if anything does.
func (b blow) aggravatedBy(o *options) string {
	switch onMortal := !sheetOf(b.to).isVampire(); {
	case b.fistOfCaine:
		return fistOfCaine.String()
	case b.claws && (onMortal || b.inHold && o.ClawsInHold == aggravated):
		return feralWeapons.String()
	case b.lethalBody && onMortal:
		return lethalBody.String()
	case b.weapon != nil && b.weapon.Sharp && onMortal:
		return "what such a weapon does to a mortal"
	}
	return ""
}

// turnedByArmor returns how much of Aggravated damage becomes Superficial.
func (b blow) turnedByArmor(p *engine.Play, amount int) int {
	s := sheetOf(b.to)
	if s.isVampire() || s.Armor == 0 || b.fistOfCaine {
		return 0
	}
	ignored := min(onlyIf(b.lethalBody, sheetOf(b.from).Potence), s.Armor)
	turned := min(s.Armor-ignored, amount)
	b.explain(p, ruleArmor, func() string {
		armor := engine.Terms(term("armor", s.Armor), term("Lethal Body", -ignored))
		return fmt.Sprintf("The armor of %s turns %d of it Superficial (%s).", b.to, turned, spell(armor))
	})
	return turned
}

// explain is for the working, which draws on both sheets and both rolls.
func (b blow) explain(p *engine.Play, rule string, text func() string) {
	p.Explain(rule, b.from, text, b.to)
}
