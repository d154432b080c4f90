package vampire_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
	"github.com/clinch-rpg/clinch/internal/importer/vampire"
	rules "github.com/clinch-rpg/clinch/internal/rules/vampire"
)

type sheet = rules.Sheet

func fixture(format string) []byte {
	return importertest.Must(os.ReadFile("testdata/" + format + ".json"))
}

// edited applies a JSON merge patch to a fixture: null removes a field.
func edited(format, patch string) []byte {
	return importertest.Must(jsonpatch.MergePatch(fixture(format), []byte(patch)))
}

func fixtureSheet(format string) sheet {
	if format == "foundry" {
		return sheet{
			ActivePowers: []rules.Power{}, Ask: []string{},
			Kind: "vampire", Strength: 4, Dexterity: 2, Stamina: 3, Brawl: 3, Athletics: 2, Melee: 1,
			Potence: 2, Fortitude: 1, GrapplingSpecialty: true, BloodPotency: 2, Hunger: 3,
			Health: 9, Superficial: 2, Aggravated: 1, Willpower: 6, WillpowerSuperficial: 1, WillpowerAggravated: 2,
			Powers: []rules.Power{"prowess", "resilience"}, Armor: 2,
			Weapon: &rules.Weapon{Name: "Knife", Rating: 1, Kind: "one_handed", Sharp: true},
		}
	}
	return sheet{
		ActivePowers: []rules.Power{}, Ask: []string{},
		Kind: "vampire", Strength: 3, Dexterity: 4, Stamina: 2, Brawl: 4, Athletics: 1, Melee: 2, Firearms: 3,
		Potence: 1, Fortitude: 2, GrapplingSpecialty: true, BloodPotency: 2, Hunger: 4,
		Health: 7, Superficial: 3, Aggravated: 1, Willpower: 6, WillpowerSuperficial: 2,
		Powers: []rules.Power{"resilience", "toughness", "lethal_body"},
	}
}

