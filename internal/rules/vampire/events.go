package vampire

import "github.com/clinch-rpg/clinch/internal/engine"

// The facts of this game's own events. A field marked omitempty is left out
// where it does not apply, or where it would tell of a secret combatant.
type (
	// conflictFact reports how an opposed or Difficulty roll came out.
	conflictFact struct {
		// Sides has each combatant who rolled, by id.
		Sides      map[string]sideFact `json:"sides"`
		Difficulty int                 `json:"difficulty,omitempty"`
		Margin     *int                `json:"margin,omitempty"`
	}
	// sideFact is one combatant's part in a conflict.
	sideFact struct {
		Successes int    `json:"successes"`
		Result    result `json:"result"`
		// Terms are what was added to the successes that the dice show.
		Terms []engine.Term `json:"terms,omitempty"`
	}
	// holdKept reports a contest that left the hold as it was: tied or kept.
	holdKept struct {
		engine.HoldRef
		Outcome engine.Outcome `json:"outcome"`
	}
	// fedOn reports a holder who drinks from the one it holds.
	fedOn struct {
		engine.HoldRef
	}
	// hungerChanged reports a vampire's new Hunger.
	hungerChanged struct {
		Combatant string `json:"combatant"`
		Change    int    `json:"change"`
		Hunger    int    `json:"hunger"`
	}
	// willpowerSpent reports the Willpower track after a re-roll's mark.
	willpowerSpent struct {
		Combatant   string `json:"combatant"`
		Superficial int    `json:"superficial"`
		Aggravated  int    `json:"aggravated"`
	}
	// powerActivated reports a power that is now active.
	powerActivated struct {
		Combatant string `json:"combatant"`
		Power     Power  `json:"power"`
	}
	// powerDeactivated reports a power that is active no longer.
	powerDeactivated powerActivated
	// acted reports an action that Clinch does not model.
	acted struct {
		Actor       string `json:"actor"`
		Target      string `json:"target,omitempty"`
		Description string `json:"description"`
	}
	// disallowed reports an act or activate that the Storyteller turned down.
	disallowed struct {
		Actor string `json:"actor"`
	}
	// moved reports a move.
	moved struct {
		Actor  string  `json:"actor"`
		Meters float64 `json:"meters"`
	}
)

func (conflictFact) EventType() string     { return "conflict" }
func (holdKept) EventType() string         { return "hold_kept" }
func (fedOn) EventType() string            { return "fed" }
func (hungerChanged) EventType() string    { return "hunger_changed" }
func (willpowerSpent) EventType() string   { return "willpower_spent" }
func (powerActivated) EventType() string   { return "power_activated" }
func (powerDeactivated) EventType() string { return "power_deactivated" }
func (acted) EventType() string            { return "acted" }
func (disallowed) EventType() string       { return "denied" }
func (moved) EventType() string            { return "moved" }

// result names how a side's dice came out. It has no further effect.
type result string

const (
	success        result = "success"
	critical       result = "critical"
	messyCritical  result = "messy_critical"
	failure        result = "failure"
	totalFailure   result = "total_failure"
	bestialFailure result = "bestial_failure"
)
