package perils

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// figures says what becomes of a row or of dice that the group has not entered.
type figures string

const (
	byTheBook   figures = "book"
	approximate figures = "approximate"
)

// lastLine ends the table, on both sides of 0.
const lastLine = 20

// approximateBands are five times the d20 table that Burton Choinski posted to
// the game's mailing list on 27 February 2004, with 2 for his 0, and 0 below that.
// Each serves up to its line.
var approximateBands = []row{
	{Line: -19, Deadly: 0, Severe: 0, Hit: 2, Shield: 10},
	{Line: -18, Deadly: 0, Severe: 0, Hit: 5, Shield: 15},
	{Line: -17, Deadly: 0, Severe: 0, Hit: 5, Shield: 20},
	{Line: -11, Deadly: 0, Severe: 2, Hit: 10, Shield: 25},
	{Line: -9, Deadly: 0, Severe: 2, Hit: 10, Shield: 30},
	{Line: -7, Deadly: 0, Severe: 5, Hit: 15, Shield: 35},
	{Line: -3, Deadly: 2, Severe: 10, Hit: 25, Shield: 45},
	{Line: +2, Deadly: 2, Severe: 10, Hit: 25, Shield: 50},
	{Line: +7, Deadly: 2, Severe: 10, Hit: 30, Shield: 55},
	{Line: +8, Deadly: 2, Severe: 15, Hit: 35, Shield: 60},
	{Line: +9, Deadly: 2, Severe: 15, Hit: 40, Shield: 65},
	{Line: +14, Deadly: 5, Severe: 20, Hit: 45, Shield: 70},
	{Line: +16, Deadly: 5, Severe: 20, Hit: 50, Shield: 75},
	{Line: +20, Deadly: 5, Severe: 20, Hit: 50, Shield: 80},
}

var approximateDice = damageDice{Hit: plainDice(1, 6), Severe: plainDice(1, 10), Deadly: plainDice(2, 10)}

// rowFor is perils.table-ends and perils.figures. A row that is not known has
// only the line to look up.
func (o *options) rowFor(line int) (_ row, known bool) {
	within := min(max(line, -lastLine), lastLine)
	for _, line := range [...]int{line, within} {
		if i, entered := slices.BinarySearchFunc(o.Table, line, compareLine); entered {
			return o.Table[i], true
		}
	}
	if o.Figures == byTheBook {
		return row{Line: within}, false
	}
	i, _ := slices.BinarySearchFunc(approximateBands, within, compareLine)
	band := approximateBands[i]
	band.Line, band.StandIn = within, true
	return band, true
}

// diceFor is perils.figures, for damage. The dice are zero if they are not known.
func (o *options) diceFor(hit result) (_ expression, standIn bool) {
	dice := damageDice(o.Damage).of(hit)
	if dice == (expression{}) && o.Figures == approximate {
		return approximateDice.of(hit), true
	}
	return dice, slices.Contains(o.StandInDice, hit)
}

func (o *options) tableIsApproximate() bool {
	for line := -lastLine; line <= lastLine; line++ {
		if r, _ := o.rowFor(line); r.StandIn {
			return true
		}
	}
	return slices.ContainsFunc(o.Table, isStandIn)
}

// FillsIn implements [engine.Gappy].
func (o *options) FillsIn(before engine.Options) bool {
	old := before.(*options)
	for line := -farthestLine - 1; line <= farthestLine+1; line++ {
		was, known := old.rowFor(line)
		if now, _ := o.rowFor(line); known && now != was {
			return false
		}
	}
	return o.Variant == old.Variant && o.Improve == old.Improve && !slices.ContainsFunc(damagingHits, func(hit result) bool {
		was, _ := old.diceFor(hit)
		now, _ := o.diceFor(hit)
		return was != expression{} && now != was
	})
}

// Warnings names the approximations in use.
func (o *options) Warnings() []engine.Warning {
	warnings := []engine.Warning{}
	if o.tableIsApproximate() {
		warnings = append(warnings, engine.Warning{
			Code: "stand_in_table",
			Text: "Lines of the combat table that you have not entered are approximate, not the book's figures. Enter them as options.combat_table.",
		})
	}
	var named []string
	for _, hit := range damagingHits {
		if dice, standIn := o.diceFor(hit); standIn {
			named = append(named, string(hit)+" "+dice.String())
		}
	}
	if named != nil {
		text := "These damage dice are approximate, not the book's figures: " + strings.Join(named, ", ") + ". Enter the book's as options.damage."
		if len(o.StandInDice) > 0 {
			text += " Where the book agrees, take that key out of options.stand_in_dice."
		}
		warnings = append(warnings, engine.Warning{Code: "stand_in_damage", Text: text})
	}
	return warnings
}
