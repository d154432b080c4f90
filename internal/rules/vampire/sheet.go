package vampire

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Kinds of combatant, kinds of weapon, and conditions.
const (
	vampire = "vampire"
	mortal  = "mortal"

	oneHanded = "one_handed"
	twoHanded = "two_handed"
	firearm   = "firearm"

	impaired = "impaired"
	down     = "down"
	torpor   = "torpor"
)

// Sheet is a combatant's stats and wounds. Its lists and its weapon are never
// changed in place, so copies share them.
type Sheet struct {
	Kind               string   `json:"kind"`
	Strength           int      `json:"strength"`
	Dexterity          int      `json:"dexterity"`
	Stamina            int      `json:"stamina"`
	Brawl              int      `json:"brawl"`
	Athletics          int      `json:"athletics"`
	Melee              int      `json:"melee"`
	Firearms           int      `json:"firearms"`
	Potence            int      `json:"potence"`
	Fortitude          int      `json:"fortitude"`
	GrapplingSpecialty bool     `json:"grappling_specialty"`
	BloodPotency       int      `json:"blood_potency"`
	Hunger             int      `json:"hunger"`
	Health             int      `json:"health"`
	Willpower          int      `json:"willpower"`
	Powers             []Power  `json:"powers"`
	ActivePowers       []Power  `json:"active_powers"`
	Weapon             *Weapon  `json:"weapon"`
	Armor              int      `json:"armor"`
	Ask                []string `json:"ask"`

	Superficial          int  `json:"superficial"`
	Aggravated           int  `json:"aggravated"`
	WillpowerSuperficial int  `json:"willpower_superficial"`
	WillpowerAggravated  int  `json:"willpower_aggravated"`
	Staked               bool `json:"staked"`
}

// Weapon is the one weapon that a sheet holds.
type Weapon struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Kind   string `json:"kind"`
	Sharp  bool   `json:"sharp"`
}

// UnmarshalJSON fills in the defaults.
func (w *Weapon) UnmarshalJSON(doc []byte) error {
	type fields Weapon
	*w = Weapon{Kind: oneHanded, Sharp: true}
	return json.Unmarshal(doc, (*fields)(w))
}

func (w *Weapon) String() string { return cmp.Or(w.Name, "weapon") }

const unset = -1

func newSheet(doc json.RawMessage) (engine.Sheet, error) {
	// Some defaults depend on other fields, and wait until those are read.
	s := &Sheet{Kind: vampire, BloodPotency: unset, Hunger: 1, Health: unset, Willpower: 4, Brawl: unset, Athletics: unset, Melee: unset, Firearms: unset}
	in := struct {
		*Sheet
		Pool int `json:"pool"`
	}{Sheet: s}
	if err := json.Unmarshal(doc, &in); err != nil {
		return nil, fault.At("", "this is not a Vampire sheet: %v", err)
	}
	if err := s.fillFrom(in.Pool); err != nil {
		return nil, err
	}
	if s.BloodPotency == unset {
		s.BloodPotency = onlyIf(s.isVampire(), 1)
	}
	if s.Health == unset {
		s.Health = s.usualHealth()
	}
	s.Hunger = onlyIf(s.isVampire(), s.Hunger)
	err := cmp.Or(s.checkActivePowers(), s.health().check("health", ""), s.willpower().check("willpower", "willpower_"))
	if err != nil {
		return nil, err
	}
	s.Powers, s.ActivePowers, s.Ask = distinct(s.Powers), distinct(s.ActivePowers), distinct(s.Ask)
	return s, nil
}

// fillFrom shares a minor character's pool between the Attributes and the Skills
// that were left out.
func (s *Sheet) fillFrom(pool int) error {
	for _, skill := range []*int{&s.Brawl, &s.Athletics, &s.Melee, &s.Firearms} {
		if *skill == unset {
			*skill = pool / 2
		}
	}
	missing := &fault.Invalid{}
	for _, attribute := range []struct {
		name string
		dots *int
	}{{"strength", &s.Strength}, {"dexterity", &s.Dexterity}, {"stamina", &s.Stamina}} {
		if *attribute.dots = cmp.Or(*attribute.dots, halfRoundedUp(pool)); *attribute.dots == 0 {
			missing.Fields = append(missing.Fields, fault.Field{
				Pointer: "/" + attribute.name, Detail: attribute.name + " is required: a whole number from 1 to 10. For a minor character, pool stands in for it",
			})
		}
	}
	if missing.Fields != nil {
		return missing
	}
	return nil
}

func (s *Sheet) checkActivePowers() error {
	for i, active := range s.ActivePowers {
		pointer := fault.Pointer("active_powers", strconv.Itoa(i))
		switch {
		case active.alwaysOn():
			return fault.At(pointer, "%s is always on; list it in powers only", string(active))
		case !s.knows(active):
			return fault.At(pointer, "%s is not among this combatant's powers; add it to powers, or take it out here", string(active))
		}
	}
	return nil
}

func sheetOf(c *engine.Combatant) *Sheet { return c.Current().(*Sheet) }

// Clone makes a copy that a rule may change.
func (s *Sheet) Clone() engine.Sheet { return new(*s) }

// afterScene lets active powers lapse.
func afterScene(old engine.Sheet) engine.Sheet {
	s := *old.(*Sheet)
	s.ActivePowers = []Power{}
	return &s
}

// Down reports whether the Health track is wholly Aggravated, or a stake makes it as if.
func (s *Sheet) Down() bool { return s.health().ruined() || s.Staked }

// Dead is never so: Final Death, and a mortal's, are for the Storyteller.
func (*Sheet) Dead() bool { return false }

// Conditions lists what follows from the wounds.
func (s *Sheet) Conditions() (conditions []string) {
	switch health := s.health(); {
	case health.ruined() && s.isVampire():
		conditions = []string{impaired, down, torpor}
	case health.ruined():
		conditions = []string{impaired, down}
	case health.full():
		conditions = []string{impaired}
	}
	if s.Staked {
		return append(conditions, staked)
	}
	return conditions
}

func (s *Sheet) usualHealth() int { return s.Stamina + 3 + onlyIf(s.knows(resilience), s.Fortitude) }

func (s *Sheet) isVampire() bool { return s.Kind == vampire }

func (s *Sheet) knows(p Power) bool { return slices.Contains(s.Powers, p) }

func (s *Sheet) hasActive(p Power) bool { return slices.Contains(s.ActivePowers, p) }

func (s *Sheet) promptsFor(choice string) bool { return slices.Contains(s.Ask, choice) }

// onlyIf returns a bonus or penalty where it applies, and otherwise 0.
func onlyIf(applies bool, amount int) int {
	if applies {
		return amount
	}
	return 0
}

func halfRoundedUp(n int) int { return (n + 1) / 2 }

// distinct drops repeats, and is never nil.
func distinct[T comparable](items []T) []T {
	once := []T{}
	for _, item := range items {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}
