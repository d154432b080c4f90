package importer

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxDepth   = 64
	maxPointer = 1000
	maxValues  = 500_000
	// MaxText is how much of a string is kept. Only portraits and biographies
	// are longer, and nothing reads those.
	MaxText = 5000
)

// Node is a value in a JSON document, or the place where one is absent.
// Exports change a field's type from one version to the next, so readers ask
// a tree for what they need instead of decoding into one fixed shape.
type Node struct {
	parent   *Node
	Key      string
	kind     jsontext.Kind // zero if absent
	Text     string        // of a string, a number or a literal
	Children []*Node
}

// At follows keys down from n. It never returns nil.
func (n *Node) At(keys ...string) *Node {
	for _, key := range keys {
		n = n.child(key)
	}
	return n
}

func (n *Node) child(key string) *Node {
	for _, child := range n.Children {
		if child.Key == key {
			return child
		}
	}
	return &Node{parent: n, Key: key}
}

// Or returns n if it is in the document, and otherwise other if that is.
func (n *Node) Or(other *Node) *Node {
	if !n.Exists() && other.Exists() {
		return other
	}
	return n
}

// Exists reports whether n is in the document.
func (n *Node) Exists() bool { return n.kind != 0 }

// IsObject reports whether n is a JSON object.
func (n *Node) IsObject() bool { return n.kind == '{' }

// IsList reports whether n is a JSON array.
func (n *Node) IsList() bool { return n.kind == '[' }

// Blank reports whether n is absent, null or an empty string.
func (n *Node) Blank() bool { return !n.IsObject() && !n.IsList() && n.Text == "" }

// Word is n's text as a keyword, in which case, width and a final stop do not matter.
func (n *Node) Word() string {
	return strings.ToLower(strings.TrimSuffix(norm.NFKC.String(n.Text), "."))
}

// Pointer is where n is, or would be, in its document.
func (n *Node) Pointer() string {
	if n.parent == nil {
		return ""
	}
	return n.parent.Pointer() + fault.Pointer(Clip(n.Key, maxPointer))
}

// parseDocument reads UTF-8 text that holds exactly one JSON value.
func parseDocument(text []byte) (*Node, error) {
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
