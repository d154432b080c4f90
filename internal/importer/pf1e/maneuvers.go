package pf1e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var (
	// In "(+12 bull rush or grapple, +9 trip)", each figure is for all the words after it.
	figureFor     = pattern(`([+-]? ?\d+)((?:[^\d+-]|-\pL)*)`)
	onlyManeuvers = pattern(`^(?:[ ,;.()/-]|vs|to|on|and|or|grappl\pL+|bull rush|dirty trick|disarm|drag|overrun|reposition|steal|sunder|trip|can'?t be tripped|cannot be tripped)*$`)
	wordsFirst    = pattern(`^[\pL .]+[+-]?\d`)
	neverGrappled = pattern(`(?:can'?t|cannot) be [\pL, ]*grappled`)
)

// readManeuvers comes after the attacks, on which the grapple's bonus may depend.
func (m *monster) readManeuvers() {
	s := m.sheet
	s.CMB, s.GrappleCMB = m.readManeuver("CMB", maneuverBonus)
	s.CMD, s.GrappleCMD = m.readManeuver("CMD", maneuverDefense)
	if cmd := m.fields[maneuverDefense]; m.has(maneuverDefense) && isDash(cmd) || neverGrappled.MatchString(cmd) {
		m.addImmunity(rules.Grappled)
	}
	if s.GrappleCMB == nil && (m.firstGrab("") != nil || m.hasFeat("improved grapple")) {
		m.Notef("No CMB is printed for grappling, so grab and the grapple feats are added to the plain one.")
	}
	if s.GrappleCMD == nil && m.hasFeat("improved grapple") {
		m.Notef("No CMD is printed against grappling, so Improved Grapple is added to the plain one.")
	}
}

func (m *monster) readManeuver(label string, f field) (plain, grappling *int) {
	printed := m.fields[f]
	plain = figure(leadingFigure, printed)
	if plain == nil && (!m.has(f) || !isDash(printed)) {
		m.Notef("No %s was found, so it follows its formula.", label)
	}
	_, brackets, _ := strings.Cut(printed, "(")
	unclear := wordsFirst.MatchString(brackets)
	for _, special := range figureFor.FindAllStringSubmatch(neverGrappled.ReplaceAllString(brackets, ""), -1) {
		isBonus := f == maneuverDefense && strings.HasPrefix(special[1], "+")
		if grappling == nil && strings.Contains(special[2], "grappl") && !isBonus && !wordsFirst.MatchString(brackets) {
			grappling = new(number(special[1]))
		}
		unclear = unclear || isBonus || !onlyManeuvers.MatchString(special[2])
	}
	if unclear {
		m.Notef("Its %s varies; check the one for grappling against %s", label, importer.Cite(printed))
	}
	return plain, grappling
}
