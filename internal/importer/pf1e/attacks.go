package pf1e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var (
	otherRoutine = pattern(`\bor\b`)
	lostSpace    = pattern(`\) or([\dabd-z])`) // but not "orc double axe"
	// attackLine matches "2 +1 claws +10/+5 touch (…)", at the start of masked text.
	attackLine = pattern(`^(?:(\d\d?|\d+d\d+(?:\+\d+)?) )?((?:mwk )?(?:\+\d(?:/\+\d)? )?\pL[\pL'/ -]*?(?:<brackets>|\[[^\]]*\])?),? ?` +
		`(<bonus>(?: ?/ ?<bonus>)*)((?: (?:melee|ranged|touch|attack))*)(?: ?(<brackets>) ?|$)`)
	byTouch = pattern(`\btouch`)
)

// printedAttack is an attack in the words of its line.
type printedAttack struct{ count, name, bonuses, manner, onHit string }

// cutAttack takes an attack off the start of text, given with its mask.
func cutAttack(text, mask string) (p printedAttack, length int) {
	at := attackLine.FindStringSubmatchIndex(mask)
	if at == nil {
		return p, 0
	}
	for i, part := range []*string{&p.count, &p.name, &p.bonuses, &p.manner, &p.onHit} {
		*part = text[max(at[2*i+2], 0):max(at[2*i+3], 0)]
	}
	p.onHit = unbracketed(p.onHit)
	return p, at[1]
}

func unbracketed(text string) string {
	if strings.HasPrefix(text, "(") {
		return strings.TrimSuffix(text[1:], ")")
	}
	return text
}

// attacksIn reads a list of attacks, whose commas may have been lost.
func attacksIn(routine string) (attacks []printedAttack, unread []string) {
	for _, item := range split(routine, listItem) {
		for mask := masked(item); item != ""; {
			p, length := cutAttack(item, mask)
			if length == 0 {
				unread = append(unread, item)
				break
			}
			attacks, item, mask = append(attacks, p), item[length:], mask[length:]
		}
	}
	return attacks, unread
}

func (m *monster) readAttacks(maxAttacks int) {
	var left []string
	for _, line := range []field{melee, ranged} {
		routines := split(lostSpace.ReplaceAllString(m.fields[line], ") or $1"), otherRoutine)
		if len(routines) > 1 {
			m.Notef("The sheet lets it use all of these in one round, so keep to one side of the “or”: %s", importer.Cite(m.fields[line]))
		}
		var earlier []printedAttack
		for _, routine := range routines {
			attacks, unread := attacksIn(routine)
			left = append(left, slices.DeleteFunc(unread, isDash)...)
			for _, p := range attacks {
				if len(m.sheet.Attacks) >= maxAttacks-1 { // one is kept for a rake
					left = append(left, p.name)
				} else if !slices.Contains(earlier, p) {
					m.addAttack(p, p.name).Ranged = line == ranged
				}
			}
			earlier = append(earlier, attacks[:min(len(attacks), maxAttacks-len(earlier))]...)
		}
	}
	m.leave("Attacks that are not on the sheet", left...)
	if len(m.sheet.Attacks) == 0 {
		m.Notef("No attack was read, so it strikes only with fists.")
	}
	if m.is("humanoid") && slices.ContainsFunc(m.sheet.Attacks, func(a rules.Attack) bool { return !a.Ranged && weaponNamed(a.Name).wielded }) {
		m.Notef("Both its hands were taken as free; lower them while it holds a weapon or a shield.")
	}
}

func (m *monster) addAttack(p printedAttack, name string) *rules.Attack {
	s := m.sheet
	a := rules.NewAttack(importer.AttackID(name, func(id string) bool {
		return slices.ContainsFunc(s.Attacks, func(a rules.Attack) bool { return a.ID == id })
	}), importer.FitName(name))
	swings := m.swings(p)
	a.ToHit, a.FollowUps = swings[0], swings[1:]

	w := weaponNamed(p.name)
	touches := byTouch.MatchString(p.name + p.manner)
	if touches {
		w.types = []string{rules.Untyped}
		m.Notef("%s is a touch attack, but is rolled against the whole AC; give it a modifier for the difference.", importer.Cite(name))
	}
	e := readOnHit(p.onHit, w.types[0])
	a.Damage, a.Nonlethal, a.Threat, a.Multiplier = e.damage, e.nonlethal, e.threat, e.multiplier
	if !w.known && !touches && e.typeAssumed {
		m.Notef("%s was taken as %s and %s.", importer.Cite(name), w.grip, w.types[0])
	}
	if e.grabs {
		a.Hold = &rules.Hold{Limbs: max(number(p.count), 1)}
	}
	m.leave("With "+importer.Cite(name), e.left...)

	a.Grip, a.CountsAs = w.grip, m.qualitiesOf(p.name, w)
	if e.typeAssumed {
		a.CountsAs = slices.Concat(w.types[1:], a.CountsAs)
	}
	a.Finesse = m.is("incorporeal") || m.hasFeat("weapon finesse") && w.allowsFinesse && s.Dexterity > s.Strength
	s.Attacks = append(s.Attacks, a)
	return &s.Attacks[len(s.Attacks)-1]
}

// swings lists the bonuses of a round: "2 claws +10" and "2 swords +10/+10" both have two.
func (m *monster) swings(p printedAttack) (bonuses []int) {
	for bonus := range strings.SplitSeq(p.bonuses, "/") {
		bonuses = append(bonuses, number(bonus))
	}
	count := number(p.count) // 0 if it is rolled
	if len(bonuses) == 1 && count > 1 {
		return slices.Repeat(bonuses, count)
	}
	if p.count != "" && count != 1 && count != len(bonuses) {
		m.Notef("%s has only the swings %s.", importer.Cite(p.count+" "+p.name), importer.Cite(p.bonuses))
	}
	return bonuses
}
