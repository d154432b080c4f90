package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

const schemaPrefix = "#/components/schemas/"

// A form is one of the three schemas that an entry of `forms` gives. Its value ends the schema's name.
type form string

const (
	output form = ""
	input  form = "Input"
	patch  form = "Patch"
)

// bounds say what a request may hold. A response is left free to outgrow them.
var bounds = []string{
	"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "maxProperties", "pattern", "x-must-be",
}

var defaultSentence = regexp.MustCompile(`(?s)\s*Default: .*$`)

type deriver struct {
	sources, schemas *node
}

// deriveForms adds each form that the contract refers to or adjusts. What a part says
// under components about a derived schema overrules it.
func deriveForms(contract, sources *node) error {
	d := deriver{sources, get(contract, "components", "schemas")}
	seen := map[string]bool{}
	names := references(contract)
	for name := range entries(d.schemas) {
		names = append(names, name)
	}
	for ; len(names) > 0; names = names[1:] {
		name := names[0]
		if seen[name] {
			continue
		}
		seen[name] = true
		written := get(d.schemas, name)
		source, f := d.sourceOf(name)
		if source == nil {
			if written == nil {
				return fmt.Errorf("there is no schema %s", name)
			}
			continue
		}
		derived := d.derive(source, f)
		if f == patch {
			set(derived, "description", text(fmt.Sprintf(
				"Changes to `%s`. Null puts a field back to its default.", strings.TrimSuffix(name, string(patch)))))
		}
		if written != nil {
			if err := merge(name, derived, written, overrule); err != nil {
				return err
			}
		}
		set(d.schemas, name, derived)
		names = append(names, references(derived)...)
	}
	return nil
}

func references(n *node) []string {
	var names []string
	for n := range walk(n) {
		if name, ok := referent(n); ok {
			names = append(names, name)
		}
	}
	return names
}

func reference(name string) *node { return object("$ref", text(schemaPrefix+name)) }

func referent(schema *node) (string, bool) {
	return strings.CutPrefix(value(schema, "$ref"), schemaPrefix)
}

func (d deriver) sourceOf(name string) (*node, form) {
	for _, f := range []form{output, input, patch} {
		if stem, ok := strings.CutSuffix(name, string(f)); ok && get(d.sources, stem) != nil {
			return get(d.sources, stem), f
		}
	}
	return nil, output
}

func (d deriver) derive(source *node, f form) *node {
	s := clone(source)
	if description := get(s, "description"); description != nil && f != input {
		description.Value = defaultSentence.ReplaceAllString(description.Value, "")
	}
	if name, ok := referent(s); ok {
		if get(d.sources, name) != nil || get(d.schemas, name+string(f)) != nil {
			set(s, "$ref", text(schemaPrefix+name+string(f)))
		}
		return s
	}
	if union := get(s, "anyOf"); union != nil {
		for i, branch := range union.Content {
			union.Content[i] = d.derive(branch, f)
		}
		return s
	}

	if items := get(s, "items"); items != nil && f == patch {
		set(s, "items", d.derive(items, input)) // a patch replaces a list whole
	} else if items != nil {
		set(s, "items", d.derive(items, f))
	}
	if each := get(s, "additionalProperties"); each != nil && each.Value == "" {
		set(s, "additionalProperties", d.derive(each, f))
	}
	if get(s, "properties") != nil {
		d.deriveFields(s, f)
	}

	switch f {
	case output:
		remove(s, bounds...)
	case patch:
		set(s, "nullable", literal("true"))
	case input:
	}
	return s
}

func (d deriver) deriveFields(s *node, f form) {
	fields, always := mapping(), list()
	for name, field := range entries(get(s, "properties")) {
		switch {
		case f == output && has(s, "x-input-only", name):
			continue
		case f == patch && get(s, "x-patchable") != nil && !has(s, "x-patchable", name):
			continue
		case f != output && has(s, "x-read-only", name):
			set(fields, name, d.ignored(field))
		default:
			set(fields, name, d.derive(field, f))
		}
		if !has(s, "x-optional", name) {
			always.Content = append(always.Content, text(name))
		}
	}

	remove(s, "properties", "additionalProperties", "x-input-only", "x-patchable", "x-read-only", "x-optional")
	if f != input {
		remove(s, "required")
	}
	if f != output {
		set(s, "additionalProperties", literal("false"))
	} else if len(always.Content) > 0 {
		set(s, "required", always)
	}
	set(s, "properties", fields)
}

// ignored is what a request may hold in place of a read-only field.
func (d deriver) ignored(field *node) *node {
	s := d.anyOfType(field)
	set(s, "description", text("Ignored, so that a fetched one can be posted back."))
	set(s, "x-ignored", literal("true"))
	return s
}

// anyOfType accepts any value of the same type as schema, since a later version may give others.
func (d deriver) anyOfType(schema *node) *node {
	if name, ok := referent(schema); ok {
		if source, _ := d.sourceOf(name); source != nil {
			return d.anyOfType(source)
		}
		return d.anyOfType(get(d.schemas, name))
	}
	s := mapping()
	kind := value(schema, "type")
	switch kind {
	case "string":
		set(s, "type", text(kind))
		set(s, "maxLength", literal(cmp.Or(value(schema, "maxLength"), "64")))
	case "integer", "number":
		set(s, "type", text(kind))
		set(s, "minimum", literal("-2147483648"))
		set(s, "maximum", literal("2147483647"))
	case "boolean":
		set(s, "type", text(kind))
	case "array":
		set(s, "type", text(kind))
		set(s, "maxItems", literal(cmp.Or(value(schema, "maxItems"), "100")))
		set(s, "items", d.anyOfType(get(schema, "items")))
	default:
		set(s, "type", text("object"))
		set(s, "additionalProperties", literal("true"))
	}
	if value(schema, "nullable") == "true" {
		set(s, "nullable", literal("true"))
	}
	return s
}
