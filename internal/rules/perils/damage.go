package perils

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// expression is dice that encode as "2d10+3". The zero value is none, or "".
type expression struct{ dice.Expression }

func (e expression) MarshalText() ([]byte, error) {
	if e == (expression{}) {
		return nil, nil
	}
	return []byte(e.String()), nil
}

// UnmarshalText is for the dice in an effect's sheet, which have been checked.
func (e *expression) UnmarshalText(text []byte) (err error) {
	e.Expression, err = dice.Parse(string(text))
	return err
}

func plainDice(count, sides int) expression {
	return expression{dice.Plain(count, sides)}
}

// damageDice are the dice for each kind of hit. They may have gaps.
type damageDice struct {
	Hit    expression `json:"hit,omitzero"`
	Severe expression `json:"severe,omitzero"`
	Deadly expression `json:"deadly,omitzero"`
}

// groupDice are the damageDice of the options, where a gap is written as "".
type groupDice struct {
	Hit    expression `json:"hit"`
	Severe expression `json:"severe"`
	Deadly expression `json:"deadly"`
}

func (d damageDice) of(r result) expression {
	switch r {
	case deadlyHit:
		return d.Deadly
	case severeHit:
		return d.Severe
	default:
		return d.Hit
	}
}

// damageText is damageDice as a client writes them. They are parsed apart from
// the JSON, so that an error can point at its key.
type damageText struct {
	Hit    string `json:"hit"`
	Severe string `json:"severe"`
	Deadly string `json:"deadly"`
}

func (t damageText) parse() (damageDice, error) {
	hit, hitErr := parseDice("/hit", t.Hit)
	severe, severeErr := parseDice("/severe", t.Severe)
	deadly, deadlyErr := parseDice("/deadly", t.Deadly)
	return damageDice{hit, severe, deadly}, cmp.Or(hitErr, severeErr, deadlyErr)
}

func parseDice(pointer, text string) (expression, error) {
	if text == "" {
		return expression{}, nil
	}
	parsed, err := dice.Parse(text)
	if err != nil {
		return expression{}, fault.At(pointer, "%v", err)
	}
	return expression{parsed}, nil
}

var damageRange = &engine.Range{Min: 0, Max: 999}

// rollDamage is perils.damage: the roll that c makes for a hit, with a weapon
// or, if that is nil, without.
func rollDamage(p *engine.Play, name string, c *engine.Combatant, hit result, with *weapon) int {
	s := sheetOf(c)
	inUse, standIn := optionsOf(p).diceFor(hit)
	if s.Damage != nil && s.Damage.of(hit) != (expression{}) {
		inUse, standIn = s.Damage.of(hit), false
	}
	roll := engine.Sum{
		Who: c, Name: name, Rule: ruleDamage, Dice: inUse.Expression,
		Bonuses: []engine.Term{{Label: "damage bonus", Value: s.DamageBonus}}, Purpose: hit.String(), Range: damageRange,
	}
	if with != nil {
		roll.Bonuses = append(roll.Bonuses, engine.Term{Label: "weapon", Value: with.DamageBonus})
	}
	if standIn {
		roll.Label, roll.Purpose = string(approximate), roll.Purpose+" (approximate dice)"
	}
	if inUse == (expression{}) || p.MetGap(c, name) {
		return roll.LookUp(p, missingDice(c, hit))
	}
	return roll.Total(p)
}
