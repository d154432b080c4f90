package dnd5e_test

import (
	"fmt"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/importertest"
)

var playerFixtures = []string{"foundry-character.json", "beyond-character.json"}

func TestBothProgramsGiveTheSameCharacter(t *testing.T) {
	for _, name := range playerFixtures {
		t.Run(name, func(t *testing.T) {
			got := read(t, fixture(name))
			wantSheet(t, got.Combatant.Sheet, `{
				"strength": 19, "dexterity": 17, "constitution": 14, "intelligence": 8, "wisdom": 12, "charisma": 10, "proficiency": 3,
				"saves": {"strength": 8, "dexterity": 4, "constitution": 6, "intelligence": 0, "wisdom": 2, "charisma": 1},
				"athletics": 10, "acrobatics": 3, "ac": 16, "speed": 40, "attacks_per_action": 2, "features": ["grappler"], "resistances": ["cold"],
				"hit_points": 44, "damage_taken": 14, "temporary_hit_points": 4, "exhaustion": 1,
				"attacks": [{"id": "glaive-1", "name": "Glaive +1", "to_hit": 8, "reach": 10, "hands": 2, "counts_as": ["magical"],
					"damage": [{"dice": "1d10+5", "type": "slashing"}, {"dice": "1d4", "type": "cold"}]}]}`)
			if got.Combatant.ID != "ysolde-marsh" || got.Combatant.Secret {
				t.Errorf("got %+v", got.Combatant)
			}
			importertest.WantNote(t, got.Notes, "not equipped, so they were left out: Sling")
		})
	}
}

// edited applies lines of the form "/pointer value" to a JSON fixture.
func edited(name string, edits ...string) string {
	var operations []string
	for _, edit := range edits {
		path, value, _ := strings.Cut(edit, " ")
		operations = append(operations, fmt.Sprintf(`{"op": "add", "path": %q, "value": %s}`, path, value))
	}
	patch := importertest.Must(jsonpatch.DecodePatch([]byte("[" + strings.Join(operations, ",") + "]")))
	return string(importertest.Must(patch.Apply([]byte(fixture(name)))))
}

