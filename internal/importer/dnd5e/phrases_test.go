package dnd5e_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	eel       = "Reef Eel\nLarge dragon\nAC 10\nHP 10\nSpeed 30 ft.\nSTR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nCR 1\n"
	eelSheet  = `{"size": "large", "ac": 10, "hit_points": 10, "dies_at_zero": true, "attacks": [{"id": "coil", "name": "Coil", %s}]}`
	hit       = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) cold damage"
	hitFields = `"to_hit": 4, "damage": [{"dice": "1d6", "type": "cold"}]`
	grab      = hit + ", and the target is grappled (escape DC 12). "
	strength  = `{"ability": "strength", "dc": 11}`
	acid      = `[{"dice": "2d4", "type": "acid"}]`
)

func holding(fields string) string { return hitFields + `, "hold": {"escape_dc": 12` + fields + `}` }

func TestWhatTheSheetExpresses(t *testing.T) {
	for text, want := range map[string]string{
		"Ranged Spell Attack: -1 to hit, range 20/60 ft., one creature. Hit: 1 fire damage.": `"to_hit": -1, "ranged": true, "counts_as": ["magical"], "damage": [{"dice": "1", "type": "fire"}]`,
		"Melee Attack: +4 to hit, reach 5 feet. Hit: 1d6 cold damage.":                       hitFields,

		hit + " and the target is grappled.":                                                                                                hitFields + `, "hold": {}`,
		hit + ", and the target is grappled and restrained (escape DC 12).":                                                                 holding(`, "conditions": ["restrained"]`),
		hit + ". If the target is a Small or smaller creature, it is grappled (escape DC 12) and blinded until the grapple ends.":           holding(`, "max_size": "small", "conditions": ["blinded"]`),
		hit + ". The target is grappled (escape DC 12) if it is Medium or smaller and the eel doesn't have three other creatures grappled.": holding(`, "max_size": "medium", "limbs": 3`),
		hit + ". Instead of dealing damage, the reef eel can grapple the target (escape DC 12).":                                            holding(`, "instead_of_damage": true`),
		hit + ", and the target has the Grappled condition (escape DC 12) from both fins.":                                                  holding(""),
		hit + ", and a Small or smaller target is grappled (escape DC 12). Each of its six coils can grapple one target.":                   holding(`, "max_size": "small", "limbs": 6`),
		hit + ". If the target is a creature it is grappled (escape DC 12) and the eel can't use Coil on a different target.":               holding(""),
		hit + ", and the eel grapples the target (DC 12 to escape).":                                                                        holding(""),
		grab + "The eel can grapple up to two creatures at a time.":                                                                         holding(`, "limbs": 2`),
		grab + "Until this grapple ends, the creature is restrained, and Nessa can't constrict another target.":                             holding(`, "conditions": ["restrained"]`),
		grab + "Until this grapple ends, the eel can automatically hit the target with its coil.":                                           holding("") + `, "against_held": "hit"`,
		grab + "Checks made to escape this grapple have Disadvantage.":                                                                      holding(`, "escape_disadvantage": true`),
		grab + "At the end of each of the eel's turns, each creature grappled by it takes 5 (2d4) acid damage.":                             holding(`, "ongoing": {"when": "holder_end", "damage": ` + acid + `}`),
		grab + "In addition, at the start of each of the target's turns, it takes 5 (2d4) acid damage.":                                     holding(`, "ongoing": {"when": "held_start", "damage": ` + acid + `}`),
		grab + "A creature grappled in this way takes 5 (2d4) acid damage at the start of its turn.":                                        holding(`, "ongoing": {"when": "held_start", "damage": ` + acid + `}`),

		"One creature within 10 feet of the eel must succeed on a DC 11 Strength saving throw or take 5 (2d4) acid damage and be grappled (escape DC 12).": `"cost": "action", "reach": 10,
			"save": {"ability": "strength", "dc": 11}, "damage": ` + acid + `, "hold": {"escape_dc": 12}`,
		"One creature grappled by the eel must make a DC 11 Wisdom saving throw, taking 5 (2d4) acid damage on a failed save, or half as much damage on a successful one.": `"cost": "action",
			"only_held": true, "save": {"ability": "wisdom", "dc": 11, "half": true}, "damage": ` + acid,

		hit + ". If the target is a Small or smaller creature, it must succeed on a DC 11 Dexterity saving throw or be swallowed by the eel.": hitFields +
			`, "swallow": {"max_size": "small", "capacity": 99, "conditions": [], "save": {"ability": "dexterity", "dc": 11}}`,
		grab + "If the target is a Tiny or smaller creature grappled by the eel, it is swallowed. A swallowed creature is blinded.": holding("") +
			`, "swallow": {"max_size": "tiny", "capacity": 99, "conditions": ["blinded"]}`,
		"The eel swallows a Small or smaller target it is grappling. The eel can have only one target swallowed at a time.": `"cost": "action",
			"only_held": true, "max_size": "small", "swallow": {"max_size": "small", "conditions": []}`,

		// Abridged, or in other words.
		"Melee Attack Weapon: +4 to hit, 5 ft., one foe,. 3 (1d6) cold and target grappled (escape DC 12) if Med or smaller.": holding(`, "max_size": "medium"`),
		hit + ", and a target that's no larger than Small is grappled (escape DC 12).":                                        holding(`, "max_size": "small"`),
		hit + ". The target is grappled (escape DC 12) provided the eel is not already holding two other creatures.":          holding(`, "limbs": 2`),
		grab + "No more than three creatures can be grappled by the eel at once.":                                             holding(`, "limbs": 3`),
		grab + "The eel has two tails and can grapple one creature with each.":                                                holding(`, "limbs": 2`),

		hit + ". If the target's size is Small or smaller, it is grappled (escape DC 12) unless the eel is already grappling two creatures.": holding(`, "max_size": "small", "limbs": 2`),
		hit + ". Target grappled (escape DC 12).": holding(""),

		// A further save.
		hit + ", and the target makes a DC 11 Strength saving throw, becoming grappled (escape DC 12) on a failure.": holding(`, "save": ` + strength),
		hit + ". A creature that fails a DC 11 Strength saving throw is grappled (escape DC 12).":                    holding(`, "save": ` + strength),
		hit + ", and the target must succeed on a DC 11 Strength saving throw or be grappled (escape DC 12).":        holding(`, "save": ` + strength),
		hit + ", and the target is grappled (escape DC 12) unless it succeeds on a DC 11 Strength saving throw.":     holding(`, "save": ` + strength),
		hit + ". Strength Saving Throw: DC 11. Failure: The target has the Grappled condition (escape DC 12).":       holding(`, "save": ` + strength),
		hit + ". If the target is Small or smaller, it makes a DC 11 Strength save. On a failure, it is grappled (escape DC 12). Until this grapple ends, it is blinded.": holding(
			`, "max_size": "small", "conditions": ["blinded"], "save": ` + strength),

		hit + " and target grappled (escape DC 12) (DC 11 Str not grappled).": holding(`, "save": ` + strength),

		// Riders.
		hit + " and knocked prone (DC 11 Str negates prone).":                     hitFields + `, "rider": {"conditions": ["prone"], "save": ` + strength + `}`,
		strings.Replace(hit, "one target", "one grappled target", 1) + ".":        hitFields + `, "only_held": true`,
		hit + ". If the target is Large or smaller, it has the Prone condition.":  hitFields + `, "rider": {"conditions": ["prone"], "max_size": "large"}`,
		hit + ", and the target is stunned until the end of the eel's next turn.": hitFields + `, "rider": {"conditions": ["stunned"], "until": "attacker_end"}`,
		grab + "Until this grapple ends, the target is restrained and paralyzed.": holding(`, "conditions": ["restrained"]`) + `, "rider": {"conditions": ["paralyzed"], "until": "hold_ends"}`,
		hit + ", and the target is grappled (escape DC 12) and must succeed on a DC 11 Strength saving throw or be poisoned for 1 minute. " +
			"The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.": holding("") +
			`, "rider": {"conditions": ["poisoned"], "rounds": 10, "repeat_save": true, "save": ` + strength + `}`,
		hit + ", and the target is restrained. As an action, the restrained target can make a DC 11 Strength check, bursting the weed on a success.": hitFields +
			`, "rider": {"conditions": ["restrained"], "escape_dc": 11}`,
		hit + ", plus 5 (2d4) acid damage if the target is grappled by the eel.":                                     hitFields + `, "held_damage": ` + acid,
		grab + "Until this grapple ends, the target has disadvantage on Strength checks and Strength saving throws.": holding(`, "strength_disadvantage": true`),
		"Each creature grappled by the eel must succeed on a DC 11 Strength saving throw or take 5 (2d4) acid damage.": `"cost": "action",
			"only_held": true, "all_held": true, "save": ` + strength + `, "damage": ` + acid,
		"A grappled creature makes a DC 11 Strength saving throw. On a failure, it takes 5 (2d4) acid damage.": `"cost": "action", "only_held": true, "save": ` + strength + `, "damage": ` + acid,

		// Limbs, attaching and engulfing.
		grab + "The coil can be attacked (AC 14; 8 hit points; immunity to cold damage).": holding(`, "limb": {"ac": 14, "hit_points": 8, "immunities": ["cold"]}`),
		hit + ", and the eel attaches to the target. While attached, the target loses 5 (2d4) hit points at the start of each of the eel's turns. " +
			"A creature can use its action to detach the eel with a DC 9 Strength check.": hitFields +
			`, "hold": {"attaches": true, "escape_dc": 9, "rescue": {"dc": 9}, "ongoing": {"when": "holder_start", "damage": [{"dice": "2d4", "type": "untyped"}]}}`,
		"Strength Saving Throw: DC 11, one creature. Failure: The target is engulfed. An engulfed target is blinded. It can escape by taking an action to make a DC 13 Strength check. " +
			"As an action, a creature can pull a creature out with a DC 14 Strength check, and the puller takes 5 (2d4) acid damage.": `"cost": "action", "save": ` + strength +
			`, "swallow": {"engulfs": true, "capacity": 99, "conditions": ["blinded"], "escape_dc": 13, "rescue": {"dc": 14, "damage": ` + acid + `}}`,
	} {
		t.Run(text, func(t *testing.T) {
			got := read(t, eel+"Actions\nCoil. "+text)
			if wantSheet(t, got.Combatant.Sheet, fmt.Sprintf(eelSheet, want)); len(got.Notes) > 0 {
				t.Errorf("notes: %q", got.Notes)
			}
		})
	}
}

