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

// fail reports that the actor's attack on the target came to nothing. In the
// format, 1 is the actor and 2 the target.
func fail(p *engine.Play, rule string, outcome engine.Outcome, format string) engine.Outcome {
	p.Emit(rule, func(engine.Sight) engine.Story {
		return engine.Tell(engine.AttackFailed{Actor: p.Actor.ID, Target: p.Target.ID, Outcome: outcome}, format, p.Actor, p.Target)
	})
	return outcome
}

// announce explains a step that turns on nothing secret. In the format, 1 is c.
func announce(p *engine.Play, rule string, c *engine.Combatant, format string) {
	p.Emit(rule, func(engine.Sight) engine.Story { return engine.Tell(engine.RuleApplied{Combatant: c.ID}, format, c) })
}
