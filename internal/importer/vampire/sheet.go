package vampire

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/vampire"
)

// sheetReader fills a sheet by the rules that both formats share.
type sheetReader struct {
	*importer.Report
	bounds importer.Bounds
	sheet  rules.Sheet
}

// number reads a whole number from 0 to limit, which may be written as a
// string. It returns false if there is none, or if it is refused.
func (r *sheetReader) number(n *importer.Node, limit int) (int, bool) {
	if n.Blank() {
		return 0, false
	}
	value, err := strconv.ParseFloat(n.Text, 64)
	if err == nil && value == math.Trunc(value) && value >= 0 && value <= float64(limit) {
		return int(value), true
	}
	if n.Text == "" {
		r.Refusef(n.Pointer(), "must be a whole number from 0 to %d", limit)
	} else {
		r.Refusef(n.Pointer(), "is %s, but must be a whole number from 0 to %d", importer.Quote(n.Text), limit)
	}
	return 0, false
}

// expected reads a number that every export should have.
func (r *sheetReader) expected(n *importer.Node, limit, fallback int) int {
	value, ok := r.number(n, limit)
	if !ok {
		r.Notef("%s has no value, so it was taken as %d.", n.Pointer(), fallback)
		return fallback
	}
	return value
}

// optional reads a number that an export leaves out when it is 0.
func (r *sheetReader) optional(n *importer.Node, limit int) int {
	if !n.Exists() {
		return 0
	}
	return r.expected(n, limit, 0)
}

// positive reads a number for which 0 means that it was never filled in.
func (r *sheetReader) positive(n *importer.Node, limit, fallback int) int {
	if value := r.expected(n, limit, fallback); value > 0 {
		return value
	}
	r.Notef("%s is 0, so it was taken as %d.", n.Pointer(), fallback)
	return fallback
}

// valueOf finds a rating, which is either {"value": 3} or a plain 3.
func valueOf(n *importer.Node) *importer.Node {
	if n.IsObject() {
		return n.At("value")
	}
	return n
}

// group checks that n, if it is there at all, holds other values.
func (r *sheetReader) group(n *importer.Node) *importer.Node {
	if n.Text != "" {
		r.Refusef(n.Pointer(), "is %s, but must be an object or a list; export the character again", importer.Quote(n.Text))
	}
	return n
}

// figure is a rating where a wrong one does no harm: 0 unless it is a number.
func figure(n *importer.Node) float64 {
	value, _ := strconv.ParseFloat(valueOf(n).Text, 64)
	return value
}

var physicalAttributes = []string{"strength", "dexterity", "stamina"}

func (r *sheetReader) readAttributes(attributes *importer.Node) {
	read := func(name string) int { return r.positive(valueOf(attributes.At(name)), r.bounds.Max(name), 1) }
	r.sheet.Strength, r.sheet.Dexterity, r.sheet.Stamina = read("strength"), read("dexterity"), read("stamina")
}

// skillNames are in the order of the arguments of setSkills.
var skillNames = [...]string{"brawl", "athletics", "melee", "firearms"}

func (r *sheetReader) setSkills(ratings [len(skillNames)]int) {
	s := &r.sheet
	s.Brawl, s.Athletics, s.Melee, s.Firearms = ratings[0], ratings[1], ratings[2], ratings[3]
}

func (r *sheetReader) readSkills(skills *importer.Node) {
	var ratings [len(skillNames)]int
	for i, name := range skillNames {
		ratings[i] = r.expected(valueOf(skills.At(name)), r.bounds.Max(name), 0)
	}
	r.setSkills(ratings)
}

func (r *sheetReader) readBlood(potency, hunger *importer.Node) {
	r.sheet.BloodPotency = r.expected(potency, r.bounds.Max("blood_potency"), 1)
	r.sheet.Hunger = r.expected(hunger, r.bounds.Max("hunger"), 1)
}

// track is where an export keeps the length and the marks of one track.
type track struct{ boxes, superficial, aggravated *importer.Node }

// readTracks needs Stamina, Fortitude and the powers to have been read.
func (r *sheetReader) readTracks(health, willpower track, attributes *importer.Node) {
	s := &r.sheet
	usualHealth := s.Stamina + 3
	if slices.Contains(s.Powers, "resilience") {
		usualHealth += s.Fortitude
	}
	s.Health = r.positive(health.boxes, r.bounds.Max("health"), usualHealth)
	s.Superficial, s.Aggravated = r.marks("Health", health, s.Health)
	s.Willpower = r.positive(willpower.boxes, r.bounds.Max("willpower"), r.usualWillpower(attributes))
	s.WillpowerSuperficial, s.WillpowerAggravated = r.marks("Willpower", willpower, s.Willpower)
}

// usualWillpower is Composure + Resolve, each of which is at least 1.
func (r *sheetReader) usualWillpower(attributes *importer.Node) int {
	dots := func(name string) int { return max(int(figure(attributes.At(name))), 1) }
	return min(max(dots("composure")+dots("resolve"), 1), r.bounds.Max("willpower"))
}

// marks drops those that do not fit: both programs keep them when a track is
// shortened.
func (r *sheetReader) marks(name string, t track, boxes int) (superficial, aggravated int) {
	const maxMarks = 1000
	superficial, aggravated = r.optional(t.superficial, maxMarks), r.optional(t.aggravated, maxMarks)
	if marked := superficial + aggravated; marked > boxes {
		aggravated = min(aggravated, boxes)
		superficial = boxes - aggravated
		r.Notef("%s has %d marks for %d boxes, so %d Aggravated and %d Superficial were kept.",
			name, marked, boxes, aggravated, superficial)
	}
	return superficial, aggravated
}

// specialty is a skill's name in lower case, and a specialty's as typed.
type specialty struct{ skill, name string }

func (r *sheetReader) readSpecialties(specialties []specialty) {
	var unused []string
	for _, s := range specialties {
		grappling := strings.Contains(strings.ToLower(s.name), "grappl")
		switch {
		case grappling && s.skill == "brawl":
			r.sheet.GrapplingSpecialty = true
		case s.name != "" && (grappling || slices.Contains(skillNames[:], s.skill)):
			unused = append(unused, importer.Quote(s.name))
		}
	}
	r.NoteList("Specialties left out, as only Grappling in Brawl counts", unused)
}

// noteThinBlood takes each place where an export may show thin blood.
func (r *sheetReader) noteThinBlood(clans []string, generation, potency *importer.Node, alchemy bool) {
	const firstThinGeneration = 14
	steps, _ := strconv.Atoi(strings.TrimRightFunc(generation.Text, func(r rune) bool { return r < '0' || r > '9' }))
	named := slices.ContainsFunc(clans, func(clan string) bool {
		words := strings.Join(importer.ASCIIWords(clan), "")
		return strings.Contains(words, "thinblood") || strings.Contains(words, "duskborn")
	})
	if r.sheet.Kind == kindVampire && (named || alchemy || steps >= firstThinGeneration || !potency.Blank() && figure(potency) == 0) {
		r.Notef("The character seems to be thin-blooded, which the rules do not model: it takes damage and bites as a full vampire does.")
	}
}
