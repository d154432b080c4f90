package main

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// A settler decides between two different scalars at one place.
type settler func(at string, earlier, later *node) error

// merge adds a copy of from to into: mappings key by key, and lists by
// appending what they lack.
func merge(at string, into, from *node, settle settler) error {
	switch {
	case into.Kind != from.Kind:
		return fmt.Errorf("%s is not the same kind of value everywhere", at)
	case into.Kind == yaml.MappingNode:
		for key, later := range entries(from) {
			if earlier := get(into, key); earlier == nil {
				set(into, key, clone(later))
			} else if err := merge(at+"."+key, earlier, later, settle); err != nil {
				return err
			}
		}
	case into.Kind == yaml.SequenceNode:
		for _, item := range from.Content {
			if item.Kind != yaml.ScalarNode || !slices.Contains(values(into), item.Value) {
				into.Content = append(into.Content, clone(item))
			}
		}
	case into.Value != from.Value:
		return settle(at, into, from)
	}
	return nil
}

// agree is how parts meet: each may add to a description, but none overrules another.
func agree(at string, earlier, later *node) error {
	if !strings.HasSuffix(at, ".description") {
		return fmt.Errorf("%s is %q, but %q in an earlier part", at, later.Value, earlier.Value)
	}
	if !strings.HasSuffix(earlier.Value, "\n") {
		earlier.Value += " "
	}
	earlier.Value += later.Value
	return nil
}

func overrule(_ string, earlier, later *node) error {
	*earlier = *clone(later)
	return nil
}

// include replaces each x-include and x-errors in n with what it names in root.
// Within lists the includes that led here.
func include(root, n *node, within ...string) error {
	for n := range walk(n) {
		if get(n, "x-include") == nil && get(n, "x-errors") == nil {
			continue
		}
		var joined *node
		for key, v := range entries(n) {
			pieces, err := piecesFor(root, key, v, within)
			if err != nil {
				return err
			}
			for _, piece := range pieces {
				if joined == nil {
					joined = piece
				} else if err := merge(key, joined, piece, overrule); err != nil {
					return err
				}
			}
		}
		*n = *joined
	}
	return nil
}

// piecesFor returns what one entry of a mapping stands for.
func piecesFor(root *node, key string, v *node, within []string) ([]*node, error) {
	var paths []string
	switch key {
	case "x-include":
		paths = values(v)
	case "x-errors":
		for _, status := range append(values(v), "default") {
			paths = append(paths, "errors."+status)
		}
	default:
		return []*node{object(key, v)}, nil
	}

	var pieces []*node
	for _, path := range paths {
		source := get(root, strings.Split(path, ".")...)
		if source == nil {
			return nil, fmt.Errorf("there is no %s to include", path)
		}
		if slices.Contains(within, path) {
			return nil, fmt.Errorf("%s includes itself", path)
		}
		piece := clone(source)
		if err := include(root, piece, append(within, path)...); err != nil {
			return nil, err
		}
		pieces = append(pieces, piece)
	}
	return pieces, nil
}
