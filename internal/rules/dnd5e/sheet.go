package dnd5e

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// Sheet is a creature's figures and wounds. Start from [NewSheet].
type Sheet struct {
	HitPoints    int  `json:"hit_points"`
	Size         Size `json:"size"`
	Strength     int  `json:"strength"`
	Dexterity    int  `json:"dexterity"`
	Constitution int  `json:"constitution"`
	Intelligence int  `json:"intelligence"`
	Wisdom       int  `json:"wisdom"`
	Charisma     int  `json:"charisma"`
	Proficiency  int  `json:"proficiency"`
	// These are whole bonuses. One that is missing follows the abilities.
	Athletics  *int            `json:"athletics"`
	Acrobatics *int            `json:"acrobatics"`
	AC         *int            `json:"ac"`
	Saves      map[Ability]int `json:"saves"`

	Speed            int       `json:"speed"`
	Hands            int       `json:"hands"`
	AttacksPerAction int       `json:"attacks_per_action"`
	UnarmedDamage    Amount    `json:"unarmed_damage"`
	Features         []Feature `json:"features"`
	Attacks          []Attack  `json:"attacks"`

	LegendaryActions     int `json:"legendary_actions"`
	LegendaryResistances int `json:"legendary_resistances"`

	Resistances         []string `json:"resistances"`
	Vulnerabilities     []string `json:"vulnerabilities"`
	Immunities          []string `json:"immunities"`
	MundaneResistances  *Mundane `json:"mundane_resistances"`
	MundaneImmunities   *Mundane `json:"mundane_immunities"`
	ConditionImmunities []string `json:"condition_immunities"`
	// OwnConditions are those that no hold causes.
	OwnConditions []string `json:"conditions"`
	DiesAtZero    bool     `json:"dies_at_zero"`
	// Notes are what the other fields cannot say.
	Notes []string `json:"notes"`

	DamageTaken        int  `json:"damage_taken"`
	TemporaryHitPoints int  `json:"temporary_hit_points"`
	Exhaustion         int  `json:"exhaustion"`
	DeathSuccesses     int  `json:"death_successes"`
	DeathFailures      int  `json:"death_failures"`
	ResistancesUsed    int  `json:"legendary_resistances_used"`
	Slain              bool `json:"dead"`
}

// Mundane is a defense against attacks that lack certain qualities.
type Mundane struct {
	Types []string `json:"types"`
	// Unless lists what gets past it. If nil and not just empty, that is magic.
	Unless []Quality `json:"unless"`
}

// NewSheet returns a sheet with every default, and no hit points.
func NewSheet() *Sheet {
	return &Sheet{
		Size: Medium, Strength: 10, Dexterity: 10, Constitution: 10, Intelligence: 10, Wisdom: 10, Charisma: 10,
		Proficiency: 2, Speed: 30, Hands: 2, AttacksPerAction: 1, UnarmedDamage: Amount{Expression: dice.Expression{Bonus: 1}},
	}
}

func readSheet(doc json.RawMessage) (engine.Sheet, error) {
	in := struct {
		*Sheet
		// A null here would otherwise be read as a bonus of 0.
		Saves map[Ability]*int `json:"saves"`
	}{Sheet: NewSheet()}
	if err := json.Unmarshal(doc, &in); err != nil {
		return nil, fault.At("", "this is not a fifth-edition sheet: %v", err)
	}
	err := in.Complete()
	for ability, bonus := range in.Saves {
		if bonus != nil {
			in.Sheet.Saves[ability] = *bonus
		}
	}
	return in.Sheet, err
}

// Complete fills in the defaults that are still missing, and refuses what the
// contract's schema cannot.
func (s *Sheet) Complete() error {
	if s.Saves == nil {
		s.Saves = map[Ability]int{}
	}
	s.Features, s.Attacks = d20.OrNone(s.Features), d20.OrNone(s.Attacks)
	for _, list := range []*[]string{&s.Resistances, &s.Vulnerabilities, &s.Immunities, &s.ConditionImmunities, &s.OwnConditions, &s.Notes} {
		*list = d20.OrNone(*list)
	}
	for _, defense := range []*Mundane{s.MundaneResistances, s.MundaneImmunities} {
		if defense != nil && defense.Unless == nil {
			defense.Unless = []Quality{Magical}
		}
	}
	if s.DamageTaken > s.HitPoints {
		return fault.At("/damage_taken", "damage_taken is at most hit_points; lower it from %d to %d or less", s.DamageTaken, s.HitPoints)
	}
	for i := range s.Attacks {
		a := &s.Attacks[i]
		err := a.complete()
		if a.ID == fists || s.attack(a.ID) != a {
			err = fault.At("/id", "%q is taken; give each attack an id of its own, other than %s", a.ID, fists)
		}
		if err != nil {
			return fault.Under("/attacks/"+strconv.Itoa(i), err)
		}
	}
	return fault.Under("/unarmed_damage", s.UnarmedDamage.Check())
}

// sheetOf returns the sheet as effects leave it, and ownSheet as it is beneath them.
func sheetOf(c *engine.Combatant) *Sheet  { return c.Current().(*Sheet) }
func ownSheet(c *engine.Combatant) *Sheet { return c.Sheet.(*Sheet) }

// Clone shares what the sheet points to, which no rule changes in place.
func (s *Sheet) Clone() engine.Sheet { return new(*s) }

// Score returns the field of an ability.
func (s *Sheet) Score(a Ability) *int {
	return [...]*int{&s.Strength, &s.Dexterity, &s.Constitution, &s.Intelligence, &s.Wisdom, &s.Charisma}[slices.Index(Abilities, a)]
}

// Modifier returns an ability's modifier.
func (s *Sheet) Modifier(a Ability) int { return *s.Score(a)/2 - 5 }

func (s *Sheet) has(f Feature) bool { return slices.Contains(s.Features, f) }

func (s *Sheet) immuneTo(condition string) bool {
	return slices.Contains(s.ConditionImmunities, condition) || condition == Poisoned && s.is(Petrified)
}

// attack returns the attack with this id, or nil.
func (s *Sheet) attack(id string) *Attack {
	for i := range s.Attacks {
		if s.Attacks[i].ID == id {
			return &s.Attacks[i]
		}
	}
	return nil
}

// skill returns the bonus of Athletics for Strength, and Acrobatics for Dexterity.
func (s *Sheet) skill(a Ability) engine.Term {
	if a == Strength {
		return engine.Term{Label: "Athletics", Value: d20.Or(s.Athletics, s.Modifier(a))}
	}
	return engine.Term{Label: "Acrobatics", Value: d20.Or(s.Acrobatics, s.Modifier(a))}
}

func (s *Sheet) save(a Ability) engine.Term {
	bonus, listed := s.Saves[a]
	if !listed {
		bonus = s.Modifier(a)
	}
	return engine.Term{Label: a.title(), Value: bonus}
}

func (s *Sheet) armorClass() int { return d20.Or(s.AC, 10+s.Modifier(Dexterity)) }

func (s *Sheet) unarmedModifier() int {
	if s.has(MartialArts) {
		return max(s.Modifier(Strength), s.Modifier(Dexterity))
	}
	return s.Modifier(Strength)
}

// grappleDC is what a target saves against in 2024.
func (s *Sheet) grappleDC() int { return 8 + s.unarmedModifier() + s.Proficiency }
