package importer

import (
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// ParseYAML reads YAML into the tree that the same values would give as JSON.
func ParseYAML(text string) (*Node, error) {
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		return nil, err
	}
	doc, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("each key must be a word, and each number finite: %w", err)
	}
	if len(doc) > 4*MaxProse {
		return nil, fmt.Errorf("its aliases make it over %d KiB", 4*MaxProse>>10)
	}
	return parseDocument(doc)
}
