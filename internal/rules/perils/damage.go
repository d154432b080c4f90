package perils

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// expression is dice that encode as "2d10+3". The zero value is none.
type expression struct{ dice.Expression }

func (e expression) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

func plainDice(count, sides int) expression {
	return expression{dice.Plain(count, sides)}
}

// damageDice are the dice for each kind of hit. A sheet's may have gaps.
type damageDice struct {
	Hit    expression `json:"hit,omitzero"`
	Severe expression `json:"severe,omitzero"`
	Deadly expression `json:"deadly,omitzero"`
}

// standInDice are this project's invention, like standInTable.
var standInDice = damageDice{Hit: plainDice(1, 6), Severe: plainDice(1, 10), Deadly: plainDice(2, 10)}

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

// over fills the gaps in d from base.
func (d damageDice) over(base damageDice) damageDice {
	return damageDice{cmp.Or(d.Hit, base.Hit), cmp.Or(d.Severe, base.Severe), cmp.Or(d.Deadly, base.Deadly)}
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

// damageFor is perils.damage: the roll that c makes for a hit, with a weapon
// or, if that is nil, without.
func damageFor(p *engine.Play, name string, c *engine.Combatant, hit result, with *weapon) engine.Sum {
	s, inUse := sheetOf(c), optionsOf(p).Damage
	if s.Damage != nil {
		inUse = s.Damage.over(inUse)
	}
	bonuses := []engine.Term{{Label: "damage bonus", Value: s.DamageBonus}}
	if with != nil {
		bonuses = append(bonuses, engine.Term{Label: "weapon", Value: with.DamageBonus})
	}
	return engine.Sum{
		Who: c, Name: name, Rule: ruleDamage, Dice: inUse.of(hit).Expression,
		Bonuses: bonuses, Purpose: hit.String(), Range: damageRange,
	}
}
