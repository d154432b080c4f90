package perils

import "github.com/clinch-rpg/clinch/internal/dice"

// UnmarshalText is for the dice in an effect's sheet, which have been checked.
func (e *expression) UnmarshalText(text []byte) (err error) {
	e.Expression, err = dice.Parse(string(text))
	return err
}