func TestCharacterSheets(t *testing.T) {
	same := func(*sheet) {}
	mortal := func(s *sheet) { s.Kind, s.Hunger, s.BloodPotency = "mortal", 0, 0 }
	noGear := func(s *sheet) { s.Weapon, s.Armor = nil, 0 }
	pools := func(attribute, brawl, others int) func(*sheet) {
		return func(s *sheet) {
			s.Strength, s.Dexterity, s.Stamina, s.GrapplingSpecialty = attribute, attribute, attribute, false
			s.Brawl, s.Athletics, s.Melee, s.Firearms = brawl, others, others, others
		}
	}
	spc := func(physical int, brawl string) string {
		return fmt.Sprintf(`{"type":"spc","system":{"spcType":"vampire","attributes":null,"skills":null,
			"standarddicepools":{"physical":{"value":%d}},"exceptionaldicepools":{"brawl":%s}}}`, physical, brawl)
	}
	tests := []struct {
		name, format, patch string
		change              func(*sheet)
		note                string
	}{
		{"a Foundry vampire", "foundry", `{}`, same, `"Knife" was taken as one_handed and sharp`},
		{"a mortal has no Hunger", "foundry", `{"type":"mortal"}`, mortal, ""},
		{"a ghoul is a mortal with Disciplines", "foundry", `{"type":"ghoul"}`, mortal, "ghoul"},
		{"a hunter is a mortal", "foundry", `{"type":"hunter"}`, mortal, "hunter fights as a mortal"},
		{"a vampire, before version 3", "foundry", `{"type":"character"}`, same, ""},
		{"attributes that were never clicked", "foundry", `{"system":{"attributes":{"strength":null,"stamina":null,"resolve":null},"willpower":null}}`,
			func(s *sheet) {
				s.Strength, s.Stamina = 1, 1
				s.Willpower, s.WillpowerSuperficial, s.WillpowerAggravated = 3, 0, 0
			}, "/system/attributes/stamina has no value, so it was taken as 1"},
		{"gear that is not carried", "foundry", `{"items":[{"type":"weapon","name":"Axe","system":{"weaponvalue":4,"quantity":0}},
			{"type":"weapon","name":"Knife","system":{"weaponvalue":1,"quantity":2}},{"type":"armor","name":"Vest","system":{"armorvalue":4,"quantity":"0"}}]}`,
			func(s *sheet) { s.Armor, s.Powers = 0, []rules.Power{"resilience"} }, `quantity is 0: "Axe"`},
		{"only active conditions are noted", "foundry", `{"effects":[{"name":"Dazed"},{"name":"Off","disabled":true}],
			"items":[{"type":"condition","name":"Old","system":{"suppressed":true}},{"type":"condition","name":"Crippled"}]}`,
			func(s *sheet) { noGear(s); s.Powers = []rules.Power{"resilience"} }, `modifiers: "Crippled", "Dazed".`},
		{"a translated power", "foundry", `{"items":[{"type":"power","name":"Prouesse","system":{"discipline":"potence","level":2}}]}`,
			func(s *sheet) { noGear(s); s.Powers = []rules.Power{"resilience"} }, `"Prouesse" is a level 2 power of potence; if it is prowess or relentless_grasp`},
		{"thin blood by clan", "foundry", `{"system":{"clan":{"value":"Thin-Blooded"}}}`, same, "thin-blooded"},
		{"thin blood by generation", "foundry", `{"system":{"headers":{"generation":"15th"}}}`, same, "thin-blooded"},
		{"thin blood by Blood Potency", "foundry", `{"system":{"blood":{"potency":0}}}`, func(s *sheet) { s.BloodPotency = 0 }, "thin-blooded"},
		{"no type, but Blood Potency", "foundry", `{"type":null}`, same, "taken as a vampire"},
		{"no type, and only Hunger", "foundry", `{"type":null,"system":{"blood":null,"disciplines":null}}`,
			func(s *sheet) { mortal(s); s.Potence, s.Fortitude, s.Powers = 0, 0, []rules.Power{"prowess"} }, "taken as a mortal"},
		{"no items", "foundry", `{"items":null}`, func(s *sheet) { noGear(s); s.Powers = []rules.Power{"resilience"} }, "no items"},
		{"abilities, before version 5", "foundry",
			`{"system":{"attributes":null,"abilities":{"strength":{"value":5},"dexterity":{"value":2},"stamina":{"value":3}}}}`,
			func(s *sheet) { s.Strength = 5 }, ""},
		{"an empty skill", "foundry", `{"system":{"skills":{"melee":{"value":""}}}}`, func(s *sheet) { s.Melee = 0 }, "/system/skills/melee/value"},
		{"a number as padded text", "foundry", `{"system":{"hunger":{"value":" 5.0 "}}}`, func(s *sheet) { s.Hunger = 5 }, ""},
		{"an attribute without dots", "foundry", `{"system":{"attributes":{"strength":{"value":0}}}}`, func(s *sheet) { s.Strength = 1 }, "taken as 1"},
		{"Health from Stamina and Resilience", "foundry", `{"system":{"health":{"max":""}}}`, func(s *sheet) { s.Health = 7 }, "taken as 7"},
		{"more marks than boxes", "foundry", `{"system":{"health":{"superficial":8,"aggravated":3}}}`,
			func(s *sheet) { s.Superficial, s.Aggravated = 6, 3 }, "11 marks for 9 boxes"},
		{"another Brawl specialty", "foundry", `{"system":{"skills":{"brawl":{"bonuses":[{"source":"Kicks"}]}}}}`,
			func(s *sheet) { s.GrapplingSpecialty = false }, `"Kicks"`},
		{"powers as people type them", "foundry", `{"items":[{"type":"power","name":"Potence 5: FIST OF CAINE"},
			{"type":"power","name":"●● feral-weapons (claws)"},{"type":"power","name":"resilience"},{"type":"power","name":"Prowess from Pain"}]}`,
			func(s *sheet) { noGear(s); s.Powers = []rules.Power{"fist_of_caine", "feral_weapons", "resilience"} }, `"Prowess from Pain"`},
		{"the best of several weapons", "foundry", `{"items":[{"type":"weapon","name":"Bat","system":{"weaponvalue":2}},
			{"type":"weapon","name":"Rifle","system":{"weaponType":"ranged","weaponvalue":"4"}}]}`,
			func(s *sheet) {
				s.Weapon = &rules.Weapon{Name: "Rifle", Rating: 4, Kind: "firearm", Sharp: true}
				s.Armor, s.Powers = 0, []rules.Power{"resilience"}
			}, `"Bat"`},
		{"an exceptional pool above the standard", "foundry", spc(5, `{"value":8,"active":true}`), pools(3, 5, 2), "whole dice pools"},
		{"an exceptional pool below the standard", "foundry", spc(8, `{"value":2}`), pools(2, 0, 6), ""},
		{"an exceptional pool switched off", "foundry", spc(4, `{"value":8,"active":false}`), pools(2, 2, 2), "switched off"},
		{"a pool that needs a higher attribute", "foundry", spc(4, `{"value":14}`), pools(4, 10, 0), ""},
		{"a pool that no sheet can hold", "foundry", spc(4, `{"value":16}`), pools(4, 10, 0), "from 16 to 14"},

		{"a Progeny vampire", "progeny", `{}`, same, ""},
		{"a chosen specialty", "progeny", `{"predatorType":"Siren","skillSpecialties":[{"skill":"brawl","name":"grapple"}]}`, same, ""},
		{"Grappling in another skill", "progeny", `{"predatorType":"Siren","skillSpecialties":[{"skill":"craft","name":"Grappling hooks"}]}`,
			func(s *sheet) { s.GrapplingSpecialty = false }, `"Grappling hooks"`},
		{"a stored rating wins over the count of powers", "progeny", `{"disciplineLevels":{"official:potence":4}}`, func(s *sheet) { s.Potence = 4 }, ""},
		{"a thin-blood", "progeny", `{"clan":"Thin-blood"}`, same, "thin-blooded"},
		{"an old file", "progeny", `{"ephemeral":null,"version":null}`,
			func(s *sheet) { s.Hunger, s.Superficial, s.Aggravated, s.WillpowerSuperficial = 1, 0, 0, 0 }, "/ephemeral/hunger"},
		{"Willpower from Composure and Resolve", "progeny", `{"willpower":0}`, func(s *sheet) { s.Willpower = 7 }, "taken as 7"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, want := importertest.Read(t, vampire.Game, edited(test.format, test.patch)), fixtureSheet(test.format)
			test.change(&want)
			if diff := cmp.Diff(want, got.Combatant.Sheet.(sheet)); diff != "" {
				t.Errorf("sheet (-want +got):\n%s", diff)
			}
			importertest.WantNote(t, got.Notes, test.note)
		})
	}
}

