package pf1e_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	"github.com/clinch-rpg/clinch/internal/importer/pf1e"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var siltMaw = string(importertest.Must(os.ReadFile("testdata/silt-maw.txt")))

const siltMawSheet = `{
	"size": "huge", "hit_points": 114, "ac": 22, "flat_footed_ac": 21, "speed": 20, "unarmed_damage": "1d6",
	"strength": 27, "dexterity": 13, "constitution": 20, "base_attack": 9, "escape_artist": 12,
	"cmb": 19, "grapple_cmb": 25, "cmd": 30, "grapple_cmd": 32, "features": ["improved_grapple", "combat_reflexes"],
	"damage_reduction": {"amount": 5, "except": ["cold iron", "magic"]}, "immunities": ["acid", "critical_hits"],
	"resistances": [{"type": "cold", "amount": 10}, {"type": "fire", "amount": 5}],
	"constrict": [{"dice": "1d6+6", "type": "bludgeoning"}],
	"attacks": [
		{"id": "bite", "to_hit": 15, "threat": 19, "grip": "light", "counts_as": ["bludgeoning", "slashing", "magic", "evil"],
			"damage": [{"dice": "2d6+8", "type": "piercing"}, {"dice": "1d6", "type": "acid"}], "hold": {"max_size": "gargantuan"},
			"swallow": {"ac": 16, "hit_points": 11, "damage": [{"dice": "2d8+8", "type": "bludgeoning"}, {"dice": "1d8", "type": "acid"}]}},
		{"id": "barbed-tentacles", "name": "barbed tentacles", "to_hit": 13, "follow_ups": [13, 13], "grip": "light", "counts_as": ["magic", "evil"],
			"damage": [{"dice": "1d6+4", "type": "bludgeoning"}], "hold": {"max_size": "gargantuan", "limbs": 3}},
		{"id": "quill", "to_hit": 8, "follow_ups": [3], "multiplier": 3, "ranged": true, "grip": "light", "counts_as": ["magic", "evil"],
			"damage": [{"dice": "1d4-1", "type": "piercing"}]},
		{"id": "rake", "to_hit": 15, "follow_ups": [15], "rake": true, "grip": "light", "counts_as": ["bludgeoning", "magic", "evil"],
			"damage": [{"dice": "1d8+8", "type": "slashing"}]}
	]}`

// try has both games, as the service does.
func try(text string) (importer.Character, error) {
	return importer.ReadCharacter([]byte(text), importertest.Must(contract.Load()), dnd5e.Game, pf1e.Game)
}

func wantSiltMaw(t *testing.T, text string) importer.Character {
	t.Helper()
	want := rules.NewSheet()
	got, err := try(text)
	if err := errors.Join(err, json.Unmarshal([]byte(siltMawSheet), want), want.Complete()); err != nil {
		t.Fatalf("%v, from\n%s", err, text)
	}
	if diff := cmp.Diff(decoded(want), decoded(got.Combatant.Sheet)); diff != "" || got.Ruleset != "pf1e" || !got.Combatant.Secret {
		t.Errorf("a sheet of %s (-want +got):\n%s\nfrom\n%s", got.Ruleset, diff, text)
	}
	return got
}

func decoded(value any) (tree any) {
	if err := json.Unmarshal(importertest.Must(json.Marshal(value)), &tree); err != nil {
		panic(err)
	}
	return tree
}

func replaced(text, from, to string) string {
	return regexp.MustCompile(from).ReplaceAllString(text, to)
}

func TestAMonster(t *testing.T) {
	want := []string{
		"Its speed is 20 feet on land; the rest is left to the table: “20 ft., swim 40 ft.”",
		"Immunities, left to the table: “poison”.",
		"Healing, left to the table: “fast healing 2”.",
		"With “quill”, left to the table: “poison”.",
		"What may bear on holds, left to the table: “Sucking Mud (Su) The ground near it is soft. Whoever it pins sinks a foot.”.",
	}
	if diff := cmp.Diff(want, wantSiltMaw(t, siltMaw).Notes); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}

