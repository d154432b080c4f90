package dnd5e

import (
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// afflictions name a rider's effect by what it gives. The attack's own name may be a secret.
var afflictions = map[string]string{
	Blinded: "Blindness", Charmed: "Charm", Deafened: "Deafness", Frightened: "Fear", Incapacitated: "Incapacity", Invisible: "Invisibility",
	Paralyzed: "Paralysis", Petrified: "Petrification", Poisoned: "Poison", Restrained: "Restraint", Stunned: "Stun", Unconscious: "Sleep",
}

// ride is dnd5e.rider, once the attack has done all else.
func (s swing) ride(p *engine.Play, attacker, target *engine.Combatant) {
	r := s.Rider
	if r == nil || target.Sheet.Dead() || !sizeOf(target).Within(r.MaxSize) || r.endsAt(HoldEnds) && p.HoldBetween(attacker, target) == nil {
		return
	}
	if immune := d20.Those(r.Conditions, sheetOf(target).immuneTo); len(immune) > 0 {
		tellImmunity(p, target, immune, attacker)
	}
	given := d20.Those(SheetConditions, func(c string) bool { return slices.Contains(r.Conditions, c) && !sheetOf(target).immuneTo(c) })
	if len(given) == 0 {
		return // a save would only waste a legendary resistance
	}
	if r.Save != nil && saves(p, target, saveRoll, *r.Save, attacker) {
		p.Announce(ruleRider, target, "%s shrugs off the rest.")
		return
	}
	if slices.Contains(given, Prone) {
		p.Alter(target, sheetOf(target).fall)
	}
	if lasting := d20.Those(given, func(c string) bool { return c != Prone }); len(lasting) > 0 {
		afflict(p, ruleRider, target, s.riderEffect(attacker, target, lasting))
	}
}

func (r *Rider) endsAt(until Until) bool { return r.Until != nil && *r.Until == until }

func (s swing) riderEffect(attacker, target *engine.Combatant, conditions []string) engine.Effect {
	r := s.Rider
	e := engine.Effect{
		ID: s.riderID(attacker, conditions), Name: afflictions[conditions[0]],
		Sheet: giving(conditions...), Rounds: d20.Or(r.Rounds, 0),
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
	case r.endsAt(AttackerEnd):
		e.Until = &engine.Until{When: engine.TurnEnd, Of: attacker.ID}
	case r.endsAt(TargetStart):
		e.Until = &engine.Until{When: engine.TurnStart, Of: target.ID}
	case r.endsAt(TargetEnd):
		e.Until = &engine.Until{When: engine.TurnEnd, Of: target.ID}
	}
	return e
}

// riderID lets an attack renew its own effect, and never cut short that of another.
func (s swing) riderID(attacker *engine.Combatant, conditions []string) string {
	alike := d20.Those(sheetOf(attacker).Attacks, func(a Attack) bool { return a.Rider != nil && slices.Contains(a.Rider.Conditions, conditions[0]) })
	id := strings.Join(conditions, "-")
	if i := slices.IndexFunc(alike, func(a Attack) bool { return a.ID == s.ID }); i > 0 {
		id += "-" + strconv.Itoa(i+1)
	}
	return id + "." + attacker.ID
}
