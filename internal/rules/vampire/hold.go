package vampire

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

const immobilized = "immobilized"

// holdState is what a holder has achieved in a hold. None of it is secret.
type holdState struct {
	Immobilized bool `json:"immobilized"`
	Bitten      bool `json:"bitten,omitempty"`
}

var holds = engine.Holds{Read: engine.ReadHoldState[holdState], Check: basic.CheckHold}

var disengaged = engine.Ending{Reason: "disengaged", Text: "%[1]s lets go of %[2]s to meet the attack."}

func stateOf(hold *engine.Hold) holdState { return hold.State.(holdState) }

func (s holdState) Fields() any { return holdState{Immobilized: s.Immobilized} }

func (holdState) Owners(*engine.Hold) []string { return nil }

func setImmobilized(hold *engine.Hold, is bool) { hold.State = holdState{is, stateOf(hold).Bitten} }

func isImmobilized(s *engine.State, c *engine.Combatant) bool {
	return slices.ContainsFunc(s.Holds, func(h *engine.Hold) bool { return h.Held == c.ID && stateOf(h).Immobilized })
}

func conditionsOf(s *engine.State, c *engine.Combatant) []string {
	if isImmobilized(s, c) {
		return append([]string{immobilized}, c.Current().Conditions()...)
	}
	return c.Current().Conditions()
}

type setHoldArgs struct {
	basic.Sides
	Immobilized *bool `json:"immobilized"`
}

func (args setHoldArgs) Apply(old engine.HoldState) engine.HoldState {
	state, _ := old.(holdState)
	if args.Immobilized != nil {
		state.Immobilized = *args.Immobilized
	}
	return state
}

var setHold = basic.SetHold[setHoldArgs](func(_ bool, hold *engine.Hold) string {
	if stateOf(hold).Immobilized {
		return " " + immobilized
	}
	return ""
}, nil)
