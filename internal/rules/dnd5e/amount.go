package dnd5e

import (
	"encoding/json"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Damage is the parts of one damage roll.
type Damage []DamagePart

// DamagePart is damage of one of the [DamageTypes], or [Untyped].
type DamagePart struct {
	Dice Amount `json:"dice"`
	Type string `json:"type"`
}

// Amount is dice or a whole number, which is written as "2d6+3" or "7".
type Amount struct {
	dice.Expression
	// misread waits for [Sheet.Complete], which knows where the amount stands.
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

func (d *Damage) complete() error {
	*d = orNone(*d)
	for i, part := range *d {
		if part.Dice.misread != nil {
			return fault.Under("/"+strconv.Itoa(i)+"/dice", part.Dice.misread)
		}
	}
	return checkDiceCount(d.diceCount())
}

func (d Damage) diceCount() (count int) {
	for _, part := range d {
		count += part.Dice.Hand().Count()
	}
	return count
}

// checkDiceCount leaves room in one roll for a critical hit.
func checkDiceCount(count int) error {
	if count > dice.MaxCount/2 {
		return fault.At("", "this damage has %d dice; the most is %d, which a critical hit doubles", count, dice.MaxCount/2)
	}
	return nil
}
