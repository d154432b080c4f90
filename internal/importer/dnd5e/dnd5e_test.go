package dnd5e_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var fixtures = []string{"2014.md", "2024.md", "2024.json"}

func fixture(name string) string { return string(importertest.Must(os.ReadFile("testdata/" + name))) }

func read(t *testing.T, text string) importer.Character {
	t.Helper()
	return importertest.Read(t, dnd5e.Game, []byte(text))
}

// wantSheet compares a sheet with one written as a user would, without its defaults or notes.
func wantSheet(t *testing.T, got any, fields string) {
	t.Helper()
	want := rules.NewSheet()
	if err := errors.Join(json.Unmarshal([]byte(fields), want), want.Complete()); err != nil {
		t.Fatal(err)
	}
	bare := *got.(*rules.Sheet)
	bare.Notes, bare.Attacks = []string{}, slices.Clone(bare.Attacks)
	for i := range bare.Attacks {
		bare.Attacks[i].Note = ""
	}
	if diff := cmp.Diff(indented(want), indented(bare)); diff != "" {
		t.Errorf("sheet (-want +got):\n%s", diff)
	}
}

func indented(value any) string { return string(importertest.Must(json.MarshalIndent(value, "", " "))) }

const gulper = `{
	"size": "huge", "ac": 14, "hit_points": 126, "speed": 20, "proficiency": 3, "dies_at_zero": true,
	"strength": 21, "dexterity": 9, "constitution": 18, "intelligence": 3, "wisdom": 11, "charisma": 6,
	"saves": {"strength": 8, "constitution": 7}, "athletics": 8, "attacks_per_action": 3,
	"resistances": ["cold"], "mundane_resistances": {"types": ["bludgeoning", "piercing"]}, "immunities": ["acid"], "condition_immunities": ["frightened", "prone"],
	"attacks": [
		{"id": "maw", "name": "Maw", "to_hit": 8, "damage": [{"dice": "2d10+5", "type": "piercing"}, {"dice": "1d6", "type": "acid"}]},
		{"id": "barbed-feeler", "name": "Barbed Feeler", "to_hit": 8, "reach": 15, "damage": [{"dice": "1d6-1", "type": "bludgeoning"}],
			"hold": {"escape_dc": 16, "max_size": "large", "limbs": 5, "conditions": ["restrained"],
				"ongoing": {"when": "held_start", "damage": [{"dice": "2d4", "type": "piercing"}]}}},
		{"id": "gulp", "name": "Gulp", "to_hit": 8, "cost": "action", "only_held": true, "max_size": "medium",
			"damage": [{"dice": "2d10+5", "type": "piercing"}, {"dice": "1d6", "type": "acid"}],
			"swallow": {"max_size": "medium", "capacity": 99, "regurgitate": {"damage": 25, "dc": 17},
				"ongoing": {"when": "holder_start", "damage": [{"dice": "4d6", "type": "acid"}]}}}
	]}`

const strangler = `{
	"ac": 15, "hit_points": 71, "speed": 40, "proficiency": 3, "dies_at_zero": true,
	"strength": 17, "dexterity": 16, "constitution": 14, "intelligence": 7, "wisdom": 12, "charisma": 8,
	"saves": {"strength": 6, "wisdom": 4}, "acrobatics": 6, "attacks_per_action": 3,
	"vulnerabilities": ["radiant"], "immunities": ["poison", "psychic"], "condition_immunities": ["grappled", "poisoned"],
	"attacks": [
		{"id": "hook", "name": "Hook", "to_hit": 6, "reach": 10, "against_held": "advantage",
			"damage": [{"dice": "1d8+3", "type": "slashing"}, {"dice": "1d4", "type": "fire"}]},
		{"id": "noose", "name": "Noose", "save": {"ability": "dexterity", "dc": 14, "half": true}, "reach": 20, "max_size": "medium",
			"damage": [{"dice": "1d6+3", "type": "bludgeoning"}],
			"hold": {"escape_dc": 13, "max_size": "medium", "limbs": 3, "conditions": ["blinded", "poisoned"]}},
		{"id": "snuff-out", "name": "Snuff Out", "save": {"ability": "strength", "dc": 14}, "cost": "bonus", "only_held": true, "max_size": "small",
			"swallow": {"max_size": "small", "capacity": 2, "conditions": ["restrained"],
				"ongoing": {"when": "holder_end", "damage": [{"dice": "2d6", "type": "fire"}, {"dice": "1d6", "type": "necrotic"}]}}}
	]}`

