package pf1e

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

// weapon is what a stat block leaves the reader to know from an attack's name.
type weapon struct {
	types                         []string // the first is that of its damage
	grip                          rules.Grip
	known, wielded, allowsFinesse bool
}

const (
	blunt, pointed, edged = rules.Bludgeoning, rules.Piercing, rules.Slashing
	// natural attacks are light, and no hand holds them.
	natural rules.Grip = ""
)

var weapons = []struct {
	grip  rules.Grip
	types []string
	names string
}{
	{natural, []string{pointed, blunt, edged}, "bite, mandible, beak, jaw, maw"},
	{natural, []string{edged, blunt}, "claw, foreclaw"},
	{natural, []string{edged}, "talon"},
	{natural, []string{pointed}, "gore, horn, tusk, sting, stinger, spine, quill, spike, thorn, barb, spur"},
	{natural, []string{blunt}, "slam, slap, tail, tentacle, tendril, vine, wing, hoof, hooves, pincer, arm, tongue, stomp, kick, rock, unarmed strike, flurry of blows"},

	{rules.Light, []string{pointed, edged}, "dagger, knife, knives"},
	{rules.Light, []string{pointed}, "short sword, shortsword, light pick, starknife, punching dagger, spiked gauntlet, armor spike, siangham, dart, shuriken"},
	{rules.Light, []string{edged}, "kukri, sickle, handaxe, throwing axe, kama, wakizashi, dogslicer"},
	{rules.Light, []string{blunt}, "light mace, light hammer, sap, gauntlet, nunchaku, sai, light shield, cestus"},

	{rules.OneHanded, []string{edged}, "sword, longsword, scimitar, axe, battleaxe, waraxe, katana, whip, falcata, khopesh"},
	{rules.OneHanded, []string{pointed}, "rapier, shortspear, trident, pick, javelin, hand crossbow, blowgun"},
	{rules.OneHanded, []string{blunt}, "club, mace, hammer, warhammer, flail, shield, shield bash, sling, bola, aklys"},
	{rules.OneHanded, []string{blunt, pointed}, "morningstar, pistol"},

	{rules.TwoHanded, []string{edged}, "greatsword, greataxe, falchion, glaive, guisarme, curve blade, double axe, two bladed sword, naginata, bardiche, urgrosh"},
	{rules.TwoHanded, []string{edged, pointed}, "halberd, scythe"},
	{rules.TwoHanded, []string{pointed}, "spear, longspear, ranseur, lance, spiked chain, bow, longbow, shortbow, crossbow"},
	{rules.TwoHanded, []string{blunt}, "greatclub, quarterstaff, staff, heavy flail, dire flail, maul, earth breaker, hooked hammer"},
}

var (
	// Besides the light ones, these can be used with Weapon Finesse.
	finesseWeapons = []string{"rapier", "whip", "spiked chain", "curve blade"}
	enhancement    = pattern(`^(?:mwk )?\+(\d)`)
	alignments     = []string{"chaotic", "evil", "good", "lawful"}
	makes          = map[string]string{
		"adamantine": "adamantine", "cold iron": "cold iron", "silver": "silver", "silvered": "silver", "mithral": "silver",
		"anarchic": "chaotic", "unholy": "evil", "holy": "good", "axiomatic": "lawful",
	}
)

// afterName is what may follow the noun of a name: "maul of the titans".
var afterName = pattern(` of the .*| ?[(\[].*`)

// weaponNamed goes by the longest end of a name that it knows: a "tail sting" stings.
func weaponNamed(name string) weapon {
	words := importer.ASCIIWords(afterName.ReplaceAllString(name, ""))
	const mostWords = 3
	for i := max(len(words)-mostWords, 0); i < len(words); i++ {
		end := strings.Join(words[i:], " ")
		for _, kind := range weapons {
			if names := strings.Split(kind.names, ", "); slices.Contains(names, end) || slices.Contains(names, strings.TrimSuffix(end, "s")) {
				grip := cmp.Or(kind.grip, rules.Light)
				return weapon{
					types: kind.types, grip: grip, known: true, wielded: kind.grip != natural,
					allowsFinesse: grip == rules.Light || slices.Contains(finesseWeapons, end),
				}
			}
		}
	}
	if enhancement.MatchString(name) || strings.HasPrefix(name, "mwk ") {
		return weapon{types: []string{blunt}, grip: rules.OneHanded, wielded: true}
	}
	return weapon{types: []string{blunt}, grip: rules.Light, allowsFinesse: true}
}

// qualitiesOf lists what an attack counts as against damage reduction, through
// its make, its enhancement, and the nature of its owner.
func (m *monster) qualitiesOf(name string, w weapon) []string {
	has := importer.Among(alignments, m.kinds)
	for word, quality := range makes {
		if strings.Contains(" "+name, " "+word+" ") {
			has = append(has, quality)
		}
	}
	byBonus := [][]string{1: {"magic"}, 3: {"cold iron", "silver"}, 4: {"adamantine"}, 5: alignments, 6: {"epic"}}
	bonus := d20.Or(figure(enhancement, name), 0)
	has = append(has, slices.Concat(byBonus[:min(bonus+1, len(byBonus))]...)...)
	if own := m.sheet.DamageReduction; own != nil && !w.wielded {
		has = append(has, importer.Among([]string{"magic", "epic"}, own.Except)...)
	}
	if slices.Contains(has, "epic") {
		has = append(has, "magic")
	}
	return importer.Among(has, qualities)
}
