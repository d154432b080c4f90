package foundry

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// unarmored are the ways of reckoning an AC that take no account of armor.
var unarmored = map[string]string{
	"mage":          "13 + @abilities.dex.mod",
	"draconic":      "13 + @abilities.dex.mod",
	"unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
	"unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
	"unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}

func (a *Actor) armorClass() int {
	ac := a.armor() + a.dexterityInArmor()
	switch calc := a.text("attributes.ac.calc"); {
	case calc == "flat":
		return a.number("attributes.ac.flat")
	case calc == "natural":
		ac = a.number("attributes.ac.flat")
	case calc == "custom":
		ac = cmp.Or(int(a.fixed(a.text("attributes.ac.formula"))), ac)
	case unarmored[calc] != "":
		ac = int(a.fixed(unarmored[calc]))
	case calc == "" && !a.at("attributes.ac.value").Blank():
		return a.number("attributes.ac.value") // the first versions saved the total
	case calc != "" && calc != "default":
		a.r.Notef("The AC is reckoned as %s, which is not known here, so it follows the armor worn.", importer.Quote(calc))
	}
	if shield := a.worn("shield"); shield != nil {
		ac += a.protection(*shield)
	}
	return max(ac+a.number("attributes.ac.bonus"), a.number("attributes.ac.min"))
}

// worn returns the first equipped armor of one of these kinds, or nil.
func (a *Actor) worn(kinds ...string) *item {
	for i, it := range a.items {
		if it.kind == "equipment" && it.at("equipped").IsTrue() && slices.Contains(kinds, it.armorKind()) {
			return &a.items[i]
		}
	}
	return nil
}

func (it item) armorKind() string { return it.at("type.value").Or(it.at("armor.type")).Word() }

func (a *Actor) bodyArmor() *item { return a.worn("light", "medium", "heavy", "natural") }

func (a *Actor) protection(armor item) int {
	return a.itemNumber(armor, "armor.value") + a.magic(armor, "armor.magicalBonus")
}

// magic is a bonus that an item gives only once it has any attunement that it needs.
func (a *Actor) magic(it item, path string) int {
	if !it.hasAttunement() {
		return 0
	}
	return a.itemNumber(it, path)
}

func (a *Actor) armor() int {
	return int(a.once("attributes.ac.armor", func() float64 {
		if armor := a.bodyArmor(); armor != nil {
			return float64(a.protection(*armor))
		}
		return 10
	}))
}

func (a *Actor) dexterityInArmor() int {
	return int(a.once("attributes.ac.dex", func() float64 {
		switch armor := a.bodyArmor(); {
		case armor != nil && armor.armorKind() == "heavy":
			return 0
		case armor != nil && !armor.at("armor.dex").Blank():
			return float64(min(a.modifier("dex"), a.itemNumber(*armor, "armor.dex")))
		default:
			return float64(a.modifier("dex"))
		}
	}))
}
