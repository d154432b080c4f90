package encounter

import (
	"cmp"
	"context"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Odds are a command's exact chances.
type Odds struct {
	engine.Odds
	// Options is set for an answer that leaves its choice open.
	Options []OptionOdds `json:"options,omitempty"`
}

// OptionOdds are the chances that follow from one option of a prompt.
type OptionOdds struct {
	Choice string `json:"choice"`
	Label  string `json:"label"`
	engine.Odds
}

// Odds works out a command's chances, and refuses what Send would.
func (s *Service) Odds(ctx context.Context, caller access.Caller, id string, cmd engine.Command) (Odds, error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return Odds{}, err
	}
	if err := e.permit(caller, &cmd); err != nil {
		return Odds{}, err
	}
	var odds Odds
	err = s.longJobs.Run(ctx, func(ctx context.Context) (err error) {
		if odds.Odds, err = e.odds(ctx, caller, cmd); err != nil {
			return err
		}
		if prompt := e.Pending.Prompt(cmd.Prompt); prompt != nil && cmd.Choice == "" {
			odds.Options, err = e.optionOdds(ctx, caller, cmd, prompt, odds.Odds)
		}
		return err
	})
	return odds, cmp.Or(err, e.checkRoom(caller, cmd.Type))
}

// maxOptionsTime is shared by all of a prompt's options, because the engine's
// bound on work is for each one.
const maxOptionsTime = 2 * time.Second

var errOptionsTooSlow = fault.Refuse(engine.OddsTooLarge, "The odds of all these options would take too long; send choice, to ask for one at a time.")

func (e *Encounter) optionOdds(ctx context.Context, caller access.Caller, answer engine.Command, prompt *engine.Prompt, ofDefault engine.Odds) ([]OptionOdds, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxOptionsTime, errOptionsTooSlow)
	defer cancel()
	var all []OptionOdds
	for _, option := range prompt.Options {
		each := OptionOdds{option.ID, option.Label, ofDefault}
		if answer.Choice = option.ID; option.ID != prompt.Default {
			var err error
			if each.Odds, err = e.odds(ctx, caller, answer); err != nil {
				return nil, cmp.Or(context.Cause(ctx), err)
			}
		}
		all = append(all, each)
	}
	return all, nil
}

func (e *Encounter) odds(ctx context.Context, caller access.Caller, cmd engine.Command) (engine.Odds, error) {
	if cmd.Type == engine.UndoCommand {
		return engine.Certainly(engine.Done), e.checkUndo(cmd)
	}
	return e.referee.Odds(ctx, e.Position, cmd, func(c *engine.Combatant) error {
		if !(Viewer{caller}).sees(c) {
			return forbid("These odds would give away the sheet of %s, which is secret; only its own seat or a game master may ask.", c)
		}
		return nil
	})
}