func TestCharacterAsReallySaved(t *testing.T) {
	clean := fixture("foundry")
	encode := func(e encoding.Encoding) []byte { return importertest.Must(e.NewEncoder().Bytes(clean)) }
	want := importer.Combatant{ID: "zoe-ohara", Name: "Zoë O'Hara", Sheet: fixtureSheet("foundry")}
	for name, file := range map[string][]byte{
		"UTF-8 with a mark":     encode(unicode.UTF8BOM),
		"UTF-16 LE":             encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":             encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252":          encode(charmap.Windows1252),
		"decomposed accents":    bytes.ReplaceAll(clean, []byte("ë"), []byte("e\u0308")),
		"data, before v10":      bytes.ReplaceAll(clean, []byte(`"system"`), []byte(`"data"`)),
		"null for a 0":          bytes.ReplaceAll(clean, []byte(`"value": 0`), []byte(`"value": null`)),
		"with a large portrait": slices.Concat([]byte(`{"img":"`), bytes.Repeat([]byte("A"), 9<<20), []byte(`",`), clean[1:]),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, importertest.Read(t, vampire.Game, file).Combatant); diff != "" {
				t.Errorf("combatant (-want +got):\n%s", diff)
			}
		})
	}
	importertest.WantNote(t, importertest.Read(t, vampire.Game, encode(charmap.Windows1252)).Notes, "Windows-1252")
}

