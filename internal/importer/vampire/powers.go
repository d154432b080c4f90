package vampire

import (
	"regexp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/vampire"
)

// rank is a power's place in a Discipline, which reads the same in any language.
type rank struct {
	discipline string
	level      float64
}

// ranks has the powers that the rules model.
var ranks = map[rank][]string{
	{"potence", 1}:   {"lethal_body"},
	{"potence", 2}:   {"prowess", "relentless_grasp"},
	{"potence", 5}:   {"fist_of_caine"},
	{"fortitude", 1}: {"resilience"},
	{"fortitude", 2}: {"toughness"},
	{"protean", 2}:   {"feral_weapons"},
}

// neighbours share a rank with a modelled power, and are no translation of it.
var neighbours = []string{"soaring_leap", "earthshock", "unswayable_mind", "enduring_beasts", "vicissitude"}

var (
	// People type a Discipline, a level or a remark beside a power's name.
	remark    = regexp.MustCompile(`\(.*?\)|\[.*?\]|[●•○]`)
	powerTags = regexp.MustCompile(`^(potence|fortitude|protean|level|lvl?|(l|lvl?)?\d+|i{1,3}|iv|v)$`)
)

// readPowers takes names, or objects that have one. It matches whole names,
// because Prowess from Pain is not Prowess.
func (r *sheetReader) readPowers(powers []*importer.Node) {
	const maxPowers, maxName = 1000, 200
	if len(powers) > maxPowers {
		r.Refusef("", "the file has over %d powers; send the export of one character", maxPowers)
		return
	}
	var unused []string
	seen := map[string]bool{"": true}
	for _, power := range powers {
		name := importer.Clip(power.At("name").Or(power).Text, maxName)
		if seen[name] {
			continue
		}
		seen[name] = true
		words := importer.ASCIIWords(remark.ReplaceAllString(name, " "))
		id := strings.Join(slices.DeleteFunc(words, powerTags.MatchString), "_")
		if r.bounds.Allows("powers", id) {
			if known := rules.Power(id); !slices.Contains(r.sheet.Powers, known) {
				r.sheet.Powers = append(r.sheet.Powers, known)
			}
			continue
		}
		unused = append(unused, importer.Quote(name))
		if at := rankOf(power); ranks[at] != nil && !slices.Contains(neighbours, id) {
			r.Notef("%s is a level %v power of %s; if it is %s by another name, add that to powers.",
				importer.Quote(name), at.level, at.discipline, strings.Join(ranks[at], " or "))
		}
	}
	r.NoteList("Powers left out, as the grappling rules have none by these names", unused)
}

func rankOf(power *importer.Node) rank {
	details := importer.FoundryFigures(power).Or(power)
	return rank{details.At("discipline").Word(), figure(details.At("level"))}
}
