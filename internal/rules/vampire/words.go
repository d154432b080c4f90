package vampire

import (
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func term(label string, value int) engine.Term { return engine.Term{Label: label, Value: value} }

// spell writes terms as a character sheet would: "Strength 3 + Brawl 2 - impaired 2".
func spell(terms []engine.Term) string {
	var text strings.Builder
	for _, t := range terms {
		if t.Value < 0 {
			fmt.Fprintf(&text, " - %s %d", t.Label, -t.Value)
		} else {
			fmt.Fprintf(&text, " + %s %d", t.Label, t.Value)
		}
	}
	return strings.TrimPrefix(text.String(), " + ")
}

func countOf(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func diceCount(n int) string { return countOf(n, "die", "dice") }

func successCount(n int) string { return countOf(n, "success", "successes") }

// explain records how a rule applied to a combatant, for those who see it. The
// format is given that combatant's name.
func explain(p *engine.Play, rule string, about *engine.Combatant, format string) {
	p.Explain(rule, about, func() string { return fmt.Sprintf(format, about) })
}
