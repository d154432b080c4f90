package vampire

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var tactics = engine.Tactics{
	Routine: routine,
	Advised: []string{contest.Type, grapple.Type, strike.Type},
	Unhurt: func(hurt engine.Sheet) engine.Sheet {
		s := *hurt.(*Sheet)
		s.Superficial, s.Aggravated = 0, 0
		return &s
	},
}

// routine contests each hold that the actor has with a foe. With an action left, it
// strikes with its weapon, or else its fists.
func routine(r *engine.Routine) bool {
	for _, foe := range r.Foes {
		if r.HoldBetween(foe, r.Actor) != nil && contest.Try(r, foe, engine.NoArgs{}) ||
			r.HoldBetween(r.Actor, foe) != nil && contest.Try(r, nil, engine.NoArgs{}) {
			return true
		}
	}
	if !basic.HasAction(r.Actor) {
		return false
	}
	blow := strikeArgs{With: withFists}
	if sheetOf(r.Actor).Weapon != nil {
		blow.With = withWeapon
	}
	for _, foe := range r.Foes {
		if strike.Try(r, foe, blow) {
			return true
		}
	}
	return false
}
