package pf1e

import (
	"cmp"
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
	HitPoints    int      `json:"hit_points"`
	Size         d20.Size `json:"size"`
	Strength     int      `json:"strength"`
	Dexterity    int      `json:"dexterity"`
	Constitution int      `json:"constitution"`
	BaseAttack   int      `json:"base_attack"`
	// These are whole figures. One that is missing follows its formula.
	AC           *int `json:"ac"`
	FlatFootedAC *int `json:"flat_footed_ac"`
	CMB          *int `json:"cmb"`
	CMD          *int `json:"cmd"`
	GrappleCMB   *int `json:"grapple_cmb"`
	GrappleCMD   *int `json:"grapple_cmd"`
	EscapeArtist *int `json:"escape_artist"`

	Speed         int        `json:"speed"`
	Hands         int        `json:"hands"`
	UnarmedDamage d20.Amount `json:"unarmed_damage"`
	Features      []Feature  `json:"features"`
	Attacks       []Attack   `json:"attacks"`
	Constrict     d20.Damage `json:"constrict"`

	DamageReduction *DamageReduction `json:"damage_reduction"`
	Resistances     []Resistance     `json:"resistances"`
	Immunities      []string         `json:"immunities"`
	// OwnConditions are those that no hold or wound causes.
	OwnConditions []string `json:"conditions"`
	DiesAtZero    bool     `json:"dies_at_zero"`

	DamageTaken        int  `json:"damage_taken"`
	NonlethalTaken     int  `json:"nonlethal_taken"`
	TemporaryHitPoints int  `json:"temporary_hit_points"`
	Slain              bool `json:"dead"`
	// Bonds is the DC of the ropes that it is tied with.
	Bonds *int `json:"bonds"`
	// CutOpen keeps it from swallowing, until it is healed.
	CutOpen bool `json:"cut_open"`
}

// DamageReduction comes off physical damage that has no word of Except, or with
// NeedsAll lacks one of them.
type DamageReduction struct {
	Amount   int      `json:"amount"`
	Except   []string `json:"except"`
	NeedsAll bool     `json:"needs_all"`
}

// Resistance comes off the damage of one of the [Energies].
type Resistance struct {
	Type   string `json:"type"`
	Amount int    `json:"amount"`
}

// NewSheet returns a sheet with every default, and no hit points.
func NewSheet() *Sheet {
	return &Sheet{
		Size: d20.Medium, Strength: 10, Dexterity: 10, Constitution: 10,
		Speed: 30, Hands: 2, UnarmedDamage: d20.Amount{Expression: dice.Plain(1, 3)},
	}
}

func readSheet(doc json.RawMessage) (engine.Sheet, error) {
	s := NewSheet()
	if err := json.Unmarshal(doc, s); err != nil {
		return nil, fault.At("", "this is not a Pathfinder sheet: %v", err)
	}
	return s, s.Complete()
}

// Complete fills in the defaults that are still missing, and refuses what the
// contract's schema cannot.
func (s *Sheet) Complete() error {
	s.Features, s.Attacks, s.Resistances = d20.OrNone(s.Features), d20.OrNone(s.Attacks), d20.OrNone(s.Resistances)
	s.Immunities, s.OwnConditions = d20.OrNone(s.Immunities), d20.OrNone(s.OwnConditions)
	if reduction := s.DamageReduction; reduction != nil {
		reduction.Except = d20.OrNone(reduction.Except)
	}
	if s.NonlethalTaken > s.HitPoints {
		return fault.At("/nonlethal_taken", "nonlethal_taken is at most hit_points; lower it from %d to %d or less", s.NonlethalTaken, s.HitPoints)
	}
	for i := range s.Attacks {
		a := &s.Attacks[i]
		err := a.complete()
		if s.weapon(a.ID) != a {
			err = fault.At("/id", "%q is taken; give each attack an id of its own, other than %s", a.ID, fists)
		}
		if err != nil {
			return fault.Under("/attacks/"+strconv.Itoa(i), err)
		}
	}
	return cmp.Or(fault.Under("/unarmed_damage", s.UnarmedDamage.Check()), fault.Under("/constrict", s.Constrict.Complete()))
}

// sheetOf returns the sheet as effects leave it, and ownSheet as it is beneath them.
func sheetOf(c *engine.Combatant) *Sheet  { return c.Current().(*Sheet) }
func ownSheet(c *engine.Combatant) *Sheet { return c.Sheet.(*Sheet) }

// Clone shares what the sheet points to, which no rule changes in place.
func (s *Sheet) Clone() engine.Sheet { return new(*s) }

func (s *Sheet) has(f Feature) bool { return slices.Contains(s.Features, f) }

func (s *Sheet) immuneTo(what string) bool { return slices.Contains(s.Immunities, what) }
