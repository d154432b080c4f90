package dnd5e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// holdState is the figures that a hold was taken with.
type holdState struct {
	record
	Reach                int          `json:"reach,omitempty"`
	Conditions           []string     `json:"conditions,omitempty"`
	EscapeDisadvantage   bool         `json:"escape_disadvantage,omitempty"`
	Ongoing              *Ongoing     `json:"ongoing,omitempty"`
	Regurgitate          *Regurgitate `json:"regurgitate,omitempty"`
	Rescue               *Rescue      `json:"rescue,omitempty"`
	StrengthDisadvantage bool         `json:"strength_disadvantage,omitempty"`
	// Lent is set if only an effect gives the holder the attack.
	Lent bool `json:"lent,omitempty"`
}

// record is the part of a holdState that clients see.
type record struct {
	Attack string `json:"attack"`
	// EscapeDC is nil for a contest, and for a swallow that cannot be escaped.
	EscapeDC  *int `json:"escape_dc"`
	Pinned    bool `json:"pinned"`
	Swallowed bool `json:"swallowed"`
	Attached  bool `json:"attached,omitempty"`
	Engulfed  bool `json:"engulfed,omitempty"`
	// Limb has the hit points that are left.
	Limb *Limb `json:"limb,omitempty"`
}

func (h holdState) Fields() any { return h.record }

func (holdState) Owners(hold *engine.Hold) []string { return []string{hold.Holder} }

func stateOf(hold *engine.Hold) holdState { return hold.State.(holdState) }

func readHold(doc json.RawMessage) (engine.HoldState, error) {
	var h holdState
	if err := json.Unmarshal(doc, &h); err != nil {
		return nil, fault.At("", "this is not a fifth-edition hold: %v", err)
	}
	h.Limb.complete()
	return h, cmp.Or(h.Ongoing.complete(), h.Rescue.complete())
}

// checkHold refuses a hold that play could not have brought about.
func checkHold(s *engine.State, hold *engine.Hold) error {
	state, holder, captive := stateOf(hold), s.Combatant(hold.Holder), s.Combatant(hold.Held)
	switch {
	case state.Swallowed && (len(s.HoldsOf(captive)) > 1 || state.Pinned || state.Attached || state.Limb != nil):
		return fault.At("", "%s is swallowed, so it is in no other hold, and is not pinned, attached to or held by a limb", captive.ID)
	case state.Attached && (state.Pinned || state.EscapeDC == nil), state.Engulfed && !state.Swallowed:
		return fault.At("", "what attaches has an escape DC and cannot pin, and what engulfs has swallowed")
	case state.Limb != nil && (state.Limb.HitPoints < 1 || slices.ContainsFunc(state.Limb.Immunities, isNoDamageKind)):
		return fault.At("", "a limb that holds has hit points left, and its immunities are types of damage")
	case !state.Swallowed && sheetOf(holder).is(Incapacitated):
		return fault.At("", "%s is incapacitated, so it cannot be grappling", holder.ID)
	case slices.ContainsFunc(state.Conditions, func(c string) bool { return !slices.Contains(HoldConditions, c) }):
		return fault.At("", "a hold's conditions are among %s", strings.Join(HoldConditions, ", "))
	case state.Ongoing != nil && !state.Ongoing.Damage.KeepsTo(damageKinds), state.Rescue != nil && !state.Rescue.Damage.KeepsTo(damageKinds):
		return fault.At("", "a hold's damage is among %s", strings.Join(damageKinds, ", "))
	case !state.fitsAnAttack():
		return fault.At("", "no attack gives a hold such figures; keep them as the server wrote them")
	}
	return nil
}

