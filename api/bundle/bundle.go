package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	firstPart = "main.yaml"
	header    = "# Code generated from api/spec by `make generate`. DO NOT EDIT.\n"
)

// The sections that a part may have. Each templated one has a file in templates/.
var (
	published = []string{"openapi", "info", "servers", "security", "tags", "paths", "components"}
	templated = []string{"games", "commands", "events", "problems", "pages"}
	sections  = slices.Concat(published, templated, []string{"forms", "fragments", "vocabularies", "errors", "examples", "renamed"})
)

func bundle(spec fs.FS) ([]byte, error) {
	root, err := readParts(spec)
	if err != nil {
		return nil, err
	}
	for _, section := range templated {
		if err := applyTemplate(spec, root, section); err != nil {
			return nil, err
		}
	}
	if err := include(root, root); err != nil {
		return nil, err
	}

	contract := mapping()
	for _, section := range published {
		set(contract, section, get(root, section))
	}
	if err := deriveForms(contract, get(root, "forms")); err != nil {
		return nil, err
	}
	schemas := get(contract, "components", "schemas")
	if err := narrowByRuleset(schemas, values(get(root, "vocabularies", "rulesets"))); err != nil {
		return nil, err
	}
	if err := rename(contract, get(root, "renamed")); err != nil {
		return nil, err
	}
	if err := checkParameterNames(get(contract, "components")); err != nil {
		return nil, err
	}
	listNull(contract)
	omitUnsetFields(schemas)
	wrapReferences(contract)
	return write(contract)
}

func readParts(spec fs.FS) (*node, error) {
	resources, _ := fs.Glob(spec, "*.yaml") // only a bad pattern is an error
	games, _ := fs.Glob(spec, "games/*.yaml")
	resources = slices.DeleteFunc(resources, func(name string) bool { return name == firstPart })

	root := mapping()
	for _, name := range slices.Concat([]string{firstPart}, resources, games) {
		part, err := read(spec, name)
		if err != nil {
			return nil, err
		}
		if err := merge(name, root, part, agree); err != nil {
			return nil, err
		}
	}
	return root, nil
}

func read(spec fs.FS, name string) (*node, error) {
	source, err := fs.ReadFile(spec, name)
	if err != nil {
		return nil, err
	}
	// Only decoding to a map notices a key that appears twice.
	var found map[string]any
	if err := yaml.Unmarshal(source, &found); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(found) == 0 {
		return mapping(), nil
	}
	for section := range found {
		if !slices.Contains(sections, section) {
			return nil, fmt.Errorf("%s: %s is not one of the sections %v", name, section, sections)
		}
	}
	var document node
	if err := yaml.Unmarshal(source, &document); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return document.Content[0], nil
}

// applyTemplate merges the section's template into root once for each of the section's entries.
func applyTemplate(spec fs.FS, root *node, section string) error {
	template, err := read(spec, "templates/"+section+".yaml")
	if err != nil {
		return err
	}
	for id, entry := range entries(get(root, section)) {
		filled, err := fill(template, id, entry)
		if err != nil {
			return fmt.Errorf("%s.%s %w", section, id, err)
		}
		if err := merge(section+"."+id, root, filled, agree); err != nil {
			return err
		}
	}
	return nil
}

var blank = regexp.MustCompile(`<\w+>`)

// fill returns a template with an entry's id and values in its blanks.
func fill(template *node, id string, entry *node) (filled *node, err error) {
	words := map[string]string{"id": id, "Id": pascalCase(id)}
	for key, v := range entries(entry) {
		words[key] = v.Value
	}
	filled = clone(template)
	for n := range walk(filled) {
		n.Value = blank.ReplaceAllStringFunc(n.Value, func(name string) string {
			name = strings.Trim(name, "<>")
			if words[name] == "" {
				err = fmt.Errorf("needs %s", name)
			}
			return words[name]
		})
	}
	return filled, err
}

func pascalCase(id string) string {
	var name strings.Builder
	for word := range strings.FieldsFuncSeq(id, func(r rune) bool { return r == '_' || r == '-' }) {
		name.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return name.String()
}

func write(contract *node) ([]byte, error) {
	const longestInlineList = 6
	for n := range walk(contract) {
		isShortList := n.Kind == yaml.SequenceNode && len(n.Content) <= longestInlineList &&
			!slices.ContainsFunc(n.Content, func(item *node) bool { return item.Kind != yaml.ScalarNode })
		if isShortList {
			n.Style = yaml.FlowStyle
		} else if n.Kind != yaml.ScalarNode {
			n.Style = 0
		}
	}
	body, err := yaml.Dump(contract, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(100))
	return append([]byte(header), body...), err
}
