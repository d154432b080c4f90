package dnd5e_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var formatFixtures = []string{"open5e.json", "5etools.json", "fantasy-statblocks.md", "improved-initiative.json", "foundry.json"}

func TestEveryFormatGivesTheSameMonster(t *testing.T) {
	note := fixture("formats/fantasy-statblocks.md")
	_, yaml, _ := strings.Cut(strings.TrimSuffix(note, "```\n"), "```statblock\n")
	files := map[string]string{
		"front matter":              "---\nstatblock: true\n" + yaml + "---\nIt waits.",
		"bare YAML":                 yaml,
		"a callout":                 replaced(note, `(?m)^`, "> ", `\n`, "\r\n"),
		"two callouts":              replaced(note, `(?m)^`, "> > "),
		"old pairs":                 replaced(note, `- name: (Multiattack|Murky)\n +desc: (.*)`, "- [$1, $2]"),
		"scanned dice":              replaced(note, `2d6`, "2 d6"),
		"dice to roll":              replaced(note, `\+7 to hit`, "`dice:1d20+7|noform|text(+7)` to hit", `11 \(2d6 \+ 4\)`, "`dice:2d6+4|noform|avg|text(11)` (`2d6 + 4`)"),
		"older dice":                replaced(note, `\+7 to hit`, "dice: d20+7 (+7) to hit", `11 \(`, "dice:2d6 + 4|text(11) ("),
		"average dice":              replaced(note, `11 \(`, "`dice: 2d6 + 4|avg|noform` (", `9 \(2d8\)`, "`dice:2d8`"),
		"a secret beside the rules": replaced(fixture("formats/foundry.json"), `(One creature grappled|The target is) `, `<section class='secret'></section>$1 `),
		"advice on Foundry":         replaced(fixture("formats/foundry.json"), `hard to see\.`, `$0<section class='secret'><b>Foundry Note</b> Click it.</section>`),
		"a backup":                  `{"Settings": "{}", "PersistentCharacters.x": {"Name": "Weir Lurker", "StatBlock": ` + fixture("formats/improved-initiative.json") + `}}`,
	}
	for _, name := range formatFixtures {
		files[name] = fixture("formats/" + name)
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			got := read(t, file)
			wantSheet(t, got.Combatant.Sheet, `{
				"size": "large", "ac": 14, "hit_points": 60, "speed": 20, "proficiency": 3, "dies_at_zero": true, "attacks_per_action": 2,
				"strength": 18, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 10, "charisma": 8,
				"saves": {"constitution": 5}, "athletics": 7, "acrobatics": 1,
				"resistances": ["cold"], "mundane_resistances": {"types": ["piercing"]}, "condition_immunities": ["prone"],
				"attacks": [
					{"id": "feeler", "name": "Feeler", "to_hit": 7, "reach": 10, "damage": [{"dice": "2d6+4", "type": "bludgeoning"}], "hold": {"escape_dc": 17}},
					{"id": "wring", "name": "Wring", "cost": "bonus", "only_held": true, "save": {"ability": "constitution", "dc": 15}, "damage": [{"dice": "2d8", "type": "cold"}]}
				]}`)
			s := got.Combatant.Sheet.(*rules.Sheet)
			if got.Combatant.Name != "Weir Lurker" || !got.Combatant.Secret || s.Attacks[0].Note != "" || s.Attacks[1].Note != "Recharge on 5 or more." {
				t.Errorf("got %+v, with attacks %+v", got.Combatant, s.Attacks)
			}
			importertest.WantNote(t, s.Notes, "lurker is hard to see.")
			importertest.WantNote(t, s.Notes, "swim 40")
		})
	}
}

func TestAPlayerKeptAsAStatBlockIsNoSecret(t *testing.T) {
	got := read(t, edited("formats/improved-initiative.json", `/Player "player"`)).Combatant
	if wantFigures(t, got.Sheet, "dies_at_zero=false"); got.Secret {
		t.Error("the character is secret")
	}
}

func TestOfSeveralMonstersTheFirstIsRead(t *testing.T) {
	got := read(t, edited("formats/5etools.json", `/monster/- {"name": "Other", "hp": {}, "str": 3}`))
	if importertest.WantNote(t, got.Notes, "has 2 monsters"); got.Combatant.Name != "Weir Lurker" {
		t.Errorf("got %s", got.Combatant.Name)
	}
}

func TestAVeryLongFeatureOfFoundrysIsNoted(t *testing.T) {
	got := read(t, replaced(fixture("formats/foundry.json"), `hard to see\.`, strings.Repeat("very ", 1000)+"shy."))
	importertest.WantNote(t, got.Notes, "Only the start of Murky")
}

func TestWhatANoteTakesFromAnotherMonsterIsNoted(t *testing.T) {
	got := read(t, replaced(fixture("formats/fantasy-statblocks.md"), `size: Large`, "extends: Mill Lurker"))
	importertest.WantNote(t, got.Notes, `takes from "Mill Lurker"`)
}

func TestSavedMonstersThatAreRefused(t *testing.T) {
	note := func(from, to string) string {
		return strings.Replace(fixture("formats/fantasy-statblocks.md"), from, to, 1)
	}
	for file, want := range map[string]string{
		note("desc: The lurker is hard", "desc: Hide: The lurker is hard"): "put any text that has a colon in double quotes",
		note("ac: 14", "ac: 14\nac: 15"):                                   `line 11 has "ac" a second time`,
		note("ac: 14", "ac: &x 14\nxp: *x"):                                "line 11 has an alias",
		note("size: Large", "layout: Basic Pathfinder 1e Layout"):          "only fifth-edition ones",
		note("ac: 14", "ac: 14, touch 11, flat-footed 13"):                 `has "touch 11", which the fifth edition does not`,
		"```statblock\nmonster: Weir Lurker\n```":                          "only names a monster",
		`{"monster": [{"name": "Big One", "_copy": {"name": "Lurker"}}]}`:  `changes to "Lurker"`,
	} {
		if _, err := importertest.Try(dnd5e.Game, []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzFormats(f *testing.F) {
	for _, name := range formatFixtures {
		f.Add([]byte(fixture("formats/" + name)))
	}
	importertest.Fuzz(f, dnd5e.Game)
}

// FuzzWording reaches the phrases, the tags and the stand-ins, which few whole files would.
func FuzzWording(f *testing.F) {
	f.Add(grab + "Until this grapple ends, the target is restrained and must succeed on a DC 11 Strength saving throw or be swallowed.")
	f.Add("If both coils hit, the target is grappled. The coil can be attacked (AC 14; 8 hit points). It is stunned for 1 minute.")
	f.Add("{@atk mw} {@hit 5} {@h}{@actSave dex} {@recharge} [[/damage 1d6 + @mod fire average]] [[/save dex 12]] [[lookup @name]] &Reference[prone]")
	f.Fuzz(func(t *testing.T, text string) {
		quoted := indented(text)
		for _, name := range []string{"5etools.json", "foundry.json"} {
			importertest.Check(t, dnd5e.Game, []byte(strings.Replace(fixture("formats/"+name), "The target is ", quoted[1:len(quoted)-1], 1)))
		}
	})
}
