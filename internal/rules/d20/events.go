package d20

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

type (
	turnStarted struct {
		Combatant string `json:"combatant"`
	}
	turnEnded turnStarted
	// EscapeTried reports how an escape fared. The end of the hold follows.
	EscapeTried struct {
		engine.HoldRef
		Outcome engine.Outcome `json:"outcome"`
	}
	// Walked reports a move, and the captives who came along.
	Walked struct {
		Actor   string   `json:"actor"`
		Feet    int      `json:"feet"`
		Dragged []string `json:"dragged"`
	}
)

func (turnStarted) EventType() string { return "turn_started" }
func (turnEnded) EventType() string   { return "turn_ended" }

// EventType names the event.
func (EscapeTried) EventType() string { return "escape_tried" }

// EventType names the event.
func (Walked) EventType() string { return "walked" }

// Distance writes a number of feet.
func Distance(feet int) string {
	if feet == 1 {
		return "1 foot"
	}
	return fmt.Sprintf("%d feet", feet)
}
