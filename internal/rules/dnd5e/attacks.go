package dnd5e

import (
	"cmp"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Attack is one way in which a creature strikes. Start from [NewAttack].
type Attack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// With neither ToHit nor Save, it always lands.
	ToHit *int        `json:"to_hit"`
	Save  *AttackSave `json:"save"`
	Cost  Cost        `json:"cost"`
	// LegendaryCost is how many legendary actions pay for it.
	LegendaryCost int  `json:"legendary_cost"`
	Reach         int  `json:"reach"`
	Ranged        bool `json:"ranged"`
	// MaxSize is that of its largest target, and Hands the free hands that it needs.
	MaxSize  *Size     `json:"max_size"`
	Hands    int       `json:"hands"`
	Damage   Damage    `json:"damage"`
	CountsAs []Quality `json:"counts_as"`

	// These concern the attacker's captives. AllHeld strikes every one at once.
	OnlyHeld    bool         `json:"only_held"`
	AllHeld     bool         `json:"all_held"`
	AgainstHeld *AgainstHeld `json:"against_held"`
	HeldDamage  Damage       `json:"held_damage"`

	Hold    *Hold    `json:"hold"`
	Swallow *Swallow `json:"swallow"`
	Rider   *Rider   `json:"rider"`
	// Note is what the other fields cannot say.
	Note string `json:"note"`
}

type (
	// Damage is written as in every d20 game.
	Damage = d20.Damage
	// DamagePart is of one of the [DamageTypes], or [Untyped].
	DamagePart = d20.DamagePart
	// Amount is dice, or a whole number.
	Amount = d20.Amount
)

// fists is the id of the attack that everyone has.
const fists = "fists"

// armsReach is the usual reach, in feet.
const armsReach = 5

// NewAttack returns an attack with every default.
func NewAttack(id, name string) Attack {
	return Attack{ID: id, Name: name, Cost: OneAttack, LegendaryCost: 1, Reach: armsReach}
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
	OneAttack       Cost = "attack"
	WholeAction     Cost = "action"
	BonusAction     Cost = "bonus"
	LegendaryAction Cost = "legendary"
	reaction        Cost = "reaction"
)

// AgainstHeld is what an attack gains on a captive of the attacker's.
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
	EscapeDC *int  `json:"escape_dc"`
	MaxSize  *Size `json:"max_size"`
	Limbs    int   `json:"limbs"`
	// Attaches makes it ride on its target, which is not grappled. An EscapeDC of
	// 0 then needs no check.
	Attaches bool `json:"attaches"`
	// It takes so many Hits in one turn, and then a failed Save if it has one.
	Hits            int   `json:"hits"`
	Save            *Save `json:"save"`
	InsteadOfDamage bool  `json:"instead_of_damage"`

	Conditions           []string `json:"conditions"`
	EscapeDisadvantage   bool     `json:"escape_disadvantage"`
	StrengthDisadvantage bool     `json:"strength_disadvantage"`
	Ongoing              *Ongoing `json:"ongoing"`
	Limb                 *Limb    `json:"limb"`
	Rescue               *Rescue  `json:"rescue"`
}

// Limb is a tentacle or the like, which can be destroyed to end its hold.
type Limb struct {
	AC         int      `json:"ac"`
	HitPoints  int      `json:"hit_points"`
	Immunities []string `json:"immunities"`
}

// Rescue is how another creature frees a captive.
type Rescue struct {
	// DC is that of a Strength check, and 0 for none.
	DC int `json:"dc"`
	// Damage is what the holder deals to whoever tries.
	Damage Damage `json:"damage"`
}

