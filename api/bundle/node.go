package main

import (
	"iter"
	"slices"

	"go.yaml.in/yaml/v4"
)

// node is a piece of YAML. Unlike a Go map, it keeps its keys in order.
type node = yaml.Node

func mapping() *node { return &node{Kind: yaml.MappingNode} }

// object is a mapping with one entry.
func object(key string, v *node) *node {
	return &node{Kind: yaml.MappingNode, Content: []*node{text(key), v}}
}

func text(s string) *node { return &node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s} }

// literal is a boolean, a number or null.
func literal(s string) *node { return &node{Kind: yaml.ScalarNode, Value: s} }

func list(items ...*node) *node { return &node{Kind: yaml.SequenceNode, Content: items} }

// entries yields the keys and values of a mapping, and nothing for anything else.
func entries(n *node) iter.Seq2[string, *node] {
	return func(yield func(string, *node) bool) {
		for i := 0; n != nil && n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			if !yield(n.Content[i].Value, n.Content[i+1]) {
				return
			}
		}
	}
}

func index(n *node, key string) int {
	for i := 0; n != nil && n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// get follows a path of keys, and returns nil if it leads nowhere.
func get(n *node, path ...string) *node {
	for _, key := range path {
		i := index(n, key)
		if i < 0 {
			return nil
		}
		n = n.Content[i+1]
	}
	return n
}

// value returns the scalar under a key, or "".
func value(n *node, key string) string {
	if found := get(n, key); found != nil {
		return found.Value
	}
	return ""
}

// values returns the scalars of a list. A lone scalar counts as a list of one.
func values(n *node) []string {
	if n == nil {
		return nil
	}
	if n.Kind == yaml.ScalarNode {
		return []string{n.Value}
	}
	var all []string
	for _, item := range n.Content {
		all = append(all, item.Value)
	}
	return all
}

// has reports whether the list under a key holds an item.
func has(n *node, key, item string) bool { return slices.Contains(values(get(n, key)), item) }

func set(n *node, key string, to *node) {
	if i := index(n, key); i >= 0 {
		n.Content[i+1] = to
		return
	}
	n.Content = append(n.Content, text(key), to)
}

func remove(n *node, keys ...string) {
	for _, key := range keys {
		if i := index(n, key); i >= 0 {
			n.Content = slices.Delete(n.Content, i, i+2)
		}
	}
}

func clone(n *node) *node {
	copied := &node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value}
	for _, child := range n.Content {
		copied.Content = append(copied.Content, clone(child))
	}
	return copied
}

// walk yields everything in n, children first, so that the caller may replace it.
func walk(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		var visit func(*node) bool
		visit = func(n *node) bool {
			for _, child := range n.Content {
				if !visit(child) {
					return false
				}
			}
			return yield(n)
		}
		visit(n)
	}
}
