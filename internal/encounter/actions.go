package encounter

import (
	"context"
	"encoding/json"
	"iter"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Action is something that the caller may do now.
type Action struct {
	engine.Action
	// Odds are [odds.Odds], if they were asked for and can be given.
	Odds json.RawMessage `json:"odds,omitempty"`
}

// ActionQuery picks actions, and says whether they come with their odds.
type ActionQuery struct {
	engine.ActionFilter
	Odds bool
}

// Actions returns a page of the commands that the caller may send now.
func (s *Service) Actions(ctx context.Context, caller access.Caller, id string, query ActionQuery, request paging.Request) (paging.Page[Action], error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return paging.Page[Action]{}, err
	}
	caller = e.seated(caller)
	known := e.State.KnownTo(Viewer{caller}.controls())
	for _, named := range [][2]string{{"actor", query.Actor}, {"target", query.Target}} {
		if named[1] != "" && known.Combatant(named[1]) == nil {
			return paging.Page[Action]{}, fault.InParameter(named[0], "%v", known.UnknownCombatant("", named[1]))
		}
	}
	if query.Forced {
		if err := caller.NeedGameMaster("list forced actions"); err != nil {
			return paging.Page[Action]{}, err
		}
	}
	return s.actionsIn(ctx, e, caller, query, request)
}

func (s *Service) actionsIn(ctx context.Context, e *Encounter, caller access.Caller, query ActionQuery, request paging.Request) (paging.Page[Action], error) {
	page, err := paging.ByPosition(e.actions(caller, query.ActionFilter), request)
	for i := range page.Items {
		e.referee.Annotate(e.Position, Viewer{caller}.controls(), &page.Items[i].Action)
	}
	if err == nil && query.Odds {
		err = s.lookAhead(ctx, func(ctx context.Context) error { return e.addOdds(ctx, caller, page.Items) })
	}
	return page, err
}

// maxOddsBytes bounds the odds of one page, whose fractions can be very long.
const maxOddsBytes = 4 << 20

// addOdds leaves out the odds that are secret, or past the page's bounds.
func (e *Encounter) addOdds(ctx context.Context, caller access.Caller, actions []Action) error {
	room := maxOddsBytes
	odds.NewBudget(ctx).Share(len(actions), func(i int, share *odds.Budget) error {
		if room <= 0 {
			return nil
		}
		own, err := e.odds(share, caller, actions[i].Command)
		if err != nil {
			return err
		}
		actions[i].Odds, err = jsondoc.Encode(own)
		room -= len(actions[i].Odds)
		return err
	})
	return ctx.Err()
}

// actions lists what the rules allow, and the caller may send.
func (e *Encounter) actions(caller access.Caller, filter engine.ActionFilter) iter.Seq[Action] {
	allowed := func(cmd *engine.Command) bool {
		return e.permit(caller, cmd) == nil && e.checkRoom(caller, cmd.Type) == nil
	}
	return func(yield func(Action) bool) {
		for action := range e.referee.Actions(e.Position, Viewer{caller}.controls(), filter) {
			if allowed(&action.Command) && !yield(Action{Action: action}) {
				return
			}
		}
		undo := engine.Command{Type: engine.UndoCommand}
		if _, err := e.checkUndo(undo); err == nil && filter.Actor+filter.Target == "" && filter.Admits(undo.Type, engine.TableKind) && allowed(&undo) {
			yield(Action{Action: engine.NewAction("Undo", engine.TableKind, undo)})
		}
	}
}
