package encounter

import (
	"context"
	"iter"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Actions returns a page of the commands that the caller may send now.
func (s *Service) Actions(ctx context.Context, caller access.Caller, id string, filter engine.ActionFilter, request paging.Request) (paging.Page[engine.Action], error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return paging.Page[engine.Action]{}, err
	}
	caller = e.seat(caller)
	known := e.State.KnownTo(Viewer{caller}.controls())
	for _, named := range [][2]string{{"actor", filter.Actor}, {"target", filter.Target}} {
		if named[1] != "" && known.Combatant(named[1]) == nil {
			return paging.Page[engine.Action]{}, fault.InParameter(named[0], "%v", known.UnknownCombatant("", named[1]))
		}
	}
	if filter.Forced {
		if err := caller.NeedGameMaster("list forced actions"); err != nil {
			return paging.Page[engine.Action]{}, err
		}
	}
	return paging.ByPosition(e.actions(caller, filter), request)
}

// actions lists what the rules allow, and the caller may send.
func (e *Encounter) actions(caller access.Caller, filter engine.ActionFilter) iter.Seq[engine.Action] {
	allowed := func(cmd *engine.Command) bool {
		return e.permit(caller, cmd) == nil && e.checkRoom(caller, cmd.Type) == nil
	}
	return func(yield func(engine.Action) bool) {
		for action := range e.referee.Actions(e.Position, Viewer{caller}.controls(), filter) {
			if allowed(&action.Command) && !yield(action) {
				return
			}
		}
		undo := engine.Command{Type: engine.UndoCommand}
		if _, err := e.checkUndo(undo); err == nil && filter.Actor+filter.Target == "" && filter.Admits(undo.Type, engine.TableKind) && allowed(&undo) {
			yield(engine.NewAction("Undo", engine.TableKind, undo))
		}
	}
}
