package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// twin is a second form of an attack, for a hold that does not come with every
// hit: one that takes two hits, or a trait. The game master picks the form.
type twin struct {
	*action
	entry entry
	when  string
}

var (
	// The proviso ends where its main clause starts, with or without a comma.
	afterTwoHits = pattern(`(?i)^(?:if|when) (.*?\b(?:both|two|twice)\b.*?),? ((?:the |that )?(?:<target>|it) (?:is|has|must|grappled)\b.*)`)
	mentionsHit  = pattern(`(?i)\bhits?\b`)
	mentionsSize = pattern(sizeLimit)
	throughTrait = pattern(`(?i)^if ([^,]+), (?:the )?<target> is subjected to (?:its|<monster>'s) ([\pL ]+) trait`)
	stuckTo      = pattern(`(?i) \pL+ed to the \pL+ (is|has) `)
)

// twinOf returns nil for an attack that has no twin.
func (b *statBlock) twinOf(e entry, body anatomy) *twin {
	if !attackRoll.MatchString(standard(e.text)) {
		return nil
	}
	own := sentences(e.text)
	for i, sentence := range own {
		if m := throughTrait.FindStringSubmatch(sentence); m != nil {
			return b.twinThroughTrait(e, own[:i], m[1], m[2], body)
		}
		if isAboutTwoHits(sentence) {
			return twinAfterHits(e, e.name, own[:i], own[i:], body)
		}
	}
	if i := slices.IndexFunc(b.entries, entry.isMultiattack); i >= 0 {
		routine := sentences(b.entries[i].text)
		if at := slices.IndexFunc(routine, isAboutTwoHits); at >= 0 {
			melees := b.meleeNamedIn(afterTwoHits.FindStringSubmatch(routine[at])[1])
			if melees == nil {
				melees = b.meleeNamedIn(strings.Join(routine[:at], " "))
			}
			if all := b.meleeNamedIn(""); melees == nil && len(all) == 1 {
				melees = all // it is called something else there
			}
			if len(melees) > 0 && len(melees) <= 2 && melees[len(melees)-1] == e.name {
				return twinAfterHits(e, melees[0], own, routine[at:], body)
			}
		}
	}
	return nil
}

func isAboutTwoHits(sentence string) bool {
	m := afterTwoHits.FindStringSubmatch(importer.Clip(sentence, maxSentence))
	return m != nil && mentionsHit.MatchString(m[1]) && strings.Contains(strings.ToLower(m[2]), "grappled")
}

// meleeNamedIn lists the melee attacks that text names, or all of them for no text.
func (b *statBlock) meleeNamedIn(text string) (found []string) {
	for _, e := range b.entries {
		if e.section == actions && strings.HasPrefix(strings.ToLower(e.text), "melee") && (text == "" || mentions(text, e.name)) {
			found = append(found, e.name)
		}
	}
	return found
}

// twinAfterHits reads a hold that follows a hit with the attack named first, and then one with e.
func twinAfterHits(e entry, first string, attack, hold []string, body anatomy) *twin {
	m := afterTwoHits.FindStringSubmatch(hold[0])
	who := "a creature"
	if size := mentionsSize.FindString(standard(m[1])); size != "" {
		who = importer.Capitalized(size)
	}
	e.text = strings.Join(slices.Concat(attack, []string{"If the target is " + who + ", " + m[2]}, hold[1:]), " ")
	t := &twin{readAction(e, body), e, "for both attacks"}
	if t.Hold == nil {
		return nil
	}
	if first == e.name {
		t.Hold.Hits = 2
	} else {
		t.when = "once " + first + " has hit in the same turn"
	}
	return t
}

func (b *statBlock) twinThroughTrait(e entry, attack []string, proviso, trait string, body anatomy) *twin {
	i := slices.IndexFunc(b.entries, func(e entry) bool { return strings.EqualFold(e.name, trait) })
	if i < 0 {
		return nil
	}
	// The hit is what sticks the target: "a creature adhered to the mimic is grappled".
	e.text = strings.Join(attack, " ") + " " + stuckTo.ReplaceAllString(b.entries[i].text, " $1 ")
	t := &twin{readAction(e, body), e, "if " + proviso}
	if t.Hold == nil {
		return nil
	}
	return t
}

// addBeside adds the twin after its plain form, and has each point to the other.
func (t *twin) addBeside(s *rules.Sheet, n *notes) {
	t.Name = importer.FitName(t.entry.name + " to Grapple")
	t.addTo(s, t.entry, &notes{Report: &importer.Report{}}) // the plain form, or the trait, is quoted already
	advice := "To grapple with " + t.entry.name + ", use “" + t.Name + "” " + t.when + "."
	n.Notef("%s", noteLine(advice))
	for i := len(s.Attacks) - 2; i < len(s.Attacks); i++ {
		s.Attacks[i].Note = noteLine(advice + " " + s.Attacks[i].Note)
	}
}
