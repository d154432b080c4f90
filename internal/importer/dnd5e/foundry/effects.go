package foundry

import (
	"cmp"
	"slices"
	"strconv"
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

// systemOf finds the figures, which were "data" before Foundry 10.
func systemOf(n *importer.Node) *importer.Node { return n.At("system").Or(n.At("data")) }

// at is the value as it was saved, before any change.
func (d document) at(path string) *importer.Node {
	return systemOf(d.node).At(strings.Split(path, ".")...)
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

func isOn(text string) bool { return text == "true" || text == "1" }

func (a *Actor) flag(name string) bool {
	if changes := a.changes["flags.dnd5e."+name]; changes != nil {
		return isOn(changes[len(changes)-1].value)
	}
	return a.node.At("flags", "dnd5e", name).IsTrue()
}

func isEnchantment(effect *importer.Node) bool {
	return effect.At("type").Or(effect.At("flags", "dnd5e", "type")).Word() == "enchantment"
}

func isActive(effect *importer.Node) bool {
	return effect.At("transfer").IsTrue() && !effect.At("disabled").IsTrue()
}

// openItem applies an item's own enchantments. Those that a spell lends it do not transfer.
func openItem(n *importer.Node) item {
	it := item{newDocument(n), n.At("name").Text, n.At("type").Word()}
	for _, effect := range n.At("effects").Children {
		if isEnchantment(effect) && isActive(effect) {
			it.apply(effect)
		}
	}
	for _, c := range it.changes["name"] {
		it.name = importer.FitName(strings.Replace(c.value, "{}", it.name, 1))
	}
	it.name = cmp.Or(importer.FitName(it.name), "Unnamed")
	return it
}

// isEquipped is also true of a feat, which cannot be put down.
func (it item) isEquipped() bool { return it.at("equipped").Word() != "false" }

// isAwake reports whether an item has the attunement that it needs.
func (it item) isAwake() bool {
	needs := it.text("attunement")
	return needs != "required" && needs != "1" || it.at("attuned").IsTrue()
}

func (a *Actor) applyEffects() {
	var passing []string
	apply := func(effect *importer.Node) {
		a.apply(effect)
		if lasts := effect.At("duration"); !lasts.At("seconds").Blank() || !lasts.At("rounds").Blank() || !lasts.At("turns").Blank() {
			passing = append(passing, importer.FitName(effect.At("name").Or(effect.At("label")).Text))
		}
	}
	suppressed := map[string]bool{}
	copied := a.hasCopiesOfEffects()
	for _, it := range a.items {
		if !it.isEquipped() || !it.isAwake() {
			suppressed[it.node.At("_id").Text] = true
			continue
		}
		for _, effect := range it.node.At("effects").Children {
			if !copied && isActive(effect) && !isEnchantment(effect) {
				apply(effect)
			}
		}
	}
	for _, effect := range a.node.At("effects").Children {
		_, source, fromItem := strings.Cut(effect.At("origin").Text, "Item.")
		if !effect.At("disabled").IsTrue() && (!fromItem || !suppressed[source]) {
			apply(effect)
		}
	}
	a.r.NoteList("These passing effects were switched on in Foundry, so they are in the figures", passing)
}

// hasCopiesOfEffects is true before version 3, which copied items' effects to their actor.
func (a *Actor) hasCopiesOfEffects() bool {
	version := a.node.At("_stats", "systemVersion").Or(a.node.At("flags", "exportSource", "systemVersion")).Text
	first, _, _ := strings.Cut(version, ".")
	major, err := strconv.Atoi(first)
	return err == nil && major < 3 || !a.node.At("system").Exists()
}
