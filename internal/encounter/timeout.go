package encounter

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// TimeoutCommand is the type under which a refused answer to a lapsed prompt
// stands in the history.
const TimeoutCommand = "timeout_refused"

const (
	lapseInterval = 500 * time.Millisecond
	lapsedAtOnce  = 1000
	// lapseWorkers leaves most connections to requests.
	lapseWorkers = 4
)

// setDeadlines starts the clock on each prompt that is not among those known.
func (next *successor) setDeadlines(known []engine.Prompt) {
	old, timeout := next.Deadlines, next.State.Settings.PromptTimeout
	next.Deadlines, next.Deadline = nil, nil
	if timeout == nil {
		return
	}
	next.Deadlines = map[string]time.Time{}
	for _, prompt := range next.Prompts() {
		if deadline, ok := old[prompt.ID]; ok {
			next.Deadlines[prompt.ID] = deadline
		} else if !prompt.GameMaster && !slices.ContainsFunc(known, func(pr engine.Prompt) bool { return pr.ID == prompt.ID }) {
			next.Deadlines[prompt.ID] = next.UpdatedAt.Add(time.Duration(*timeout) * time.Second)
		}
	}
	if len(next.Deadlines) > 0 {
		next.Deadline = new(slices.MinFunc(slices.Collect(maps.Values(next.Deadlines)), time.Time.Compare))
	}
}

// AnswerLapsed answers prompts as their time runs out, until ctx ends. Every
// replica runs it: an answer is decided under the encounter's lock, so only one is.
func (s *Service) AnswerLapsed(ctx context.Context, log *slog.Logger) {
	ticker := time.NewTicker(lapseInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		ids, err := s.store.Lapsed(ctx, now(), lapsedAtOnce)
		var workers errgroup.Group
		workers.SetLimit(lapseWorkers)
		for _, id := range ids {
			workers.Go(func() error { return s.answerLapsedIn(ctx, id) })
		}
		err = errors.Join(err, workers.Wait())
		if err != nil && ctx.Err() == nil && !errors.Is(err, fault.ErrUnavailable) {
			log.WarnContext(ctx, "cannot answer a lapsed prompt", "error", err)
		}
	}
}

func (s *Service) answerLapsedIn(ctx context.Context, id uuid.UUID) (err error) {
	// A faulty rule would otherwise stop every replica, and again at each restart.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in encounter %s: %v\n%s", id, cause, debug.Stack())
		}
	}()
	leave, err := s.queueToWrite(ctx, id)
	if err != nil {
		return err
	}
	defer leave()
	for {
		var next *successor
		err := s.store.Lock(ctx, id, func(record Record, locked Locked) error {
			e, err := s.open(record)
			if err != nil {
				return err
			}
			if next, err = e.lapse(ctx, locked); next == nil || err != nil {
				return err
			}
			next.OverheadBytes, err = locked.Commit(ctx, next.change)
			return err
		})
		if errors.Is(err, fault.ErrMissing) {
			return nil
		} else if next == nil || err != nil {
			return err
		}
		if s.publish(next); next.Deadline == nil || next.Deadline.After(now()) {
			return nil
		}
	}
}

// lapse answers one lapsed prompt. It returns nil if there is none.
func (e *Encounter) lapse(ctx context.Context, locked Locked) (*successor, error) {
	prompts := e.Prompts()
	i := slices.IndexFunc(prompts, func(pr engine.Prompt) bool {
		deadline, ok := e.Deadlines[pr.ID]
		return ok && !deadline.After(now())
	})
	if i < 0 {
		return nil, nil
	}
	req := &request{caller: access.Caller{Seat: access.Seat{Role: access.GameMaster}}, lapsed: true}
	req.Command = engine.Command{Type: engine.AnswerCommand, Prompt: prompts[i].ID}
	req.body, _ = req.Command.MarshalJSON() // it has only strings
	next, err := e.decide(ctx, req, locked)
	if fault.CodeOf(err) == "" {
		return next, err
	}

	next = e.successor(senderOf(req.caller))
	next.Deadlines = maps.Clone(e.Deadlines)
	delete(next.Deadlines, prompts[i].ID)
	who := e.State.Combatant(prompts[i].Combatant)
	next.announce(who.IfHidden(), engine.RuleApplied{Combatant: who.ID}, "Time runs out for %s, but no answer can be given, so the prompt stays open.", who)
	return next, next.finish(TimeoutCommand, req.body)
}
