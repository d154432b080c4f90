package dnd5e

import (
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/foundry"
)

var (
	quoteMarks  = pattern(`(?m)^(?:> ?)+`)
	fenced      = pattern("(?ms)^[`~]{3,}statblock *$(.*?)(?:^[`~]{3}|\\z)")
	frontMatter = pattern(`(?ms)\A\s*---+ *$(.*?)^---`)
	yamlScores  = pattern(`(?m)^"?stats"?:`)
)

// yamlIn finds a Fantasy Statblocks monster in a note of Obsidian's: in front
// matter, in a fence, or by itself. Lines keep their numbers.
func yamlIn(note string) string {
	note = quoteMarks.ReplaceAllString(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(note), "")
	part := frontMatter.FindStringSubmatchIndex(note)
	if part == nil || !yamlScores.MatchString(note[part[2]:part[3]]) {
		part = fenced.FindStringSubmatchIndex(note)
	}
	switch {
	case part != nil:
		return strings.Repeat("\n", strings.Count(note[:part[2]], "\n")) + note[part[2]:part[3]]
	case yamlScores.MatchString(note):
		return note
	default:
		return ""
	}
}

func fromYAML(text string, r *importer.Report) *statBlock {
	root, err := importer.ParseYAML(text)
	if err != nil {
		r.Refusef("", "the stat block's YAML cannot be read: %s", importer.Clip(err.Error(), 300))
		return &statBlock{}
	}
	if layout := root.At("layout").Word(); strings.Contains(layout, "pathfinder") || strings.Contains(layout, "13th age") {
		r.Refusef("", "the stat block has the layout %s; only fifth-edition ones can be read from a note, so send its text", importer.Quote(root.At("layout").Text))
		return &statBlock{}
	}
	if b := fromSaved(root, r); b != nil {
		return b
	}
	r.Refusef("", `the stat block has no "hp" or no "stats" of its own; if it only names a monster of the bestiary, send that monster's note`)
	return &statBlock{}
}

func printFantasyStatblock(m *importer.Node, p *printer) {
	if original := m.At("extends").Or(m.At("monster")).Or(m.At("creature")); !original.Blank() {
		p.r.Notef("Whatever it takes from %s is not in this note, and was left out.", importer.Quote(listed(original)))
	}
	p.kind = printed(m.At("size")) + " " + printed(m.At("type"))
	p.fields[armorClass], p.fields[hitPoints], p.fields[speed] = printed(m.At("ac")), printed(m.At("hp")), speeds(m.At("speed"))
	p.fields[savingThrows], p.fields[skills] = paired(m.At("saves")), importer.Plain(paired(m.At("skillsaves")))
	p.fields[challenge], p.fields[legendaryUses] = printed(m.At("cr")), m.At("legendary_description").Text
	p.scores(func(_, _ string, place int) *importer.Node { return m.At("stats", strconv.Itoa(place)) })
	p.defenses(func(key string) string { return importer.Plain(listed(m.At(key))) })
	p.entryLists(m, entryList{"traits", traits}, entryList{"actions", actions}, entryList{"bonus_actions", bonusActions},
		entryList{"reactions", reactions}, entryList{"legendary_actions", legendaryActions}, entryList{"lair_actions", lairActions})
}

func printImprovedInitiative(m *importer.Node, p *printer) {
	p.kind, p.players = printed(m.At("Type")), m.At("Player").Word() == "player"
	p.fields[armorClass], p.fields[hitPoints], p.fields[speed] = printed(m.At("AC", "Value")), printed(m.At("HP", "Value")), paired(m.At("Speed"))
	p.fields[savingThrows], p.fields[skills], p.fields[challenge] = paired(m.At("Saves")), paired(m.At("Skills")), printed(m.At("Challenge"))
	p.scores(func(_, short string, _ int) *importer.Node { return m.At("Abilities", capitalized(short)) })
	p.defenses(func(key string) string {
		before, after, _ := strings.Cut(key, "_")
		// It splits a list at every comma, even within "piercing, and slashing from…".
		return paired(m.At(capitalized(before) + capitalized(after)))
	})
	p.entryLists(m, entryList{"Traits", traits}, entryList{"Actions", actions}, entryList{"BonusActions", bonusActions},
		entryList{"Reactions", reactions}, entryList{"LegendaryActions", legendaryActions}, entryList{"MythicActions", lairActions})
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

var activations = map[string]section{
	"action": actions, "attack": actions, "bonus": bonusActions, "reaction": reactions,
	"legendary": legendaryActions, "lair": lairActions, "mythic": lairActions,
}

func fromFoundry(actor *foundry.Actor, name string) *statBlock {
	m := actor.Monster()
	b := &statBlock{name: name, kind: m.Type, figures: m.Figures}
	b.fields = map[field]string{speed: strings.Join(append([]string{strconv.Itoa(m.Figures.Speed)}, m.Speeds...), ", ")}
	for _, f := range m.Features {
		under, acts := activations[f.Activation]
		if !acts {
			under = traits
		}
		b.entries = append(b.entries, printedEntry(under, f.Name, f.Limit, f.HTML))
	}
	return b
}
