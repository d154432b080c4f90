package dnd5e

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// printer fills a stat block from a saved monster.
type printer struct {
	*statBlock
	r *importer.Report
}

// scores asks for each ability by its name, its first three letters and its place.
func (p *printer) scores(find func(name, short string, place int) *importer.Node) {
	for i, ability := range rules.Abilities {
		name := string(ability)
		p.fields[abilityScores] += name + " " + printed(find(name, name[:3], i)) + " "
	}
}

// defenses asks for each list by the key that most formats give it.
func (p *printer) defenses(list func(key string) string) {
	p.fields[vulnerabilities], p.fields[resistances] = list("damage_vulnerabilities"), list("damage_resistances")
	p.fields[immunities], p.fields[conditionImmunities] = list("damage_immunities"), list("condition_immunities")
}

// entryList is where a format keeps one section.
type entryList struct {
	key     string
	section section
}

func (p *printer) entryLists(m *importer.Node, lists ...entryList) {
	for _, list := range lists {
		for _, n := range m.At(list.key).Children {
			// The first versions of Fantasy Statblocks had [name, text].
			name, text := n.At("name").Or(n.At("Name")).Or(n.At("0")), n.At("desc").Or(n.At("Content")).Or(n.At("1"))
			p.entry(list.section, name.Text, usageOf(n), text.Text)
		}
	}
}

func (p *printer) entry(under section, name, limit, text string) {
	e := printedEntry(under, name, limit, text)
	if utf8.RuneCountInString(text) >= importer.MaxText {
		p.r.Notef("Only the start of %s was read, as it is very long.", e.name)
	}
	p.entries = append(p.entries, e)
}

var (
	nameAndLimit = pattern(`^(.*?)` + brackets + `\.?$`)
	lostComma    = pattern(`(\S)  (\p{Ll})`)
)

func printedEntry(under section, name, limit, text string) entry {
	// One publisher's commas were all turned into spaces.
	if !strings.Contains(text, ",") {
		text = lostComma.ReplaceAllString(text, "$1, $2")
	}
	parts := nameAndLimit.FindStringSubmatch(importer.SingleSpaced(importer.Plain(name)))
	return entry{
		section: under,
		name:    cmp.Or(importer.FitName(parts[1]), "Attack"),
		limit:   cmp.Or(parts[2], importer.FitName(limit)),
		text:    importer.SingleSpaced(importer.Plain(text)),
	}
}

// printed is a value as a stat block would have it, in plain digits.
func printed(n *importer.Node) string {
	return norm.NFKC.String(n.Text)
}

// named is a word, which may be saved as an object that has it for a name.
func named(n *importer.Node) string { return printed(n.At("name").Or(n.At("key")).Or(n)) }

// listed joins a list of words, or is the text that stands in its place.
func listed(n *importer.Node) string {
	items := []string{printed(n)}
	for _, item := range n.Children {
		items = append(items, named(item))
	}
	return strings.Trim(strings.Join(items, "; "), "; ")
}

// paired prints names with their figures, whether they are saved as
// {"dex": 5}, [{"dex": 5}] or [{"name": "dex", "value": 5}].
func paired(n *importer.Node) string {
	if name := n.At("name").Or(n.At("Name")).Or(n.At("proficiency", "name")); name.Exists() {
		return printed(name) + " " + printed(n.At("value").Or(n.At("Modifier")).Or(n.At("desc")))
	}
	var pairs []string
	for _, child := range n.Children {
		switch figure := printed(child.At("number").Or(child)); {
		case n.IsList():
			pairs = append(pairs, paired(child))
		case strings.ContainsAny(figure, "0123456789"):
			pairs = append(pairs, child.Key+" "+figure)
		}
	}
	return printed(n) + strings.Join(pairs, ", ")
}

// speeds puts the walking speed first, and leaves out those that are 0.
func speeds(n *importer.Node) string {
	if !n.IsObject() {
		return paired(n)
	}
	feet := func(mode *importer.Node) string { return printed(mode.At("number").Or(mode)) }
	modes := []string{cmp.Or(feet(n.At("walk")), "0")}
	for _, mode := range n.Children {
		if otherSpeeds.MatchString(mode.Key) && !mode.Blank() && feet(mode) != "0" {
			modes = append(modes, mode.Key+" "+feet(mode))
		}
	}
	return strings.Join(modes, ", ")
}

// usageOf is how often an entry can be used, where that is not in its name.
func usageOf(entry *importer.Node) string {
	usage := entry.At("usage").Or(entry.At("usage_limits")).Or(entry.At("Usage"))
	figure := printed(usage.At("times").Or(usage.At("min_value")).Or(usage.At("param")))
	kind := strings.ReplaceAll(usage.At("type").Word(), "_", " ")
	if kind == "recharge on roll" {
		return "Recharge on " + figure + " or more"
	}
	return strings.TrimSpace(figure+" "+kind) + usage.Text
}
