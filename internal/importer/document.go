package importer

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxDepth   = 64
	maxPointer = 1000
	maxValues  = 200_000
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
	err := p.fill(root)
	if errors.Is(err, io.EOF) {
		return nil, &fault.Malformed{Line: 1, Column: 1, Reason: "the file is empty"}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return nil, fault.At(Clip(string(syntax.JSONPointer), maxPointer), "appears twice; keep only one")
		}
		offset := min(int(syntax.ByteOffset), len(text))
		return nil, malformedAt(text, offset, cmp.Or(editingSlip(text[offset:]), syntax.Err.Error()))
	}
	if err != nil {
		return nil, err
	}
	if rest := bytes.TrimSpace(text[p.decoder.InputOffset():]); len(rest) > 0 {
		offset := len(bytes.TrimRightFunc(text, unicode.IsSpace)) - len(rest)
		return nil, malformedAt(text, offset, "more follows the end of the character; send one at a time")
	}
	return root, nil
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

// editingSlip names the usual causes of bad JSON in a file that was edited or
// pasted, given the text from the error on.
func editingSlip(rest []byte) string {
	switch first, _ := utf8.DecodeRune(rest); first {
	case ',':
		return "a comma has no value beside it; remove it"
	case '/', '#':
		return "JSON has no comments; remove this one"
	case '`':
		return "remove the ``` lines around the character"
	case '\'', '“', '”':
		return `text must be in straight double quotes (")`
	default:
		return ""
	}
}

func malformedAt(text []byte, offset int, reason string) error {
	before := text[:offset]
	count := func(lineEnd string) int { return bytes.Count(before, []byte(lineEnd)) }
	return &fault.Malformed{
		Line:   1 + count("\n") + count("\r") - count("\r\n"),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexAny(before, "\r\n")+1:]),
		Reason: reason,
	}
}
