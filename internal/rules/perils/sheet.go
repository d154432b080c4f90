package perils

import (
	"cmp"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const humanSize = 2

type sheet struct {
	OCV         int         `json:"ocv"`
	DCV         int         `json:"dcv"`
	HitPoints   int         `json:"hit_points"`
	HTH         int         `json:"hth"`
	DamageBonus int         `json:"damage_bonus"`
	Damage      *damageDice `json:"damage"`
	AV          int         `json:"av"`
	Size        int         `json:"size"`
	Guard       guard       `json:"guard"`
	Weapon      *weapon     `json:"weapon"`
	Cestus      bool        `json:"cestus"`
	GauntletAV  int         `json:"gauntlet_av"`
	DTV         *int        `json:"dtv"`

	RealDamage    int  `json:"real_damage"`
	SubdualDamage int  `json:"subdual_damage"`
	GuardLost     bool `json:"guard_lost"`
}

type weapon struct {
	Name        string `json:"name"`
	Skill       int    `json:"skill"`
	DamageBonus int    `json:"damage_bonus"`
}

func sheetOf(c *engine.Combatant) *sheet { return c.Current().(*sheet) }

func newSheet(doc json.RawMessage) (engine.Sheet, error) {
	var in struct {
		sheet
		Damage *damageText `json:"damage"`
	}
	in.Size, in.Guard = humanSize, noGuard
	if err := json.Unmarshal(doc, &in); err != nil {
		return nil, fault.At("", "this is not a Powers & Perils sheet: %v", err)
	}
	s := in.sheet
	if s.Weapon != nil {
		s.Weapon.Name = cmp.Or(s.Weapon.Name, "weapon")
	}
	if in.Damage != nil {
		own, err := in.Damage.parse()
		if err != nil {
			return nil, fault.Under("/damage", err)
		}
		s.Damage = &own
	}
	return &s, nil
}

// Clone shares what the sheet points to, which no rule changes.
func (s *sheet) Clone() engine.Sheet { return new(*s) }

// afterScene gives back a lost guard.
func afterScene(old engine.Sheet) engine.Sheet {
	s := *old.(*sheet)
	s.GuardLost = false
	return &s
}
