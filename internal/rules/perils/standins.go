package perils

import (
	"slices"
)

// Options from before the option figures are filled with stand-ins: the
// approximate dice, and a table made by a formula. Stored fights keep them, and
// clients post them back, so they must never pass for the book's.

var formulaTable = func() (table combatTable) {
	for line := -15; line <= 20; line++ {
		hit := 40 + 2*line
		table = append(table, row{Line: line, Deadly: hit / 10, Severe: hit / 3, Hit: hit, Shield: hit + 15})
	}
	return table
}()

// mayHoldFormulaTable tells such options from those that a group has entered, by
// the list that only the server writes.
func (o *options) mayHoldFormulaTable() bool {
	return len(o.StandInDice) > 0 || o.StandInDice != nil && o.Figures == ""
}

func (t combatTable) markIfFormula() {
	if slices.Equal(t, formulaTable) {
		for i := range t {
			t[i].StandIn = true
		}
	}
}

func isStandIn(r row) bool { return r.StandIn }

func (o *options) holdsStandIns() bool {
	return len(o.StandInDice) > 0 || slices.ContainsFunc(o.Table, isStandIn)
}

func (o *options) dropStandIns() {
	own := func(hit result) expression {
		if slices.Contains(o.StandInDice, hit) {
			return expression{}
		}
		return damageDice(o.Damage).of(hit)
	}
	o.Damage, o.StandInDice = groupDice{own(normalHit), own(severeHit), own(deadlyHit)}, []result{}
	o.Table = slices.DeleteFunc(o.Table, isStandIn)
}
