package main

import "slices"

// narrowByRuleset lets a client that has tested a response's `ruleset` know the
// types of its sheets and options. Such a schema stays as it was written, and
// must also fit one of its copies, of which each game has one.
func narrowByRuleset(schemas *node, games []string) {
	written := clone(schemas)
	for name, schema := range entries(written) {
		if !namesItsGame(schema) {
			continue
		}
		copies := list()
		for _, game := range games {
			n := narrower{game: game, written: written, schemas: schemas}
			if own := n.named(name); own != "" {
				copies.Content = append(copies.Content, reference(own))
			}
		}
		if len(copies.Content) == 0 {
			continue
		}
		union := object("oneOf", copies)
		set(union, "x-narrows", literal("true"))
		set(get(schemas, name), "allOf", list(union))
		leaveListsToCopies(get(schemas, name), get(schemas, references(copies)[0]))
	}
}

// leaveListsToCopies makes TypeScript take each list that differs by game from
// the copy alone, for in A[] & B[] the methods know nothing of B. An anyOf that
// anything fits becomes unknown there, and changes no meaning.
func leaveListsToCopies(schema, oneCopy *node) {
	for name, field := range entries(get(schema, "properties")) {
		if get(field, "items") != nil && !slices.Equal(references(field), references(get(oneCopy, "properties", name))) {
			set(field, "anyOf", list(mapping()))
		}
	}
}

func namesItsGame(schema *node) bool {
	isRequest := value(schema, "additionalProperties") == "false"
	return !isRequest && has(schema, "required", "ruleset")
}

// narrower makes one game's copies of schemas.
type narrower struct {
	game             string
	written, schemas *node
	within           []string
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
	set(n.schemas, own, copied)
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
