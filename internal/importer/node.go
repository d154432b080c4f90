package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	maxDepth   = 64
	maxPointer = 1000
	// maxWhole is above any figure of a character, and keeps their sums far from overflowing.
	maxWhole = 1_000_000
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

// Find returns the first of n's children that passes a test, or an absent node.
func (n *Node) Find(test func(*Node) bool) *Node {
	if i := slices.IndexFunc(n.Children, test); i >= 0 {
		return n.Children[i]
	}
	return &Node{parent: n, Key: "-"}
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

// IsTrue reports whether n is true, however that was saved.
func (n *Node) IsTrue() bool { return n.Word() == "true" || n.Word() == "1" }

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

// Whole reads a whole number, which may be written as a string. A blank is 0.
func (r *Report) Whole(n *Node) int {
	if n.Blank() {
		return 0
	}
	value, err := strconv.ParseFloat(norm.NFKC.String(n.Text), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > maxWhole {
		r.Refusef(n.Pointer(), "is %s, but must be a whole number of at most six digits", Quote(n.Text))
		return 0
	}
	return int(value)
}
