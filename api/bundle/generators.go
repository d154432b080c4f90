package main

import "fmt"

// What follows changes no meaning. It is here so that stock generators make
// good clients from every part, with no configuration.

// rename gives schemas the names under which they are published.
func rename(contract, names *node) error {
	schemas := get(contract, "components", "schemas")
	for from, to := range entries(names) {
		i := index(schemas, from)
		if i < 0 {
			return fmt.Errorf("there is no schema %s to rename", from)
		}
		schemas.Content[i].Value = to.Value
		for n := range walk(contract) {
			if name, _ := referent(n); name == from {
				set(n, "$ref", text(schemaPrefix+to.Value))
			}
		}
	}
	return nil
}

// checkParameterNames finds what oapi-codegen would make into two types of one name.
func checkParameterNames(components *node) error {
	for name := range entries(get(components, "parameters")) {
		if get(components, "schemas", name) != nil {
			return fmt.Errorf("%s names both a parameter and a schema; rename the parameter", name)
		}
	}
	return nil
}

// listNull adds null to each nullable enum, or a strict validator would refuse it.
func listNull(contract *node) {
	for n := range walk(contract) {
		if enum := get(n, "enum"); enum != nil && value(n, "nullable") == "true" && !has(n, "enum", "null") {
			enum.Content = append(enum.Content, literal("null"))
		}
	}
}

// omitUnsetFields stops oapi-codegen from sending null for each nullable field
// that was left unset, which in a patch would reset it.
func omitUnsetFields(schemas *node) {
	for n := range walk(schemas) {
		for name, field := range entries(get(n, "properties")) {
			target := field
			if referred, ok := referent(field); ok {
				target = get(schemas, referred)
			}
			if value(target, "nullable") == "true" && !has(n, "required", name) {
				set(target, "x-omitempty", literal("true"))
			}
		}
	}
}

// wrapReferences moves a $ref that has siblings into an allOf, since OpenAPI 3.0 would ignore them.
func wrapReferences(contract *node) {
	for n := range walk(contract) {
		if target := get(n, "$ref"); target != nil && len(n.Content) > 2 {
			remove(n, "$ref")
			set(n, "allOf", list(object("$ref", target)))
		}
	}
}
