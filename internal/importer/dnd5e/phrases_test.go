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
	acid      = `[{"dice": "2d4", "type": "acid"}]`
)

func holding(fields string) string { return hitFields + `, "hold": {"escape_dc": 12` + fields + `}` }

func TestWhatTheSheetExpresses(t *testing.T) {
	for text, want := range map[string]string{
		"Ranged Spell Attack: -1 to hit, range 20/60 ft., one creature. Hit: 1 fire damage.": `"to_hit": -1, "ranged": true, "damage": [{"dice": "1", "type": "fire"}]`,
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
			"only_held": true, "swallow": {"max_size": "small", "conditions": []}`,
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
		hit + ", plus 5 (2d4) acid damage if the eel is in water.":                                               hitFields,
		hit + " plus 5 (2d4) acid damage against undead.":                                                        hitFields,
		hit + ", or 5 (2d4) acid damage at night.":                                                               hitFields,
		hit + ", and the eel takes 5 (2d4) acid damage.":                                                         hitFields,
		hit + ". If the target is Small or smaller, it takes an extra 5 (2d4) acid damage.":                      hitFields,
		hit + ", and the target must succeed on a DC 11 Constitution saving throw or take 5 (2d4) acid damage.":  hitFields,
		hit + ", and the target must succeed on a DC 11 Strength saving throw or be grappled (escape DC 12).":    hitFields,
		hit + ", and the target is grappled (escape DC 12) unless it succeeds on a DC 11 Strength saving throw.": hitFields,
		hit + ", and the target is grappled (escape DC 12) if it is swimming.":                                   hitFields,
		hit + ". If the target is Medium or smaller and prone, it is grappled (escape DC 12).":                   hitFields,
		hit + ". If both coils hit, the target is grappled (escape DC 12).":                                      hitFields,
		hit + ". The target is grappled (escape DC 12) if it is Medium or smaller and the eel is hidden.":        hitFields,
		hit + ". Strength Saving Throw: DC 11. Failure: The target has the Grappled condition (escape DC 12).":   hitFields,
		hit + ". Miss: The target falls. The target has the Grappled condition (escape DC 12).":                  hitFields,
		hit + ", and the target is restrained by weed.":                                                          hitFields,
		hit + ", and the eel is grappled by the target.":                                                         hitFields,
		hit + ". The target is no longer grappled.":                                                              hitFields,

		hit + ", and the target is grappled (escape DC 12), and if it is Small or smaller, it is restrained.":  holding(""),
		grab + "The eel can't use its tail on another target.":                                                 holding(""),
		grab + "At the end of the eel's next turn, the grappled target takes 5 (2d4) acid damage.":             holding(""),
		hit + ". ??? Melee Weapon Attack: +9 to hit, reach 15 ft. Hit: The target is grappled (escape DC 12).": hitFields,
		grab + "The target is poisoned.":                                                                                                                              holding(""),
		grab + "While grappled, the target is blinded until the end of its next turn.":                                                                                holding(""),
		grab + "Until this grapple ends, the eel sinks and is restrained.":                                                                                            holding(""),
		grab + "Until this grapple ends, the target is restrained and paralyzed.":                                                                                     holding(`, "conditions": ["restrained"]`),
		grab + "Until this grapple ends, the target can't speak and is restrained.":                                                                                   holding(`, "conditions": ["restrained"]`),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage at the end of each of its turns.":                                                       holding(""),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage whenever it speaks.":                                                                    holding(""),
		grab + "Until this grapple ends, the target takes 5 (2d4) acid damage at the start of each of its turns unless it holds its breath.":                          holding(""),
		grab + "Until this grapple ends, the target must succeed on a DC 11 Constitution saving throw at the start of each of its turns or take 5 (2d4) acid damage.": holding(""),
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
		"The eel uses Zap twice.":                             2,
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
