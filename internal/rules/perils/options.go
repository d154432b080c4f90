package perils

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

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
	Table   combatTable `json:"combat_table"`
	Damage  damageDice  `json:"damage"`
	// StandInDice lists the keys of Damage that are not the book's. The values
	// cannot tell, since the book may agree with a stand-in on some of them.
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
	return &options{
		Variant:     cmp.Or(in.Variant, standard),
		Improve:     cmp.Or(in.Improve, costsAction),
		Table:       table,
		Damage:      sent.over(standInDice),
		StandInDice: standInsAmong(sent, in.StandInDice),
	}, nil
}

// standInsAmong lists the dice that are stand-ins, given those that were sent
// and those already known as such. The whole set is known by its values, so
// that it stays a stand-in when a client posts it back without the list.
func standInsAmong(sent damageDice, known []result) []result {
	wholeSet := known == nil && sent.over(standInDice) == standInDice
	return slices.DeleteFunc([]result{normalHit, severeHit, deadlyHit}, func(r result) bool {
		leftOut := sent.of(r) == expression{}
		unchanged := sent.of(r) == standInDice.of(r) && (wholeSet || slices.Contains(known, r))
		return !leftOut && !unchanged
	})
}

// Warnings names the stand-ins in use.
func (o *options) Warnings() []engine.Warning {
	warnings := []engine.Warning{}
	if slices.Equal(o.Table, standInTable) {
		warnings = append(warnings, engine.Warning{
			Code: "stand_in_table",
			Text: "The combat table is a stand-in, not the book's figures. Enter the Book II table as options.combat_table; " +
				"POST /v1/imports/combat-table reads it from a spreadsheet.",
		})
	}
	if len(o.StandInDice) > 0 {
		named := make([]string, len(o.StandInDice))
		for i, r := range o.StandInDice {
			named[i] = string(r) + " " + o.Damage.of(r).String()
		}
		warnings = append(warnings, engine.Warning{
			Code: "stand_in_damage",
			Text: "These damage dice are stand-ins, not the book's figures: " + strings.Join(named, ", ") + ". " +
				"Enter the Book II dice as options.damage; where one matches its stand-in, also take its key out of options.stand_in_dice.",
		})
	}
	return warnings
}
