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
	asker := Viewer{e.seated(caller)}.controls()
	known := e.State.KnownTo(asker)
	covered, err := plan.Covers(e.referee.Ruleset, known)
	if err != nil {
		return forecast, err
	}
	if err := e.permitForecast(asker, covered); err != nil {
		return forecast, err
	}
	err = s.lookAhead(ctx, func(ctx context.Context) (err error) {
		forecast, err = plan.Forecast(odds.NewBudget(ctx), e.referee, known, asker)
		return engine.RefusalFor(asker, err)
	})
	return forecast, err
}

// Advice compares the things that a combatant could keep doing.
func (s *Service) Advice(ctx context.Context, caller access.Caller, id string, question odds.Question) (advice odds.Advice, err error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return advice, err
	}
	asker := Viewer{e.seated(caller)}.controls()
	known := e.State.KnownTo(asker)
	covered, err := question.Covers(known)
	if err != nil {
		return advice, err
	}
	// The options name the actor's attacks, which no setting gives away.
	if actor := known.Combatant(question.Actor); !asker.Sees(actor) {
		return advice, forbid("Advice would tell of the sheet of %s, which is secret; only its own seat or a game master may ask.", actor)
	}
	if err := e.permitForecast(asker, covered); err != nil {
		return advice, err
	}
	err = s.lookAhead(ctx, func(ctx context.Context) (err error) {
		advice, err = question.Advice(ctx, e.referee, known)
		return engine.RefusalFor(asker, err)
	})
	return advice, err
}

// permitForecast refuses to look ahead for anyone who is secret, who is under an
// effect with another's secret figures, or whom a waiting command has claimed.
func (e *Encounter) permitForecast(asker engine.Controls, covered []string) error {
	for _, id := range covered {
		c := e.State.Combatant(id)
		if err := e.permitOdds(asker, c); err != nil {
			return err
		}
		for _, effect := range c.Effects {
			if owner := e.State.SecretOwner(&effect); owner != nil && !asker.Sees(owner) && e.State.Settings.SecretOdds != engine.Anyone {
				return forbid("These odds would give away the secret figures of an effect on %s; only a game master may ask.", c)
			}
		}
	}
	return e.referee.CheckUnclaimed(e.Position, covered...)
}
