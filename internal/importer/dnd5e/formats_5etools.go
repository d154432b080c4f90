package dnd5e

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

func print5etools(m *importer.Node, p *printer) {
	if original := m.At("_copy"); original.Exists() {
		p.r.Refusef(original.Pointer(), "the monster is only a list of changes to %s; send the text of its stat block", importer.Quote(original.At("name").Text))
		return
	}
	letter := m.At("size", "0").Or(m.At("size")).Word()
	if i := slices.IndexFunc(rules.Sizes, func(size rules.Size) bool { return letter == string(size[:1]) }); i >= 0 {
		p.kind = string(rules.Sizes[i])
	}
	if m.At("type", "swarmSize").Exists() {
		p.kind += " swarm"
	}
	p.kind += " " + printed(m.At("type", "type").Or(m.At("type")))
	p.fields[armorClass] = printed(m.At("ac"))
	for _, ac := range m.At("ac").Children {
		p.fields[armorClass] += untagged(printed(ac.At("ac").Or(ac.At("special")).Or(ac)) + " " + ac.At("condition").Text + " ")
	}
	hp := m.At("hp")
	p.fields[hitPoints], p.fields[speed] = printed(hp.At("average").Or(hp.At("special")).Or(hp)), speeds(m.At("speed"))
	p.fields[savingThrows], p.fields[skills] = paired(m.At("save")), paired(m.At("skill"))
	p.fields[challenge] = printed(m.At("cr", "cr").Or(m.At("cr")))
	p.fields[legendaryUses] = "Legendary Action Uses: " + cmp.Or(printed(m.At("legendaryActions")), "3")
	p.scores(func(_, short string, _ int) *importer.Node { return m.At(short) })
	for f, key := range map[field]string{vulnerabilities: "vulnerable", resistances: "resist", immunities: "immune", conditionImmunities: "conditionImmune"} {
		p.fields[f] = qualifiedList(m, key)
	}
	for _, list := range []entryList{{"trait", traits}, {"action", actions}, {"bonus", bonusActions}, {"reaction", reactions}, {"legendary", legendaryActions}, {"mythic", lairActions}} {
		for _, n := range m.At(list.key).Children {
			p.entry(list.section, untagged(n.At("name").Text), "", untagged(paragraphs(n.At("entries"))))
		}
	}
}

// qualifiedList prints ["cold", {"resist": ["piercing"], "note": "from nonmagical attacks"}].
func qualifiedList(n *importer.Node, key string) string {
	var words, parts []string
	for _, item := range n.At(key).Children {
		if item.IsObject() {
			parts = append(parts, qualifiedList(item, key))
		} else {
			words = append(words, item.Text)
		}
	}
	own := n.At("preNote").Text + " " + strings.Join(words, ", ") + " " + n.At("note").Or(n.At("special")).Text
	return strings.Join(append([]string{untagged(own)}, parts...), "; ")
}

// paragraphs joins text that may be nested in lists and named items.
func paragraphs(n *importer.Node) string {
	if n.IsObject() {
		body := paragraphs(n.At("entries").Or(n.At("items")).Or(n.At("entry")))
		if name := n.At("name").Text; name != "" {
			return strings.TrimSuffix(name, ".") + ". " + body
		}
		return body
	}
	texts := []string{n.Text}
	for _, child := range n.Children {
		texts = append(texts, paragraphs(child))
	}
	return strings.Join(texts, " ")
}

var (
	innermostTag = pattern(`\{@(\w+) ?([^{}]*)\}`)
	// tagTexts have "_" where the tag's own text goes.
	tagTexts = map[string]string{
		"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "dc": "DC _", "chance": "_ percent",
		"actSaveFail": "Failure:", "actSaveFailBy": "Failure by _ or More:", "actSaveSuccess": "Success:", "actSaveSuccessOrFail": "Failure or Success:",
		"actTrigger": "Trigger:", "actResponse": "Response:", "hitYourSpellAttack": "your spell attack modifier",
	}
	ordinals    = map[string]string{"1": "First", "2": "Second"}
	attackKinds = map[string]string{"m": "Melee", "r": "Ranged", "mw": "Melee Weapon", "rw": "Ranged Weapon", "ms": "Melee Spell", "rs": "Ranged Spell"}
)

// untagged writes out tags such as {@hit 5}, from the inside.
func untagged(text string) string {
	const deepest = 4
	for range deepest {
		text = innermostTag.ReplaceAllStringFunc(text, func(tag string) string {
			m := innermostTag.FindStringSubmatch(tag)
			return tagText(m[1], strings.Split(m[2], "|"))
		})
	}
	return text
}

func tagText(tag string, parts []string) string {
	first := parts[0]
	switch {
	case tag == "atk" || tag == "atkr":
		return cmp.Or(attackKinds[first], "Melee or Ranged") + " Attack:"
	case tag == "hit" && strings.IndexAny(first, "+-") != 0:
		return "+" + first
	case tag == "actSave" && slices.ContainsFunc(rules.Abilities, func(a rules.Ability) bool { return string(a[:3]) == first }):
		return importer.Capitalized(string(abilityNamed(first))) + " Saving Throw:"
	case tag == "actSaveFail" && first != "":
		return cmp.Or(ordinals[first], "Later") + " Failure:"
	case tag == "recharge":
		return "(Recharge on " + cmp.Or(first, "6") + " or more)"
	case tagTexts[tag] != "":
		return strings.Replace(tagTexts[tag], "_", first, 1)
	case len(parts) > 2 && parts[2] != "" && tag != "damage" && tag != "dice":
		return parts[2]
	default:
		return first
	}
}
