package feed

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Follower reads one encounter's events as they are committed: in order, each
// once. It has no queue, only a position, so a slow one holds up nobody.
type Follower struct {
	hub          *Hub
	feed         *feed
	caller       access.Caller
	id           uuid.UUID
	releasePlace func()

	seq       int
	withState bool
	// owesState is set while the reader may lack the state at seq.
	owesState bool
	// rest is how long to wait before the next update.
	rest time.Duration
	// changed fires when there may be something new; it is nil when there is.
	changed <-chan struct{}
}

// Update is what a follower has to send next. It may be empty.
type Update struct {
	Events []Message
	// State, if set, is the [encounter.View] after the last of Events.
	State json.RawMessage
}

// Message is an [encounter.Event], encoded for its reader.
type Message struct {
	Seq  int
	JSON json.RawMessage
}

// Following says where a follower starts, and what it gets.
type Following struct {
	// After is a seq, or nil for now.
	After     *int
	WithState bool
	// Resumed is set for a reader whose connection broke, perhaps between an
	// event and its state.
	Resumed bool
}

// Follow returns a follower, which the caller must Close.
func (h *Hub) Follow(ctx context.Context, caller access.Caller, id string, how Following) (*Follower, error) {
	e, err := h.Encounters.Load(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	releasePlace, err := h.takePlace(caller, e.ID)
	if err != nil {
		return nil, err
	}
	f := &Follower{
		hub: h, feed: h.join(ctx, e), caller: caller, id: e.ID, releasePlace: releasePlace,
		seq: e.LastSeq, withState: how.WithState, owesState: how.Resumed,
	}
	if how.After != nil {
		f.seq = min(*how.After, e.LastSeq)
	}
	return f, nil
}

// Seq returns the position after which the follower will go on.
func (f *Follower) Seq() int { return f.seq }

// Close gives up the follower's place.
func (f *Follower) Close() {
	f.releasePlace()
	f.hub.leave(f.id)
}

const (
	catchUpEvents = 128
	retryDelay    = 250 * time.Millisecond
)

// Next waits for news, or for idle to fire. It waits out a database that is
// away, and fails when the token is revoked or the encounter deleted.
func (f *Follower) Next(ctx context.Context, idle <-chan time.Time) (Update, error) {
	if f.rest > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(f.rest):
		}
		f.rest = 0
	}
	var retry <-chan time.Time
	for {
		if f.changed != nil {
			select {
			case <-ctx.Done():
				return Update{}, ctx.Err()
			case <-idle:
				return Update{}, nil
			case <-f.changed:
			case <-retry:
			case <-expiry(f.caller):
			}
		}
		update, err := f.read(ctx)
		if errors.Is(err, fault.ErrUnavailable) {
			retry = time.After(retryDelay)
		} else if err != nil || update.Events != nil || update.State != nil {
			return update, err
		}
	}
}

func (f *Follower) read(ctx context.Context) (update Update, err error) {
	latest, changed := f.feed.current()
	if f.changed = changed; latest == nil {
		return update, encounter.ErrNoEncounter
	}
	// Checked after the frame is taken, so that nothing committed after a seat
	// was changed or revoked goes out under its old rights.
	caller, err := f.hub.Authenticator.Recheck(ctx, f.caller)
	if err != nil {
		return update, err
	}
	defer fair.TurnOf(ctx).Pause()
	events, err := f.eventsUpTo(ctx, latest)
	if err != nil {
		return update, err
	}
	viewer := latest.HistoryViewer(caller)
	for _, event := range events {
		doc, err := event.encodeFor(viewer)
		if err != nil {
			return update, err
		}
		if doc != nil {
			update.Events = append(update.Events, Message{event.Seq, doc})
		}
	}
	seatChanged := caller.Role != f.caller.Role || !slices.Equal(caller.Combatants, f.caller.Combatants)
	f.caller, f.seq = caller, f.seq+len(events)
	f.owesState = f.owesState || seatChanged || len(events) > 0
	if f.seq < latest.LastSeq {
		f.changed = nil
	} else if f.withState && f.seq == latest.LastSeq && f.owesState {
		f.owesState = false
		update.State, err = latest.viewFor(encounter.Viewer{Caller: caller})
		f.rest = f.hub.restAfter(f.feed, len(update.State))
	}
	return update, err
}

func (f *Follower) eventsUpTo(ctx context.Context, latest *frame) ([]sharedEvent, error) {
	if f.seq >= latest.LastSeq {
		return nil, nil
	}
	if events, ok := latest.since(f.seq); ok {
		return events, nil
	}
	// Catching up is work like any other read of the log.
	if err := fair.TurnOf(ctx).Await(ctx); err != nil {
		return nil, err
	}
	events, err := f.hub.Store.Events(ctx, f.id, paging.Span{After: f.seq, Limit: min(latest.LastSeq-f.seq, catchUpEvents)})
	if err == nil && len(events) == 0 {
		return nil, encounter.ErrNoEncounter
	}
	return share(events), err
}
