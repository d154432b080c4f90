package encounter

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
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
	// undoing is what an undo takes back. It is looked up under the lock.
	undoing undoing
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
	req := request{Submission: submission, caller: caller, body: body, attempt: caller.Attempt(id.String()+"/commands", submission.IdempotencyKey, body)}
	req.overQuota = s.checkQuota(ctx, caller, req.Command.Type)

	if next, ok := s.guess(id, req); ok {
		if written, err := s.store.Commit(ctx, next.change); err != nil {
			return Sent{}, err
		} else if written {
			return s.publish(next), nil
		}
	}
	var replay receipt.Reply
	var next *successor
	err = s.lock(ctx, caller, id, func(e *Encounter, locked Locked) (err error) {
		if replay, err = req.attempt.Replay(ctx, locked); err == nil && !replay.Replayed {
			next, err = e.carryOut(ctx, req, locked)
		}
		return err
	})
	if err != nil || replay.Replayed {
		return Sent{Reply: replay, Minimal: !jsondoc.Has(replay.Body, "encounter")}, err
	}
	return s.publish(next), nil
}

// guess decides a command from the state that this replica remembers, which is
// enough for most. That state may be stale, so it never grounds a refusal.
func (s *Service) guess(id uuid.UUID, req request) (*successor, bool) {
	e, ok := s.recent.get(id)
	needsLookUp := req.Command.Type == engine.UndoCommand || req.Command.Type == engine.AddCombatantCommand
	if !ok || needsLookUp || !req.caller.Reaches(e.Owner, e.ID, e.CampaignID) || e.admit(&req) != nil {
		return nil, false
	}
	next, err := e.decide(req)
	return next, err == nil && !next.changesRoster() && !next.movesCharacters()
}

// carryOut decides a command from the true state, and commits it.
func (e *Encounter) carryOut(ctx context.Context, req request, locked Locked) (next *successor, err error) {
	if err := e.admit(&req); err != nil {
		return nil, err
	}
	switch req.Command.Type {
	case engine.UndoCommand:
		req.undoing, err = e.findUndoing(ctx, req.Command, locked)
	case engine.AddCombatantCommand:
		req.Command, err = e.withNewcomer(ctx, req.caller, req.Command, locked)
	}
	if err != nil {
		return nil, err
	}
	if next, err = e.decide(req); err != nil {
		return nil, err
	}
	if next.changesRoster() {
		if err := next.moveSeats(ctx, locked); err != nil {
			return nil, err
		}
	}
	if next.movesCharacters() {
		if err := next.moveCharacters(ctx, req.Command, locked); err != nil {
			return nil, err
		}
	}
	return next, locked.Commit(ctx, next.change)
}

// admit places the sender in the encounter, and checks that it may send this now.
func (e *Encounter) admit(req *request) error {
	req.caller = e.seated(req.caller)
	if err := e.permit(req.caller, &req.Command); err != nil {
		return err
	}
	if req.IfVersion != nil && !req.IfVersion(e.Version) {
		return fault.Refuse(fault.VersionMismatch, "The encounter is at version %d, which If-Match does not name; read it again, and resend if the command still makes sense.", e.Version)
	}
	return nil
}

// decide works out all that a request would write to the encounter. It reads nothing else.
func (e *Encounter) decide(req request) (*successor, error) {
	next := e.successor(senderOf(req.caller))
	next.minimal = req.Minimal
	var err error
	if req.Command.Type == engine.UndoCommand {
		err = next.undo(req.undoing)
	} else {
		err = next.play(req)
	}
	if err := cmp.Or(err, e.checkRoom(req.caller, req.Command.Type), req.overQuota); err != nil {
		return nil, err
	}
	if next.changesRoster() {
		next.updateStays()
	}
	next.finish(req.Command.Type, req.body)
	next.replyWith(req.attempt, next.result(Viewer{req.caller}))
	return next, next.checkSecretStays()
}

func (s *Service) publish(next *successor) Sent {
	s.recent.add(next.Encounter)
	s.meter.Spend(next.Owner, next.HistoryBytes+next.OverheadBytes-next.prior.HistoryBytes-next.prior.OverheadBytes)
	s.observer.Advanced(next.Encounter, next.change.Events)
	if next.State.Ended && next.CampaignID != uuid.Nil {
		s.observer.Changed(next.CampaignID)
	}
	return Sent{Reply: next.reply, Minimal: next.minimal, Ruleset: next.Ruleset, Outcome: next.outcome}
}
