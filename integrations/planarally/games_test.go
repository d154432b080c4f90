//go:build external

package planarally_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// game is what differs between the fights. In each, the foe seizes the hero, who later breaks free.
type game struct {
	ruleset, options string
	// The sheets, and their health as a bar shows it.
	hero, heroHealth, foe, foeHealth string
	// tieFoe uses one of the ways to tie a token, in the form that is open.
	tieFoe func(gm person)
	// seize and breakFree answer the prompts of the foe's grapple, and of the hero's way out.
	seize, breakFree  func(gm, player person)
	grapple, wayOut   string
	foeRollsFirst     bool
	trackerStartsTurn bool
	// keepUp is what the foe must send in its next turn, if its hold would lapse.
	keepUp string
}

func picksTheFoe(button string) func(person) {
	return func(gm person) {
		gm.pastes("character", "foe")
		gm.Presses(button)
	}
}

const statBlock = `Bog Brute
Large Giant, Neutral
AC 12
HP 45 (6d10 + 12)
Speed 30 ft.
STR 18 (+4) DEX 8 (-1) CON 14 (+2) INT 6 (-2) WIS 9 (-1) CHA 6 (-2)
CR 2 (XP 450; PB +2)
Actions
Club. Melee Attack Roll: +6, reach 5 ft. Hit: 11 (2d6 + 4) Bludgeoning damage.`

var games = []game{
	{
		ruleset: "perils", options: `"figures": "approximate"`,
		hero: `{"ocv": 9, "dcv": 6, "damage_bonus": 9, "hit_points": 28}`, heroHealth: "Health 28/28",
		foe: `{"ocv": 8, "dcv": 3, "hit_points": 44}`, foeHealth: "Health 44/44",
		tieFoe:  picksTheFoe("Use a copy"),
		grapple: "Grapple", wayOut: "Escape", foeRollsFirst: true,
		seize: func(gm, _ person) {
			gm.Presses("Hit")
			gm.rolls(6)
		},
		breakFree: func(_, player person) {
			player.Presses("Hit")
			player.rolls(6)
			player.Presses("Just get free")
		},
	},
	{
		ruleset: "vampire",
		hero:    `{"strength": 3, "dexterity": 3, "stamina": 2, "brawl": 2, "athletics": 2}`, heroHealth: "Health 5/5",
		foe: `{"strength": 4, "dexterity": 2, "stamina": 4, "brawl": 3}`, foeHealth: "Health 7/7",
		tieFoe:  picksTheFoe("Tie to it"),
		grapple: "Grapple", wayOut: "Struggle",
		seize: func(gm, player person) {
			player.Presses("Dodge")
			player.rolls(2)
			gm.rolls(8)
		},
		breakFree: func(gm, player person) {
			gm.rolls(2)
			player.rolls(8)
			player.Presses("Break free")
		},
	},
	{
		ruleset: "dnd5e",
		hero:    `{"hit_points": 24, "strength": 14, "athletics": 4}`, heroHealth: "Health 24/24",
		foe: `{"hit_points": 11}`, foeHealth: "Health 45/45",
		tieFoe: func(gm person) {
			gm.pastes("block", statBlock)
			gm.Presses("Use the stat block")
		},
		grapple: "Grapple", wayOut: "Escape", trackerStartsTurn: true,
		seize: func(_, player person) {
			player.Presses("Strength")
			player.rolls(2)
		},
		breakFree: func(_, player person) {
			player.Presses("Athletics")
			player.rolls(19)
		},
	},
	{
		ruleset: "pf1e",
		hero:    `{"hit_points": 24, "strength": 14, "base_attack": 3}`, heroHealth: "Health 24/24",
		foe: `{"hit_points": 30, "features": ["improved_grapple"]}`, foeHealth: "Health 30/30",
		tieFoe:  picksTheFoe("Tie to it"),
		grapple: "Grapple", wayOut: "Escape", foeRollsFirst: true, trackerStartsTurn: true,
		seize:  func(gm, _ person) { gm.rolls(19) },
		keepUp: `{"type": "maintain", "actor": "foe", "target": "hero", "effect": "none", "dice": {"foe": {"check": {"faces": [19]}}}}`,
		breakFree: func(_, player person) {
			player.Presses("Combat maneuver")
			player.rolls(19)
			player.Presses("Break free")
		},
	},
}

func TestTheModNamesNoGame(t *testing.T) {
	var words []string
	for _, ruleset := range startClinch(t).OK(http.MethodGet, "/v1/rulesets", "").Get("items").Array() {
		words = append(words, ruleset.Get("id").Str)
		for _, kind := range ruleset.Get("damage_kinds").Array() {
			words = append(words, `"`+kind.Str+`"`)
		}
	}
	files, err := filepath.Glob("src/*")
	must(t, err)
	if len(words) == 0 || len(files) == 0 {
		t.Fatalf("there are %d words to look for, in %d files", len(words), len(files))
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		must(t, err)
		for _, word := range words {
			if strings.Contains(string(source), word) {
				t.Errorf("%s names %s", file, word)
			}
		}
	}
}
