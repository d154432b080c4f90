package dnd5e

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// These are several times what the longest monster has.
const (
	maxEntries    = 200
	maxActionText = 20 << 10
)

var (
	aboutHolds = pattern(`(?i)grappl|swallow|engulf|attach|adhere|suffocat|restrain|smother|constrict|tendril`)
	// grapplerTrait is the one trait about holds that a sheet can express.
	grapplerTrait = pattern(`(?i)^<monster> has advantage on attack rolls against (?:any|an?) <target> (?:grappled by it|(?:that )?it is grappling)\.$`)
)

// readAttacks makes attacks of the actions, and notes every other entry.
func (b *statBlock) readAttacks(s *rules.Sheet, maxAttacks int, r *importer.Report) {
	if b.isTooLong() {
		r.Refusef("", "the stat block has over %d entries or %d KiB of actions; send one monster at a time", maxEntries, maxActionText>>10)
		return
	}
	body := anatomyOf(b.entries)
	leftOut := map[section][]string{}
	for _, e := range b.entries {
		if e.isMultiattack() || e.section == lore || grapplerTrait.MatchString(e.text) {
			continue
		}
		a := readAction(e, body)
		switch {
		case a.isAttack() && len(s.Attacks) < maxAttacks:
			a.ID = freeID(e.name, s.Attacks)
			s.Attacks = append(s.Attacks, a.Attack)
			noteUnread(e, a.unread(), r)
		case a.isAttack():
			r.Notef("%s was left out, as a sheet has at most %d attacks.", e.name, maxAttacks)
		case aboutHolds.MatchString(e.name + e.text):
			r.Notef("%s is left to the table: %s", e.name, citedAll(sentences(e.text)))
		default:
			leftOut[e.section] = append(leftOut[e.section], e.name)
		}
	}
	b.readMultiattack(s, body, r)
	if slices.ContainsFunc(b.entries, func(e entry) bool { return grapplerTrait.MatchString(e.text) }) {
		for i := range s.Attacks {
			s.Attacks[i].AgainstHeld = cmp.Or(s.Attacks[i].AgainstHeld, new(rules.WithAdvantage))
		}
	}
	for _, under := range []section{traits, actions, bonusActions, reactions, legendaryActions} {
		r.NoteList(string(under)+" left to the table", leftOut[under])
	}
	if len(s.Attacks) == 0 {
		r.Notef("No action was read as an attack, so it strikes only with fists.")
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

func noteUnread(e entry, unread []string, r *importer.Report) {
	if e.limit != "" {
		r.Notef("%s can be used at any time; the table keeps to its limit, %s.", e.name, cited(e.limit))
	}
	if len(unread) > 0 {
		r.Notef("%s: the sheet lacks some or all of this, which is left to the table: %s", e.name, citedAll(unread))
	}
}

func citedAll(sentences []string) string {
	quoted := make([]string, len(sentences))
	for i, sentence := range sentences {
		quoted[i] = cited(sentence)
	}
	return strings.Join(quoted, " ")
}

// freeID numbers a name that is taken, by another attack or by everyone's fists.
func freeID(name string, attacks []rules.Attack) string {
	base := importer.IDFor(name)
	id := base
	for n := 2; id == "fists" || slices.ContainsFunc(attacks, func(a rules.Attack) bool { return a.ID == id }); n++ {
		id = fmt.Sprintf("%s-%d", base, n)
	}
	return id
}
