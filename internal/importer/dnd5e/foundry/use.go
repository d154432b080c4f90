package foundry

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
)

// use is one thing that an item does: one of its activities or, before
// version 4, the item itself.
type use struct {
	*Actor
	item     item
	activity *importer.Node
	asMonk   bool // it is a monk's weapon, in a monk's hands
}

// useOf finds an item's first activity of one of these types.
func (a *Actor) useOf(it item, types ...string) use {
	return use{Actor: a, item: it, activity: it.at("activities").Find(func(n *importer.Node) bool { return slices.Contains(types, n.At("type").Text) })}
}

func (u use) isOldAttack() bool {
	kind := u.item.at("actionType").Text
	return kind == "mwak" || kind == "rwak" || kind == "msak" || kind == "rsak"
}

func (u use) isRanged() bool {
	if kind := cmp.Or(u.activity.At("attack", "type", "value").Text, u.item.at("actionType").Text); kind != "" {
		return kind == "ranged" || kind == "rwak" || kind == "rsak"
	}
	return strings.HasSuffix(u.item.weaponKind(), "R")
}

func (u use) isSpell() bool {
	return u.activity.At("attack", "type", "classification").Text == "spell" || strings.HasSuffix(u.item.at("actionType").Text, "sak")
}

// bonuses is where the actor keeps what it adds to all attacks of this kind.
func (u use) bonuses() string {
	kind := "wak"
	if u.isSpell() {
		kind = "sak"
	}
	if u.isRanged() {
		return "bonuses.r" + kind
	}
	return "bonuses.m" + kind
}

func (u use) reach() int {
	if own := u.activity.At("range"); own.At("override").IsTrue() || u.item.kind != "weapon" && own.Exists() {
		return max(int(u.fixed(own.At("value").Text)), 5)
	}
	if reach := u.itemNumber(u.item, "range.reach"); reach > 0 {
		return reach
	}
	if u.item.is("rch") {
		return 10
	}
	// Before version 4, a melee weapon's range was its reach.
	if !u.isRanged() && !u.item.is("thr") && u.item.at("range.long").Blank() {
		return max(u.itemNumber(u.item, "range.value"), 5)
	}
	return 5
}

// ability is the one that "@mod" stands for.
func (u use) ability() string {
	chosen := cmp.Or(u.activity.At("attack", "ability").Text, u.item.at("ability").Text)
	if calculation := u.activity.At("save", "dc", "calculation").Text; chosen == "" {
		chosen = calculation
	}
	finesse := u.asMonk || u.item.is("fin") || u.item.weaponKind() == "natural" && u.activity.Exists() && u.isRanged()
	switch {
	case chosen == "spellcasting" || chosen == "" && u.isSpell():
		return u.text("attributes.spellcasting")
	case chosen != "":
		return chosen
	case finesse && u.modifier("dex") > u.modifier("str"), !finesse && u.isRanged() && u.item.weaponKind() != "simpleM" && u.item.weaponKind() != "martialM":
		return "dex"
	default:
		return "str"
	}
}

func (u use) isProficient() bool {
	if saved := u.item.text("proficient"); saved != "" {
		return saved != "0" && saved != "false"
	}
	known, kind := u.words("traits.weaponProf.value"), u.item.weaponKind()
	return u.IsMonster() || kind == "natural" || slices.Contains(known, importer.Clip(kind, 3)) || slices.Contains(known, u.item.baseItem())
}

func (u use) toHit() int {
	attack := u.activity.At("attack").Or(u.item.at("attack"))
	bonus := int(u.fixed(u.withModifier(attack.At("bonus").Or(u.item.at("attackBonus")).Text)))
	if attack.At("flat").IsTrue() {
		return bonus
	}
	if u.isProficient() {
		bonus += u.proficiency()
	}
	return bonus + u.modifier(u.ability()) + u.magic(u.item, "magicalBonus") + u.number(u.bonuses()+".attack")
}

var ownModifier = regexp.MustCompile(`@mod\b`)

func (u use) withModifier(formula string) string {
	return ownModifier.ReplaceAllLiteralString(formula, "("+strconv.Itoa(u.modifier(u.ability()))+")")
}

// damage is all that an attack deals.
func (u use) damage() []player.Term {
	terms := u.ownDamage()
	if len(terms) == 0 {
		return nil
	}
	added := u.evaluate(u.text(u.bonuses() + ".damage"))
	added.number += float64(u.magic(u.item, "magicalBonus"))
	return append(terms, added.damage(terms[0].Type)...)
}

func (u use) ownDamage() []player.Term {
	var terms []player.Term
	for _, part := range u.item.at("damage.parts").Children {
		terms = append(terms, u.evaluate(u.withModifier(part.At("0").Text)).damage(part.At("1").Word())...)
	}
	isAttack := u.activity.At("type").Text == "attack" || !u.activity.Exists()
	if isAttack && u.activity.At("damage", "includeBase").Word() != "false" {
		terms = append(terms, u.part(func(path string) string { return u.item.text("damage.base." + path) }, true)...)
	}
	for _, part := range u.activity.At("damage", "parts").Children {
		terms = append(terms, u.part(func(path string) string { return part.At(strings.Split(path, ".")...).Text }, false)...)
	}
	return terms
}

// part reads damage as version 4 saves it. A weapon's own dice gain the modifier unasked.
func (u use) part(field func(path string) string, isBase bool) []player.Term {
	formula := field("bonus")
	switch {
	case isOn(field("custom.enabled")):
		formula = field("custom.formula")
	case field("denomination") != "" && field("denomination") != "0":
		formula = field("number") + "d" + field("denomination") + " + " + cmp.Or(formula, "0")
	}
	if formula == "" {
		return nil
	}
	s := u.evaluate(u.withModifier(formula))
	if isBase && !ownModifier.MatchString(formula) && s.terms != nil {
		s.number += float64(u.modifier(u.ability()))
	}
	return s.damage(field("types.0"))
}
