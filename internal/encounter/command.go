package encounter

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Submission is a command with the conditions that its sender puts on it.
type Submission struct {
	Command        engine.Command
	IdempotencyKey string
	// IfVersion, if set, must accept the encounter's version.
	IfVersion func(version int) bool
	// Minimal leaves the encounter out of the result.
	Minimal bool
}

// Sent is the reply to a command; its Body is a [Result].
type Sent struct {
	receipt.Reply
	// Minimal is set when Body lacks the encounter. A replay is as the first reply was.
	Minimal bool
	// Ruleset and Outcome are empty for a replay, and Outcome while it waits.
	Ruleset string
	Outcome engine.Outcome
}

// request is a submission on its way through the service.
type request struct {
	Submission
	caller  access.Caller
	body    json.RawMessage
	attempt *receipt.Attempt
	// lapsed is set for the server's own answer, when time has run out.
	lapsed bool
	// overQuota refuses the command, unless it turns out to be a retry.
	overQuota error
}

// Send applies a command, and commits what it did.
func (s *Service) Send(ctx context.Context, caller access.Caller, encounterID string, submission Submission) (Sent, error) {
	id, err := parseID(caller, encounterID)
	if err != nil {
		return Sent{}, err
	}
	body, err := submission.Command.MarshalJSON()
	if err != nil {
		return Sent{}, err
	}
	req := &request{Submission: submission, caller: caller, body: body, attempt: caller.Attempt(id.String()+"/commands", submission.IdempotencyKey, body)}
	req.overQuota = s.checkQuota(ctx, caller, req.Command.Type)
	leave, err := s.queueToWrite(ctx, id)
	if err != nil {
		return Sent{}, err
	}
	defer leave()

	// Usually this replica knows the state, and one guarded write is enough.
	// But a remembered state may be stale, so it never grounds a refusal.
	if e, ok := s.recent.get(id); ok && caller.Reaches(e.Owner, e.ID, e.CampaignID) && submission.Command.Type != engine.UndoCommand {
		if next, err := e.decide(ctx, req, nil); err == nil {
			if next.OverheadBytes, err = s.store.Commit(ctx, next.change); err == nil {
				return s.publish(next), nil
			} else if !errors.Is(err, ErrOvertaken) {
				return Sent{}, err
			}
		}
	}

	var replay receipt.Reply
	var next *successor
	err = s.lock(ctx, caller, id, func(e *Encounter, locked Locked) (err error) {
		if replay, err = req.attempt.Replay(ctx, locked); err != nil || replay.Replayed {
			return err
		}
		if next, err = e.decide(ctx, req, locked); err != nil {
			return err
		}
		next.OverheadBytes, err = locked.Commit(ctx, next.change)
		return err
	})
	if err != nil || replay.Replayed {
		return Sent{Reply: replay, Minimal: lacksEncounter(replay.Body)}, err
	}
	return s.publish(next), nil
}

// decide works out everything that a request would write. Only undo, and what
// concerns a campaign, needs locked.
func (e *Encounter) decide(ctx context.Context, req *request, locked Locked) (next *successor, err error) {
	req.caller = e.withCharacters(req.caller)
	if err := e.permit(req.caller, &req.Command); err != nil {
		return nil, err
	}
	if req.IfVersion != nil && !req.IfVersion(e.Version) {
		return nil, fault.Refuse(fault.VersionMismatch, "The encounter is at version %d, which If-Match does not name; read it again, and resend if the command still makes sense.", e.Version)
	}
	if err := e.resolveNewcomer(ctx, req, locked); err != nil {
		return nil, err
	}
	if req.Command.Type == engine.UndoCommand {
		next, err = e.undo(ctx, req, locked)
	} else {
		next, err = e.play(req)
	}
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(e.checkRoom(req.caller, req.Command.Type), req.overQuota); err != nil {
		return nil, err
	}
	if err := next.moveCharacters(ctx, req.Command, locked); err != nil {
		return nil, err
	}
	next.minimal = req.Minimal
	if err := next.finish(req.Command.Type, req.body); err != nil {
		return nil, err
	}
	result, err := next.encodeResult(Viewer{req.caller})
	next.answer(req.attempt, result)
	return next, err
}

func (s *Service) publish(next *successor) Sent {
	s.recent.add(next.Encounter)
	s.meter.Spend(next.Owner, next.HistoryBytes+next.OverheadBytes-next.priorBytes)
	s.observer.Advanced(next.Encounter, next.change.Events)
	if next.State.Ended && next.CampaignID != uuid.Nil {
		s.observer.Changed(next.CampaignID)
	}
	return Sent{Reply: next.reply, Minimal: next.minimal, Ruleset: next.Ruleset, Outcome: next.outcome}
}
