package pf1e

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var tactics = engine.Tactics{
	Routine:   routine,
	Advised:   []string{escape.Type, strike.Type, grapple.Type, maintain.Type, pin.Type, tie.Type, swallow.Type},
	WholeTurn: wholeTurn,
	Unhurt: func(hurt engine.Sheet) engine.Sheet {
		s := *hurt.(*Sheet)
		s.DamageTaken, s.NonlethalTaken, s.TemporaryHitPoints = 0, 0, 0
		return &s
	},
}

// routine works a hold that it has, stands up, and makes a full attack. If it can
// do none of these, it struggles.
func routine(r *engine.Routine) bool {
	if len(r.Foes) == 0 || !sheetOf(r.Actor).canAct() {
		return false
	}
	return slices.ContainsFunc(grapplesBy(r.State, r.Actor), func(hold *engine.Hold) bool { return workHold(r, hold) }) ||
		sheetOf(r.Actor).is(Prone) && stand.Try(r, nil, engine.NoArgs{}) ||
		attackInFull(r) ||
		(r.IsHeld(r.Actor) || isBound(r.Actor)) && escape.Try(r, nil, engine.NoArgs{})
}

// workHold lets go of the fallen. Others it rakes, and then swallows or hurts.
func workHold(r *engine.Routine, hold *engine.Hold) bool {
	captive, weapons := r.Combatant(hold.Held), rankedWeapons(sheetOf(r.Actor))
	if captive.Sheet.Down() {
		return d20.Release.Try(r, captive, engine.NoArgs{})
	}
	if slices.ContainsFunc(weapons, func(a *Attack) bool { return a.Rake && strike.Try(r, captive, strikeArgs{Attack: a.ID}) }) {
		return true
	}
	// A full attack that has grabbed goes on.
	if r.Actor.Marks.Has(strikesMade) || !affords(r.Actor, costOfMaintaining(r.Actor)) {
		return false
	}
	slices.SortStableFunc(weapons, func(a, b *Attack) int { return cmp.Compare(b.average(), a.average()) })
	return swallow.Try(r, captive, engine.NoArgs{}) ||
		slices.ContainsFunc(weapons, func(a *Attack) bool { return maintain.Try(r, captive, maintainArgs{Attack: a.ID}) })
}

// attackInFull takes each swing of the best attack that it can use, and of those
// that mix with it. If a plan has begun the full attack, it keeps to that attack.
func attackInFull(r *engine.Routine) bool {
	weapons := slices.DeleteFunc(rankedWeapons(sheetOf(r.Actor)), func(a *Attack) bool { return a.Rake })
	begun := slices.IndexFunc(weapons, func(a *Attack) bool { return r.Actor.Marks.Has(swingsMade(a)) })
	ready := d20.Those(weapons, func(a *Attack) bool {
		belongs := begun < 0 || a == weapons[begun] || a.mixes() && weapons[begun].mixes()
		return belongs && hasSwing(r.Actor, a) && affords(r.Actor, costOfAStrike(r.Actor, a))
	})
	return slices.ContainsFunc(r.Foes, func(foe *engine.Combatant) bool {
		return slices.ContainsFunc(ready, func(a *Attack) bool { return strike.Try(r, foe, strikeArgs{Attack: a.ID}) })
	})
}

// mixes picks out the likes of natural attacks. Play lets any weapons be mixed, but
// a table would not allow every swing of a sword after every swing of a bow.
func (a *Attack) mixes() bool { return a.Grip == Light && !a.Ranged && a.ID != fists }

// rankedWeapons lists the attacks that grab, and then the others, by their average
// damage in a round. Untrained fists come last, since they provoke.
func rankedWeapons(s *Sheet) []*Attack {
	worth := func(a *Attack) float64 {
		const aGrab = 1e9
		if a.ID == fists && !s.has(ImprovedUnarmedStrike) {
			return 0
		}
		return float64(onlyIf(a.Hold != nil, aGrab)) + a.average()*float64(1+len(a.FollowUps))
	}
	weapons := slices.DeleteFunc(s.weapons(), func(a *Attack) bool { return a.Hold == nil && len(a.Damage) == 0 })
	slices.SortStableFunc(weapons, func(a, b *Attack) int { return cmp.Compare(worth(b), worth(a)) })
	return weapons
}

func (a *Attack) average() (sum float64) {
	for i := range a.Damage {
		sum += max(a.Damage[i].Dice.Average(), 0)
	}
	return sum
}

// wholeTurn takes every swing of a strike, and pins before it ties. It has nothing
// for a command that is no way to win.
func wholeTurn(actor *engine.Combatant, cmd engine.Command) []engine.Command {
	var args maintainArgs
	_ = json.Unmarshal(jsondoc.OrEmpty(cmd.Args), &args) // the list of actions has just written them
	switch a := sheetOf(actor).weapon(args.Attack); {
	case args.Nonlethal != nil || !args.dealsDamage() || a.Rake:
		return nil
	case cmd.Type == strike.Type:
		return slices.Repeat([]engine.Command{cmd}, 1+len(a.FollowUps))
	case cmd.Type == tie.Type:
		return []engine.Command{{Type: pin.Type, Actor: cmd.Actor, Target: cmd.Target}, cmd}
	}
	return []engine.Command{cmd}
}
