package beyond

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// modifier is one thing that a race, a class, a feat or an item gives.
type modifier struct {
	*importer.Node
	from classFeature // zero unless a class gives it
}

// gatherModifiers takes items' from the inventory, as the file's own list of
// them has potions that were never drunk.
func (c *character) gatherModifiers() {
	c.modifiers = map[string][]modifier{}
	gather := func(list *importer.Node) {
		for _, n := range list.Children {
			m := modifier{Node: n}
			if list.Key == "class" {
				m.from = c.granted[n.At("componentId").Text]
			}
			if key := keyOf(n); key != "" && !c.isForFirstClassOnly(m) {
				c.modifiers[key] = append(c.modifiers[key], m)
			}
		}
	}
	for _, list := range c.root.At("modifiers").Children {
		if list.Key != "item" {
			gather(list)
		}
	}
	for _, item := range c.root.At("inventory").Children {
		if item.At("equipped").IsTrue() && !item.At("definition", "isConsumable").IsTrue() {
			gather(grantedBy(item))
		}
	}
}

// keyOf is empty for a modifier that applies only sometimes.
func keyOf(modifier *importer.Node) string {
	if !modifier.At("restriction").Blank() {
		return ""
	}
	return modifier.At("type").Word() + ":" + modifier.At("subType").Word()
}

// grantedBy lists an item's modifiers, if it has any attunement that it needs.
func grantedBy(item *importer.Node) *importer.Node {
	if item.At("definition", "canAttune").IsTrue() && !item.At("isAttuned").IsTrue() {
		return &importer.Node{}
	}
	return item.At("definition", "grantedModifiers")
}

// isForFirstClassOnly reports whether a later class lists a save that only the first would give.
func (c *character) isForFirstClassOnly(m modifier) bool {
	return m.from.class != nil && m.from.class.At("isStartingClass").Word() == "false" &&
		c.Whole(m.from.node.At("definition", "requiredLevel")) <= 1 &&
		m.At("type").Word() == "proficiency" && strings.HasSuffix(m.At("subType").Word(), "-saving-throws")
}

func (c *character) hasModifier(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return c.modifiers[key] != nil })
}

// value is a modifier's number, and the ability or the proficiency bonus that it adds.
func (c *character) value(m modifier) int {
	value := c.Whole(m.At("value"))
	if stat := c.Whole(m.At("statId")); stat >= 1 && stat <= len(rules.Abilities) {
		value += c.Modifier(rules.Abilities[stat-1])
	}
	const addsProficiency = "1"
	if m.At("bonusTypes").Find(func(n *importer.Node) bool { return n.Text == addsProficiency }).Exists() {
		value += c.Proficiency
	}
	return value
}

func (c *character) bonus(subTypes ...string) (total int) {
	for _, subType := range subTypes {
		for _, m := range c.modifiers["bonus:"+subType] {
			total += c.value(m)
		}
	}
	return total
}

// highestSet is the most that anything sets a figure to, or 0.
func (c *character) highestSet(subType string) (most int) {
	for _, m := range c.modifiers["set:"+subType] {
		most = max(most, c.Whole(m.At("value")))
	}
	return most
}
