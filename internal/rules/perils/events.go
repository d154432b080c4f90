package perils

import "github.com/clinch-rpg/clinch/internal/engine"

// The facts of the events that only this ruleset emits.
type (
	// escapeTried reports how an escape fared against one hold. Events of the
	// holds that it changed or ended follow.
	escapeTried struct {
		engine.HoldRef
		// Outcome is missed, still_held, loosened, shed or escaped.
		Outcome engine.Outcome `json:"outcome"`
		// Points are the escape points, size included. A miss has none.
		Points *int `json:"points,omitempty"`
		// Control is what they were measured against: the total of every holder's.
		Control *int `json:"control,omitempty"`
		// Needed is the fewest points that would have had any effect.
		Needed *int `json:"needed,omitempty"`
	}
	// actTried reports whether a held combatant won the room to act.
	actTried struct {
		engine.HoldRef
		MayAct bool `json:"may_act"`
	}
	// guardChanged reports a shield or parry that is lost, or got back.
	guardChanged struct {
		Combatant string `json:"combatant"`
		Lost      bool   `json:"lost"`
	}
)

func (escapeTried) EventType() string  { return "escape_tried" }
func (actTried) EventType() string     { return "act_tried" }
func (guardChanged) EventType() string { return "guard_changed" }
