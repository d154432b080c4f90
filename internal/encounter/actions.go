package encounter

import (
	"context"
	"iter"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// ActionFilter picks actions. A zero field matches all.
type ActionFilter struct {
	Actor, Target string
}

// Actions returns a page of the commands that the caller may send now.
func (s *Service) Actions(ctx context.Context, caller access.Caller, id string, filter ActionFilter, request paging.Request) (paging.Page[engine.Offered], error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return paging.Page[engine.Offered]{}, err
	}
	for _, named := range [][2]string{{"actor", filter.Actor}, {"target", filter.Target}} {
		if named[1] != "" && e.State.Combatant(named[1]) == nil {
			return paging.Page[engine.Offered]{}, fault.InParameter(named[0], "%v", e.State.UnknownCombatant("", named[1]))
		}
	}
	return paging.ByPosition(func(yield func(engine.Offered) bool) {
		for offered := range e.offered(caller, filter.Actor) {
			cmd := &offered.Command
			wanted := filter.Target == "" || filter.Target == cmd.Target || filter.Target == cmd.From
			if wanted && e.permit(caller, cmd) == nil && e.checkRoom(caller, cmd.Type) == nil && !yield(offered) {
				return
			}
		}
	}, request)
}

// offered lists what the rules allow: answers, then moves, then the game
// master's commands.
func (e *Encounter) offered(caller access.Caller, actorID string) iter.Seq[engine.Offered] {
	wanted := func(id string) bool { return caller.Controls(id) && (actorID == "" || actorID == id) }
	return func(yield func(engine.Offered) bool) {
		for _, prompt := range e.Pending.Open() {
			for _, answer := range prompt.Answers(e.State) {
				if wanted(prompt.Combatant) && !yield(answer) {
					return
				}
			}
		}
		var actors []*engine.Combatant
		for _, c := range e.State.Combatants {
			if wanted(c.ID) && e.Pending == nil {
				actors = append(actors, c)
			}
		}
		if actorID == "" {
			actors = append(actors, nil)
		}
		for _, actor := range actors {
			for offered := range e.referee.Actions(e.Position, actor) {
				if !yield(offered) {
					return
				}
			}
		}
		if undo := (engine.Command{Type: engine.UndoCommand}); actorID == "" && e.checkUndo(undo) == nil {
			yield(engine.Offered{Label: "Undo", Command: undo})
		}
	}
}
