package dnd5e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// A figure is not the start of a die roll, or of a fraction with a point.
	leadingFigure = pattern(`^\+?(\d+(?:,\d{3})*)(?:$|[^\dd.]|\.(?:\D|$))`)
	firstSize     = pattern(`\b(<size>)\b`)
	handless      = pattern(`\b(beast|ooze|plant|swarm)`)
	walking       = pattern(`(?i)^(?:walk(?:ing)?:? )?(\d+)`)
	otherSpeeds   = pattern(`(?i)\b(?:burrow|climb|fly|swim)`)
	rating        = pattern(`^(\d+)(?:$|[^\d/])|^\d/\d`)
	athletics     = pattern(`(?i)\bathletics[.: ]*(<bonus>|\d+)`)
	acrobatics    = pattern(`(?i)\bacrobatics[.: ]*(<bonus>|\d+)`)
)

func (b *statBlock) sheet(bounds importer.Bounds, r *importer.Report) *rules.Sheet {
	s := rules.NewSheet()
	if r.Err() != nil {
		return s
	}
	s.DiesAtZero = true
	b.readKind(s, r)
	b.readFigures(s, r)
	b.readAbilities(s, r)
	b.readProficiency(s, r)
	b.readDefenses(s, r)
	b.readAttacks(s, bounds.Max("attacks"), r)
	if err := s.Complete(); err != nil {
		r.Refusef("", "the stat block has a figure that no sheet can hold; correct it there: %v", err)
	}
	return s
}

func (b *statBlock) readKind(s *rules.Sheet, r *importer.Report) {
	kind := strings.ToLower(b.kind)
	if size := group(firstSize, kind); size != "" {
		s.Size = rules.Size(size)
	} else {
		r.Notef("No size was found, so it was taken as %s.", s.Size)
	}
	if creature := group(handless, kind); creature != "" {
		s.Hands = 0
		r.Notef("Like any %s it has no hands, so it grapples only with an attack that holds.", creature)
	}
}

func (b *statBlock) readFigures(s *rules.Sheet, r *importer.Report) {
	if points := optional(group(leadingFigure, b.fields[hitPoints])); points != nil {
		s.HitPoints = *points
	} else {
		r.Refusef("", `the stat block has no figure for its Hit Points; give one, as in "Hit Points 45 (6d10 + 12)"`)
	}
	if s.AC = optional(group(leadingFigure, b.fields[armorClass])); s.AC == nil {
		r.Notef("No Armor Class was found, so it follows Dexterity.")
	} else if rest := strings.TrimLeft(b.fields[armorClass], "0123456789"); strings.ContainsAny(rest, "0123456789+") {
		r.Notef("Only the first Armor Class was kept: %s.", cited(b.fields[armorClass]))
	}

	speeds := b.fields[speed]
	switch feet := group(walking, speeds); {
	case otherSpeeds.MatchString(speeds):
		s.Speed = number(feet)
		r.Notef("Only the walking speed of %d feet was kept: %s.", s.Speed, cited(speeds))
	case feet != "":
		s.Speed = number(feet)
	default:
		r.Notef("No speed was found, so it was taken as %d feet.", s.Speed)
	}
	s.Athletics, s.Acrobatics = optional(group(athletics, b.fields[skills])), optional(group(acrobatics, b.fields[skills]))
}

func (b *statBlock) readProficiency(s *rules.Sheet, r *importer.Report) {
	if bonus := optional(group(leadingFigure, b.fields[proficiency])); bonus != nil {
		s.Proficiency = *bonus
	} else if rating.MatchString(b.fields[challenge]) {
		// It rises by one for each four ratings, from +2 up to a rating of 4.
		s.Proficiency += max(number(group(rating, b.fields[challenge]))-1, 0) / 4
	} else {
		r.Notef("No challenge rating was found, so the proficiency bonus was taken as %+d.", s.Proficiency)
	}
}

// optional reads a figure that a stat block need not have.
func optional(figure string) *int {
	if figure == "" {
		return nil
	}
	return new(number(strings.ReplaceAll(figure, ",", "")))
}

// cited sets a stat block's own words in a note.
func cited(text string) string {
	const longest = 400
	if short := importer.Clip(text, longest); short != text {
		text = short + "…"
	}
	return "“" + importer.SingleSpaced(text) + "”"
}
