package dnd5e

import (
	"strings"

	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// anatomy is what an action may take from elsewhere in its stat block. Its
// keys are made by noun.
type anatomy struct {
	counts  map[string]int          // from traits: "has five heads"
	attacks map[string]rules.Attack // those that roll to hit
}

var bodyParts = pattern(`\b(?:has|have up to) (<count>) (\pL+)`)

func anatomyOf(entries []entry) anatomy {
	body := anatomy{map[string]int{}, map[string]rules.Attack{}}
	for _, e := range entries {
		switch text := strings.ToLower(e.text); {
		case e.section == traits:
			for _, m := range bodyParts.FindAllStringSubmatch(text, -1) {
				body.counts[noun(m[2])] = number(m[1])
			}
		case e.section == actions && attackRoll.MatchString(text):
			body.attacks[noun(e.name)] = readAction(e, anatomy{}).Attack
		}
	}
	return body
}

// noun makes "Claws" and "claw" the same.
func noun(name string) string { return strings.TrimSuffix(strings.ToLower(name), "s") }
