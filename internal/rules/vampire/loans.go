package vampire

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// loan is the part of an effect's sheet that deals with powers.
type loan struct {
	Powers       []Power `json:"powers"`
	ActivePowers []Power `json:"active_powers"`
}

// switchOn makes a power active. One that an effect lends is active on that
// effect's sheet, and so lapses with it.
func switchOn(p *engine.Play, c *engine.Combatant, power Power) {
	with := func(active []Power) []Power { return append(slices.Clip(active), power) }
	if own := c.Sheet.(*Sheet); own.knows(power) {
		p.Alter(c, func() { sheetOf(c).ActivePowers = with(own.ActivePowers) })
	} else {
		changeLoans(p, c, func(l loan) bool { return slices.Contains(l.Powers, power) }, with)
	}
}

// switchOff lets a power lapse, whether the sheet or an effect has it active.
func switchOff(p *engine.Play, c *engine.Combatant, power Power) {
	without := func(active []Power) []Power {
		return slices.DeleteFunc(slices.Clone(active), func(other Power) bool { return other == power })
	}
	p.Alter(c, func() { sheetOf(c).ActivePowers = without(sheetOf(c).ActivePowers) })
	changeLoans(p, c, func(l loan) bool { return slices.Contains(l.ActivePowers, power) }, without)
}

func changeLoans(p *engine.Play, c *engine.Combatant, matches func(loan) bool, change func(active []Power) []Power) {
	for _, e := range c.Effects {
		var l loan
		if json.Unmarshal(e.Sheet, &l) == nil && matches(l) {
			fields := jsondoc.AsObject(e.Sheet)
			fields["active_powers"] = jsondoc.MustEncode(change(l.ActivePowers))
			p.RewriteEffect(c, e.ID, fields.Encode())
		}
	}
}
