package d20

import "github.com/clinch-rpg/clinch/internal/engine"

// Handover keeps track of turns for a tabletop that keeps its own state, together
// with these marks of the game's own.
func Handover(marks ...engine.Mark) engine.Handover {
	return engine.Handover{Marks: append(marks, turnHad, turnOpen), Resume: resume}
}

func resume(s *engine.State, cmd engine.Command) {
	s.Marks.Add(orderFixed, 1)
	// A tabletop need not have said that a turn started in order to end it.
	if actor := s.Combatant(cmd.Actor); cmd.Type == "end_turn" && actor != nil && StageOf(actor) != engine.TurnOpen {
		actor.Marks.Add(turnHad, 1)
		actor.Marks.Add(turnOpen, 1)
	}
}
