package pf1e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// defense is an AC, a CMD or a DC, which is its owner's secret.
type defense struct {
	owner *engine.Combatant
	name  string
	base  int
	terms terms
}

func (d *defense) total() int { return d.base + engine.SumOf(d.terms) }

// words follow a roll's total: " against CMD 14 (16, -2 grappled)".
func (d *defense) words(v engine.Sight) string {
	working := ""
	for _, term := range d.terms {
		working += fmt.Sprintf(", %+d %s", term.Value, term.Label)
	}
	if working != "" {
		working = fmt.Sprintf(" (%d%s)", d.base, working)
	}
	return v.Aside(d.owner, " against %s %d%s", d.name, d.total(), working)
}

func armorClassOf(s *engine.State, c *engine.Combatant, atRange bool) defense {
	sheet := sheetOf(c)
	if sheet.is(helpless) {
		d := defense{owner: c, name: "AC", base: sheet.flatFootedAC()}
		d.terms.add("helpless", -5-onlyIf(!atRange, 4))
		return d
	}
	d := defense{owner: c, name: "AC", base: sheet.armorClass()}
	d.terms.addBoosts(c, func(b boost) int { return b.armor + b.dodge + b.dexterity - b.size })
	d.hinder(s, atRange)
	return d
}

// cmdOf is never needed for the helpless, who neither resist nor hold.
func cmdOf(s *engine.State, c *engine.Combatant) defense {
	d := defense{owner: c, name: "CMD", base: sheetOf(c).grappleCMD()}
	d.terms.addBoosts(c, func(b boost) int { return b.armor + b.dodge + b.strength + b.dexterity + b.size })
	d.hinder(s, false)
	return d
}

// hinder adds what conditions do to AC and CMD alike.
func (d *defense) hinder(s *engine.State, atRange bool) {
	const grappling = 2
	c, sheet := d.owner, sheetOf(d.owner)
	cause, agility := cannotDodge(s, c), agilityOf(c)
	switch {
	case cause == pinned:
		d.terms.add("Dexterity and dodge", -agility)
		d.terms.add(pinned, -4)
	case is(s, c, Grappled) && (cause == "" || agility < grappling):
		d.terms.add(Grappled, -grappling)
	case cause != "":
		d.terms.add("Dexterity and dodge while "+cause, -agility)
	}
	d.terms.add(Stunned, onlyIf(sheet.is(Stunned), -2))
	if sheet.is(Prone) && atRange {
		d.terms.add(Prone, 4)
	} else if sheet.is(Prone) {
		d.terms.add(Prone, -4)
	}
}

// cannotDodge says why c has lost its agility, or is "".
func cannotDodge(s *engine.State, c *engine.Combatant) string {
	switch {
	case is(s, c, pinned):
		return pinned
	case slices.ContainsFunc(s.Holds, func(h *engine.Hold) bool { return h.Holder == c.ID && stateOf(h).Pinned }):
		return "pinning"
	case sheetOf(c).is(Stunned):
		return Stunned
	case sheetOf(c).is(FlatFooted):
		return "flat-footed"
	}
	return ""
}
