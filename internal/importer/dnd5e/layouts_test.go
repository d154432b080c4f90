package dnd5e_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
)

func replaced(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = regexp.MustCompile(pairs[i]).ReplaceAllString(text, pairs[i+1])
	}
	return text
}

func unmarked(markdown string) string {
	return replaced(markdown, `</t[dh]>|\|`, " ", `<.*?>|[*_#]|--+`, "", ` +`, " ", ` ?\n\s*`, "\n", `^ `, "")
}

// typeset wraps each line below the name, splits long words, and sets ligatures.
func typeset(text string, width int) string {
	name, rest, _ := strings.Cut(text, "\n")
	var page strings.Builder
	splittable := regexp.MustCompile(`^\pL\p{Ll}{6,}$`)
	for paragraph := range strings.Lines(rest) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && len(line)+len(word) > width {
				if splittable.MatchString(word) {
					line, word = line+word[:4]+"-", word[4:]
				}
				page.WriteString(line + "\r\n")
				line = ""
			}
			line += word + " "
		}
		page.WriteString(line + "\r\n")
	}
	return name + "\r\n" + replaced(page.String(), "fi", "ﬁ", "ff", "ﬀ")
}

func TestAnyLayoutGivesTheSameSheet(t *testing.T) {
	const boldName = `(?m)^(\*\*[*_][^.\n]+)\.`
	layouts := map[string]func(string) string{
		"plain":     unmarked,
		"one line":  func(md string) string { return strings.ReplaceAll(unmarked(md), "\n", " ") },
		"hyphens":   func(md string) string { return replaced(md, `[−–—]`, "-") },
		"em dashes": func(md string) string { return replaced(md, `[−–]`, "—") },
		"names, colons": func(md string) string {
			return unmarked(replaced(md, boldName, "$1:", `(?m)^(\*\*[A-Z][\w ]+)\*\* `, "$1: "))
		},
		"names, alone":   func(md string) string { return unmarked(replaced(md, boldName, "$1\n")) },
		"names, no stop": func(md string) string { return replaced(md, boldName, "$1") },
		"a block quote": func(md string) string {
			return "___\n" + replaced(md, `(?m)^(\*\*[A-Z][\w ]+\*\* )`, "- $1", `(?m)^`, "> ")
		},
		"a template": func(md string) string {
			return "{{monster,frame\n" + replaced(md, `(?m)^(\*\*[A-Z][\w ]+\*\*) `, "$1 :: ", `\n\n`, "\n:\n") + "}}"
		},
		"links": func(md string) string {
			return replaced(md, `(?i)(grappled|restrained|\dd\d+)`, "[$1](https://example.com/a_b)")
		},
		"a web page": func(md string) string {
			return "<style>p { margin: 0 }</style><p>" + replaced(md, `\*\*([A-Z][\w ]+)\*\* `, `<span class="label">$1</span>`, `[*_#]`, "", `\n\n`, "</p><p>", "’", "&rsquo;")
		},
		"among other text": func(md string) string { return "Chapter 9\n\nFew have seen one.\n\n" + md + "\n" + fixture("2014.md") },
	}
	for name, want := range map[string]string{"2014.md": gulper, "2024.md": strangler} {
		clean := read(t, fixture(name)).Combatant
		check := func(t *testing.T, text string) {
			t.Helper()
			got := read(t, text).Combatant
			if wantSheet(t, got.Sheet, want); got.Name != clean.Name || t.Failed() {
				t.Fatalf("read as %q:\n%s", got.Name, text)
			}
		}
		for layout, change := range layouts {
			t.Run(name+", "+layout, func(t *testing.T) { check(t, change(fixture(name))) })
		}
		t.Run(name+", from a PDF of any width", func(t *testing.T) {
			for width := 24; width <= 90; width += 3 {
				check(t, typeset(unmarked(fixture(name)), width))
			}
		})
	}
}

