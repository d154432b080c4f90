package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"github.com/clinch-rpg/clinch/api"
)

// withPart returns the real parts, and one more.
func withPart(t *testing.T, name, source string) fs.FS {
	t.Helper()
	spec := fstest.MapFS{name: {Data: []byte(source)}}
	parts := os.DirFS("../spec")
	err := fs.WalkDir(parts, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			spec[path] = &fstest.MapFile{}
			spec[path].Data, err = fs.ReadFile(parts, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestTheContractIsItsParts(t *testing.T) {
	got, err := bundle(os.DirFS("../spec"))
	if err != nil || !bytes.Equal(got, api.OpenAPI) {
		t.Errorf("api/openapi.yaml is not what api/spec gives (%v): edit only the parts, and run make generate", err)
	}
}

const sumo = `
games:
  sumo_ring: {title: Sumo}
vocabularies:
  outcomes: [held, pushed_out]
forms:
  SumoRingOptions: {type: object, properties: {salt: {type: boolean}}}
  SumoRingSheet:
    type: object
    required: [weight]
    x-read-only: [bouts]
    properties:
      weight: {type: integer, minimum: 50, maximum: 300}
      rank: {type: string, description: 'Its rank. Default: low.', enum: [low, high]}
      bouts: {type: integer}
      belts: {type: array, maxItems: 3, items: {$ref: '#/components/schemas/SumoBelt'}}
  SumoBelt: {type: object, properties: {color: {type: string, maxLength: 9}}}
commands:
  stamp: {description: Stamp a foot.}
  grapple: {description: In Sumo it is loud., properties: {slap: {type: boolean}}}
events:
  stamped: {description: A foot came down., properties: {foot: {type: string}}}
problems:
  out_of_ring: {status: 409, meaning: It is over.}
`

func TestAGameIsOneFile(t *testing.T) {
	bundled, err := bundle(withPart(t, "games/sumo_ring.yaml", sumo))
	if err != nil {
		t.Fatal(err)
	}
	var contract any
	if err := yaml.Unmarshal(bundled, &contract); err != nil {
		t.Fatal(err)
	}
	doc, err := json.Marshal(contract)
	if err != nil {
		t.Fatal(err)
	}
	schemas := gjson.GetBytes(doc, "components.schemas")

	for path, want := range map[string]string{
		`SumoRingSheetInput.required`:                    `["weight"]`,
		`SumoRingSheetInput.additionalProperties`:        `false`,
		`SumoRingSheetInput.properties.bouts.x-ignored`:  `true`,
		`SumoRingSheet.required`:                         `["weight","rank","bouts","belts"]`,
		`SumoRingSheet.properties.weight`:                `{"type":"integer"}`,
		`SumoRingSheet.properties.rank.description`:      `Its rank.`,
		`SumoRingSheetPatch.required`:                    ``,
		`SumoRingSheetPatch.properties.weight`:           `{"maximum":300,"minimum":50,"nullable":true,"type":"integer","x-omitempty":true}`,
		`SumoRingSheetPatch.properties.rank.enum`:        `["low","high",null]`,
		`SumoRingSheetPatch.properties.belts.items.$ref`: schemaPrefix + `SumoBeltInput`,
		`SumoBeltPatch`:                                  ``,

		`SumoRingEncounter.properties.ruleset.enum`:          `["sumo_ring"]`,
		`SumoRingEncounter.properties.combatants.items.$ref`: schemaPrefix + `SumoRingCombatant`,
		`SumoRingCombatant.properties.sheet.$ref`:            schemaPrefix + `SumoRingSheet`,

		`Command.discriminator.mapping.stamp`:               schemaPrefix + `StampCommand`,
		`StampCommand.properties.force.$ref`:                schemaPrefix + `Force`,
		`GrappleCommand.properties.slap.type`:               `boolean`,
		`StampedEvent.properties.data.properties.foot.type`: `string`,
		`Outcome.x-extensible-enum.#(=="held")#`:            `["held"]`,
	} {
		if got := schemas.Get(path).String(); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}

	for path, want := range map[string]string{
		"EncounterInput.properties.ruleset.enum": "sumo_ring",
		"Encounter.allOf":                        "SumoRingEncounter",
		"SheetPatch.anyOf":                       "SumoRingSheetPatch",
		"RulesetOptions.anyOf":                   "SumoRingOptions",
		"EventPayload.anyOf":                     "StampedEvent",
		"CommandResult.properties.outcome":       "pushed_out",
		"GrappleCommand.description":             ". In Sumo it is loud.",
		"ProblemCode.description":                "\n| `out_of_ring` | 409 | It is over. |\n",
	} {
		if got := schemas.Get(path).String(); !strings.Contains(got, want) {
			t.Errorf("%s is %s, which lacks %q", path, got, want)
		}
	}
}

func TestAMistakeInAPartIsNamed(t *testing.T) {
	for part, want := range map[string]string{
		`comands: {}`:                                         "zoo.yaml: comands is not one of the sections",
		"pages: {}\npages: {}":                                "zoo.yaml: ",
		`problems: {not_found: {status: 410}}`:                `zoo.yaml.problems.not_found.status is "410", but "404" in an earlier part`,
		`vocabularies: {outcomes: done}`:                      "zoo.yaml.vocabularies.outcomes is not the same kind of value",
		`problems: {caged: {status: 409}}`:                    "problems.caged needs meaning",
		`fragments: {A: {x-include: fragments.B}}`:            "there is no fragments.B to include",
		`fragments: {A: {a: {x-include: fragments.A}}}`:       "fragments.A includes itself",
		`games: {zoo: {title: Zoo}}`:                          "there is no schema Zoo",
		`renamed: {Cage: Pen}`:                                "there is no schema Cage",
		`components: {schemas: {PerilsEncounter: {a: b}}}`:    "PerilsEncounter is the name of a game's copy",
		`components: {parameters: {CombatantId: {in: path}}}`: "CombatantId names both a parameter and a schema",
	} {
		if _, err := bundle(withPart(t, "zoo.yaml", part)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", part, err, want)
		}
	}
}
