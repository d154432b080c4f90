package dnd5e

import (
	"cmp"
	"slices"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	grapplerTrait  = pattern(`(?i)^<monster> has advantage on attack rolls against (?:any|an?) <target> (?:grappled by it|(?:that )?it is grappling)\.$`)
	magicWeapons   = pattern(`(?i)^[\pL' -]+ attacks are (?:considered )?magical\.`)
	legendaryCount = pattern(`(?i)\b(?:can (?:take|use|make) (<count>) legendary actions?|legendary action uses: ?(\d+))`)
	timesADay      = pattern(`(?i)^(\d+) ?(?:/|per )`)
)

// isExpressed reports whether the sheet has all that an entry says.
func isExpressed(e entry) bool {
	return grapplerTrait.MatchString(e.text) || magicWeapons.FindString(e.text) == e.text && e.text != "" ||
		e.isLegendaryResistance() && timesADay.MatchString(e.limit) && len(sentences(e.text)) == 1 ||
		legendaryCount.MatchString(e.name+" "+e.text) || strings.EqualFold(e.name, string(legendaryActions))
}

func (e entry) isLegendaryResistance() bool {
	return strings.HasPrefix(strings.ToLower(e.name), "legendary resistance")
}

// readTraits reads those that bear on every attack, and what is legendary.
func (b *statBlock) readTraits(s *rules.Sheet, n *notes) {
	uses := legendaryCount.FindString(b.fields[legendaryUses])
	for _, e := range b.entries {
		grappler, magical := grapplerTrait.MatchString(e.text), magicWeapons.MatchString(e.text)
		for i := range s.Attacks {
			if grappler {
				s.Attacks[i].AgainstHeld = cmp.Or(s.Attacks[i].AgainstHeld, new(rules.WithAdvantage))
			}
			if magical {
				s.Attacks[i].CountsAs = []rules.Quality{rules.Magical}
			}
		}
		if e.isLegendaryResistance() {
			s.LegendaryResistances = cmp.Or(s.LegendaryResistances, number(group(timesADay, e.limit)))
		}
		uses = cmp.Or(uses, legendaryCount.FindString(e.name+" "+e.text))
	}
	if s.LegendaryActions > 0 || !slices.ContainsFunc(b.entries, func(e entry) bool { return e.section == legendaryActions }) {
		return
	}
	if m := legendaryCount.FindStringSubmatch(strings.ToLower(uses)); m != nil {
		s.LegendaryActions = number(m[1] + m[2])
	} else {
		s.LegendaryActions = 3
		n.Notef("The number of legendary actions is not given, so it was taken as %d.", s.LegendaryActions)
	}
}
