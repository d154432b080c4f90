package pf1e

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// holdState is a hold's record, and the attack as it was when it took the hold.
type holdState struct {
	record
	With *Attack `json:"with"`
}

// record is the part of a holdState that clients see.
type record struct {
	Attack    string `json:"attack"`
	Pinned    bool   `json:"pinned"`
	Swallowed bool   `json:"swallowed"`
	LimbOnly  bool   `json:"limb_only"`
	// TurnsLeft counts the ends of the holder's turn until it lapses. A swallow has none.
	TurnsLeft *int `json:"turns_left"`
	// Fresh is set until the end of the holder's turn in which it was taken.
	Fresh bool `json:"fresh"`
	// Cut is the damage that a swallow has taken from inside.
	Cut int `json:"cut"`
}

func (h holdState) Fields() any { return h.record }

func (holdState) Owners(hold *engine.Hold) []string { return []string{hold.Holder} }

func stateOf(hold *engine.Hold) holdState { return hold.State.(holdState) }

func isSwallow(hold *engine.Hold) bool { return hold != nil && stateOf(hold).Swallowed }
func isGrapple(hold *engine.Hold) bool { return hold != nil && !stateOf(hold).Swallowed }

func readHold(doc json.RawMessage) (engine.HoldState, error) {
	var h holdState
	if err := json.Unmarshal(doc, &h); err != nil || h.With == nil {
		return nil, fault.At("", "this is not a Pathfinder hold; keep it as it was exported")
	}
	if h.Swallowed {
		h.TurnsLeft = nil // one that is given may have been placed as a grapple
	}
	return h, fault.Under("/with", h.With.complete())
}

// checkHold refuses a hold that play could not have brought about.
func checkHold(s *engine.State, hold *engine.Hold) error {
	state, holder, captive := stateOf(hold), s.Combatant(hold.Holder), s.Combatant(hold.Held)
	a, turnsLeft := state.With, d20.Or(state.TurnsLeft, 0)
	switch {
	case holdOn(s, captive) != hold:
		return fault.At("", "%s has one holder at most", captive.ID)
	case a.ID != state.Attack || !a.Damage.KeepsTo(DamageTypes) || a.Swallow != nil && !a.Swallow.Damage.KeepsTo(DamageTypes):
		return fault.At("", "a hold keeps the figures of its own attack, whose damage is among %s", strings.Join(DamageTypes, ", "))
	case state.Swallowed && (a.Swallow == nil || state.Cut < 0):
		return fault.At("", "a swallow needs an attack that can swallow, and a cut of at least 0")
	case state.Swallowed && (s.HoldsBy(captive) != nil || state.Pinned):
		return fault.At("", "%s is swallowed, so it holds nobody, and is not pinned", captive.ID)
	case !state.Swallowed && (turnsLeft < 1 || turnsLeft > 2):
		return fault.At("", "a grapple has 1 or 2 turns left")
	case !state.Swallowed && (!sheetOf(holder).canAct() || is(s, holder, pinned)):
		return fault.At("", "%s is pinned or cannot act, so it cannot be grappling", holder.ID)
	}
	return nil
}

// holdOn returns the one hold on c, or nil.
func holdOn(s *engine.State, c *engine.Combatant) *engine.Hold {
	if i := slices.IndexFunc(s.Holds, func(h *engine.Hold) bool { return h.Held == c.ID }); i >= 0 {
		return s.Holds[i]
	}
	return nil
}

func grapplesBy(s *engine.State, c *engine.Combatant) []*engine.Hold {
	return d20.Those(s.HoldsBy(c), isGrapple)
}

// mustBeGrappling refuses, and returns nil, unless the actor grapples the target.
func mustBeGrappling(c *engine.Check, rule string) *engine.Hold {
	if hold := c.HoldBetween(c.Actor, c.Target); isGrapple(hold) {
		return hold
	}
	c.Refuse(engine.NotHolding, rule, "%s is not grappling %s; take hold first.", c.Actor, c.Target)
	return nil
}

func hasFreeLimb(s *engine.State, c *engine.Combatant, a *Attack) bool {
	limbs := 1
	if a.Hold != nil {
		limbs = a.Hold.Limbs
	}
	return len(d20.Those(grapplesBy(s, c), func(h *engine.Hold) bool { return stateOf(h).Attack == a.ID })) < limbs
}

// isWithinGrasp reports whether a holder who is free itself could take the captive with an attack.
func isWithinGrasp(s *engine.State, holder, captive *engine.Combatant, a *Attack) bool {
	return !captive.Sheet.Dead() && !s.IsHeld(captive) && !sheetOf(captive).immuneTo(Grappled) && hasFreeLimb(s, holder, a)
}

// grappleWith returns the state of a grapple that is taken now.
func grappleWith(holder *engine.Combatant, a *Attack) holdState {
	return holdState{record{Attack: a.ID, TurnsLeft: turnsGiven(holder), Fresh: isUnderWay(holder)}, a}
}

// takeHold starts a hold, and says what it means for the two.
func takeHold(p *engine.Play, rule string, holder, captive *engine.Combatant, state holdState) {
	hold := p.StartHold(holder, captive, state)
	p.Emit(rule, func(v engine.Sight) engine.Story {
		return engine.Tell(p.HoldFact(v, hold), state.meaning(), holder, captive)
	})
}

// meaning is a format that is given the holder and the captive.
func (h record) meaning() string {
	const (
		penalties = "two less on attacks, AC and CMD, no walking, and no two-handed weapons"
		waysOut   = " %[2]s may fight on, or try to escape."
	)
	switch {
	case h.Swallowed:
		return "%[1]s swallows %[2]s, who is still grappled, and may cut a way out with a light blade or point, or try to escape to the mouth."
	case h.LimbOnly:
		return "%[1]s holds %[2]s with one limb, so only %[2]s is grappled: " + penalties + "." + waysOut
	}
	return "%[1]s grapples %[2]s, and both are grappled: " + penalties + "." + waysOut
}

// tellChange reports a hold's new state. The format is given the holder and the captive.
func tellChange(p *engine.Play, rule string, hold *engine.Hold, format string) {
	p.Emit(rule, func(v engine.Sight) engine.Story {
		return engine.Tell(engine.HoldChanged(p.HoldFact(v, hold)), format, p.State.Combatant(hold.Holder), p.State.Combatant(hold.Held))
	})
}

var (
	holderUnable = engine.Ending{Reason: engine.HolderDown.Reason, Text: "%[1]s can no longer act, and %[2]s slips from the hold."}
	holderPinned = engine.Ending{Reason: engine.Interference.Reason, Text: "%[1]s is pinned, and cannot keep hold of %[2]s."}
)

func endGrapplesBy(p *engine.Play, c *engine.Combatant, how engine.Ending, rule string) {
	for _, hold := range grapplesBy(p.State, c) {
		p.EndHold(hold, how, rule)
	}
}
