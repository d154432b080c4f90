package dnd5e

import (
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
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
