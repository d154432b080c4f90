package dnd5e

import "github.com/clinch-rpg/clinch/internal/engine"

// The facts of the events that this ruleset adds.
type (
	turnStarted struct {
		Combatant string `json:"combatant"`
	}
	turnEnded turnStarted
	// escapeTried reports how an escape fared. The end of the hold follows.
	escapeTried struct {
		engine.HoldRef
		Outcome engine.Outcome `json:"outcome"`
	}
	shoveLanded struct {
		Actor  string `json:"actor"`
		Target string `json:"target"`
		Effect string `json:"effect"`
	}
	walked struct {
		Actor   string   `json:"actor"`
		Feet    int      `json:"feet"`
		Dragged []string `json:"dragged"`
	}
)

func (turnStarted) EventType() string { return "turn_started" }
func (turnEnded) EventType() string   { return "turn_ended" }
func (escapeTried) EventType() string { return "escape_tried" }
func (shoveLanded) EventType() string { return "shoved" }
func (walked) EventType() string      { return "walked" }