func TestHeads(t *testing.T) {
	const (
		top  = "Imp\nTiny fiend\nAC 13\nHP 10\n"
		want = `{"size": "tiny", "ac": 13, "hit_points": 10, "dies_at_zero": true, "saves": {"dexterity": 5},
			"strength": 6, "dexterity": 16, "constitution": 12, "intelligence": 10, "wisdom": 14, "charisma": 18}`
		save = "\nSaving Throws Dex +5"
	)
	for name, text := range map[string]string{
		"a column":          top + "STR\n6\n(-2)\nDEX\n16\n(+3)\nCON\n12\n(+1)\nINT\n10\n(0)\nWIS\n14\n(+2)\nCHA\n18\n(+4)" + save,
		"a row, no spaces":  top + "STR DEX CON INT WIS CHA\n6(-2)16(+3)12(+1)10(+0)14(+2)18(+4)" + save,
		"two rows of three": top + "STR DEX CON\n6 (-2) 16 (+3) 12 (+1)\nINT WIS CHA\n10 (+0) 14 (+2) 18 (+4)" + save,
		"rows of each kind": top + "\tSTR\tDEX\tCON\tINT\tWIS\tCHA\nScore 6 16 12 10 14 18\nMod -2 +3 +1 +0 +2 +4\nSave -2 +5 +1 +0 +2 +4",
		"whole names":       top + "Strength: 6, Dexterity: 16, Constitution: 12, Intelligence: 10, Wisdom: 14, Charisma: 18" + save,
		"small capitals":    top + "MOD SAVE MOD SAVE\nS tr 6 −2 −2 De x 16 +3 +5 Co n 12 +1 +1\nI nt 10 +0 +0 WIS14 +2 +2 Ch a 18 +4 +4",
		"only modifiers":    top + "STR DEX CON INT WIS CHA\n-2 +3 +1 +0 +2 +4" + save,
		"scores first":      "Imp\nTiny fiend\nSTR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18\nAC 13\nHP 10" + save,
		"a badge and a source": "Imp Legacy\nThis is an older version.\nBestiary, pg. 76\nTiny Fiend\nArmor Class\n13\nHit Points\n10 (3d4 + 3)\n" +
			"STR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18" + save,
		"figures last": "Imp\nTraits\nSly: It has AC 20 in its dreams.\nAttributes\nSize\nTiny\nType\nfiend\nAC\n13\nHP\n10\n" +
			"STR\n6\nDEX\n16\nCON\n12\nINT\n10\nWIS\n14\nCHA\n18" + save,
		"a rating by the name": "Imp (CR 1)\nTiny fiend\nAC 13\nHP 10\nSTR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18" + save,
		"a title":              "# Imp\n```ad-statblock\ntitle: Imp\nTiny fiend\nAC 13\nHP 10\nSTR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18" + save + "\n```\n^statblock",
		"a banner":             "Compendium\nImp\nSmall and spiteful\nTraits\nSly: It lies.\nAttributes\nImp\nTiny fiend\nAC 13\nHP 10\nSTR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18" + save,
		"a size by itself":     "Imp\nAC 13\nHP 10\nSize: Tiny\nSTR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18\nSaves Dex, +5",
		"a field astray":       top + "STR 6 DEX 16 CON 12 INT 10 WIS 14 CHA 18\nActions\nHum. It hums." + save,
	} {
		t.Run(name, func(t *testing.T) {
			got := read(t, text).Combatant
			if wantSheet(t, got.Sheet, want); got.Name != "Imp" {
				t.Errorf("the name is %q", got.Name)
			}
		})
	}
}

func TestDoubtfulFiguresAreNoted(t *testing.T) {
	for change, note := range map[[2]string]string{
		{`14 \(natural armor\)`, "14, or 11 while prone"}: "Only the first Armor Class",
		{`\*\*Armor Class.*`, ""}:                         "No Armor Class",
		{`Huge monstrosity`, "monstrosity"}:               "No size",
		{`Huge monstrosity`, "Huge ooze"}:                 "no hands",
		{`\*\*Challenge.*`, ""}:                           "No challenge rating",
		{`Huge monstrosity`, "Titanic monstrosity"}:       "taken as gargantuan",
		{`21 \(\+5\)`, "32 (+11)"}:                        "strength of 32 was taken as 30",
		{`\*\*Speed.*`, ""}:                               "No speed",
		{`#### Bog Gulper`, ""}:                           "Unnamed",
		{`21 \(\+5\)`, "12 (+5)"}:                         "strength of 12 is printed with a modifier of +5",
		{`\z`, "\n" + fixture("2024.md")}:                 "more than one stat block",
	} {
		importertest.WantNote(t, read(t, replaced(fixture("2014.md"), change[0], change[1])).Notes, note)
	}
}

func TestOneUnknownWordCostsOnlyItself(t *testing.T) {
	for _, test := range []struct{ fields, want, note string }{
		{"Skills Stealth +3, Athletics, +7", "athletics=7", ""},
		{"Skills Athletics, Stealth +3", "athletics=", "Athletics is listed with no bonus"},
		{"Resistant cold\nVulnerable fire\nImmune poison | prone", `resistances=["cold"] vulnerabilities=["fire"] immunities=["poison"] condition_immunities=["prone"]`, ""},
		{"Condition Immunities grappled, dazed, prone", `condition_immunities=["grappled","prone"]`, "dazed"},
		{"Immunities Poison; Prone\nRole Skulker", `condition_immunities=["prone"]`, "skulker"},
		{"Resistances acid (in water, only), sonic, fire, grappled", `resistances=["fire"]`, "acid (in water, only); sonic; grappled"},
		{"Resistances cold, bludgeoning, and slashing while in darkness", `resistances=["cold"] mundane_resistances=`, "while in darkness"},
		{"Resistances cold, piercing, and slashing from nonmagical attacks that aren't silvered, fire",
			`resistances=["cold","fire"] mundane_resistances={"types":["piercing","slashing"],"unless":["magical","silvered"]}`, ""},
		{"Immunities damage from nonmagical, non-adamantine weapons", `immunities=[] mundane_immunities.types.#=3 mundane_immunities.unless.1=adamantine`, ""},
		{"Resistances nonmagic B/P/S attacks not made with cold iron", `resistances=[] mundane_resistances.types.#=3`, "cold iron"},
	} {
		t.Run(test.fields, func(t *testing.T) {
			got := read(t, strings.Replace(eel, "CR 1", test.fields+"\nCR 1", 1))
			wantFigures(t, got.Combatant.Sheet, test.want)
			importertest.WantNote(t, got.Notes, test.note)
		})
	}
}

func TestAStatBlockOfAnotherGameIsRefused(t *testing.T) {
	for figures, want := range map[string]string{
		"AC 10\nBase Atk +2; CMB +4; CMD 16":      "Pathfinder's first edition",
		"AC 10 (+1 Dex), touch 11, flat-footed 9": "the third edition",
		"AC 10; Fortitude 13, Reflex 15, Will 12": "Fortitude and Reflex",
		"AC 10; Fort +8, Ref +5, Will +3":         "Pathfinder's second edition",
		"AC 10\nTHAC0 19":                         "one of the first editions",
	} {
		if _, err := importertest.Try(dnd5e.Game, []byte(strings.Replace(eel, "AC 10", figures, 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", figures, err, want)
		}
	}
}