func TestCharactersRefused(t *testing.T) {
	tests := []struct {
		file            []byte
		pointer, detail string
	}{
		{edited("foundry", `{"type":"werewolf"}`), "/type", `"werewolf"`},
		{edited("foundry", `{"type":"spc","system":{"spcType":"spirit"}}`), "/system/spcType", `"spirit"`},
		{edited("foundry", `{"type":"spc"}`), "/system/standarddicepools/physical", "missing"},
		{edited("foundry", `{"_stats":{"systemId":"dnd5e"}}`), "/_stats/systemId", `"dnd5e"`},
		{edited("foundry", `{"system":{"hunger":{"value":6}}}`), "/system/hunger/value", "0 to 5"},
		{edited("foundry", `{"system":{"health":{"max":"lots"}}}`), "/system/health/max", `"lots"`},
		{edited("foundry", `{"items":[{"type":"armor","system":{"armorvalue":21}}]}`), "/items/0/system/armorvalue", "0 to 20"},
		{edited("foundry", `{"items":"none"}`), "/items", "a list"},
		{edited("progeny", `{"attributes":{"stamina":null}}`), "/attributes/stamina", "missing"},
		{edited("progeny", `{"skills":{"brawl":2.5}}`), "/skills/brawl", "whole number"},
		{edited("progeny", `{"skills":{"brawl":[2]}}`), "/skills/brawl", "whole number"},
		{edited("progeny", `{"name":["A"]}`), "/name", "text"},
		{edited("progeny", `{"disciplines":[`+strings.Repeat(`"A",`, 1000)+`"A"]}`), "", "1000 powers"},
		{edited("progeny", `{"hunger":4}`), "/hunger", "not where Progeny keeps"},
		{edited("foundry", `{"Health":9}`), "/Health", "not where Foundry keeps"},
		{edited("foundry", `{"system":{"blood_potency":3}}`), "/system/blood_potency", "not where Foundry keeps"},
		{edited("foundry", `{"system":{"blood":3}}`), "/system/blood", "an object"},
		{[]byte(`{"type":"vampire","system":{"attributes":{"physical":{"strength":3}}}}`), "/system/attributes", "none of the nine"},
		{[]byte(`{"name":"A","attributes":{"strength":3,"dexterity":2,"stamina":2},"skills":{},"hunger":4,"health":9}`), "", "not recognised"},
		{[]byte(`{"type":"character","system":{"abilities":{"str":{"value":15}},"attributes":{"hp":{"max":9}}}}`), "", "not recognised"},
		{[]byte(`{"data":{"id":7}}`), "", "not recognised"},
	}
	for _, test := range tests {
		_, err := importertest.Try(vampire.Game, test.file)
		invalid, ok := errors.AsType[*fault.Invalid](err)
		if !ok || invalid.Fields[0].Pointer != test.pointer || !strings.Contains(invalid.Fields[0].Detail, test.detail) {
			t.Errorf("got %v, want %q at %q", err, test.detail, test.pointer)
		}
	}
}

func TestANewActorHasOneDotInEachAttribute(t *testing.T) {
	got := importertest.Read(t, vampire.Game, []byte(`{"name":"A","type":"vampire","system":{"attributes":{"dexterity":{"value":3}}}}`))
	if s := got.Combatant.Sheet.(sheet); s.Strength != 1 || s.Dexterity != 3 || s.Stamina != 1 || s.Health != 4 {
		t.Errorf("got %+v", s)
	}
}

func FuzzReadCharacter(f *testing.F) {
	f.Add(edited("foundry", `{}`))
	f.Add(edited("progeny", `{}`))
	f.Add([]byte(`{"type":"spc","system":{"standarddicepools":{"physical":4},"exceptionaldicepools":{"brawl":9}}}`))
	importertest.Fuzz(f, vampire.Game)
}

func TestOnlyAStorytellerCharacterIsSecret(t *testing.T) {
	for file, want := range map[string]bool{
		`{"type": "vampire", "system": {}}`: false,
		`{"type": "spc", "system": {"spcType": "mortal", "standarddicepools": {"physical": 4}}}`: true,
		`{"system": {"standarddicepools": {"physical": 4}}}`:                                     true,
	} {
		if got := importertest.Read(t, vampire.Game, []byte(file)).Combatant.Secret; got != want {
			t.Errorf("%s is secret: %t, want %t", file, got, want)
		}
	}
}
