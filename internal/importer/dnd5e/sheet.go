package dnd5e

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// A figure is not the start of a die roll, or of a fraction with a point.
	leadingFigure = pattern(`^\+?(\d+(?:,\d{3})*)(?:$|[^\dd.]|\.(?:\D|$))`)
	firstSize     = pattern(`\b(` + anySize + `)\b`)
	handless      = pattern(`\b(beast|ooze|plant|swarm)`)
	walking       = pattern(`(?i)(?:^|\bwalk(?:ing)?:? )(\d+)`)
	otherSpeeds   = pattern(`(?i)\b(?:burrow|climb|fly|swim)\pL*(?::? \d+)?(?: ?(?:ft\b|feet))?`)
	rating        = pattern(`^(\d+)(?:$|[^\d/])|^\d/\d`)
)

func (b *statBlock) sheet(bounds importer.Bounds, r *importer.Report) *rules.Sheet {
	s := cmp.Or(b.figures, rules.NewSheet())
	if r.Err() != nil {
		return s
	}
	n := &notes{r, s, bounds.Max("notes")}
	s.DiesAtZero = !b.isCharacter
	if creature := group(handless, strings.ToLower(b.kind)); creature != "" {
		s.Hands = 0
		r.Notef("Like any %s it has no hands, so it grapples only with an attack that holds.", creature)
	}
	if b.figures == nil {
		b.readSize(s, r)
		b.readFigures(s, r)
		b.readAbilities(s, bounds.Max("strength"), r)
		b.readProficiency(s, r)
		b.readDefenses(s, n)
	}
	b.readSpeed(s, n)
	b.readAttacks(s, bounds.Max("attacks"), n)
	r.RefuseUnfit(s.Complete())
	return s
}

func (b *statBlock) readSize(s *rules.Sheet, r *importer.Report) {
	switch size := group(firstSize, strings.ToLower(b.kind)); {
	case size == "":
		r.Notef("No size was found, so it was taken as %s.", s.Size)
	case slices.Contains(rules.Sizes, rules.Size(size)):
		s.Size = rules.Size(size)
	default:
		s.Size = rules.Sizes[len(rules.Sizes)-1]
		r.Notef("The rules know no %s size, so it was taken as %s.", size, s.Size)
	}
}

func (b *statBlock) readFigures(s *rules.Sheet, r *importer.Report) {
	if points := optionalNumber(group(leadingFigure, b.fields[hitPoints])); points != nil {
		s.HitPoints = *points
	} else {
		r.Refusef("", `the stat block has no figure for its Hit Points; give one, as in "Hit Points 45 (6d10 + 12)"`)
	}
	if s.AC = optionalNumber(group(leadingFigure, b.fields[armorClass])); s.AC == nil {
		r.Notef("No Armor Class was found, so it follows Dexterity.")
	} else if rest := strings.TrimLeft(b.fields[armorClass], "0123456789"); strings.ContainsAny(rest, "0123456789+") {
		r.Notef("Only the first Armor Class was kept: %s.", importer.Cite(b.fields[armorClass]))
	}
	s.Athletics, s.Acrobatics = b.skill("Athletics", r), b.skill("Acrobatics", r)
}

var skillBonus = pattern(`(?i)\b(athletics|acrobatics)\b(?: ?\(\pL+\))?[.:,;=( ]*(<bonus>|\d+)?`)

func (b *statBlock) skill(name string, r *importer.Report) *int {
	for _, m := range skillBonus.FindAllStringSubmatch(b.fields[skills], -1) {
		if !strings.EqualFold(m[1], name) {
			continue
		}
		if m[2] == "" {
			r.Notef("%s is listed with no bonus, so it follows the ability.", name)
		}
		return optionalNumber(m[2])
	}
	return nil
}

func (b *statBlock) readSpeed(s *rules.Sheet, n *notes) {
	feet, others := group(walking, b.fields[speed]), otherSpeeds.FindAllString(b.fields[speed], -1)
	if feet == "" && others == nil {
		n.Notef("No speed was found, so it was taken as %d feet.", s.Speed)
		return
	}
	s.Speed = number(feet)
	n.leaveList("Other speeds", others)
}

func (b *statBlock) readProficiency(s *rules.Sheet, r *importer.Report) {
	if bonus := optionalNumber(group(leadingFigure, b.fields[proficiency])); bonus != nil {
		s.Proficiency = *bonus
	} else if rating.MatchString(b.fields[challenge]) {
		// It rises by one for each four ratings, from +2 up to a rating of 4.
		s.Proficiency += max(number(group(rating, b.fields[challenge]))-1, 0) / 4
	} else {
		r.Notef("No challenge rating was found, so the proficiency bonus was taken as %+d.", s.Proficiency)
	}
}
