package dnd5e

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var tactics = engine.Tactics{
	Routine:   routine,
	Advised:   []string{escape.Type, strike.Type, grapple.Type, shove.Type, pin.Type},
	WholeTurn: wholeTurn,
	Unhurt: func(hurt engine.Sheet) engine.Sheet {
		s := *hurt.(*Sheet)
		s.DamageTaken, s.TemporaryHitPoints = 0, 0
		s.clearDeathMarks()
		return &s
	},
}

// routine stands up, struggles in a hold that hurts, and spends all else on attacks.
func routine(r *engine.Routine) bool {
	if len(r.Foes) == 0 || sheetOf(r.Actor).is(Incapacitated) {
		return false
	}
	return standsUp(r) || letsGoOfTheFallen(r) || struggles(r) ||
		attacks(r, OneAttack, WholeAction) || attacks(r, BonusAction) || attacksAsALegend(r)
}

func standsUp(r *engine.Routine) bool {
	return sheetOf(r.Actor).is(Prone) && stand.Try(r, nil, engine.NoArgs{})
}

// letsGoOfTheFallen frees a limb for those who still fight.
func letsGoOfTheFallen(r *engine.Routine) bool {
	for _, hold := range r.Holds {
		if captive := r.Combatant(hold.Held); hold.Holder == r.Actor.ID && captive.Sheet.Down() && !isSwallow(hold) {
			return d20.Release.Try(r, captive, engine.NoArgs{})
		}
	}
	return false
}

func struggles(r *engine.Routine) bool {
	return affords(r.Actor, WholeAction) && slices.ContainsFunc(r.Holds, func(hold *engine.Hold) bool {
		return hold.Held == r.Actor.ID && stateOf(hold).Ongoing != nil && escape.Try(r, r.Combatant(hold.Holder), escapeArgs{})
	})
}

// attacksAsALegend takes one legendary action for each foe, whose turns they follow.
func attacksAsALegend(r *engine.Routine) bool {
	if !affords(r.Actor, LegendaryAction) || int(r.Actor.Marks.Count(legendarySpent)) >= len(r.Foes) {
		return false
	}
	usual := OneAttack
	if slices.ContainsFunc(sheetOf(r.Actor).Attacks, func(a Attack) bool { return a.Cost == LegendaryAction }) {
		usual = LegendaryAction
	}
	return strikesBest(r, payment{LegendaryAction}, func(cost Cost) bool { return cost == usual })
}

func attacks(r *engine.Routine, costs ...Cost) bool {
	return affords(r.Actor, costs[0]) &&
		strikesBest(r, payment{}, func(cost Cost) bool { return slices.Contains(costs, cost) && affords(r.Actor, cost) })
}

// strikesBest makes the best attack that it can, on the first foe that it can hurt.
func strikesBest(r *engine.Routine, pay payment, wanted func(Cost) bool) bool {
	type rated struct {
		id    string
		worth float64
	}
	s := sheetOf(r.Actor)
	for _, foe := range r.Foes {
		choices := make([]rated, 0, 8)
		for i := range s.Attacks {
			if a := &s.Attacks[i]; wanted(a.Cost) {
				choices = append(choices, rated{a.ID, worthOf(a, r, foe)})
			}
		}
		if wanted(OneAttack) {
			punch := Attack{Cost: OneAttack, Damage: Damage{s.punchDamage()}}
			choices = append(choices, rated{fists, worthOf(&punch, r, foe)})
		}
		slices.SortStableFunc(choices, func(a, b rated) int { return cmp.Compare(b.worth, a.worth) })
		for _, choice := range choices {
			if choice.worth > 0 && strike.Try(r, foe, strikeArgs{Attack: choice.id, payment: pay}) {
				return true
			}
		}
	}
	return false
}

// worthOf ranks an attack: a swallow above a new hold, that above any damage, and
// otherwise by the average that a whole action of it would deal.
func worthOf(a *Attack, r *engine.Routine, foe *engine.Combatant) (worth float64) {
	const aHold, aSwallow = 1e8, 1e9
	defenses := defensesOf(r.State, foe, a)
	for i := range a.Damage {
		// Quarters survive the halving of a resistance.
		worth += float64(defenses.through(a.Damage[i].Type, int(4*max(a.Damage[i].Dice.Average(), 0))))
	}
	if a.Cost == OneAttack {
		worth *= float64(sheetOf(r.Actor).AttacksPerAction)
	}
	hold := r.HoldBetween(r.Actor, foe)
	switch s := a.Swallow; {
	case s != nil && sizeOf(foe).Within(s.MaxSize) && (hold != nil || s.Engulfs || s.Save != nil) && len(swallowedBy(r.State, r.Actor)) < s.Capacity:
		return worth + aSwallow
	case a.Hold != nil && hold == nil && sizeOf(foe).Within(a.Hold.MaxSize) && (a.Hold.Attaches || !sheetOf(foe).immuneTo(Grappled)):
		return worth + aHold
	}
	return worth
}

// wholeTurn stands up first, and repeats what takes one of several attacks. It has
// nothing for a command that leaves the action unspent, or that frees someone else.
func wholeTurn(actor *engine.Combatant, cmd engine.Command) []engine.Command {
	var args strikeArgs
	_ = json.Unmarshal(cmd.Args, &args) // the list of actions has just written them
	if args.LimbHolding != "" && args.LimbHolding != actor.ID {
		return nil
	}
	s, cost := sheetOf(actor), WholeAction
	switch cmd.Type {
	case strike.Type:
		cost = s.weapon(args.Attack).Cost
	case grapple.Type, shove.Type:
		cost = OneAttack
	}
	turn := []engine.Command{{Type: stand.Type, Actor: actor.ID}}
	switch cost = args.or(cost); {
	case cost == OneAttack && cmd.Type != shove.Type: // after one shove, it is better to strike
		return append(turn, slices.Repeat([]engine.Command{cmd}, s.AttacksPerAction)...)
	case cost == OneAttack, cost == WholeAction:
		return append(turn, cmd)
	}
	return nil
}