// fitsAnAttack holds the figures that clients do not see to the bounds of a sheet.
func (h holdState) fitsAnAttack() bool {
	const maxReach, maxDC, maxDamage, maxParts = 1000, 99, 99999, 10
	upTo := func(n, most int) bool { return 0 <= n && n <= most }
	ongoing, rescue, limit := cmp.Or(h.Ongoing, &Ongoing{When: HeldStart}), cmp.Or(h.Rescue, &Rescue{}), cmp.Or(h.Regurgitate, &Regurgitate{})
	return upTo(h.Reach, maxReach) && len(h.Conditions) <= len(HoldConditions) &&
		slices.Contains([]Moment{HolderStart, HolderEnd, HeldStart}, ongoing.When) && len(ongoing.Damage) <= maxParts &&
		upTo(rescue.DC, maxDC) && len(rescue.Damage) <= maxParts &&
		upTo(limit.DC, maxDC) && upTo(limit.Damage, maxDamage)
}

func isNoDamageKind(kind string) bool { return !slices.Contains(damageKinds, kind) }

// A hold is a swallow, or is outside: a grapple, or else attached.
func isSwallow(hold *engine.Hold) bool { return hold != nil && stateOf(hold).Swallowed }
func isOutside(hold *engine.Hold) bool { return hold != nil && !stateOf(hold).Swallowed }
func isGrapple(hold *engine.Hold) bool { return isOutside(hold) && !stateOf(hold).Attached }

// hasCaptive reports whether holder grapples the other, or is attached to it.
func hasCaptive(s *engine.State, holder, captive *engine.Combatant) bool {
	return isOutside(s.HoldBetween(holder, captive))
}

func grapples(s *engine.State, holder, captive *engine.Combatant) bool {
	return isGrapple(s.HoldBetween(holder, captive))
}

// heldWith returns the holds that use up the limbs of one of c's attacks.
func heldWith(s *engine.State, c *engine.Combatant, attack string) []*engine.Hold {
	return d20.Those(s.HoldsBy(c), func(h *engine.Hold) bool { return isOutside(h) && stateOf(h).Attack == attack })
}

// takeHold starts the actor's hold on the target, and says so.
func takeHold(p *engine.Play, rule string, state holdState) {
	holder, captive := p.Actor, p.Target
	hold := p.StartHold(holder, captive, state)
	p.Emit(rule, func(v engine.Sight) engine.Story {
		text := fmt.Sprintf("%s %s %s%s", holder, state.verb(), captive, state.aside(v, holder))
		if given := d20.Those(state.Conditions, func(c string) bool { return is(p.State, captive, c) }); len(given) > 0 {
			text += v.Aside(captive, ", who is %s", strings.Join(given, " and "))
		}
		return engine.Story{Fact: p.HoldFact(v, hold), Text: text + "."}
	})
}

func (h holdState) verb() string {
	switch {
	case h.Engulfed:
		return "engulfs"
	case h.Swallowed:
		return "swallows"
	case h.Attached:
		return "attaches to"
	}
	return "grapples"
}

// aside gives the escape DC to those who may know it.
func (h holdState) aside(v engine.Sight, holder *engine.Combatant) string {
	if h.EscapeDC == nil || h.Attached && *h.EscapeDC == 0 {
		return ""
	}
	return v.Aside(holder, " (escape DC %d)", *h.EscapeDC)
}

var holderIncapacitated = engine.Ending{Reason: engine.HolderDown.Reason, Text: "%[1]s is incapacitated, and %[2]s slips from the hold."}

func loseGrapples(p *engine.Play, c *engine.Combatant) {
	if sheetOf(c).is(Incapacitated) {
		for _, hold := range d20.Those(p.HoldsBy(c), isOutside) {
			p.EndHold(hold, holderIncapacitated, ruleLimbs)
		}
	}
}

var reshaped = engine.Ending{Reason: engine.Released.Reason, Text: "%[1]s no longer has the means to hold %[2]s."}

// loseHoldsOfShape ends those whose attack has gone with an effect, or lies beneath
// one. A hold outlasts a patch that takes its attack away.
func loseHoldsOfShape(p *engine.Play, c *engine.Combatant) {
	for _, hold := range p.HoldsBy(c) {
		state := stateOf(hold)
		if sheetOf(c).attack(state.Attack) == nil && (state.Lent || ownSheet(c).attack(state.Attack) != nil) {
			p.EndHold(hold, reshaped, ruleLimbs)
		}
	}
}

func isLent(holder *engine.Combatant, a *Attack) bool { return ownSheet(holder).attack(a.ID) == nil }
