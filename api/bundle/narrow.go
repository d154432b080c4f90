package main

import (
	"fmt"
	"slices"
)

// narrowByRuleset lets a client that has tested a response's `ruleset` know the
// types of its sheets and options. Such a schema stays as it was written, and
// must also fit one of its copies, of which each game has one.
func narrowByRuleset(schemas *node, games []string) error {
	written, made := clone(schemas), mapping()
	for name, schema := range entries(schemas) {
		if !namesItsGame(schema) {
			continue
		}
		copies := list()
		for _, game := range games {
			if own := (narrower{game: game, written: written, made: made}).named(name); own != "" {
				copies.Content = append(copies.Content, reference(own))
			}
		}
		if len(copies.Content) == 0 {
			continue
		}
		union := object("oneOf", copies)
		set(union, "x-narrows", literal("true"))
		set(schema, "allOf", list(union))
		leaveListsToCopies(schema, get(made, references(copies)[0]))
	}
	for name, copied := range entries(made) {
		if get(schemas, name) != nil {
			return fmt.Errorf("%s is the name of a game's copy of another schema; choose a different one", name)
		}
		set(schemas, name, copied)
	}
	return nil
}

// leaveListsToCopies makes TypeScript take each list that differs by game from
// the copy alone, for in A[] & B[] the methods know nothing of B. An anyOf of
// "empty, or not" has no type, so becomes unknown there, and changes no meaning.
func leaveListsToCopies(schema, oneCopy *node) {
	for name, field := range entries(get(schema, "properties")) {
		if get(field, "items") != nil && !slices.Equal(references(field), references(get(oneCopy, "properties", name))) {
			set(field, "anyOf", list(object("maxItems", literal("0")), object("minItems", literal("1"))))
		}
	}
}

func namesItsGame(schema *node) bool {
	isRequest := value(schema, "additionalProperties") == "false"
	return !isRequest && has(schema, "required", "ruleset")
}

// narrower makes one game's copies of schemas.
type narrower struct {
	game          string
	written, made *node
	within        []string
}

// named returns the name of the game's own form of a schema, or "" if it is the same in every game.
func (n narrower) named(name string) string {
	own := pascalCase(n.game) + name
	source := get(n.written, name)
	if union := get(source, "anyOf"); union != nil && slices.Contains(references(union), own) {
		return own
	}
	if source == nil || slices.Contains(n.within, name) {
		return ""
	}
	n.within = append(n.within, name)
	copied := clone(source)
	if !n.narrow(copied) {
		return ""
	}
	if namesItsGame(copied) {
		tag := object("type", text("string"))
		set(tag, "enum", list(text(n.game)))
		set(get(copied, "properties"), "ruleset", tag)
	}
	set(n.made, own, copied)
	return own
}

// narrow points a schema's references at the game's own forms, and reports whether there were any.
func (n narrower) narrow(schema *node) (changed bool) {
	if name, ok := referent(schema); ok {
		own := n.named(name)
		if own != "" {
			set(schema, "$ref", text(schemaPrefix+own))
		}
		return own != ""
	}
	for _, field := range entries(get(schema, "properties")) {
		changed = n.narrow(field) || changed
	}
	if items := get(schema, "items"); items != nil {
		changed = n.narrow(items) || changed
	}
	return changed
}
