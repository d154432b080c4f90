package beyond

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// The kinds of armor, by their armorTypeId.
const lightArmor, mediumArmor, heavyArmor, shield = "1", "2", "3", "4"

// worn returns the definition of the best equipped armor of these kinds, or nil.
func (c *character) worn(kinds ...string) (best *importer.Node) {
	for _, item := range c.root.At("inventory").Children {
		armor := item.At("definition")
		if item.At("equipped").IsTrue() && slices.Contains(kinds, armor.At("armorTypeId").Text) &&
			(best == nil || c.Whole(armor.At("armorClass")) > c.Whole(best.At("armorClass"))) {
			best = armor
		}
	}
	return best
}

func (c *character) readArmorClass() {
	ac := c.bonus("armor-class") + c.edited(magicAC, "", 0) + c.edited(otherAC, "", 0)
	if held := c.worn(shield); held != nil {
		c.Shield = true
		ac += c.Whole(held.At("armorClass"))
	}
	if armor := c.worn(lightArmor, mediumArmor, heavyArmor); armor != nil {
		ac += c.armored(armor)
	} else {
		ac += c.unarmored()
	}
	c.AC = new(c.edited(setAC, "", ac))
}

func (c *character) armored(armor *importer.Node) int {
	dexterity := c.Modifier(rules.Dexterity)
	switch armor.At("armorTypeId").Text {
	case mediumArmor:
		dexterity = min(dexterity, max(2, c.highestSet("ac-max-dex-armored-modifier")))
	case heavyArmor:
		dexterity = 0
	}
	return c.Whole(armor.At("armorClass")) + dexterity + c.bonus("armored-armor-class")
}

// unarmored takes the best of the defenses that the character has, which never add up.
func (c *character) unarmored() int {
	const monks = "5" // it adds Wisdom, and is lost behind a shield
	defense := 0
	for _, m := range c.modifiers["set:unarmored-armor-class"] {
		if !c.Shield || m.At("statId").Text != monks {
			defense = max(defense, c.value(m))
		}
	}
	if !c.hasModifier("ignore:unarmored-dex-ac-bonus") {
		defense += c.Modifier(rules.Dexterity)
	}
	if !c.Shield {
		defense += c.bonus("unarmored-armor-class")
	}
	return 10 + defense
}
