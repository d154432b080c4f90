package importer

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const maxValues = 500_000

// parseJSON reads UTF-8 text that holds exactly one JSON value.
func parseJSON(text []byte) (*Node, error) {
	// The decoder reads a bytes.Buffer in place, with no copy.
	p := parser{decoder: jsontext.NewDecoder(bytes.NewBuffer(text))}
	root := &Node{}
	if err := p.fill(root); err != nil {
		return nil, contract.Explain(text, err)
	}
	return root, contract.CheckEnd(text, p.decoder)
}

type parser struct {
	decoder *jsontext.Decoder
	values  int
}

// fill reads the next value into n.
func (p *parser) fill(n *Node) error {
	token, err := p.decoder.ReadToken()
	if err != nil {
		return err
	}
	if p.values++; p.values > maxValues {
		return fault.At("", "the file has over %d values; send the export of one character", maxValues)
	}
	if p.decoder.StackDepth() > maxDepth {
		return fault.At("", "the file is nested over %d levels deep; send the export of one character", maxDepth)
	}
	switch n.kind = token.Kind(); n.kind {
	case '{', '[':
		return p.fillChildren(n)
	case 'n':
	case '0':
		// Some programs save every whole number as 3.0.
		n.Text = strings.Clone(Clip(strings.TrimSuffix(token.String(), ".0"), MaxText))
	default:
		n.Text = strings.Clone(Clip(strings.TrimSpace(token.String()), MaxText))
	}
	return nil
}

func (p *parser) fillChildren(n *Node) error {
	for next := p.decoder.PeekKind(); next != '}' && next != ']'; next = p.decoder.PeekKind() {
		child := &Node{parent: n, Key: strconv.Itoa(len(n.Children))}
		if n.IsObject() {
			name, err := p.decoder.ReadToken()
			if err != nil {
				return err
			}
			child.Key = name.String()
		}
		if err := p.fill(child); err != nil {
			return err
		}
		n.Children = append(n.Children, child)
	}
	_, err := p.decoder.ReadToken()
	return err
}
