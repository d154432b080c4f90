package player

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Weapon is an equipped weapon, with all its bonuses added.
type Weapon struct {
	Name                          string
	ToHit                         int
	Damage                        []Damage
	Reach                         int
	Ranged, TwoHanded             bool
	Magical, Silvered, Adamantine bool
}

// Damage is one term of a damage roll.
type Damage struct {
	Count, Faces int // of its dice, if it has any
	Bonus        int
	Type         string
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
	if a.Hands = 1; w.TwoHanded {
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

// AttackID numbers a name that is taken, by another attack or by everyone's fists.
func AttackID(name string, s *rules.Sheet) string {
	return importer.FreeID(name, func(id string) bool {
		return id == "fists" || slices.ContainsFunc(s.Attacks, func(a rules.Attack) bool { return a.ID == id })
	})
}

// Roll is all the damage of one type, as it is printed: "1d8+2d6+3".
type Roll struct{ Dice, Type string }

// Rolls adds up the terms of each type.
func Rolls(terms []Damage) []Roll {
	var types []string
	pools, bonuses := map[string]string{}, map[string]int{}
	for _, term := range terms {
		if _, seen := bonuses[term.Type]; !seen {
			types = append(types, term.Type)
		}
		bonuses[term.Type] += term.Bonus
		if term.Count != 0 && term.Faces != 0 {
			pools[term.Type] += fmt.Sprintf("%+dd%d", term.Count, term.Faces)
		}
	}
	var rolls []Roll
	for _, kind := range types {
		text := pools[kind]
		if bonus := bonuses[kind]; bonus > 0 || bonus < 0 && text != "" {
			text += fmt.Sprintf("%+d", bonus)
		}
		if text != "" {
			rolls = append(rolls, Roll{strings.TrimPrefix(text, "+"), kind})
		}
	}
	return rolls
}
