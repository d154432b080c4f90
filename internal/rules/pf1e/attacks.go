package pf1e

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Attack is one way in which a creature strikes. Start from [NewAttack].
type Attack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// ToHit is the bonus of a round's first swing, and FollowUps are those of the others.
	ToHit     int        `json:"to_hit"`
	FollowUps []int      `json:"follow_ups"`
	Damage    d20.Damage `json:"damage"`
	// A hit with a die of Threat or more may be critical.
	Threat     int  `json:"threat"`
	Multiplier int  `json:"multiplier"`
	Grip       Grip `json:"grip"`
	Ranged     bool `json:"ranged"`
	// Finesse is set if ToHit rests on Dexterity.
	Finesse   bool `json:"finesse"`
	Nonlethal bool `json:"nonlethal"`
	Rake      bool `json:"rake"`
	// CountsAs has the words that get past damage reduction, besides the damage's types.
	CountsAs []string `json:"counts_as"`

	Hold    *Hold    `json:"hold"`
	Swallow *Swallow `json:"swallow"`
}

// Grip is how an attack is wielded.
type Grip string

// The grips. Natural attacks are light.
const (
	Light     Grip = "light"
	OneHanded Grip = "one_handed"
	TwoHanded Grip = "two_handed"
)

// Hold is an attack's grab.
type Hold struct {
	// MaxSize defaults to the owner's size.
	MaxSize *d20.Size `json:"max_size"`
	Limbs   int       `json:"limbs"`
}

// Swallow is how an attack takes its captive inside. Start from [NewSwallow].
type Swallow struct {
	// MaxSize defaults to one less than the owner's size.
	MaxSize *d20.Size `json:"max_size"`
	// Damage comes in every round.
	Damage d20.Damage `json:"damage"`
	// AC and HitPoints are for cutting a way out. HitPoints default to a tenth of the owner's.
	AC        int  `json:"ac"`
	HitPoints *int `json:"hit_points"`
}

const (
	// fists is the id of the attack that everyone has.
	fists = "fists"
	// maxIDBytes leaves room for an id in the name of a mark.
	maxIDBytes = 100
)

// NewAttack returns an attack with every default.
func NewAttack(id, name string) Attack {
	return Attack{ID: id, Name: name, Threat: 20, Multiplier: 2, Grip: OneHanded}
}

// UnmarshalJSON starts from the defaults.
func (a *Attack) UnmarshalJSON(doc []byte) error {
	type fields Attack
	*a = NewAttack("", "")
	return json.Unmarshal(doc, (*fields)(a))
}

// NewSwallow returns a swallow with every default.
func NewSwallow() *Swallow { return &Swallow{AC: 10} }

// UnmarshalJSON starts from the defaults.
func (s *Swallow) UnmarshalJSON(doc []byte) error {
	type fields Swallow
	*s = *NewSwallow()
	return json.Unmarshal(doc, (*fields)(s))
}

func (a *Attack) complete() error {
	a.Name, a.FollowUps, a.CountsAs = cmp.Or(a.Name, a.ID), d20.OrNone(a.FollowUps), d20.OrNone(a.CountsAs)
	if a.Hold != nil {
		a.Hold.Limbs = max(a.Hold.Limbs, 1)
	}
	if err := a.Damage.Complete(); err != nil {
		return fault.Under("/damage", err)
	}
	switch critical := a.Damage.DiceCount() + (a.Multiplier-1)*a.Damage[:min(len(a.Damage), 1)].DiceCount(); {
	case len(a.ID) > maxIDBytes:
		return fault.At("/id", "an attack's id is at most %d bytes; shorten it, and put the rest in name", maxIDBytes)
	case critical > dice.MaxCount:
		return fault.At("/multiplier", "a critical hit would roll %d dice, and the most is %d; lower this or the damage", critical, dice.MaxCount)
	case a.Swallow == nil:
		return nil
	case a.Hold == nil:
		return fault.At("/swallow", `only an attack that grabs can swallow; add "hold": {}`)
	}
	return fault.Under("/swallow/damage", a.Swallow.Damage.Complete())
}

// weapon returns the attack that a command names, or nil.
func (s *Sheet) weapon(id string) *Attack {
	if id == "" || id == fists {
		return s.fists()
	}
	return s.firstAttack(func(a *Attack) bool { return a.ID == id })
}

// weapons lists the sheet's attacks, and then its fists.
func (s *Sheet) weapons() []*Attack {
	all := make([]*Attack, len(s.Attacks), len(s.Attacks)+1)
	for i := range s.Attacks {
		all[i] = &s.Attacks[i]
	}
	return append(all, s.fists())
}

func (s *Sheet) firstAttack(matches func(*Attack) bool) *Attack {
	for i := range s.Attacks {
		if matches(&s.Attacks[i]) {
			return &s.Attacks[i]
		}
	}
	return nil
}

func (s *Sheet) grabs() bool {
	return s.firstAttack(func(a *Attack) bool { return a.Hold != nil }) != nil
}

func (s *Sheet) fists() *Attack {
	a, strength := NewAttack(fists, fists), abilityModifier(s.Strength)
	a.ToHit, a.Grip, a.Nonlethal = s.BaseAttack+strength-sizeWorth(s.Size), Light, true
	a.Damage = d20.Damage{{Dice: d20.Amount{Expression: s.UnarmedDamage.Plus(strength)}, Type: Bludgeoning}}
	a.FollowUps, a.CountsAs = []int{}, []string{}
	for lower := 5; lower <= 15 && lower < s.BaseAttack; lower += 5 {
		a.FollowUps = append(a.FollowUps, a.ToHit-lower)
	}
	return &a
}

// mustHaveWeapon refuses, and returns nil, if owner has no such attack.
func mustHaveWeapon(c *engine.Check, owner *engine.Combatant, id string) *Attack {
	a := sheetOf(owner).weapon(id)
	if a == nil {
		var ids []string
		for _, each := range sheetOf(owner).weapons() {
			ids = append(ids, each.ID)
		}
		c.RefuseName("attack", engine.NoWeapon, ruleStrike, "%s has no attack %q; send one of %s.", owner, id, strings.Join(ids, ", "))
	}
	return a
}

// isPlainMelee reports whether the attack is neither ranged nor a rake.
func (a *Attack) isPlainMelee() bool { return !a.Ranged && !a.Rake }

// words returns the types of the attack's damage, and what else it counts as.
func (a *Attack) words() []string {
	words := slices.Clone(a.CountsAs)
	for _, part := range a.Damage {
		words = append(words, part.Type)
	}
	return words
}
