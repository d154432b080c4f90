package pf1e

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var (
	holdAttack = pattern(`^(grab|constrict|rake|swallow whole) ?(\(.*\)|\d[^()]*$|$)`)
	grabSize   = pattern(`^(?:up to )?(<size>)(?: or smaller)?$`)
	// A constriction may name its limb, and then another's damage.
	constriction = pattern(`^([\pL ]+,? )?(\d.*?)(?: or (.*))?$`)
	rakeLine     = pattern(`^([^+]*?),? (<bonus>)[,; ]*(.*)`)
	insideAC     = pattern(`\bac:? ?(\d+)`)
	insideHP     = pattern(`\b(?:hp|hit points):? ?(\d+)|(\d+) ?(?:hp|hit points)\b`)
)

// readSpecialAttacks reads the four that the sheet has, once each, and notes the rest.
func (m *monster) readSpecialAttacks() {
	readers := map[string]func(details string) bool{
		"grab": m.readGrab, "constrict": m.readConstrict, "rake": m.readRake, "swallow whole": m.readSwallow,
	}
	var left []string
	for _, item := range split(m.fields[specialAttacks], comma) {
		if parts := holdAttack.FindStringSubmatch(item); parts != nil && readers[parts[1]] != nil && readers[parts[1]](unbracketed(parts[2])) {
			delete(readers, parts[1])
		} else {
			left = append(left, item)
		}
	}
	m.leave("Special attacks", left...)
}

// firstGrab returns the first attack with a hold that has this in its name, or nil.
func (m *monster) firstGrab(name string) *rules.Attack {
	i := slices.IndexFunc(m.sheet.Attacks, func(a rules.Attack) bool { return a.Hold != nil && strings.Contains(a.Name, name) })
	if i < 0 {
		return nil
	}
	return &m.sheet.Attacks[i]
}

func (m *monster) readGrab(details string) bool {
	size := grabSize.FindStringSubmatch(strings.Replace(details, "any size", string(d20.Colossal), 1))
	for _, a := range m.sheet.Attacks {
		if a.Hold != nil && size != nil {
			a.Hold.MaxSize = new(d20.Size(size[1]))
		}
	}
	return m.firstGrab("") != nil && (size != nil || details == "")
}

func (m *monster) readConstrict(details string) bool {
	parts := constriction.FindStringSubmatch(details)
	if parts == nil {
		return false
	}
	e := readOnHit(parts[2], rules.Bludgeoning)
	m.sheet.Constrict = e.damage
	if parts[1]+parts[3] != "" || e.nonlethal {
		m.Notef("It constricts with any hold, for the first damage printed, which is lethal: %s", importer.Cite(details))
	}
	m.leave("With constrict", e.left...)
	return e.damage != nil
}

func (m *monster) readRake(details string) bool {
	parts := rakeLine.FindStringSubmatch(details)
	if parts == nil {
		return false
	}
	attacks, unread := attacksIn(parts[1] + " " + parts[2] + " (" + unbracketed(parts[3]) + ")")
	if len(attacks) != 1 || unread != nil {
		return false
	}
	rake := m.addAttack(attacks[0], "rake")
	rake.Rake, rake.Hold = true, nil
	return true
}

func (m *monster) readSwallow(details string) bool {
	mouth := cmp.Or(m.firstGrab("bite"), m.firstGrab(""))
	if mouth == nil {
		return false
	}
	s := rules.NewSwallow()
	if ac := figure(insideAC, details); ac != nil {
		s.AC = *ac
	} else {
		m.Notef("No AC is printed for its inside, so it was taken as %d.", s.AC)
	}
	details = insideAC.ReplaceAllString(details, "")
	if points := insideHP.FindStringSubmatch(details); points != nil {
		s.HitPoints = new(number(points[1] + points[2]))
	}
	e := readOnHit(insideHP.ReplaceAllString(details, ""), rules.Bludgeoning)
	if e.nonlethal {
		e.left = append(e.left, rules.Nonlethal)
	}
	s.Damage, mouth.Swallow = e.damage, s
	m.leave("With swallow whole", e.left...)
	return true
}
