package d20

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Damage is the parts of one damage roll.
type Damage []DamagePart

// DamagePart is damage of one of a game's types.
type DamagePart struct {
	Dice Amount `json:"dice"`
	Type string `json:"type"`
}

// Amount is dice or a whole number, which is written as "2d6+3" or "7".
type Amount struct {
	dice.Expression
	// misread waits for the sheet, which knows where the amount stands.
	misread error
}

// MarshalText writes the expression.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalJSON reads a string, or a number.
func (a *Amount) UnmarshalJSON(doc []byte) error {
	var text string
	if json.Unmarshal(doc, &text) != nil {
		text = string(doc)
	} else if text == "" {
		return nil // it was null
	}
	var err error
	if a.Expression, err = dice.ParseAmount(text); err != nil {
		a.misread = fault.At("", "%v", err)
	}
	return nil
}

// Check refuses an amount that cannot be rolled as damage.
func (a Amount) Check() error { return cmp.Or(a.misread, CheckDiceCount(a.Hand().Count())) }

// Complete makes missing damage none, and refuses dice that cannot be rolled.
func (d *Damage) Complete() error {
	*d = OrNone(*d)
	for i, part := range *d {
		if part.Dice.misread != nil {
			return fault.Under("/"+strconv.Itoa(i)+"/dice", part.Dice.misread)
		}
	}
	return CheckDiceCount(d.DiceCount())
}

// DiceCount returns how many dice the parts have together.
func (d Damage) DiceCount() (count int) {
	for _, part := range d {
		count += part.Dice.Hand().Count()
	}
	return count
}

// CheckDiceCount leaves room in one roll for a critical hit.
func CheckDiceCount(count int) error {
	if count > dice.MaxCount/2 {
		return fault.At("", "this damage has %d dice; the most is %d, which a critical hit doubles", count, dice.MaxCount/2)
	}
	return nil
}

// Parts returns the damage for the engine to roll, in a new list.
func (d Damage) Parts() (parts []engine.Part) {
	parts = slices.Grow(parts, len(d))
	for _, part := range d {
		parts = append(parts, engine.Part{Kind: part.Type, Dice: part.Dice.Expression})
	}
	return parts
}

// KeepsTo reports whether each part is of one of these types.
func (d Damage) KeepsTo(types []string) bool {
	return !slices.ContainsFunc(d, func(part DamagePart) bool { return !slices.Contains(types, part.Type) })
}
