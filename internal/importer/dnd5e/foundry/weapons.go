package foundry

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// maxUsed bounds the weapons and features whose formulas are worked out.
const maxUsed = 300

func (a *Actor) readWeapons(c *player.Character) {
	monk := c.HasFeat("martial arts")
	if monk {
		c.UnarmedDamage = fists(a.evaluate(cmp.Or(a.scale("monk.die"), a.scale("monk.martial-arts"), "1d4")).terms, c.UnarmedDamage)
	}
	var stowed []string
	for i, it := range a.itemsOf("weapon") {
		if i == maxUsed {
			a.r.Notef("Only the first %d weapons were read.", maxUsed)
			break
		}
		u := a.useOf(it, "attack")
		u.asMonk = monk && it.suitsAMonk()
		switch {
		case strings.HasPrefix(strings.ToLower(it.name), "unarmed strike"):
			c.UnarmedDamage = fists(u.ownDamage(), c.UnarmedDamage)
		case it.at("equipped").IsTrue():
			c.Weapons = append(c.Weapons, u.weapon())
		default:
			stowed = append(stowed, it.name)
		}
	}
	a.r.NoteList("These weapons are not equipped, so they were left out", slices.Compact(stowed))
}

// fists takes the dice of an unarmed strike, to which the rules add the modifier.
func fists(terms []player.Term, otherwise rules.Amount) rules.Amount {
	if len(terms) == 0 || terms[0].Count < 1 || terms[0].Faces < 1 {
		return otherwise
	}
	return rules.Amount{Expression: dice.Plain(terms[0].Count, terms[0].Faces)}
}

// weaponKind is such as "simpleM" or "martialR".
func (it item) weaponKind() string { return it.at("type.value").Or(it.at("weaponType")).Text }

func (it item) baseItem() string { return it.at("type.baseItem").Or(it.at("baseItem")).Text }

func (it item) is(property string) bool { return slices.Contains(it.words("properties"), property) }

func (it item) suitsAMonk() bool {
	return it.weaponKind() == "simpleM" && !it.is("two") && !it.is("hvy") || it.weaponKind() == "martialM" && it.is("lgt")
}

func (u use) weapon() player.Weapon {
	it := u.item
	return player.Weapon{
		Name: it.name, ToHit: u.toHit(), Damage: u.damage(), Reach: u.reach(), Ranged: u.isRanged(),
		TwoHanded: it.is("two"), Silvered: it.is("sil"), Adamantine: it.is("ada"),
		Magical: it.is("mgc") || u.magic(it, "magicalBonus") > 0,
	}
}