func TestEveryLayoutGivesTheSameMonster(t *testing.T) {
	const labels = `\b(AC|hp|DR|Immune|Resist|Speed|Melee|Ranged|Special Attacks|Str|Dex|Con|Int|Base Atk|CMB|CMD|Feats|Skills) `
	for name, text := range map[string]string{
		"Markdown":       replaced(replaced(siltMaw, labels, "**$1** "), `(?m)^([A-Z ]+|Silt Maw.*)$`, "\n### $1\n"),
		"HTML":           replaced(replaced(siltMaw, labels, "<b>$1</b> "), `(.+)\n`, "<p>$1</p>"),
		"a terminal":     replaced(siltMaw, labels, "\x1b[1m$1\x1b[0m "),
		"colons":         replaced(siltMaw, labels, "$1: "),
		"one line":       replaced(siltMaw, `\n`, " "),
		"capitals":       strings.Replace(strings.ToUpper(siltMaw), "SILT MAW", "Silt Maw", 1),
		"no headings":    replaced(siltMaw, `DEFENSE|OFFENSE|STATISTICS`, ""),
		"printed signs":  strings.NewReplacer("-1", "–1", "-20", "–20", "/x", "/×", "'", "’", "\n", "\r\n").Replace(siltMaw),
		"a site's top":   replaced(siltMaw, ` CR 9`, "\nCR 9/MR 3\nSource Tales of the Fen pg. 12"),
		"a second block": siltMaw + strings.NewReplacer("Silt", "Reed", "Feats", "SQ x\nFeats Greater Grapple,").Replace(siltMaw),
		"spells":         replaced(siltMaw, `STATISTICS`, "Druid Spells Prepared (CL 3rd)\n2nd-Resist Energy, Weakness\nSTATISTICS"),
		"tactics": replaced(siltMaw, `STATISTICS`,
			"TACTICS\nBase Statistics When calm, it has AC 24; Melee gore +1 (1d4); Str 23, Dex 13, Con 16, Int 5; CMB +17.\nSTATISTICS"),
	} {
		t.Run(name, func(t *testing.T) {
			if got := wantSiltMaw(t, text).Combatant.Name; got != "Silt Maw" {
				t.Errorf("the name is %q", got)
			}
		})
	}
}

func TestLinesMayBreakAtAnySpace(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 1))
	for range 30 {
		wantSiltMaw(t, regexp.MustCompile(` `).ReplaceAllStringFunc(siltMaw, func(string) string { return []string{" ", " ", "\n"}[random.IntN(3)] }))
	}
}

// part is the value at a dotted path of a sheet, as JSON.
func part(sheet any, path string) string {
	value := decoded(sheet)
	for key := range strings.SplitSeq(path, ".") {
		if list, ok := value.([]any); ok {
			value = list[key[0]-'0']
		} else {
			value = value.(map[string]any)[key]
		}
	}
	return string(importertest.Must(json.Marshal(value)))
}