// In each of these, the last sentence has words that mean something elsewhere.
func TestWhatIsNotedAndNeverGuessed(t *testing.T) {
	for text, want := range map[string]string{
		hit + ", plus 5 (2d4) acid damage if the eel is in water.":                                              hitFields,
		hit + " plus 5 (2d4) acid damage against undead.":                                                       hitFields,
		hit + ", or 5 (2d4) acid damage at night.":                                                              hitFields,
		hit + ", and the eel takes 5 (2d4) acid damage.":                                                        hitFields,
		hit + ". If the target is Small or smaller, it takes an extra 5 (2d4) acid damage.":                     hitFields,
		hit + ", and the target must succeed on a DC 11 Constitution saving throw or take 5 (2d4) acid damage.": hitFields,
		hit + ", and the target is grappled (escape DC 12) if it is swimming.":                                  hitFields,
		hit + ". If the target is Medium or smaller and prone, it is grappled (escape DC 12).":                  hitFields,
		hit + ". The target is grappled (escape DC 12) if it is Medium or smaller and the eel is hidden.":       hitFields,
		hit + ". Miss: The target falls. The target has the Grappled condition (escape DC 12).":                 hitFields,
		hit + ", and the target is restrained by weed.":                                                         hitFields,
		hit + ", and the eel is grappled by the target.":                                                        hitFields,
		hit + ". The target is no longer grappled.":                                                             hitFields,

		hit + ", and the target is grappled (escape DC 12), and if it is Small or smaller, it is restrained.":  holding(""),
		grab + "The eel can't use its tail on another target.":                                                 holding(""),
		grab + "At the end of the eel's next turn, the grappled target takes 5 (2d4) acid damage.":             holding(""),
		hit + ". ??? Melee Weapon Attack: +9 to hit, reach 15 ft. Hit: The target is grappled (escape DC 12).": hitFields,
		grab + "The target is poisoned.":                                                                                                                              holding(""),
		grab + "While grappled, the target is blinded until the end of its next turn.":                                                                                holding(""),
		grab + "Until this grapple ends, the eel sinks and is restrained.":                                                                                            holding(""),
		grab + "Until this grapple ends, the target can't speak and is restrained.":                                                                                   holding(`, "conditions": ["restrained"]`),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage at the end of each of its turns.":                                                       holding(""),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage whenever it speaks.":                                                                    holding(""),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage at the start of each of its turns unless it holds its breath.":                          holding(""),
		grab + "Until this grapple ends, the target must succeed on a DC 11 Constitution saving throw at the start of each of its turns or take 5 (2d4) acid damage.": holding(""),
		grab + "The target makes a DC 11 Wisdom saving throw. On a failure, it is blinded until the grapple ends.":                                                    holding(""),
		grab + "A Small or smaller creature grappled in this way is restrained.":                                                                                      holding(""),
		hit + ". A Small or smaller target that is stunned is swallowed.":                                                                                             hitFields,
		hit + ", and the target is poisoned for 1 minute and is blinded until the end of its next turn.":                                                              hitFields + `, "rider": {"conditions": ["poisoned"], "rounds": 10}`,
		hit + ". If the eel coughs, it spits the target out. The creature falls prone.":                                                                               hitFields,
		hit + ", and the target is knocked prone (DC 11 Str for the nimble).":                                                                                         hitFields,
		hit + ". Sleeping targets are grappled (escape DC 12).":                                                                                                       hitFields,
		hit + ". Weeds wither everywhere nearby.":                                                                                                                     hitFields,
		hit + ". If the attack hits and the moon is full, the target is grappled (escape DC 12).":                                                                     hitFields,
		hit + ", and the target is poisoned for 8 hours.":                                                                                                             hitFields,
		hit + ", and the target is pulled 5 feet closer and grappled (escape DC 12).":                                                                                 holding(""),
		grab + "Until this grapple ends, the target hums, glows oddly, and takes 5 (2d4) acid damage at the start of its turn.":                                       holding(`, "ongoing": {"when": "held_start", "damage": ` + acid + `}`),
		grab + "While swallowed, the target is blinded.":                                                                                                              holding(""),
	} {
		t.Run(text, func(t *testing.T) {
			got := read(t, eel+"Actions\nCoil. "+text)
			wantSheet(t, got.Combatant.Sheet, fmt.Sprintf(eelSheet, want))
			importertest.WantNote(t, got.Notes, text[len(text)-20:]+"”")
		})
	}
}

