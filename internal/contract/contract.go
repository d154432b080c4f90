// Package contract checks requests against api/openapi.yaml, and words each
// mistake so that the sender can mend it.
//
// kin-openapi reads the contract, but the checking is done here, on the raw
// bytes: that builds no tree of a 64 MiB archive, stops early on a hostile
// body, and blames the field at fault and not a branch of a union.
package contract

import (
	"fmt"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/api"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Contract is the compiled contract. It is safe for concurrent use.
type Contract struct {
	spec       *openapi3.T
	schemas    map[string]*schema
	parameters map[string][]parameter // by operation id
}

// rulesetSchemas depend on the encounter's ruleset, which a request need not
// name. Check asks only that they be objects; the engine checks the rest.
var rulesetSchemas = []string{"SheetInput", "OptionsInput", "CombatantPatch", "EncounterPatch", "JoiningSheet", "CampaignPatch", "CharacterPatch", "EffectSheetInput"}

var load = sync.OnceValues(func() (*Contract, error) {
	spec, err := openapi3.NewLoader().LoadFromData(api.OpenAPI)
	if err != nil {
		return nil, fmt.Errorf("read the contract: %w", err)
	}
	c := &Contract{spec: spec, schemas: map[string]*schema{}, parameters: map[string][]parameter{}}
	compiled := compiler{}
	for name, ref := range spec.Components.Schemas {
		c.schemas[name] = compiled.compile(ref.Value)
		c.schemas[name].isPatch = strings.HasSuffix(name, "Patch")
	}
	for _, name := range rulesetSchemas {
		c.schemas[name].byRuleset = true
	}
	for _, path := range spec.Paths.Map() {
		for _, operation := range path.Operations() {
			c.parameters[operation.OperationID] = compiled.parameters(operation)
		}
	}
	return c, nil
})

// Load returns the embedded contract. Only the first call does any work.
func Load() (*Contract, error) { return load() }

// Spec returns the parsed contract, which the caller must not change.
func (c *Contract) Spec() *openapi3.T { return c.spec }

// Check checks a document from [Clean] against the component schema of that
// name. It returns a *fault.Invalid with the first 20 mistakes, in the
// document's order.
func (c *Contract) Check(schema string, doc []byte) error {
	return c.check(schema, doc, walker{})
}

// CheckStrictly is Check for what the server itself writes. It also refuses
// what a client must tolerate: undeclared fields, unlisted vocabulary values
// and unknown event types.
func (c *Contract) CheckStrictly(schema string, doc []byte) error {
	return c.check(schema, doc, walker{strict: true})
}

// SheetSchema is what CheckSheet checks against. The caller must not change it.
func (c *Contract) SheetSchema(ruleset string) *openapi3.Schema {
	return c.schemas[schemaPrefix(ruleset)+"SheetInput"].Schema
}

// CheckSheet checks a combatant's sheet against its ruleset's own schema.
func (c *Contract) CheckSheet(ruleset string, doc []byte) error {
	return c.Check(schemaPrefix(ruleset)+"SheetInput", doc)
}

// CheckOptions checks an encounter's options against its ruleset's own schema.
func (c *Contract) CheckOptions(ruleset string, doc []byte) error {
	return c.Check(schemaPrefix(ruleset)+"OptionsInput", doc)
}

func (c *Contract) check(name string, doc []byte, w walker) error {
	s, ok := c.schemas[name]
	if !ok {
		return fmt.Errorf("the contract has no schema %q", name)
	}
	w.path = make([]step, 0, 8)
	w.value(s, gjson.ParseBytes(doc))
	return invalid(w.mistakes)
}

// schemaPrefix turns a ruleset id such as dark_ages into DarkAges.
func schemaPrefix(ruleset string) string {
	var prefix strings.Builder
	for _, word := range strings.FieldsFunc(ruleset, isSeparator) {
		prefix.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return prefix.String()
}

func invalid(mistakes []fault.Field) error {
	if len(mistakes) == 0 {
		return nil
	}
	return &fault.Invalid{Fields: mistakes[:min(len(mistakes), maxMistakes)]}
}
