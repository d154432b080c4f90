package dnd5e

import (
	"cmp"
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// anatomy is what an action may take from elsewhere in its stat block. Its
// keys are made by noun.
type anatomy struct {
	name     string                  // of the monster, in lower case
	counts   map[string]int          // from traits: "has five heads"
	attacks  map[string]rules.Attack // those that roll to hit
	traits   []string                // in the standard spelling, if they may bear on a hold
	escapeDC *int                    // the first that is printed
}

var (
	bodyParts      = pattern(`\b(?:has|have up to) (<count>) (\pL+)`)
	anyEscapeDC    = pattern(`(?i)escape dc (\d+)`)
	mayBearOnAHold = pattern(`\bac \d|\bpull\b|\bhold\b`)
)

func anatomyOf(name string, entries []entry) anatomy {
	body := anatomy{name: strings.ToLower(name), counts: map[string]int{}, attacks: map[string]rules.Attack{}}
	for _, e := range entries {
		switch text := strings.ToLower(e.text); {
		case e.section == traits:
			for _, m := range bodyParts.FindAllStringSubmatch(text, -1) {
				body.counts[noun(m[2])] = number(m[1])
			}
			const most = 3
			if len(body.traits) < most && len(text) <= maxSentence && mayBearOnAHold.MatchString(text) {
				body.traits = append(body.traits, standard(text))
			}
		case e.section == actions && attackRoll.MatchString(text):
			body.attacks[noun(e.name)] = readAction(e, anatomy{name: body.name}).Attack
		}
		body.escapeDC = cmp.Or(body.escapeDC, optionalNumber(group(anyEscapeDC, e.text)))
	}
	return body
}

// anonymous calls the monster by one word, since a long name reads like a clause.
func (body anatomy) anonymous(text string) string {
	for name := body.name; strings.Contains(name, " "); _, name, _ = strings.Cut(name, " ") {
		text = strings.ReplaceAll(text, "the "+name, "the monster")
	}
	return text
}

// noun makes "Claws" and "claw" the same.
func noun(name string) string { return strings.TrimSuffix(strings.ToLower(name), "s") }
