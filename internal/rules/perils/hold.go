package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// holdState is how firm a hold is.
type holdState struct {
	Control int `json:"control"`
	// HeldShaped is set while Control tells something of the held side's sheet
	// or dice, and so is that side's secret too.
	HeldShaped bool `json:"held_shaped_control,omitempty"`
}

// maxControl is far above what play can reach, and far below any overflow.
const maxControl = 1_000_000

var holds = engine.Holds{
	Read: engine.ReadHoldState[holdState],
	Check: func(s *engine.State, hold *engine.Hold) error {
		if control := controlOf(hold); control < 1 || control > maxControl {
			return fault.At("/control", "control must be from 1 to %d", maxControl)
		}
		return basic.CheckHold(s, hold)
	},
	SecretFields: []string{"control"},
	Strength:     controlOf,
}

var lostGripEnding = engine.Ending{Reason: "lost_grip", Text: "%[1]s loses the grip on %[2]s."}

func stateOf(hold *engine.Hold) holdState { return hold.State.(holdState) }

func controlOf(hold *engine.Hold) int { return stateOf(hold).Control }

func (s holdState) Fields() any { return holdState{Control: s.Control} }

func (s holdState) Owners(hold *engine.Hold) []string {
	if s.HeldShaped {
		return []string{hold.Holder, hold.Held}
	}
	return []string{hold.Holder}
}

type setHoldArgs struct {
	basic.Sides
	Control *int `json:"control"`
}

func (args setHoldArgs) Apply(old engine.HoldState) engine.HoldState {
	switch {
	case args.Control != nil:
		return holdState{Control: *args.Control}
	case old == nil:
		return holdState{Control: 1}
	}
	return old
}

var setHold = basic.SetHold[setHoldArgs](func(seesOwners bool, hold *engine.Hold) string {
	if !seesOwners {
		return ""
	}
	return fmt.Sprintf(" with %d control", controlOf(hold))
}, loseGuard)
