package importer

import (
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// ParseYAML reads YAML into the tree that the same values would give as JSON.
func ParseYAML(text string) (*Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, fmt.Errorf("%w; put any text that has a colon in double quotes", err)
	}
	root := &Node{}
	if len(document.Content) == 0 {
		return root, nil
	}
	return root, root.fillFromYAML(document.Content[0], 0)
}

func (n *Node) fillFromYAML(value *yaml.Node, depth int) error {
	switch {
	case depth > maxDepth:
		return fmt.Errorf("line %d is nested over %d levels deep", value.Line, maxDepth)
	case value.Kind == yaml.AliasNode: // a few of these can stand for gigabytes
		return fmt.Errorf("line %d has an alias; write the value out, or put text that starts with * in double quotes", value.Line)
	case value.Kind == yaml.MappingNode:
		n.kind = '{'
	case value.Kind == yaml.SequenceNode:
		n.kind = '['
	case value.ShortTag() == "!!null":
		n.kind = 'n'
	default:
		n.kind, n.Text = '"', Clip(strings.TrimSpace(value.Value), MaxText)
	}
	seen := map[string]bool{}
	for i, item := range value.Content {
		child := &Node{parent: n, Key: strconv.Itoa(i)}
		if n.IsObject() { // its keys and values take turns
			if i%2 == 0 {
				continue
			}
			child.Key = value.Content[i-1].Value
		}
		if seen[child.Key] {
			return fmt.Errorf("line %d has %s a second time; keep only one", item.Line, Quote(child.Key))
		}
		seen[child.Key], n.Children = true, append(n.Children, child)
		if err := child.fillFromYAML(item, depth+1); err != nil {
			return err
		}
	}
	return nil
}
