package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// These are several times what the longest monster has.
const (
	maxEntries    = 200
	maxActionText = 20 << 10
)

var aboutHolds = pattern(`(?i)grappl|swallow|engulf|attach|adhere|suffocat|restrain|smother|constrict|tendril`)

// readAttacks makes attacks of the actions, and notes every other entry.
func (b *statBlock) readAttacks(s *rules.Sheet, maxAttacks int, n *notes) {
	if b.isTooLong() {
		n.Refusef("", "the stat block has over %d entries or %d KiB of actions; send one monster at a time", maxEntries, maxActionText>>10)
		return
	}
	body := anatomyOf(b.name, b.entries)
	leftOut := map[section][]string{}
	for _, e := range b.entries {
		if e.isMultiattack() || e.section == lore || isExpressed(e) {
			continue
		}
		a := readAction(e, body)
		switch {
		case a.isAttack() && len(s.Attacks) < maxAttacks:
			a.addTo(s, e, n)
			if twin := b.twinOf(e, body); twin != nil && a.Hold == nil && len(s.Attacks) < maxAttacks {
				twin.addBeside(s, n)
			}
			continue
		case a.isAttack():
			n.Notef("%s was left out, as a sheet has at most %d attacks.", e.name, maxAttacks)
		case aboutHolds.MatchString(e.name + e.text):
			n.Notef("%s is left to the table: %s", e.name, citedAll(sentences(e.text)))
		default:
			leftOut[e.section] = append(leftOut[e.section], e.name)
		}
		n.keepEntry(e)
	}
	b.readMultiattack(s, body, n)
	b.readTraits(s, n)
	for _, under := range []section{traits, actions, bonusActions, reactions, legendaryActions, lairActions} {
		n.NoteList(string(under)+" left to the table", leftOut[under])
	}
	if len(s.Attacks) == 0 {
		n.Notef("No action was read as an attack, so it strikes only with fists.")
	}
}

func (b *statBlock) isTooLong() bool {
	length := 0
	for _, e := range b.entries {
		if e.isAction() {
			length += len(e.text)
		}
	}
	return len(b.entries) > maxEntries || length > maxActionText
}

// addTo puts the attack on the sheet, with what was not read as its note.
func (a *action) addTo(s *rules.Sheet, e entry, n *notes) {
	left := a.unread()
	if len(left) > 0 {
		n.Notef("%s: the sheet lacks some or all of this, which is left to the table: %s", e.name, citedAll(left))
	}
	if e.limit != "" && !onlyACost.MatchString(e.limit) {
		n.Notef("%s can be used at any time; the table keeps to its limit, %s.", e.name, importer.Cite(e.limit))
		left = slices.Insert(left, 0, e.limit+".")
	}
	a.ID, a.Note = player.AttackID(a.Name, s), noteLine(strings.Join(left, " "))
	s.Attacks = append(s.Attacks, a.Attack)
}

var onlyACost = pattern(`(?i)^(?:bonus action|(?:costs )?(\d+) actions?)$`)
