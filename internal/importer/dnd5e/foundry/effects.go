package foundry

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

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

// hasAttunement reports whether an item has the attunement that it needs.
func (it item) hasAttunement() bool {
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
		if !it.isEquipped() || !it.hasAttunement() {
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
