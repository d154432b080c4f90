package foundry

import (
	"cmp"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Monster is an NPC's figures, and its features as a stat block prints them.
type Monster struct {
	Figures *rules.Sheet
	Type    string
	// Speeds are those besides walking: "swim 40".
	Speeds   []string
	Features []Feature
}

// Feature is a trait or an action, with its enrichers written out.
type Feature struct {
	Name, Limit, HTML string
	Activation        string // "action", "bonus" and so on
}

var (
	// Old monsters have their rules in a section that players do not see, and a summary after it.
	secretSection = regexp.MustCompile(`(?s)<section[^>]*secret[^>]*>(.*?)</section>`)
	// A summary has none of these. With one, the rules are in the open, and the secret is something else.
	hasFigures = regexp.MustCompile(`\b(?:DC \d|\d+d\d+)|\[\[`)
	// New ones keep advice on using the program there.
	foundryNote  = regexp.MustCompile(`(?s)<section[^>]*secret[^>]*>(?:\s|<[^>]*>)*Foundry Note.*?</section>`)
	tellsItsRoll = regexp.MustCompile(`(?i)\[\[/attack|\bto hit\b|attack roll:|\bmakes (?:one|an?) [\w ]+ attack against`)
)

// Monster reads an NPC.
func (a *Actor) Monster() Monster {
	m := Monster{Figures: a.sheet(), Type: a.at("details.type.value").Or(a.at("details.type")).Text}
	if !a.at("details.type.swarm").Blank() {
		m.Type = "swarm"
	}
	m.Figures.LegendaryActions, m.Figures.LegendaryResistances = a.number("resources.legact.max"), a.number("resources.legres.max")
	for _, mode := range []string{"burrow", "climb", "fly", "swim"} {
		if speed := a.number("attributes.movement." + mode); speed > 0 {
			m.Speeds = append(m.Speeds, mode+" "+strconv.Itoa(speed))
		}
	}
	prose := 0
	for _, it := range a.items {
		if it.kind != "weapon" && it.kind != "feat" {
			continue
		}
		if prose += len(it.name) + len(it.at("description.value").Text); prose > importer.MaxProse || len(m.Features) == maxUsed {
			a.r.Refusef("", "the monster has over %d features or %d KiB of text; remove some", maxUsed, importer.MaxProse>>10)
			break
		}
		m.Features = append(m.Features, a.feature(it))
	}
	a.noteUnread()
	return m
}

func (a *Actor) feature(it item) Feature {
	html := it.at("description.value").Text
	if utf8.RuneCountInString(html) >= importer.MaxText {
		a.r.Notef("Only the start of %s was read, as it is very long.", it.name)
	}
	html = foundryNote.ReplaceAllString(html, "")
	if m := secretSection.FindStringSubmatch(html); m != nil && !hasFigures.MatchString(secretSection.ReplaceAllString(html, "")) {
		html = m[1]
	}
	activation := it.at("activation")
	if first := it.at("activities").Find(func(n *importer.Node) bool { return !n.At("activation", "type").Blank() }); first.Exists() {
		activation = first.At("activation")
	}
	f := Feature{Name: it.name, Activation: activation.At("type").Text, Limit: it.limit()}
	if attack := a.useOf(it, "attack"); attack.activity.Exists() || attack.isOldAttack() {
		f.Activation = cmp.Or(f.Activation, "action")
		if !tellsItsRoll.MatchString(html) {
			html = "<p>[[/attack extended]]. [[/damage extended]].</p>" + html
		}
	}
	if cost := a.r.Whole(activation.At("value").Or(activation.At("cost"))); f.Activation == "legendary" && cost > 1 {
		f.Limit = "Costs " + strconv.Itoa(cost) + " Actions"
	}
	f.HTML = a.enriched(html, it)
	return f
}

func (it item) limit() string {
	recovery := it.at("uses.recovery.0")
	switch period := recovery.At("period").Or(it.at("uses.per")).Text; {
	case period == "recharge":
		return "Recharge on " + recovery.At("formula").Text + " or more"
	case !it.at("recharge.value").Blank():
		return "Recharge on " + it.at("recharge.value").Text + " or more"
	case period == "day" || period == "lr":
		return it.at("uses.max").Text + "/Day"
	case period == "sr":
		return it.at("uses.max").Text + "/Rest"
	default:
		return ""
	}
}
