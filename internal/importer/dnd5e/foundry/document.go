package foundry

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// maxChanges is far more than the effects on any one figure.
const maxChanges = 100

// document is an actor or an item, with the changes that effects make to it.
// Paths are dotted, and start below its "system".
type document struct {
	node    *importer.Node
	changes map[string][]change
}

type change struct {
	mode  mode
	value string
}

// mode is how a change is made. Foundry makes them in this order.
type mode int

const (
	multiply mode = iota + 1
	add
	lower
	raise
	override
)

// modes has their numbers, and the names that they have from Foundry 14.
var modes = map[string]mode{
	"1": multiply, "2": add, "3": lower, "4": raise, "5": override,
	"multiply": multiply, "add": add, "downgrade": lower, "upgrade": raise, "override": override,
}

func newDocument(n *importer.Node) document { return document{n, map[string][]change{}} }

// at is the value as it was saved, before any change.
func (d document) at(path string) *importer.Node {
	return importer.FoundryFigures(d.node).At(strings.Split(path, ".")...)
}

func (d document) apply(effect *importer.Node) {
	for _, c := range effect.At("changes").Or(effect.At("system", "changes")).Children {
		path := strings.TrimPrefix(strings.TrimPrefix(c.At("key").Text, "system."), "data.")
		if len(d.changes[path]) < maxChanges {
			// Some effects have their words in quotes.
			d.changes[path] = append(d.changes[path], change{modes[c.At("mode").Or(c.At("type")).Word()], importer.Clip(strings.Trim(c.At("value").Text, `"`), maxFormula+1)})
			slices.SortStableFunc(d.changes[path], func(a, b change) int { return cmp.Compare(a.mode, b.mode) })
		}
	}
}

// text is a word or a formula, with its changes.
func (d document) text(path string) string {
	text := d.at(path).Text
	for _, c := range d.changes[path] {
		if c.mode == add && text != "" {
			text += " + " + c.value
		} else {
			text = c.value
		}
	}
	return text
}

// words is a list with its changes. Old versions have an object of flags instead.
func (d document) words(path string) []string {
	var words []string
	list := d.at(path)
	for _, n := range list.Children {
		if list.IsList() {
			words = append(words, n.Text)
		} else if n.IsTrue() {
			words = append(words, n.Key)
		}
	}
	for _, c := range d.changes[path] {
		if removed, ok := strings.CutPrefix(c.value, "-"); ok {
			words = slices.DeleteFunc(words, func(word string) bool { return word == removed })
		} else {
			words = append(words, c.value)
		}
	}
	return words
}
