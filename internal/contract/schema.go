package contract

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// tagField tells the branches of a union apart, in commands and events alike.
const tagField = "type"

// schema is a schema of the contract with its references, allOf and extensions
// worked out ahead of any request.
type schema struct {
	*openapi3.Schema

	kind      string // the JSON type, or "" for any
	byRuleset bool   // see rulesetSchemas
	isPatch   bool
	ignored   bool // x-ignored: a read-only field that a request may hold

	allowed []string // enum
	known   []string // x-extensible-enum
	pattern *regexp.Regexp
	mustBe  string // x-must-be: the pattern in words, or advice on the range

	items *schema

	fields   map[string]*schema
	required []string
	values   *schema // of a map
	closed   bool    // other fields are refused
	opaque   bool    // other fields are the whole point
	maxBytes int     // x-max-bytes
	maxDepth int     // x-max-depth

	tagged   map[string]*schema // branches of a union, by their tagField
	untagged []*schema          // its other branches
}

type compiler map[*openapi3.Schema]*schema

func (c compiler) compile(source *openapi3.Schema) *schema {
	if s, ok := c[source]; ok {
		return s
	}
	// A union that narrows only helps generated clients: the engine checks a sheet against its own game.
	if len(source.AllOf) > 0 && !extension[bool](source.AllOf[0].Value, "x-narrows") {
		s := c.compile(source.AllOf[0].Value)
		for _, part := range source.AllOf[1:] {
			s = merge(s, c.compile(part.Value))
		}
		c[source] = s
		return s
	}

	extra := source.AdditionalProperties
	s := &schema{
		Schema:   source,
		allowed:  stringsIn(source.Enum),
		known:    stringsIn(extension[[]any](source, "x-extensible-enum")),
		mustBe:   extension[string](source, "x-must-be"),
		ignored:  extension[bool](source, "x-ignored"),
		maxBytes: int(extension[float64](source, "x-max-bytes")),
		maxDepth: int(extension[float64](source, "x-max-depth")),
		fields:   map[string]*schema{},
		required: source.Required,
		closed:   extra.Has != nil && !*extra.Has,
		opaque:   extra.Has != nil && *extra.Has,
	}
	c[source] = s
	if types := source.Type.Slice(); len(types) > 0 {
		s.kind = types[0]
	}
	if source.Pattern != "" {
		s.pattern = regexp.MustCompile(source.Pattern)
	}
	if source.Items != nil {
		s.items = c.compile(source.Items.Value)
	}
	if extra.Schema != nil {
		s.values = c.compile(extra.Schema.Value)
	}
	for name, field := range source.Properties {
		s.fields[name] = c.compile(field.Value)
	}
	if s.items == nil { // the anyOf of a list is likewise for generators
		for _, branch := range slices.Concat(source.OneOf, source.AnyOf) {
			s.addBranch(c.compile(branch.Value))
		}
	}
	return s
}

func (s *schema) addBranch(branch *schema) {
	s.kind = cmp.Or(branch.kind, openapi3.TypeObject) // a union has only objects, or only scalars
	tag, ok := branch.fields[tagField]
	if !ok || len(tag.allowed) != 1 {
		s.untagged = append(s.untagged, branch)
		return
	}
	if s.tagged == nil {
		s.tagged = map[string]*schema{}
	}
	s.tagged[tag.allowed[0]] = branch
}

func (s *schema) branches() []*schema {
	return slices.AppendSeq(slices.Clone(s.untagged), maps.Values(s.tagged))
}

// merge gives the allOf of two objects, or unions of them. Where both declare
// a field, b's is the narrower.
func merge(a, b *schema) *schema {
	left, right := a.branches(), b.branches()
	if len(left)+len(right) == 0 {
		both := *a
		both.fields = maps.Clone(a.fields)
		maps.Copy(both.fields, b.fields)
		both.required = slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.required, b.required))))
		return &both
	}
	if len(left) == 0 {
		left = []*schema{a}
	}
	if len(right) == 0 {
		right = []*schema{b}
	}
	union := &schema{Schema: a.Schema}
	for _, l := range left {
		for _, r := range right {
			union.addBranch(merge(l, r))
		}
	}
	return union
}

func extension[T any](source *openapi3.Schema, name string) T {
	value, _ := source.Extensions[name].(T)
	return value
}

func stringsIn(values []any) []string {
	var found []string
	for _, value := range values {
		if s, ok := value.(string); ok {
			found = append(found, s)
		}
	}
	return found
}
