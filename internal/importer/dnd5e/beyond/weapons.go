package beyond

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// diceOf reads "2d6", and gives no dice for anything else.
func diceOf(n *importer.Node) player.Term {
	before, after, _ := strings.Cut(n.At("diceString").Word(), "d")
	after, _, _ = strings.Cut(after, " ")
	count, _ := strconv.Atoi(cmp.Or(before, "1"))
	faces, _ := strconv.Atoi(after)
	return player.Term{Count: count, Faces: faces}
}

func (c *character) readMartialArts(feature *importer.Node) {
	c.martialArts = diceOf(feature.At("levelScale", "dice"))
	c.UnarmedDamage.Expression = dice.Plain(1, cmp.Or(max(c.martialArts.Faces, 0), 4))
}

func (c *character) readWeapons() {
	c.AttacksPerAction = 1 + c.highestSet("extra-attacks")
	monk := c.HasFeat("martial arts")
	if !monk && c.HasFeat("tavern brawler") {
		c.UnarmedDamage.Expression = dice.Plain(1, 4)
	}
	styles := fightingStyles{archery: c.bonus("ranged-weapon-attacks")}
	for _, m := range c.modifiers["damage:one-handed-melee-attacks"] {
		styles.dueling += c.value(m)
	}
	var stowed []string
	for _, item := range c.root.At("inventory").Children {
		switch {
		case item.At("definition", "attackType").Blank():
		case item.At("equipped").IsTrue():
			c.Weapons = append(c.Weapons, c.weapon(item, monk && item.At("definition", "isMonkWeapon").IsTrue(), styles))
		default:
			stowed = append(stowed, importer.FitName(nameOf(item)))
		}
	}
	c.NoteList("These weapons are not equipped, so they were left out", slices.Compact(stowed))
}

// fightingStyles are what is added to hit with a ranged weapon, and to the damage of one in one hand.
type fightingStyles struct{ archery, dueling int }

func (c *character) weapon(item *importer.Node, asMonk bool, styles fightingStyles) player.Weapon {
	const ranged = "2"
	def, id := item.At("definition"), item.At("id").Text
	is := func(property string) bool {
		return def.At("properties").Find(func(n *importer.Node) bool { return n.At("name").Word() == property }).Exists()
	}
	w := player.Weapon{
		Name: cmp.Or(importer.FitName(nameOf(item)), "Weapon"), Ranged: def.At("attackType").Text == ranged, TwoHanded: is("two-handed"),
		Magical: def.At("magic").IsTrue(), Silvered: c.ticked(silvered, id), Adamantine: c.ticked(adamantine, id),
	}
	if is("reach") {
		w.Reach = 10
	}
	bonus := c.Modifier(player.WeaponAbility(c.Sheet, w.Ranged, asMonk || is("finesse")))
	if c.ticked(hexWeapon, id) {
		bonus = max(bonus, c.Modifier(rules.Charisma))
	}
	magic, extra := c.enchantments(item)

	base := diceOf(def.At("damage"))
	if asMonk && base.Count*base.Faces < c.martialArts.Faces {
		base = c.martialArts
	}
	base.Type, base.Bonus = def.At("damageType").Word(), c.Whole(def.At("fixedDamage"))+bonus+magic+c.edited(weaponDamage, id, 0)
	w.ToHit = bonus + magic + c.edited(weaponToHit, id, 0)
	if w.Ranged {
		w.ToHit += styles.archery
	} else if !w.TwoHanded {
		base.Bonus += styles.dueling
	}
	if c.isProficientWith(def) {
		w.ToHit += c.Proficiency
	}
	w.ToHit = c.edited(setToHit, id, w.ToHit)
	if base.Type != "" { // a net has none
		w.Damage = append([]player.Term{base}, extra...)
	}
	return w
}

// enchantments are a weapon's bonus, and the damage that it adds on every hit.
func (c *character) enchantments(item *importer.Node) (magic int, extra []player.Term) {
	for _, m := range grantedBy(item).Children {
		key := keyOf(m)
		if key == "bonus:magic" {
			magic += c.Whole(m.At("value"))
		} else if kind, ok := strings.CutPrefix(key, "damage:"); ok && slices.Contains(rules.DamageTypes, kind) {
			term := diceOf(m.At("dice").Or(m.At("die")))
			term.Type, term.Bonus = kind, c.Whole(m.At("value"))
			extra = append(extra, term)
		}
	}
	return magic, extra
}

var weaponCategories = map[string]string{"1": "simple-weapons", "2": "martial-weapons", "3": "firearms"}

func (c *character) isProficientWith(weapon *importer.Node) bool {
	slug := func(key string) string { return importer.Slug(weapon.At(key).Text) }
	return c.hasModifier("proficiency:"+weaponCategories[weapon.At("categoryId").Text], "proficiency:"+slug("type"), "proficiency:"+slug("name"))
}
