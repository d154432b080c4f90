package pf1e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

// onHit is what stands in an attack's brackets: "2d6+4/19-20 plus 1d6 acid and grab".
type onHit struct {
	damage             d20.Damage
	typeAssumed        bool // none is printed for the first part
	threat, multiplier int
	nonlethal, grabs   bool
	left               []string
}

var (
	threatRange = pattern(`(?:[/,;] ?| )(\d\d) ?- ?20|/ ?(20)\b`)
	multiplier  = pattern(`(?:[/,;] ?| )[x×] ?(\d+)`)
	nextItem    = pattern(`[,;]|\b(?:plus|and)\b`)
	amountOf    = pattern(`^(<amount>)(?: points? of)?(?: ([\pL ]+?))??(?: damage)?( or .*| ?[(/\[].*)?$`)
	grab        = pattern(`\bgrab\b`)
	// otherHarm takes hit points, as bleed and the drain of an ability do not.
	otherHarm = pattern(`^(?:(?:negative |positive )?energy|negative|positive|force|holy|unholy|divine|untyped)$`)
)

// readOnHit gives the first damage its usual type, if none is printed.
func readOnHit(text, usualType string) onHit {
	e := onHit{threat: 20}
	if m := threatRange.FindStringSubmatch(text); m != nil {
		e.threat = number(m[1] + m[2])
	}
	text = threatRange.ReplaceAllString(text, ",")
	e.multiplier = d20.Or(figure(multiplier, text), 2)
	text = multiplier.ReplaceAllString(text, ",")
	for i, item := range split(text, nextItem) {
		e.grabs = e.grabs || grab.MatchString(item)
		if item != "grab" && !e.readDamage(item, i == 0, usualType) {
			e.left = append(e.left, item)
		}
	}
	return e
}

// readDamage reports whether the sheet has all that an item says.
func (e *onHit) readDamage(item string, isFirst bool, usualType string) bool {
	m := amountOf.FindStringSubmatch(item)
	if m == nil {
		return false
	}
	amount, err := dice.ParseAmount(m[1])
	kind, whole := strings.TrimSpace(m[2]), m[3] == ""
	switch {
	case err != nil:
		return false
	case isFirst && (kind == "" || kind == rules.Nonlethal):
		kind, e.typeAssumed, e.nonlethal = usualType, true, kind == rules.Nonlethal
	case kind == "" || otherHarm.MatchString(kind):
		kind, whole = rules.Untyped, whole && kind != "energy" // that may be any
	case !slices.Contains(rules.DamageTypes, kind):
		return false
	}
	e.damage = append(e.damage, d20.DamagePart{Dice: d20.Amount{Expression: amount}, Type: kind})
	return whole
}
