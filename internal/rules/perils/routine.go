package perils

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var tactics = engine.Tactics{
	Routine: routine,
	Advised: []string{escape.Type, act.Type, grapple.Type, improve.Type, strike.Type},
	Unhurt: func(hurt engine.Sheet) engine.Sheet {
		s := *hurt.(*sheet)
		s.RealDamage, s.SubdualDamage = 0, 0
		return &s
	},
}

// routine has the held try to escape, and a holder squeeze. With its action anyone
// else strikes if it has a weapon, and otherwise takes hold, or punches once it has.
func routine(r *engine.Routine) bool {
	if len(r.Foes) == 0 {
		return false
	}
	foe, none := r.Foes[0], engine.NoArgs{}
	holdsFoe := r.HoldBetween(r.Actor, foe) != nil
	switch {
	case holdsFoe && !r.Actor.Marks.Has(squeezedMark):
		return squeeze.Try(r, nil, none)
	case !basic.HasAction(r.Actor):
		return false
	case r.IsHeld(r.Actor) && escape.Try(r, foe, none):
		return true
	case sheetOf(r.Actor).Weapon != nil:
		return strike.Try(r, foe, strikeArgs{With: withWeapon})
	}
	return !holdsFoe && grapple.Try(r, foe, none) || strike.Try(r, foe, strikeArgs{With: withFists})
}
