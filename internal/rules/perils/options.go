package perils

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// wording is one of the two forms in which the house rules were written.
type wording string

const (
	standard    wording = "standard"
	alternative wording = "alternative"
)

type options struct {
	Variant wording     `json:"variant"`
	Improve string      `json:"improve"`
	Figures figures     `json:"figures"`
	Table   combatTable `json:"combat_table"`
	Damage  groupDice   `json:"damage"`
	// StandInDice lists the keys of Damage that the group did not enter. The values
	// cannot tell, since the book may agree with a stand-in.
	StandInDice []result `json:"stand_in_dice"`
}

func optionsOf(p *engine.Play) *options { return p.Options.(*options) }

func newOptions(doc json.RawMessage) (engine.Options, error) {
	var in struct {
		options
		Damage damageText `json:"damage"`
	}
	if err := json.Unmarshal(doc, &in); err != nil {
		return nil, fault.At("", "these are not Powers & Perils options: %v", err)
	}
	table, err := newCombatTable(in.Table)
	if err != nil {
		return nil, fault.Under("/combat_table", err)
	}
	sent, err := in.Damage.parse()
	if err != nil {
		return nil, fault.Under("/damage", err)
	}
	if in.mayHoldFormulaTable() {
		table.markIfFormula()
	}
	o := &options{
		Variant: cmp.Or(in.Variant, standard), Improve: cmp.Or(in.Improve, costsAction), Figures: in.Figures,
		Table: table, Damage: groupDice(sent), StandInDice: standInsAmong(sent, in.StandInDice),
	}
	switch {
	case o.Figures == byTheBook:
		o.dropStandIns()
	case o.Figures == "" && o.holdsStandIns():
		o.Figures = approximate
	case o.Figures == "":
		o.Figures = byTheBook
	}
	return o, nil
}

// standInsAmong keeps those of the listed dice that nobody has changed.
func standInsAmong(sent damageDice, listed []result) []result {
	return slices.DeleteFunc(slices.Clone(damagingHits), func(hit result) bool {
		return !slices.Contains(listed, hit) || sent.of(hit) != approximateDice.of(hit)
	})
}
