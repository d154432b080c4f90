package dnd5e

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Attack is one way in which a creature strikes. Start from [NewAttack].
type Attack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// With neither ToHit nor Save, it always lands.
	ToHit  *int        `json:"to_hit"`
	Save   *AttackSave `json:"save"`
	Cost   Cost        `json:"cost"`
	Reach  int         `json:"reach"`
	Ranged bool        `json:"ranged"`
	Damage Damage      `json:"damage"`
	// OnlyHeld and AgainstHeld concern a target that the attacker grapples.
	OnlyHeld    bool         `json:"only_held"`
	AgainstHeld *AgainstHeld `json:"against_held"`
	Hold        *Hold        `json:"hold"`
	Swallow     *Swallow     `json:"swallow"`
}

// fists is the id of the attack that everyone has.
const fists = "fists"

// armsReach is the usual reach, in feet.
const armsReach = 5

// NewAttack returns an attack with every default.
func NewAttack(id, name string) Attack {
	return Attack{ID: id, Name: name, Cost: OneAttack, Reach: armsReach}
}

// UnmarshalJSON starts from the defaults, since a reach of 0 is a reach.
func (a *Attack) UnmarshalJSON(doc []byte) error {
	type fields Attack
	*a = NewAttack("", "")
	return json.Unmarshal(doc, (*fields)(a))
}

// Cost is what a command uses up.
type Cost string

// The costs. No attack on a sheet costs a reaction, but a command may use one.
const (
	OneAttack   Cost = "attack"
	WholeAction Cost = "action"
	BonusAction Cost = "bonus"
	reaction    Cost = "reaction"
)

// AgainstHeld is what an attack gains on a target that the attacker grapples.
type AgainstHeld string

// The gains.
const (
	WithAdvantage AgainstHeld = "advantage"
	AlwaysHits    AgainstHeld = "hit"
)

// Save is a saving throw that an attack calls for.
type Save struct {
	Ability Ability `json:"ability"`
	DC      int     `json:"dc"`
}

// AttackSave is the save that decides an attack.
type AttackSave struct {
	Save
	// Half is set if a target that saves still takes half the damage.
	Half bool `json:"half"`
}

// Hold is the grapple that an attack takes when it lands.
type Hold struct {
	// EscapeDC defaults to 10 + Athletics, and MaxSize to any.
	EscapeDC           *int     `json:"escape_dc"`
	MaxSize            *Size    `json:"max_size"`
	Limbs              int      `json:"limbs"`
	Conditions         []string `json:"conditions"`
	EscapeDisadvantage bool     `json:"escape_disadvantage"`
	InsteadOfDamage    bool     `json:"instead_of_damage"`
	Ongoing            *Ongoing `json:"ongoing"`
}

// Swallow is how an attack takes its target inside.
type Swallow struct {
	MaxSize  *Size `json:"max_size"`
	Capacity int   `json:"capacity"`
	// Conditions, if nil and not just empty, are blinded and restrained.
	Conditions  []string     `json:"conditions"`
	Ongoing     *Ongoing     `json:"ongoing"`
	Save        *Save        `json:"save"`
	Regurgitate *Regurgitate `json:"regurgitate"`
}

// Regurgitate is the damage from inside that calls for a Constitution save.
type Regurgitate struct {
	Damage int `json:"damage"`
	DC     int `json:"dc"`
}

// Ongoing is damage that a hold deals in every round.
type Ongoing struct {
	When   Moment `json:"when"`
	Damage Damage `json:"damage"`
}

// Moment is an end of the holder's turn, or of its captive's.
type Moment string

// The moments.
const (
	HolderStart Moment = "holder_start"
	HolderEnd   Moment = "holder_end"
	HeldStart   Moment = "held_start"
)

// Damage is the parts of one damage roll.
type Damage []DamagePart

// DamagePart is damage of one of the [DamageTypes].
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

func (a *Attack) complete() error {
	a.Name = cmp.Or(a.Name, a.ID)
	if a.ToHit != nil && a.Save != nil {
		return fault.At("/save", "an attack has to_hit or save, not both; leave one out")
	}
	err := a.Damage.complete()
	if h := a.Hold; h != nil {
		h.Limbs, h.Conditions = max(h.Limbs, 1), orNone(h.Conditions)
		err = cmp.Or(err, fault.Under("/hold", h.Ongoing.complete()))
	}
	if s := a.Swallow; s != nil {
		if s.Save != nil && a.ToHit == nil {
			return fault.At("/swallow/save", "this save follows a hit, so the attack needs to_hit; otherwise make it the attack's own save")
		}
		s.Capacity = max(s.Capacity, 1)
		if s.Conditions == nil {
			s.Conditions = []string{Blinded, Restrained}
		}
		err = cmp.Or(err, fault.Under("/swallow", s.Ongoing.complete()))
	}
	return err
}

func (o *Ongoing) complete() error {
	if o == nil {
		return nil
	}
	return fault.Under("/ongoing", o.Damage.complete())
}

func (d *Damage) complete() error {
	*d = orNone(*d)
	count := 0
	for i, part := range *d {
		if part.Dice.misread != nil {
			return fault.Under("/damage/"+strconv.Itoa(i)+"/dice", part.Dice.misread)
		}
		count += part.Dice.Hand().Count()
	}
	return fault.Under("/damage", checkDiceCount(count))
}

// checkDiceCount leaves room in one roll for a critical hit.
func checkDiceCount(count int) error {
	if count > dice.MaxCount/2 {
		return fault.At("", "this damage has %d dice; the most is %d, which a critical hit doubles", count, dice.MaxCount/2)
	}
	return nil
}
