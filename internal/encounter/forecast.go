package encounter

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
)

// Forecast works out where a plan leads. It does nothing in anyone's name, so any
// seat may plan for any combatant whose odds it may know.
func (s *Service) Forecast(ctx context.Context, caller access.Caller, id string, plan odds.Plan) (forecast odds.Forecast, err error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return forecast, err
	}
	asker := Viewer{e.withCharacters(caller)}.controls()
	covered, err := plan.Covers(e.referee.Ruleset, e.State.KnownTo(asker))
	if err != nil {
		return forecast, err
	}
	for _, id := range covered {
		if err := e.permitOdds(asker, e.State.Combatant(id)); err != nil {
			return forecast, err
		}
	}
	if err := e.referee.CheckUnclaimed(e.Position, covered...); err != nil {
		return forecast, err
	}
	err = s.lookAhead(ctx, func(ctx context.Context) (err error) {
		forecast, err = plan.Forecast(odds.NewBudget(ctx), e.referee, e.State)
		return engine.RefusalFor(asker, err)
	})
	return forecast, err
}