func TestWordings(t *testing.T) {
	const warden = "Fen Warden CR 3\nLN Medium humanoid (human)\nInit +3\nAC 16, touch 13, flat-footed 13\nhp 30 (4d10+8)\nSpeed 30 ft.\n?\n" +
		"Str 14, Dex 16, Con 14, Int 10, Wis 10, Cha 10\nBase Atk +4; CMB +6; CMD 19\nFeats Weapon Finesse"
	for _, test := range []struct{ from, to, want, note string }{
		{`\?`, "Melee +3 holy greataxe +9/+4 (1d12+6/19-20/x3)", `attacks.0.grip="two_handed"; attacks.0.finesse=false; attacks.0.counts_as=["magic","cold iron","silver","good"]`, "hands"},
		{`\?`, "Melee 2 short swords +5/+5 (1d6+2)", `attacks.0.follow_ups=[5]; attacks.0.finesse=true; attacks.0.damage.0.type="piercing"`, ""},
		{`\?`, "Melee staff +4/+4 (1d6+2/1d6+1)", `attacks.0.damage=[{"dice":"1d6+2","type":"bludgeoning"}]`, "1d6+1"},
		{`\?`, "Melee club +6 (1d6), bite +1 (1d4) or2 claws +6 (1d3) bite +1 (1d4) or bite +6 (1d4)", `attacks.2.id="claws"; attacks.3.id="bite-2"; attacks.3.to_hit=6`, "one side"},
		{`\?`, "Melee sap +6 (1d6+2 nonlethal)", `attacks.0.nonlethal=true`, ""},
		{`\?`, "Melee sting +6 (1d4 Con damage plus 2 bleed)", `attacks.0.damage=[]`, "“1d4 con damage”, “2 bleed”"},
		{`\?`, "Melee tongue -1 touch (1d6 negative energy plus grab)", `attacks.0.to_hit=-1; attacks.0.damage.0.type="untyped"; attacks.0.hold.limbs=1`, "touch attack"},
		{`\?`, "Melee eel pot +6 (1d4+2)", `attacks.0.grip="light"`, "“eel pot” was taken as light and bludgeoning"},
		{`\?`, "Melee 1d4 vines +6 (1d4+2)", `attacks.0.follow_ups=[]`, "only the swings"},
		{`\?`, "Melee swarm (2d6), bite +4 2d6+1", `attacks=[]`, "“swarm (2d6)”, “bite +4 2d6+1”"},
		{`\?`, "Ranged composite longbow (+2 Str) +7 (1d8+2/x3)", `attacks.0.to_hit=7; attacks.0.grip="two_handed"`, ""},
		{`\?`, "Melee slam +6 (1d4 plus grab)\nSpecial Attacks grab (any size), swallow whole (darkness, hp 4)",
			`attacks.0.hold.max_size="colossal"; attacks.0.swallow.damage=[]; attacks.0.swallow.hit_points=4; grapple_cmb=null`, "No AC is printed"},
		{`\?`, "Melee bite +6 (1d4)\nSpecial Attacks swallow whole (1d6, AC 11, 3 hp)", `attacks.0.swallow=null`, "swallow whole"},
		{`\?`, "Special Attacks constrict 1d8+3, trample", `constrict.0.dice="1d8+3"`, "trample"},
		{`\?`, "Special Attacks constrict (tail, 1d8+3 or claws 1d4)", `constrict=[{"dice":"1d8+3","type":"bludgeoning"}]`, "any hold"},
		{`\?`, "DR 10/-; Immune fire (partial) and critical hits", `damage_reduction.except=[]; immunities=["critical_hits"]`, "fire (partial)"},
		{`\?`, "DR 10/good and silver, DR 2/-", `damage_reduction={"amount":10,"except":["good","silver"],"needs_all":true}`, "only part"},
		{`\?`, "Melee falcata +9 (1d8+4/19-20x3)", `attacks.0.threat=19; attacks.0.multiplier=3`, ""},
		{`\?`, "Defensive Abilities amorphous anatomy", `immunities=[]`, "amorphous anatomy"},
		{`CMB \+6`, "CMB -4 (-2 trip, -1 grapple)", `grapple_cmb=-1`, ""},
		{`CMB \+6`, "CMB +6 (trip +8, grapple +10)", `grapple_cmb=null`, "CMB varies"},
		{`CMD 19`, "CMD 18 (+4 vs. grapple)", `grapple_cmd=null`, "CMD varies"},
		{`$`, "\nSkills Escape Artist +7 (+11 vs. grapples)", `escape_artist=7`, "+11 vs. grapples"},
		{`\?`, "Defensive Abilities freedom of movement", `immunities=[]`, "freedom of movement"},
		{`humanoid \(human\)`, "undead (incorporeal)", `dies_at_zero=true; immunities=["nonlethal","critical_hits","grappled"]`, "cannot be grappled"},
		{`Con 14`, "Con —", `constitution=10; dexterity=16`, ""},
		{`Speed 30`, "Speed fly 60", `speed=0`, "fly 60"},
		{`CMB \+6; CMD 19`, "CMB —; CMD —", `cmb=null; cmd=null; immunities=["grappled"]`, ""},
		{`CMB \+6`, "CMB –2 (+8 bull rush, grapple, or overrun)", `cmb=-2; grapple_cmb=8`, ""},
		{`CMB \+6`, "CMB +6 (+14 when attached)", `grapple_cmb=null`, "when attached"},
		{`CMD 19`, "CMD 19 (23 vs. trip, can't be grappled)", `grapple_cmd=null; immunities=["grappled"]`, ""},
		{`Feats`, "Feats Improved Initiative, Reach Spell, Improved Unarmed Strike, Rapid Grappler,", `features=["improved_unarmed_strike"]`, "rapid grappler"},
	} {
		t.Run(test.to, func(t *testing.T) {
			got := importertest.Read(t, pf1e.Game, []byte(strings.Replace(replaced(warden, test.from, test.to), "?", "", 1)))
			for each := range strings.SplitSeq(test.want, "; ") {
				if path, want, _ := strings.Cut(each, "="); part(got.Combatant.Sheet, path) != want {
					t.Errorf("%s is %s, want %s", path, part(got.Combatant.Sheet, path), want)
				}
			}
			importertest.WantNote(t, got.Notes, test.note)
		})
	}
}