// wantFigures checks some of a sheet, written as "ac=16 attacks.0.to_hit=8".
func wantFigures(t *testing.T, sheet any, figures string) {
	t.Helper()
	doc := indented(sheet)
	for figure := range strings.FieldsSeq(figures) {
		path, want, _ := strings.Cut(figure, "=")
		if got := gjson.Get(doc, path+"|@ugly").String(); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}

type variation struct {
	edits      []string
	want, note string
}

func testVariations(t *testing.T, name string, variations map[string]variation) {
	t.Helper()
	for title, v := range variations {
		t.Run(title, func(t *testing.T) {
			got := read(t, edited(name, v.edits...))
			wantFigures(t, got.Combatant.Sheet, v.want)
			importertest.WantNote(t, got.Notes, v.note)
		})
	}
}

func effect(key string, mode int, value string) string {
	return fmt.Sprintf(`/effects/- {"changes": [{"key": "system.%s", "mode": %d, "value": %q}]}`, key, mode, value)
}

func TestAFoundryCharacter(t *testing.T) {
	const (
		add, set = 2, 5
		shield   = `/items/- {"type": "equipment", "system": {"equipped": true, "armor": {"type": "shield", "value": 2}}}`
		copied   = `/effects/- {"origin": "Actor.x.Item.torc", "changes": [{"key": "system.abilities.str.value", "mode": 2, "value": 2}]}`
		old      = `/_stats/systemVersion "2.4.1"`
	)
	testVariations(t, "foundry-character.json", map[string]variation{
		"not attuned":                      {edits: []string{`/items/5/system/attuned false`}, want: "strength=16 saves.wisdom="},
		"an old actor has copies":          {edits: []string{old, copied}, want: "strength=18 speed=35"},
		"a copy from what is not equipped": {edits: []string{old, copied, `/items/5/system/equipped false`}, want: "strength=16"},
		"heavy armor and a shield":         {[]string{`/items/4/system/type/value "heavy"`, shield}, "ac=16 hands=1 attacks.0.hands=1", "only one hand"},
		"unarmored defense":                {edits: []string{effect("attributes.ac.calc", set, "unarmoredBarb")}, want: "ac=15"},
		"a flat AC takes no shield":        {edits: []string{`/system/attributes/ac {"calc": "flat", "flat": 12}`, shield}, want: "ac=12"},
		"an AC by formula":                 {edits: []string{`/system/attributes/ac {"calc": "custom", "formula": "11 + max(@abilities.int.mod, ceil(@prof / 2))"}`}, want: "ac=13"},
		"a formula that is not known":      {[]string{effect("attributes.ac.bonus", add, "@flags.moon")}, "ac=16", `"@flags.moon"`},
		"a figure that needs itself":       {edits: []string{effect("abilities.cha.value", add, "@abilities.cha.value")}, want: "charisma=10"},
		"damage on every weapon":           {edits: []string{effect("bonuses.mwak.damage", add, "1d8[radiant] + 2")}, want: "attacks.0.damage.0.dice=1d10+7 attacks.0.damage.2.type=radiant"},
		"hit points for each level":        {edits: []string{effect("attributes.hp.bonuses.level", add, "2")}, want: "hit_points=54"},
		"a maximum of its own":             {edits: []string{`/system/attributes/hp {"max": 20, "value": 25}`}, want: "hit_points=20 damage_taken=0"},
		"dying":                            {edits: []string{`/system/attributes/hp/value 0`, `/system/attributes/death {"success": 1, "failure": 2}`}, want: "death_successes=1 death_failures=2 dead=false"},
		"half proficiency":                 {edits: []string{`/flags {"dnd5e": {"jackOfAllTrades": true}}`}, want: "acrobatics=4"},
		"a remarkable athlete of 2014":     {edits: []string{`/flags {"dnd5e": {"remarkableAthlete": true}}`}, want: "acrobatics=5"},
		"a remarkable athlete of 2024":     {edits: []string{`/flags {"dnd5e": {"remarkableAthlete": true}}`, `/items/1/system/source {"rules": "2024"}`}, want: "acrobatics=3"},
		"a fighter of level 11":            {edits: []string{`/items/1/system/levels 11`}, want: "attacks_per_action=3 proficiency=4 speed=45"},
		"metres":                           {edits: []string{`/items/3/effects []`, `/system/attributes/movement {"walk": 7.5, "units": "m"}`}, want: "speed=25"},
		"a ranged weapon":                  {edits: []string{`/items/7/system/equipped true`}, want: "attacks.1.ranged=true attacks.1.to_hit=6 attacks.1.damage.0.dice=1d4+3"},
		"no proficiency":                   {edits: []string{`/system/traits/weaponProf/value []`}, want: "attacks.0.to_hit=5"},
		"an old weapon": {edits: []string{`/items/6/system {"equipped": true, "ability": "dex", "proficient": true, "attackBonus": "2", "properties": {"sil": true},
			"damage": {"parts": [["2d4 + @mod", "piercing"]]}}`, `/items/6/effects []`}, want: `attacks.0.to_hit=8 attacks.0.damage.0.dice=2d4+3 attacks.0.counts_as=["silvered"]`},
		"a monk": {edits: []string{`/items/- {"name": "Martial Arts", "type": "feat"}`, `/items/- {"name": "Monk", "type": "class", "system": {"levels": 1, "advancement":
			{"x": {"type": "ScaleValue", "configuration": {"identifier": "die", "scale": {"1": {"faces": 6}, "5": {"faces": 8}}}}}}}`}, want: "unarmed_damage=1d6 features.1=martial_arts"},
		"a passing effect": {[]string{`/effects/- {"name": "Rage", "duration": {"seconds": 60}}`}, "", "switched on in Foundry, so they are in the figures: Rage"},
	})
}

func TestADnDBeyondCharacter(t *testing.T) {
	given := func(fields string) string { return `/data/modifiers/class/- {` + fields + `}` }
	const (
		unarmored = `/data/inventory/0/equipped false`
		monk      = `/data/classes/- {"level": 2, "isStartingClass": false, "classFeatures": [
			{"definition": {"id": 3, "name": "Martial Arts", "requiredLevel": 1}, "levelScale": {"dice": {"diceString": "1d6"}}}]}`
	)
	testVariations(t, "beyond-character.json", map[string]variation{
		"not attuned":             {edits: []string{`/data/inventory/1/isAttuned false`}, want: "strength=16 saves.wisdom="},
		"increases stop at 20":    {edits: []string{given(`"type": "bonus", "subType": "dexterity-score", "value": 4`), `/data/bonusStats [{"id": 2, "value": 1}]`}, want: "dexterity=21"},
		"an overridden score":     {edits: []string{`/data/overrideStats [{"id": 1, "value": 7}]`}, want: "strength=7"},
		"a second class's saves":  {edits: []string{monk, given(`"type": "proficiency", "subType": "dexterity-saving-throws", "componentId": 3`)}, want: "saves.dexterity=4 unarmed_damage=1d6"},
		"a class's hit points":    {edits: []string{monk, given(`"type": "bonus", "subType": "hit-points-per-level", "value": 1, "componentId": 3`)}, want: "hit_points=50"},
		"a monk's weapon":         {edits: []string{monk, `/data/inventory/3/equipped true`, `/data/inventory/3/definition/isMonkWeapon true`}, want: "attacks.1.damage.0.dice=1d6+4"},
		"defenses never add up":   {edits: []string{unarmored, given(`"type": "set", "subType": "unarmored-armor-class", "statId": 3`), given(`"type": "set", "subType": "unarmored-armor-class", "statId": 5`)}, want: "ac=15"},
		"a style needs its armor": {edits: []string{unarmored, given(`"type": "bonus", "subType": "armored-armor-class", "value": 1`)}, want: "ac=13"},
		"archery":                 {edits: []string{`/data/inventory/3/equipped true`, given(`"type": "bonus", "subType": "ranged-weapon-attacks", "value": 2`)}, want: "attacks.0.to_hit=8 attacks.1.to_hit=5"},
		"half proficiency":        {edits: []string{given(`"type": "half-proficiency", "subType": "ability-checks"`)}, want: "athletics=10 acrobatics=4"},
		"hand edits": {edits: []string{`/data/characterValues [{"typeId": 2, "value": 2}, {"typeId": 26, "valueId": "3", "value": 3}, {"typeId": 24, "valueId": "2", "value": -1}]`},
			want: "ac=18 acrobatics=6 athletics=9"},
	})
}

func TestWholeNumbersMayHaveAPoint(t *testing.T) {
	for _, name := range playerFixtures {
		want, got := read(t, fixture(name)), read(t, replaced(fixture(name), `(": \d+)\b`, "$1.0"))
		if diff := cmp.Diff(indented(want), indented(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestCharactersThatAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		edited("foundry-character.json", `/type "vehicle"`):                      `the type "vehicle"`,
		edited("foundry-character.json", `/items []`):                            "no hit points",
		edited("foundry-character.json", `/system/abilities/dex {}`):             "no score for dexterity",
		edited("foundry-character.json", `/system/abilities/dex/value "nimble"`): `/system/abilities/dex/value: is "nimble"`,
		edited("beyond-character.json", `/data/stats []`):                        "no score for strength",
		edited("beyond-character.json", `/data/baseHitPoints null`):              "no hit points",
		`{"success": false, "message": "Unauthorized", "data": {}}`:              "make the character public",
	} {
		if _, err := importertest.Try(dnd5e.Game, []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzCharacter(f *testing.F) {
	for _, name := range playerFixtures {
		f.Add([]byte(fixture(name)))
	}
	importertest.Fuzz(f, dnd5e.Game)
}

func FuzzFormula(f *testing.F) {
	f.Add("(floor(@details.level / 2))d6[fire] + max(@mod, -1) * 2")
	f.Fuzz(func(t *testing.T, formula string) {
		change := `"changes": [{"key": "system.bonuses.mwak.damage", "mode": 2, "value": ` + indented(formula) + `}]`
		importertest.Check(t, dnd5e.Game, []byte(strings.Replace(fixture("foundry-character.json"), `"effects": []`, `"effects": [{`+change+`}]`, 1)))
	})
}

// BenchmarkCharacter pads each character with gear, at about 25 bytes to a value as real exports have.
func BenchmarkCharacter(b *testing.B) {
	gear := `{"name": "Lantern", "type": "equipment", "equipped": true, "system": {"equipped": true, "quantity": 1, "price": {"value": 5, "denomination": "gp"},
		"uses": {"spent": 0, "max": "", "recovery": []}, "description": {"value": "` + strings.Repeat("<p>It gives light.</p>", 6) + `"}}},`
	for _, name := range playerFixtures {
		for _, megabytes := range []int{1, 2, 4} {
			padding := strings.Repeat(gear, megabytes<<20/len(gear))
			file := []byte(strings.NewReplacer(`"items": [`, `"items": [`+padding, `"inventory": [`, `"inventory": [`+padding).Replace(fixture(name)))
			b.Run(fmt.Sprintf("%s/%dMB", name, megabytes), func(b *testing.B) {
				for b.Loop() {
					importertest.Read(b, dnd5e.Game, file)
				}
			})
		}
	}
}