func TestASentenceWithAStrangeWordIsAlwaysNoted(t *testing.T) {
	for _, name := range []string{"2014.md", "2024.md"} {
		head, actions, _ := strings.Cut(unmarked(fixture(name)), "Multiattack. ")
		actions, _, _ = strings.Cut(actions, "Reactions")
		for _, place := range regexp.MustCompile(` (?:is|has the|takes|if|plus|damage|\(escape) `).FindAllStringIndex(actions, -1) {
			at := place[1]
			text := head + "Multiattack. " + actions[:at] + "never, " + actions[at:]
			importertest.WantNote(t, read(t, text).Notes, "never")
		}
	}
}

func TestMultiattack(t *testing.T) {
	const rest = "\nCoil. " + hit + ".\nZap. Dexterity Saving Throw: DC 11. Failure: 5 (2d4) Acid damage.\nHum. It hums."
	for text, want := range map[string]int{
		"The eel makes two Coil attacks.":                                                                                 2,
		"The eel makes one Coil attack, two Fin attacks, and one Bite attack.":                                            4,
		"The eel can use its Hum. It then makes five attacks: one bite attack and four coils.":                            5,
		"The eel makes two Coil attacks, or it makes three Fin attacks.":                                                  2,
		"The eel makes three attacks, using Coil or Fin in any combination. It can replace one attack with a use of Zap.": 3,
		"The eel makes two Coil attacks and uses Hum or Zap.":                                                             3,
		"An eel makes two coil attacks.":                                                                                  2,
		"The eel attacks once with its coil and three times with its fins.":                                               4,
		"The eel attacks with its coil and Zap.":                                                                          2,
		"The eel uses Hum or makes three attacks using Coil, Fin, or both.":                                               3,
		"Two Coils or one Coil and three Fins.":                                                                           2,
		"Hum, then 3 Coils.":                                                                                              3,
		"Two Coils and a Zap.":                                                                                            3,
		"The eel makes two coil attacks, two fin attacks, or two bite attacks.":                                           2,
		"One Coil attack one Fin attack and three Bite attacks.":                                                          5,
		"Three Coils.":            3,
		"The eel uses Zap twice.": 2,
		"The eel makes as many Coil attacks as it has tails.": 7,
		"The eel makes 1d4 Coil attacks.":                     1,
	} {
		got := read(t, eel+"Forked. The eel has seven tails.\nActions\nMultiattack. "+text+rest)
		s := got.Combatant.Sheet.(*rules.Sheet)
		if s.AttacksPerAction != want || (s.Attacks[1].Cost == rules.OneAttack) != strings.Contains(text, "Zap") {
			t.Errorf("%q gives %d attacks, with Zap costing an %s; want %d", text, s.AttacksPerAction, s.Attacks[1].Cost, want)
		}
		importertest.WantNote(t, got.Notes, text)
	}
}