// Swallow is how an attack takes its target inside.
type Swallow struct {
	MaxSize  *Size `json:"max_size"`
	Capacity int   `json:"capacity"`
	// Engulfs is set if the target need not be grappled first.
	Engulfs bool `json:"engulfs"`
	// Conditions, if nil and not just empty, are blinded and restrained.
	Conditions  []string     `json:"conditions"`
	Ongoing     *Ongoing     `json:"ongoing"`
	Save        *Save        `json:"save"`
	Regurgitate *Regurgitate `json:"regurgitate"`
	// EscapeDC is nil if it cannot be escaped.
	EscapeDC *int    `json:"escape_dc"`
	Rescue   *Rescue `json:"rescue"`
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

// Rider is the conditions that an attack gives when it lands. Prone stays until
// the target stands; the others are an effect, which ends in any of the ways given.
type Rider struct {
	Conditions []string `json:"conditions"`
	MaxSize    *Size    `json:"max_size"`
	// Save is a further one, which avoids the rider.
	Save *Save `json:"save"`

	Until  *Until `json:"until"`
	Rounds *int   `json:"rounds"`
	// RepeatSave has the target try Save, or else the attack's, as its turns end.
	RepeatSave bool `json:"repeat_save"`
	// EscapeDC is that of a Strength check, which others may make if it is Rescuable.
	EscapeDC  *int `json:"escape_dc"`
	Rescuable bool `json:"rescuable"`
}

// Until is when a rider ends.
type Until string

// The ends of a rider: of someone's next turn, or of the attacker's hold on the
// target, without which it does not come at all.
const (
	AttackerStart Until = "attacker_start"
	AttackerEnd   Until = "attacker_end"
	TargetStart   Until = "target_start"
	TargetEnd     Until = "target_end"
	HoldEnds      Until = "hold_ends"
)

func (a *Attack) complete() error {
	a.Name, a.LegendaryCost, a.CountsAs = cmp.Or(a.Name, a.ID), max(a.LegendaryCost, 1), d20.OrNone(a.CountsAs)
	switch {
	case a.ToHit != nil && a.Save != nil:
		return fault.At("/save", "an attack has to_hit or save, not both; leave one out")
	case a.Swallow != nil && a.Swallow.Save != nil && a.ToHit == nil:
		return fault.At("/swallow/save", "this save follows a hit, so the attack needs to_hit; otherwise make it the attack's own save")
	}
	return cmp.Or(
		fault.Under("/damage", a.Damage.Complete()),
		fault.Under("/held_damage", cmp.Or(a.HeldDamage.Complete(), d20.CheckDiceCount(a.Damage.DiceCount()+a.HeldDamage.DiceCount()))),
		fault.Under("/hold", a.Hold.complete()),
		fault.Under("/swallow", a.Swallow.complete()),
		fault.Under("/rider", a.Rider.complete(a)),
	)
}

func (h *Hold) complete() error {
	if h == nil {
		return nil
	}
	h.Limbs, h.Hits, h.Conditions = max(h.Limbs, 1), max(h.Hits, 1), d20.OrNone(h.Conditions)
	h.Limb.complete()
	return cmp.Or(h.Ongoing.complete(), h.Rescue.complete())
}

func (l *Limb) complete() {
	if l != nil {
		l.Immunities = d20.OrNone(l.Immunities)
	}
}

func (s *Swallow) complete() error {
	if s == nil {
		return nil
	}
	s.Capacity = max(s.Capacity, 1)
	if s.Conditions == nil {
		s.Conditions = []string{Blinded, Restrained}
	}
	return cmp.Or(s.Ongoing.complete(), s.Rescue.complete())
}

func (o *Ongoing) complete() error {
	if o == nil {
		return nil
	}
	return fault.Under("/ongoing/damage", o.Damage.Complete())
}

func (r *Rescue) complete() error {
	if r == nil {
		return nil
	}
	return fault.Under("/rescue/damage", r.Damage.Complete())
}

func (r *Rider) complete(of *Attack) error {
	switch {
	case r == nil:
	case r.RepeatSave && r.Save == nil && of.Save == nil:
		return fault.At("/repeat_save", "there is no save to repeat; give the rider or its attack a save")
	case r.Rescuable && r.EscapeDC == nil:
		return fault.At("/rescuable", "a rescue is made against the escape DC; give the rider an escape_dc")
	}
	return nil
}