func TestAMonsterOf2014(t *testing.T) {
	got := read(t, fixture("2014.md"))
	if got.Ruleset != "dnd5e" || got.Combatant.ID != "bog-gulper" || got.Combatant.Name != "Bog Gulper" || !got.Combatant.Secret {
		t.Errorf("got %+v", got)
	}
	wantSheet(t, got.Combatant.Sheet, gulper)
	want := []string{
		"Other speeds left to the table: “swim 40 ft”.",
		"Slick Hide is left to the table: “Mud coats the gulper, and nobody can grapple it while it is wet.”",
		"Gulp: the sheet lacks some or all of this, which is left to the table: “Its torches go out.”",
		"Gulp can be used at any time; the table keeps to its limit, “Recharge 5-6”.",
		"Multiattack counts as 3 in each action, in any mix; the rest is left to the table: " +
			"“The gulper makes three attacks: one with its maw and two with its feelers.”",
		"Traits left to the table: Patient.",
		"Reactions left to the table: Flinch.",
	}
	if diff := cmp.Diff(want, got.Notes); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}

func TestWhatIsLeftStaysOnTheSheet(t *testing.T) {
	s := read(t, fixture("2014.md")).Combatant.Sheet.(*rules.Sheet)
	importertest.WantNote(t, s.Notes, "Patient. The gulper can lie still for a month.")
	importertest.WantNote(t, s.Notes, "Reaction: Flinch. Melee Weapon Attack")
	if maw, gulp := s.Attacks[0].Note, s.Attacks[2].Note; maw != "" || gulp != "Recharge 5-6. Its torches go out." {
		t.Errorf("the notes of Maw and Gulp are %q and %q", maw, gulp)
	}
}

func TestAMonsterOf2024(t *testing.T) {
	text, doc := read(t, fixture("2024.md")), read(t, fixture("2024.json"))
	wantSheet(t, text.Combatant.Sheet, strangler)
	wantSheet(t, doc.Combatant.Sheet, strangler)
	importertest.WantNote(t, text.Notes, "in darkness")
	importertest.WantNote(t, doc.Notes, "3 per day")
}

func TestAMonsterOfOpen5e(t *testing.T) {
	got := read(t, `{"name": "Mud Pike", "size": "Small", "type": "Beast", "armor_class": 12.0, "hit_points": "９", "speed": {"swim": 50},
		"strength": 12, "dexterity": 14, "constitution": 10, "intelligence": 1, "wisdom": 8, "charisma": 2,
		"strength_save": null, "dexterity_save": 4, "skills": {"athletics": 3}, "challenge_rating": "1/4",
		"damage_resistances": "cold, fire", "condition_immunities": "prone", "actions": null}`)
	wantSheet(t, got.Combatant.Sheet, `{"size": "small", "ac": 12, "hit_points": 9, "speed": 0, "hands": 0, "dies_at_zero": true,
		"strength": 12, "dexterity": 14, "intelligence": 1, "wisdom": 8, "charisma": 2, "saves": {"dexterity": 4}, "athletics": 3,
		"resistances": ["cold", "fire"], "condition_immunities": ["prone"]}`)
	importertest.WantNote(t, got.Notes, "swim 50")
}

func TestWhatIsRefused(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(fixture("2014.md"), from, to, 1) }
	for text, want := range map[string]string{
		"Eggs, milk, 2 ft. of rope.":                                   "not recognised; send the text of a fifth-edition stat block",
		"The door has AC 15, and is locked.":                           "not recognised",
		`{"name": "Ogre", "hp": 59}`:                                   "not recognised",
		"Ogre\nLarge giant\nAC 11\nHP 59":                              "no score for strength, dexterity",
		with("126 (12d12 + 48)", "12d12 + 48"):                         "no figure for its Hit Points",
		with("126 (12d12 + 48)", "0"):                                  "/hit_points",
		with("21 (+5)", "210 (+5)"):                                    "/strength",
		with("2d10 + 5", "60d10"):                                      "61 dice",
		with("| 6 (−2) |", "|"):                                        "no score for charisma",
		with("Actions**", strings.Repeat("\n\nHum. It hums.", 200)):    "over 200 entries",
		with("Its torches go out.", strings.Repeat("It hums. ", 3000)): "20 KiB of actions",
	} {
		_, err := importertest.Try(dnd5e.Game, []byte(text))
		if _, ok := errors.AsType[*fault.Invalid](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", text, err, want)
		}
	}
}

func FuzzStatBlock(f *testing.F) {
	for _, name := range fixtures {
		f.Add([]byte(fixture(name)))
	}
	importertest.Fuzz(f, dnd5e.Game)
}

func BenchmarkStatBlock(b *testing.B) {
	for _, name := range fixtures {
		b.Run(name, func(b *testing.B) {
			file := []byte(fixture(name))
			for b.Loop() {
				importertest.Read(b, dnd5e.Game, file)
			}
		})
	}
}
