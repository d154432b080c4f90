package encounter

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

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

const maxOddsWait = 5 * time.Second

// Odds works out a command's chances, and refuses what Send would.
func (s *Service) Odds(ctx context.Context, caller access.Caller, id string, cmd engine.Command) (Odds, error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return Odds{}, err
	}
	if err := e.permit(caller, &cmd); err != nil {
		return Odds{}, err
	}
	release, err := s.takeOddsSlot(ctx, e.ID)
	if err != nil {
		return Odds{}, err
	}
	defer release()

	var odds Odds
	if odds.Odds, err = e.odds(ctx, caller, cmd); err != nil {
		return Odds{}, err
	}
	if prompt := e.Pending.Prompt(cmd.Prompt); prompt != nil && cmd.Choice == "" {
		if odds.Options, err = e.optionOdds(ctx, caller, cmd, prompt, odds.Odds); err != nil {
			return Odds{}, err
		}
	}
	return odds, e.checkRoom(cmd.Type)
}

var errOddsBusy = fault.Refuse(fault.Busy, "The server is busy with other odds; try again shortly.")

func (s *Service) takeOddsSlot(ctx context.Context, id uuid.UUID) (release func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxOddsWait, errOddsBusy)
	defer cancel()
	leave, err := s.oddsQueues.join(ctx, id)
	if err != nil {
		return nil, context.Cause(ctx)
	}
	select {
	case s.oddsSlots <- struct{}{}:
		return func() {
			<-s.oddsSlots
			leave()
		}, nil
	case <-ctx.Done():
		leave()
		return nil, context.Cause(ctx)
	}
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
