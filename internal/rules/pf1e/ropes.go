package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// The DC of ropes tells the CMB of whoever tied them. A sheet cannot keep a figure
// from its own player, so a secret combatant's ropes are an effect, and not bonds.

// These are the contract's bounds on bonds, and on an effect's amount.
const (
	maxBonds  = 999
	maxAmount = 99
)

func isBound(c *engine.Combatant) bool { return sheetOf(c).is(bound) || c.Preset(ropes) != nil }

// bind puts the captive in ropes, in place of any that it was in.
func bind(p *engine.Play, holder, captive *engine.Combatant) {
	sheet := sheetOf(holder)
	dc := 20 + sheet.cmb() + boostOf(holder, func(b boost) int { return b.ability(sheet.isNimble()) + b.size })
	if holder.Secret {
		dc = min(max(dc, 0), maxAmount)
		setBonds(p, captive, nil)
		p.ApplyEffect(ruleTie, captive, engine.Effect{Preset: ropes, Amount: &dc, SecretOf: holder.ID})
	} else {
		dc = min(dc, maxBonds)
		endRopes(p, captive)
		setBonds(p, captive, &dc)
	}
	p.Explain(ruleTie, captive, func() string {
		return fmt.Sprintf("The ropes keep %s pinned until an escape reaches DC %d, and a natural 20 is no sure way out.", captive, dc)
	}, holder)
}

func untie(p *engine.Play, c *engine.Combatant) {
	p.Announce(ruleTie, c, "The ropes come off %s.")
	setBonds(p, c, nil)
	endRopes(p, c)
}

func setBonds(p *engine.Play, c *engine.Combatant, dc *int) {
	p.Alter(c, func() { sheetOf(c).Bonds = dc })
}

func endRopes(p *engine.Play, c *engine.Combatant) {
	for c.Preset(ropes) != nil {
		p.EndEffect(ruleTie, c, c.Preset(ropes).ID, engine.Freed)
	}
}

func ropesOn(p *engine.Play, c *engine.Combatant) defense {
	if e := c.Preset(ropes); e != nil {
		return defense{owner: p.OwnerOf(c, e), name: "DC", base: d20.Or(e.Amount, 0)}
	}
	return defense{owner: c, name: "DC", base: *sheetOf(c).Bonds}
}

// strainAtRopes is the escape of someone whom only ropes hold.
func strainAtRopes(p *engine.Play) engine.Outcome {
	c := p.Actor
	if !isBound(c) {
		return escaped // they ran out as the fight's first turn started
	}
	t := escapeByManeuver(p.State, c)
	t.rule, t.plainTwenty, t.purpose = ruleTie, true, func() string { return "a check to get out of the ropes" }
	if !t.passes(p, ropesOn(p, c)) {
		p.Announce(ruleTie, c, "%s strains, but the ropes hold.")
		return stillHeld
	}
	untie(p, c)
	return escaped
}