func TestWhatIsRefused(t *testing.T) {
	third := replaced(siltMaw, `CMB.*`, "Grp +25")
	for text, want := range map[string]string{
		third: "the third edition",
		replaced(third, `AC 22.*`, "EAC 20; KAC 22"): "Starfinder",
		"Silt Maw Creature 9\nStr +6, Dex +1, Con +5, Int -3, Wis +1, Cha -1\nAC 27; Fort +20, Ref +14, Will +16\nHP 190\nSpeed 20 feet": "Pathfinder's second edition",
		replaced(siltMaw, `hp 114`, "hp"):         "hp 45",
		replaced(siltMaw, `AC 22`, "AC"):          "AC 15",
		replaced(siltMaw, `Str 27.*`, ""):         "no ability scores",
		replaced(siltMaw, `Str 27`, "Str 270"):    "no sheet can hold",
		replaced(siltMaw, `2d6\+8`, "90d6"):       "no sheet can hold",
		replaced(siltMaw, `STATISTICS`, "Morale"): "no ability scores",
	} {
		if _, err := try(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzStatBlock(f *testing.F) {
	f.Add([]byte(siltMaw))
	f.Add([]byte("AC 1 hp 1 DR 1/- Melee 2 +1 a +1/+1 touch (1/x3) or b -1 Special Attacks rake (a +1, 1), swallow whole Str -, Dex 1, Con 1, Int CMB -; CMD -"))
	importertest.Fuzz(f, pf1e.Game)
}

// BenchmarkStatBlock has a usual stat block, and the longest with each of its fields drawn out.
func BenchmarkStatBlock(b *testing.B) {
	for name, text := range map[string]string{
		"usual":    siltMaw,
		"attacks":  replaced(siltMaw, `Melee `, "Melee "+strings.Repeat("claw +1 (1d4) ", 9000)),
		"routines": replaced(siltMaw, `Melee `, "Melee "+strings.Repeat("claw +1 (1d4) or ", 7000)),
		"brackets": replaced(siltMaw, `Skills `, "Skills "+strings.Repeat("(", 60_000)+strings.Repeat(")", 60_000)),
		"labels":   replaced(siltMaw, `OFFENSE`, strings.Repeat("Str SR ", 17_000)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				importertest.Read(b, pf1e.Game, []byte(text))
			}
		})
	}
}
