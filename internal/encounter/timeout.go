package encounter

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// TimeoutCommand is the type under which a refused answer to a lapsed prompt
// stands in the history.
const TimeoutCommand = "timeout_refused"

const (
	lapseInterval = 500 * time.Millisecond
	// lapsedPerOwner bounds the encounters that one look finds, and so the goroutines.
	lapsedPerOwner = 250
)

// setDeadlines starts the clock on each prompt that is not among those known.
func (next *successor) setDeadlines(known []engine.Prompt) {
	old, timeout := next.Deadlines, next.State.Settings.PromptTimeout
	next.Deadlines = nil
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
		next.change.Deadline = new(slices.MinFunc(slices.Collect(maps.Values(next.Deadlines)), time.Time.Compare))
	}
}

// AnswerLapsed answers prompts as their time runs out, until ctx ends. Every
// replica runs it: an answer is decided under the encounter's lock, so only one is.
// Each encounter is worked on by itself, so that no backlog delays another.
func (s *Service) AnswerLapsed(ctx context.Context, log *slog.Logger) {
	warn := func(err error) {
		if err != nil && ctx.Err() == nil && !errors.Is(err, fault.ErrUnavailable) && !errors.Is(err, ErrNoEncounter) {
			log.WarnContext(ctx, "cannot answer a lapsed prompt", "error", err)
		}
	}
	var inHand sync.Map
	var workers sync.WaitGroup
	defer workers.Wait()
	clock.Every(ctx, lapseInterval, func() {
		lapsed, err := s.store.Lapsed(ctx, clock.Now(), lapsedPerOwner)
		warn(err)
		for _, e := range lapsed {
			if _, taken := inHand.LoadOrStore(e.ID, true); !taken {
				workers.Go(func() {
					defer inHand.Delete(e.ID)
					warn(s.answerLapsedIn(ctx, e))
				})
			}
		}
	})
}

// answerLapsedIn queues for the lock again after each answer.
func (s *Service) answerLapsedIn(ctx context.Context, of Owned) (err error) {
	// A faulty rule would otherwise stop every replica, and again at each restart.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in encounter %s: %v\n%s", of.ID, cause, debug.Stack())
		}
	}()
	for {
		var next *successor
		err := s.lock(ctx, of.asOwner(), of.ID, func(e *Encounter, locked Locked) (err error) {
			if next, err = e.lapse(); next == nil || err != nil {
				return err
			}
			return locked.Commit(ctx, next.change)
		})
		if next == nil || err != nil {
			return err
		}
		if s.publish(next); next.change.Deadline == nil || next.change.Deadline.After(clock.Now()) {
			return nil
		}
	}
}

// lapse answers one lapsed prompt. It returns nil if there is none.
func (e *Encounter) lapse() (*successor, error) {
	prompts := e.Prompts()
	i := slices.IndexFunc(prompts, func(pr engine.Prompt) bool {
		deadline, ok := e.Deadlines[pr.ID]
		return ok && !deadline.After(clock.Now())
	})
	if i < 0 {
		return nil, nil
	}
	req := request{caller: access.Caller{Seat: access.Seat{Role: access.GameMaster}}, lapsed: true}
	req.Command = engine.Command{Type: engine.AnswerCommand, Prompt: prompts[i].ID}
	req.body, _ = req.Command.MarshalJSON() // it has only strings
	next, err := e.decide(req)
	if fault.CodeOf(err) == "" {
		return next, err
	}

	next = e.successor(senderOf(req.caller))
	next.Deadlines = maps.Clone(e.Deadlines)
	delete(next.Deadlines, prompts[i].ID)
	who := e.State.Combatant(prompts[i].Combatant)
	next.announce(who.IfHidden(), engine.RuleApplied{Combatant: who.ID}, "Time runs out for %s, but no answer can be given, so the prompt stays open.", who)
	next.finish(TimeoutCommand, req.body)
	return next, nil
}
