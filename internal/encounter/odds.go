package encounter

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Odds are a command's exact chances.
type Odds struct {
	odds.Odds
	// Options is set for an answer that leaves its choice open.
	Options []OptionOdds `json:"options,omitempty"`
}

// OptionOdds are the chances that follow from one option of a prompt.
type OptionOdds struct {
	Choice string `json:"choice"`
	Label  string `json:"label"`
	odds.Odds
}

// Odds works out a command's chances, and refuses what Send would.
func (s *Service) Odds(ctx context.Context, caller access.Caller, id string, cmd engine.Command) (Odds, error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return Odds{}, err
	}
	caller = e.seated(caller)
	if err := e.permit(caller, &cmd); err != nil {
		return Odds{}, err
	}
	if cmd, err = s.previewNewcomer(ctx, e, caller, cmd); err != nil {
		return Odds{}, err
	}
	return s.oddsIn(ctx, e, caller, cmd)
}

func (s *Service) oddsIn(ctx context.Context, e *Encounter, caller access.Caller, cmd engine.Command) (all Odds, err error) {
	err = s.lookAhead(ctx, func(ctx context.Context) (err error) {
		if all.Odds, err = e.odds(odds.NewBudget(ctx), caller, cmd); err != nil {
			return err
		}
		if prompt, _ := e.Prompt(nil, cmd.Prompt); prompt != nil && cmd.Choice == "" {
			all.Options, err = e.optionOdds(ctx, caller, cmd, prompt, all.Odds)
		}
		return err
	})
	return all, cmp.Or(err, e.checkRoom(caller, cmd.Type))
}

var errOutOfTime = fault.Refuse(odds.TooLarge, "The server could not work these odds out in time; ask for less at once, or try again when it is less busy.")

// lookAhead runs work on odds as a long job. The work is bounded in steps, but a
// loaded server may reach the request's deadline first, through no fault of the
// database.
func (s *Service) lookAhead(ctx context.Context, work func(context.Context) error) error {
	err := s.longJobs.Run(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return errOutOfTime
	}
	return err
}

// maxOptionsTime is shared by all of a prompt's options, because the engine's
// bound on work is for each one.
const maxOptionsTime = 2 * time.Second

var errOptionsTooSlow = fault.Refuse(odds.TooLarge, "The odds of all these options would take too long; send choice, to ask for one at a time.")

func (e *Encounter) optionOdds(ctx context.Context, caller access.Caller, answer engine.Command, prompt *engine.Prompt, ofDefault odds.Odds) ([]OptionOdds, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxOptionsTime, errOptionsTooSlow)
	defer cancel()
	var all []OptionOdds
	for _, option := range prompt.Options {
		each := OptionOdds{option.ID, option.Label, ofDefault}
		if answer.Choice = option.ID; option.ID != prompt.Default {
			var err error
			if each.Odds, err = e.odds(odds.NewBudget(ctx), caller, answer); err != nil {
				return nil, cmp.Or(context.Cause(ctx), err)
			}
		}
		all = append(all, each)
	}
	return all, nil
}

func (e *Encounter) odds(budget *odds.Budget, caller access.Caller, cmd engine.Command) (odds.Odds, error) {
	if cmd.Type == engine.UndoCommand {
		_, err := e.checkUndo(cmd)
		return odds.Certainly(engine.Done), err
	}
	asker := Viewer{caller}.controls()
	job, err := e.referee.Prepare(e.Position, engine.Request{Command: cmd, Sender: asker})
	if err != nil {
		return odds.Odds{}, err
	}
	chances, err := odds.Of(budget, job, func(c *engine.Combatant) error { return e.permitOdds(asker, c) })
	return chances, engine.RefusalFor(asker, err)
}

// permitOdds refuses odds that would draw on a secret combatant.
func (e *Encounter) permitOdds(asker engine.Controls, c *engine.Combatant) error {
	switch {
	case !asker.Knows(c):
		return forbid("These odds would give away a secret; only a game master may ask.")
	case !asker.Sees(c) && e.State.Settings.SecretOdds != engine.Anyone:
		return forbid("These odds would give away the sheet of %s, which is secret; only its own seat or a game master may ask.", c)
	}
	return nil
}
