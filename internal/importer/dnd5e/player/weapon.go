package player

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Weapon is an equipped weapon, with all its bonuses added.
type Weapon struct {
	Name                          string
	ToHit                         int
	Damage                        []Term
	Reach                         int
	Ranged, TwoHanded             bool
	Magical, Silvered, Adamantine bool
}

// WeaponAbility is the ability that a weapon adds, unless the player chose another.
func WeaponAbility(s *rules.Sheet, ranged, finesse bool) rules.Ability {
	if finesse && s.Modifier(rules.Dexterity) > s.Modifier(rules.Strength) || ranged && !finesse {
		return rules.Dexterity
	}
	return rules.Strength
}

func (w Weapon) attack(s *rules.Sheet, r *importer.Report) rules.Attack {
	a := rules.NewAttack(AttackID(w.Name, s), w.Name)
	a.ToHit, a.Ranged, a.Reach = &w.ToHit, w.Ranged, max(w.Reach, a.Reach)
	// Whatever is equipped can be used, shield or no shield, until a grapple takes a hand.
	a.Hands = 1
	if w.TwoHanded {
		a.Hands = s.Hands
	}
	for _, quality := range []struct {
		is   bool
		name rules.Quality
	}{{w.Magical, rules.Magical}, {w.Silvered, rules.Silvered}, {w.Adamantine, rules.Adamantine}} {
		if quality.is {
			a.CountsAs = append(a.CountsAs, quality.name)
		}
	}
	for _, roll := range Rolls(w.Damage) {
		amount, err := dice.ParseAmount(roll.Dice)
		if err != nil || !slices.Contains(rules.DamageTypes, roll.Type) {
			r.Notef("%s: the sheet cannot roll %s damage of the type %s, which is left to the table.", w.Name, importer.Quote(roll.Dice), importer.Quote(roll.Type))
			continue
		}
		a.Damage = append(a.Damage, rules.DamagePart{Dice: rules.Amount{Expression: amount}, Type: roll.Type})
	}
	return a
}

// AttackID returns one that is free on the sheet.
func AttackID(name string, s *rules.Sheet) string {
	return importer.AttackID(name, func(id string) bool {
		return slices.ContainsFunc(s.Attacks, func(a rules.Attack) bool { return a.ID == id })
	})
}
