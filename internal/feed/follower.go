package feed

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Follower reads an encounter's events, or a campaign's news, as they are committed:
// in order, each once. It has no queue, only a position, so a slow one holds up nobody.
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
	Messages []Message
	// State, if set, is the encounter after the last of Messages.
	State json.RawMessage
}

// Message is an event or a piece of news, encoded for its reader.
type Message struct {
	Seq  int
	JSON json.RawMessage
}

// Seq returns the position after which the follower will go on.
func (f *Follower) Seq() int { return f.seq }

// Close gives up the follower's place.
func (f *Follower) Close() {
	f.releasePlace()
	f.hub.leave(f.id)
}

const (
	catchUpEntries = 128
	retryDelay     = 250 * time.Millisecond
)

// Next waits for news, or for idle to fire. It waits out a database that is
// away, and fails when the token is revoked or the source has gone.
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
		} else if err != nil || update.Messages != nil || update.State != nil {
			return update, err
		}
	}
}

func (f *Follower) read(ctx context.Context) (update Update, err error) {
	latest, changed := f.feed.current()
	if f.changed = changed; latest == nil {
		return update, ErrGone
	}
	// Checked after the frame is taken, so that nothing committed after a seat
	// was changed or revoked goes out under its old rights.
	caller, err := f.hub.Authenticator.Recheck(ctx, f.caller)
	if err != nil {
		return update, err
	}
	if caller.Role != f.caller.Role || !slices.Equal(caller.Combatants, f.caller.Combatants) {
		// In an older frame, an id that the seat has gained could be someone else's.
		if err = f.feed.refresh(ctx); err == nil {
			f.caller, f.owesState, f.changed = caller, true, nil
		}
		return update, err
	}
	defer fair.SlotOf(ctx).Release()
	entries, err := f.entriesUpTo(ctx, latest)
	if err != nil {
		return update, err
	}
	viewer := latest.viewer(caller)
	for _, entry := range entries {
		if doc := entry.encodeFor(viewer); doc != nil {
			update.Messages = append(update.Messages, Message{entry.seq, doc})
		}
	}
	f.caller, f.seq = caller, f.seq+len(entries)
	f.owesState = f.owesState || len(entries) > 0
	if f.seq < latest.seq {
		f.changed = nil
	} else if f.withState && f.seq == latest.seq && f.owesState {
		f.owesState, update.State = false, latest.state(caller)
		f.rest = f.hub.restAfter(f.feed, len(update.State))
	}
	return update, nil
}

func (f *Follower) entriesUpTo(ctx context.Context, latest *frame) ([]entry, error) {
	if entries, ok := latest.since(f.seq); ok {
		return entries, nil
	}
	// Catching up is work like any other read of the log.
	if err := fair.SlotOf(ctx).Await(ctx); err != nil {
		return nil, err
	}
	return f.feed.read(ctx, paging.Span{After: f.seq, Limit: min(latest.seq-f.seq, catchUpEntries)})
}

// expiry fires when the caller's seat expires, if it ever does.
func expiry(caller access.Caller) <-chan time.Time {
	if caller.ExpiresAt == nil {
		return nil
	}
	return time.After(max(time.Until(*caller.ExpiresAt), retryDelay)) // without spinning while the database is away
}