func TestTraitsThatBearOnAttacks(t *testing.T) {
	got := read(t, eel+"Many Coils. The eel can have up to four coils at a time.\n"+
		"Wrestler. The eel has advantage on attack rolls against any creature grappled by it.\nActions\nCoil. "+grab)
	wantSheet(t, got.Combatant.Sheet, fmt.Sprintf(eelSheet, holding(`, "limbs": 4`)+`, "against_held": "advantage"`))
}

func TestEveryAttackHasAnIDOfItsOwn(t *testing.T) {
	got := read(t, eel+"Actions\nFists. "+hit+".\n"+strings.Repeat("Tail Slap (Eel Form Only). "+hit+".\n", 20))
	attacks := got.Combatant.Sheet.(*rules.Sheet).Attacks
	if len(attacks) != 20 || attacks[0].ID != "fists-2" || attacks[1].ID != "tail-slap" || attacks[2].ID != "tail-slap-2" {
		t.Errorf("got %+v", attacks)
	}
	importertest.WantNote(t, got.Notes, "at most 20 attacks")
}

func TestASwallowThatRestatesTheBiteDealsItOnce(t *testing.T) {
	const swallow = "\nGulp. The eel makes one coil attack against a creature it is grappling. If the attack hits, the target takes %s, is swallowed, and the grapple ends."
	for damage, want := range map[string]string{
		"the coil's damage":                            "attacks.1.damage.#=1",
		"3 (1d6) cold damage":                          "attacks.1.damage.#=1",
		"3 (1d6) cold damage plus 5 (2d4) acid damage": "attacks.1.damage.#=2",
		"an extra 3 (1d6) cold damage":                 "attacks.1.damage.#=2",
	} {
		wantFigures(t, read(t, eel+"Actions\nCoil. "+grab+fmt.Sprintf(swallow, damage)).Combatant.Sheet, want+" attacks.1.swallow.engulfs=false")
	}
}

