package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// afflictions name a rider's effect by what it gives. The attack's own name may be a secret.
var afflictions = map[string]string{
	Blinded: "Blindness", Charmed: "Charm", Deafened: "Deafness", Frightened: "Fear", Incapacitated: "Incapacity", Invisible: "Invisibility",
	Paralyzed: "Paralysis", Petrified: "Petrification", Poisoned: "Poison", Restrained: "Restraint", Stunned: "Stun", Unconscious: "Sleep",
}

// ride is dnd5e.rider, for an attack that has landed.
func (s swing) ride(p *engine.Play, attacker, target *engine.Combatant) {
	r := s.Rider
	if r == nil || target.Sheet.Dead() || !sizeOf(target).within(r.MaxSize) || r.endsAt(HoldEnds) && p.HoldBetween(attacker, target) == nil {
		return
	}
	// A save against what it is immune to would only waste a legendary resistance.
	given := those(SheetConditions, func(c string) bool { return slices.Contains(r.Conditions, c) && !sheetOf(target).immuneTo(c) })
	if len(given) == 0 {
		tellImmunity(p, target, r.Conditions, attacker)
		return
	}
	if r.Save != nil && saves(p, target, saveRoll, *r.Save, attacker) {
		return
	}
	if slices.Contains(given, Prone) {
		p.Alter(target, sheetOf(target).fall)
	}
	if lasting := those(given, func(c string) bool { return c != Prone }); len(lasting) > 0 {
		afflict(p, ruleRider, target, s.riderEffect(attacker, target, lasting))
	}
}

func (r *Rider) endsAt(until Until) bool { return r.Until != nil && *r.Until == until }

func (s swing) riderEffect(attacker, target *engine.Combatant, conditions []string) engine.Effect {
	r := s.Rider
	e := engine.Effect{
		ID: strings.Join(conditions, "-") + "." + attacker.ID, Name: afflictions[conditions[0]],
		Sheet: giving(conditions...), Rounds: or(r.Rounds, 0),
	}
	if attacker.Secret {
		e.SecretOf = attacker.ID
	}
	if r.RepeatSave {
		save := r.Save
		if save == nil {
			save = &s.Save.Save
		}
		e.Save = new(trial(save.Ability, save.DC))
	}
	if r.EscapeDC != nil {
		e.Escape = &engine.Escape{Trial: trial(Strength, *r.EscapeDC), Rescue: r.Rescuable}
	}
	switch {
	case r.endsAt(HoldEnds):
		e.HeldBy = attacker.ID
	case r.endsAt(AttackerStart):
		e.Until = &engine.Until{When: engine.TurnStart, Of: attacker.ID}
	case r.endsAt(AttackerEnd) && !attacker.Marks.Has(turnHad) && !s.cost.isOutOfTurn():
		// Nobody has started the turn in which it acts, so the next is in the next round.
		e.Rounds = min(or(r.Rounds, 2), 2)
	case r.endsAt(AttackerEnd):
		e.Until = &engine.Until{When: engine.TurnEnd, Of: attacker.ID}
	case r.endsAt(TargetStart):
		e.Until = &engine.Until{When: engine.TurnStart, Of: target.ID}
	case r.endsAt(TargetEnd):
		e.Until = &engine.Until{When: engine.TurnEnd, Of: target.ID}
	}
	return e
}
