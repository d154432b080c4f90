package contract_test

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/clinch-rpg/clinch/internal/contract"
)

func load(t testing.TB) *contract.Contract {
	t.Helper()
	c, err := contract.Load()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func operations(t testing.TB) []*openapi3.Operation {
	t.Helper()
	var all []*openapi3.Operation
	for _, route := range load(t).Spec().Paths.Map() {
		all = slices.AppendSeq(all, maps.Values(route.Operations()))
	}
	return all
}

type example struct {
	name, schema string
	doc          []byte
}

func requestExamples(t testing.TB) []example {
	t.Helper()
	var all []example
	for _, operation := range operations(t) {
		if operation.RequestBody == nil || operation.RequestBody.Value.Content["application/json"] == nil {
			continue
		}
		media := operation.RequestBody.Value.Content["application/json"]
		for name, e := range media.Examples {
			doc, err := json.Marshal(e.Value.Value)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, example{operation.OperationID + "/" + name, path.Base(media.Schema.Ref), doc})
		}
	}
	slices.SortFunc(all, func(a, b example) int { return strings.Compare(a.name, b.name) })
	return all
}

// visit calls f for a schema and for everything that it contains.
func visit(at string, ref *openapi3.SchemaRef, f func(at string, s *openapi3.Schema)) {
	if ref == nil {
		return
	}
	s := ref.Value
	f(at, s)
	for name, field := range s.Properties {
		visit(at+"."+name, field, f)
	}
	for _, part := range slices.Concat(s.AllOf, s.AnyOf, s.OneOf, openapi3.SchemaRefs{s.Items, s.AdditionalProperties.Schema}) {
		visit(at, part, f)
	}
}

// visitRequests leaves out the archive, which is the server's own output, and
// path parameters, which name something or get a 404.
func visitRequests(t *testing.T, f func(at string, s *openapi3.Schema)) {
	t.Helper()
	for _, operation := range operations(t) {
		for _, p := range operation.Parameters {
			if p.Value.In != openapi3.ParameterInPath {
				visit(operation.OperationID+" "+p.Value.Name, p.Value.Schema, f)
			}
		}
		if operation.RequestBody != nil && operation.OperationID != "importEncounter" {
			for _, media := range operation.RequestBody.Value.Content {
				visit(operation.OperationID, media.Schema, f)
			}
		}
	}
}

func TestTheContractAndItsExamplesAreValidOpenAPI(t *testing.T) {
	if err := load(t).Spec().Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestEveryRequestExampleFitsItsSchema(t *testing.T) {
	for _, e := range requestExamples(t) {
		if err := load(t).CheckStrictly(e.schema, e.doc); err != nil {
			t.Errorf("%s: %v", e.name, err)
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	examples := requestExamples(t)
	for command := range load(t).Spec().Components.Schemas["Command"].Value.Discriminator.Mapping {
		shown := slices.ContainsFunc(examples, func(e example) bool {
			return strings.Contains(string(e.doc), `"type":"`+command+`"`)
		})
		if !shown && command != "answer" { // an example cannot know a prompt's id
			t.Errorf("%s has no example", command)
		}
	}
}

// oasdiff does not compare names, but generated clients are written against them.
func TestReleasedSchemasKeepTheirNames(t *testing.T) {
	released, err := openapi3.NewLoader().LoadFromFile("../../api/released.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name := range released.Components.Schemas {
		if load(t).Spec().Components.Schemas[name] == nil {
			t.Errorf("%s is gone", name)
		}
	}
}

func TestNoFilterHasAnExample(t *testing.T) {
	for _, operation := range operations(t) {
		for _, p := range operation.Parameters {
			if p.Value.Schema.Value.Example != nil {
				t.Errorf("/docs would fill in %s of %s with its schema's example", p.Value.Name, operation.OperationID)
			}
		}
	}
}

func TestRequestSchemasHaveNoDefaults(t *testing.T) {
	visitRequests(t, func(at string, s *openapi3.Schema) {
		if s.Default != nil {
			t.Errorf("%s has a default, which generators turn into a required field", at)
		}
	})
}

func TestEverythingInARequestIsBounded(t *testing.T) {
	visitRequests(t, func(at string, s *openapi3.Schema) {
		bounded := true
		switch extra := s.AdditionalProperties; {
		case s.Type.Is("string"):
			bounded = s.MaxLength != nil || s.Enum != nil
		case s.Type.Is("integer"), s.Type.Is("number"):
			bounded = s.Min != nil && s.Max != nil
		case s.Type.Is("array"):
			bounded = s.MaxItems != nil
		case extra.Schema != nil:
			bounded = s.MaxProps != nil
		case s.Properties != nil:
			bounded = extra.Has != nil && !*extra.Has
		}
		if !bounded {
			t.Errorf("%s has no bound", at)
		}
	})
}

// A keyword that Check does not know would be a promise that nothing keeps.
func TestSchemasUseOnlyKeywordsThatAreChecked(t *testing.T) {
	checked := strings.Fields(`type nullable enum format pattern minLength maxLength minimum maximum
		items minItems maxItems properties required additionalProperties maxProperties
		allOf anyOf oneOf discriminator description example
		x-extensible-enum x-must-be x-max-bytes x-max-depth x-ignored x-narrows x-omitempty`)
	for name, ref := range load(t).Spec().Components.Schemas {
		visit(name, ref, func(at string, s *openapi3.Schema) {
			keywords, err := s.MarshalYAML()
			if err != nil {
				t.Fatal(err)
			}
			for keyword := range keywords.(map[string]any) {
				if !slices.Contains(checked, keyword) {
					t.Errorf("%s uses %s", at, keyword)
				}
			}
			if s.Pattern != "" && s.Extensions["x-must-be"] == nil {
				t.Errorf("%s has a pattern, but no x-must-be to put it in words", at)
			}
			for _, field := range s.Required {
				if s.Properties[field] == nil {
					t.Errorf("%s requires %s, which it does not declare", at, field)
				}
			}
		})
	}
}

// In OpenAPI 3.0, nullable only widens the type that stands beside it.
func TestWhatIsNullableAdmitsNullStrictly(t *testing.T) {
	for name, ref := range load(t).Spec().Components.Schemas {
		visit(name, ref, func(at string, s *openapi3.Schema) {
			if s.Enum != nil && s.Nullable != slices.Contains(s.Enum, nil) {
				t.Errorf("%s must list null in its enum if, and only if, it is nullable", at)
			}
			if s.Nullable && (s.Type == nil || s.AllOf != nil || s.AnyOf != nil || s.OneOf != nil) {
				t.Errorf("%s is nullable, but has no type of its own alone; make what it refers to nullable", at)
			}
		})
	}
}

func TestWhatIsFetchedCanBePostedBack(t *testing.T) {
	schemas := load(t).Spec().Components.Schemas
	for name, output := range schemas {
		for _, form := range []string{name + "Input", name + "Patch"} {
			if schemas[form] == nil || name == "Seat" || form == "EncounterPatch" {
				continue
			}
			for field := range output.Value.Properties {
				if schemas[form].Value.Properties[field] == nil {
					t.Errorf("%s refuses %s, which %s has", form, field, name)
				}
			}
		}
	}
}
