package dnd5e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// holdState is the figures that a hold was taken with.
type holdState struct {
	record
	Reach              int          `json:"reach,omitempty"`
	Conditions         []string     `json:"conditions,omitempty"`
	EscapeDisadvantage bool         `json:"escape_disadvantage,omitempty"`
	Ongoing            *Ongoing     `json:"ongoing,omitempty"`
	Regurgitate        *Regurgitate `json:"regurgitate,omitempty"`
}

// record is the part of a holdState that clients see.
type record struct {
	Attack string `json:"attack"`
	// EscapeDC is nil for a contest, and for a swallow.
	EscapeDC  *int `json:"escape_dc"`
	Pinned    bool `json:"pinned"`
	Swallowed bool `json:"swallowed"`
}

func (h holdState) Fields() any { return h.record }

func (holdState) Owners(hold *engine.Hold) []string { return []string{hold.Holder} }

func stateOf(hold *engine.Hold) holdState { return hold.State.(holdState) }

func readHold(doc json.RawMessage) (engine.HoldState, error) {
	var h holdState
	if err := json.Unmarshal(doc, &h); err != nil {
		return nil, fault.At("", "this is not a fifth-edition hold: %v", err)
	}
	return h, h.Ongoing.complete()
}

// checkHold refuses a hold that play could not have brought about.
func checkHold(s *engine.State, hold *engine.Hold) error {
	state, holder, captive := stateOf(hold), s.Combatant(hold.Holder), s.Combatant(hold.Held)
	switch {
	case state.Swallowed && (len(s.HoldsOf(captive)) > 1 || state.Pinned || state.EscapeDC != nil):
		return fault.At("", "%s is swallowed, so it has no escape DC, is not pinned, and is in no other hold", captive.ID)
	case !state.Swallowed && sheetOf(holder).is(Incapacitated):
		return fault.At("", "%s is incapacitated, so it cannot be grappling", holder.ID)
	case slices.ContainsFunc(state.Conditions, func(c string) bool { return !slices.Contains(HoldConditions, c) }):
		return fault.At("", "a hold's conditions are among %s", strings.Join(HoldConditions, ", "))
	case state.Ongoing != nil && slices.ContainsFunc(state.Ongoing.Damage, func(d DamagePart) bool { return !slices.Contains(DamageTypes, d.Type) }):
		return fault.At("", "a hold's damage is among %s", strings.Join(DamageTypes, ", "))
	}
	return nil
}

func isGrapple(hold *engine.Hold) bool { return hold != nil && !stateOf(hold).Swallowed }

func grapples(s *engine.State, holder, captive *engine.Combatant) bool {
	return isGrapple(s.HoldBetween(holder, captive))
}

// heldWith returns the grapples that use up the limbs of one of c's attacks.
func heldWith(s *engine.State, c *engine.Combatant, attack string) []*engine.Hold {
	return those(s.HoldsBy(c), func(h *engine.Hold) bool { return isGrapple(h) && stateOf(h).Attack == attack })
}

// takeHold starts the actor's hold on the target, and says so.
func takeHold(p *engine.Play, rule string, state holdState) {
	holder, captive, verb := p.Actor, p.Target, "grapples"
	if state.Swallowed {
		verb = "swallows"
	}
	hold := p.StartHold(holder, captive, state)
	p.Emit(rule, func(v engine.Sight) engine.Story {
		text := fmt.Sprintf("%s %s %s%s", holder, verb, captive, state.aside(v, holder))
		if given := those(state.Conditions, func(c string) bool { return is(p.State, captive, c) }); len(given) > 0 {
			text += v.Aside(captive, ", who is %s", strings.Join(given, " and "))
		}
		return engine.Story{Fact: p.HoldFact(v, hold), Text: text + "."}
	})
}

// aside gives the escape DC to those who may know it.
func (h holdState) aside(v engine.Sight, holder *engine.Combatant) string {
	if h.EscapeDC == nil {
		return ""
	}
	return v.Aside(holder, " (escape DC %d)", *h.EscapeDC)
}

var holderIncapacitated = engine.Ending{Reason: engine.HolderDown.Reason, Text: "%[1]s is incapacitated, and %[2]s slips from the hold."}

// loseGrapples follows every change to a sheet.
func loseGrapples(p *engine.Play, c *engine.Combatant) {
	if sheetOf(c).is(Incapacitated) {
		for _, hold := range those(p.HoldsBy(c), isGrapple) {
			p.EndHold(hold, holderIncapacitated, ruleLimbs)
		}
	}
}

var release = engine.Move[engine.NoArgs]{
	Type: "release", Summary: "Let go of someone that the actor holds, or has swallowed.",
	Roles: engine.Actor | engine.OptionalTarget, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		switch holds := releasable(c.State, c.Cast); {
		case len(holds) > 1:
			c.Reject(fault.At("/target", "%s holds several; name one in target: %s", c.Actor, strings.Join(captives(holds), ", ")))
		case len(holds) == 0 && c.Target != nil:
			c.Refuse(engine.NotHolding, engine.RuleRelease, "%s is not holding %s.", c.Actor, c.Target)
		case len(holds) == 0:
			c.Refuse(engine.NotHolding, engine.RuleRelease, "%s is not holding anyone.", c.Actor)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.EndHold(releasable(p.State, p.Cast)[0], engine.Released, engine.RuleRelease)
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.Target == nil {
			return nil
		}
		return engine.Labelled(fmt.Sprintf("Let go of %s", c.Target))
	},
}

func releasable(s *engine.State, cast engine.Cast) []*engine.Hold {
	return those(s.HoldsBy(cast.Actor), func(h *engine.Hold) bool { return cast.Target == nil || h.Held == cast.Target.ID })
}

func captives(holds []*engine.Hold) []string {
	ids := make([]string, len(holds))
	for i, hold := range holds {
		ids[i] = hold.Held
	}
	return ids
}

type setHoldArgs struct {
	Holder   string `json:"holder"`
	Held     string `json:"held"`
	EscapeDC *int   `json:"escape_dc"`
}

var setHold = engine.Move[setHoldArgs]{
	Type: "set_hold", Summary: "Start a grapple without a roll, or correct its escape DC.", Table: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args setHoldArgs) {
		if holder, captive := c.Sides(args.Holder, args.Held); holder != nil {
			mustBeAble(c, holder)
			mustBeOutside(c, holder, captive)
		}
	},
	Do: func(p *engine.Play, args setHoldArgs) engine.Outcome {
		holder, captive := p.Combatant(args.Holder), p.Combatant(args.Held)
		hold := p.HoldBetween(holder, captive)
		isNew := hold == nil
		if isNew {
			hold = p.StartHold(holder, captive, bareHanded(p.State, holder))
		}
		if args.EscapeDC != nil {
			state := stateOf(hold)
			state.EscapeDC = args.EscapeDC
			hold.State = state
		}
		p.Emit(rulePlace, func(v engine.Sight) engine.Story {
			var fact engine.Fact = engine.HoldChanged(p.HoldFact(v, hold))
			if isNew {
				fact = p.HoldFact(v, hold)
			}
			return engine.Tell(fact, "The game master rules that %s grapples %s%s.", holder, captive, stateOf(hold).aside(v, holder))
		})
		return engine.Done
	},
}