func TestASentenceAboutAnExistingGrappleMakesNoHold(t *testing.T) {
	for _, text := range []string{
		"The eel wrings its captive. The creature takes 5 (2d4) acid damage and is grappled (escape DC 12).",
		"One creature grappled by the eel and the eel make opposed Strength checks. The target is grappled (escape DC 12).",
	} {
		got := read(t, eel+"Actions\nWring. "+text)
		wantFigures(t, got.Combatant.Sheet, "attacks.#=0")
		importertest.WantNote(t, got.Notes, "Wring is left to the table")
	}
}

func TestAHoldThatComesOnlySometimesHasAnAttackOfItsOwn(t *testing.T) {
	const coil = "\nCoil. " + hit + "."
	for _, test := range []struct{ entries, want, note string }{
		{"Actions" + coil + " If both coils hit one creature, it is grappled (escape DC 12).", "attacks.1.hold.hits=2", "for both attacks"},
		{"Actions\nMultiattack. Two Coils. If it hits one Med or smaller creature with both target is grappled (escape DC 12)." + coil,
			"attacks.1.hold.hits=2 attacks.1.hold.max_size=medium", "for both attacks"},
		{"Actions\nMultiattack. The eel makes one Fin attack and one Coil attack. If both attacks hit, the target is grappled (escape DC 12).\nFin. " + hit + "." + coil,
			"attacks.2.hold.hits=1", "once Fin has hit"},
		{"Slime. A Small or smaller creature glued to the eel is grappled (escape DC 12).\nActions" + coil + " If the eel is wet, the target is subjected to its Slime trait.",
			"attacks.1.hold.max_size=small", "if the eel is wet"},
	} {
		got := read(t, eel+test.entries)
		wantFigures(t, got.Combatant.Sheet, test.want+` attacks.#(id%"coil").hold= attacks.#(id%"coil-to-grapple").hold.escape_dc=12`)
		importertest.WantNote(t, got.Notes, "use “Coil to Grapple” "+test.note)
	}
}

func TestALegendaryMonster(t *testing.T) {
	got := read(t, eel+"Legendary Resistance (2/Day). If it fails a save, it succeeds instead.\nMagic Weapons. The eel's weapon attacks are magical.\n"+
		"Thin Coils. Each coil can be attacked (AC 14; 8 hit points).\nActions\nCoil. "+grab+
		"\nLegendary Actions\nThe eel can take 4 legendary actions, one at a time.\nLash. The eel makes a coil attack.\n"+
		"Surge (Costs 2 Actions). One creature must succeed on a DC 11 Strength saving throw or take 5 (2d4) acid damage.")
	wantFigures(t, got.Combatant.Sheet, `legendary_actions=4 legendary_resistances=2 attacks.#=2 attacks.0.counts_as=["magical"] attacks.0.hold.limb.ac=14
		attacks.1.cost=legendary attacks.1.legendary_cost=2`)
	importertest.WantNote(t, got.Notes, "Legendary actions left to the table: Lash.")
}
