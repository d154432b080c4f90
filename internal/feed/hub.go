// Package feed streams an encounter's events, and a campaign's news, as each follower may read them.
package feed

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/paging"
)

const (
	// pollInterval bounds the delay when another replica's hint is lost.
	pollInterval = time.Second
	// recheckInterval bounds how long a revoked token's idle stream stays open.
	recheckInterval = 3 * time.Second
)

// Limits on one replica's streams.
const (
	MaxStreams         = 10_000
	MaxStreamsPerOwner = 8000
	// MaxStreamsPerRole is for each role at an encounter or a campaign.
	MaxStreamsPerRole = 500
	// MaxStreamsPerSeat leaves room for other seats when an audience shares a link.
	MaxStreamsPerSeat = 400
)

// Store is what streams need of storage.
type Store interface {
	NewsStore
	Events(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.Event, error)
	// Versions leaves out the encounters that are gone.
	Versions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error)
	// Announce hints to other replicas that an encounter or its seats have
	// changed, and Listen reports their hints until ctx ends. Hints can be lost.
	Announce(id uuid.UUID)
	Listen(ctx context.Context, changed func(uuid.UUID))
}

// Encounters is the part of [encounter.Service] that reads current states.
type Encounters interface {
	Load(ctx context.Context, caller access.Caller, id string) (*encounter.Encounter, error)
	Latest(ctx context.Context, id uuid.UUID) (*encounter.Encounter, error)
}

// Hub has one feed for each encounter that this replica is streaming. It is the
// service's [encounter.Observer], and needs [Hub.Run] to hear of other replicas.
type Hub struct {
	Store         Store
	Encounters    Encounters
	Campaigns     *campaign.Service
	Authenticator access.Authenticator
	Log           *slog.Logger

	mu        sync.Mutex
	byID      map[uuid.UUID]*feed
	news      map[uuid.UUID]*newsFeed
	followers int
	places    *fair.Pool
}

// Streams returns the number of streams open on this replica.
func (h *Hub) Streams() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.followers
}

// takePlace counts a stream of an encounter or a campaign against the limits.
func (h *Hub) takePlace(caller access.Caller, id uuid.UUID) (release func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.places == nil {
		h.places = &fair.Pool{
			Total: MaxStreams, PerOwner: MaxStreamsPerOwner, PerGroup: MaxStreamsPerRole, PerMember: MaxStreamsPerSeat,
			Busy: "Too many streams are open; close one, or try again later.",
		}
	}
	return h.places.TakeNow(caller.Party(id), 1)
}

func (h *Hub) join(ctx context.Context, e *encounter.Encounter) *feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	f := h.byID[e.ID]
	if f == nil {
		f = &feed{stale: make(chan struct{}, 1), latest: newFrame(e, nil), changed: make(chan struct{})}
		if h.byID == nil {
			h.byID = map[uuid.UUID]*feed{}
		}
		ctx, f.stop = context.WithCancel(context.WithoutCancel(ctx))
		h.byID[e.ID] = f
		go h.refreshWhenStale(ctx, f)
		f.markStale() // a command may have landed since e was read
	} else if latest, _ := f.current(); latest != nil && latest.Version < e.Version {
		f.markStale()
	}
	f.followers++
	h.followers++
	return f
}

func (h *Hub) leave(id uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f := h.byID[id]
	h.followers--
	if f.followers--; f.followers == 0 {
		f.stop()
		delete(h.byID, id)
	}
}

// A feed sends about stateBytesPerSecond at most. Changes that come faster share
// a state, and their events wait with it, for up to maxRest.
const (
	stateBytesPerSecond = 200 << 20
	minRest, maxRest    = 5 * time.Millisecond, 250 * time.Millisecond
)

func (h *Hub) restAfter(f *feed, stateBytes int) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if rest := time.Duration(f.followers*stateBytes) * time.Second / stateBytesPerSecond; rest >= minRest {
		return min(rest, maxRest)
	}
	return 0
}

func (h *Hub) get(id uuid.UUID) *feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.byID[id]
}

func (h *Hub) all() map[uuid.UUID]*feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.byID)
}

// Advanced hands a version that this replica has committed straight to its feed.
func (h *Hub) Advanced(e *encounter.Encounter, events []encounter.Event) {
	if f := h.get(e.ID); f != nil {
		f.advance(e, events)
	}
	h.Store.Announce(e.ID)
}

func (h *Hub) wake(id uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if f := h.byID[id]; f != nil {
		f.markStale()
	} else if f := h.news[id]; f != nil {
		f.tell(unknownSeq)
	}
}

// recheckAll has every follower check its token, and frees idle feeds' memory.
func (h *Hub) recheckAll() {
	for _, f := range h.all() {
		f.update((*frame).lightened)
	}
}

// Changed has every replica's streams check their encounter or campaign, and their tokens.
func (h *Hub) Changed(id uuid.UUID) {
	h.wake(id)
	h.Store.Announce(id)
}

// Run keeps streams in step with other replicas until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() { h.Store.Listen(ctx, h.wake) })
	polls, rechecks := time.Tick(pollInterval), time.Tick(recheckInterval)
	for {
		select {
		case <-ctx.Done():
			return
		case <-polls:
			h.poll(ctx)
			h.pollNews(ctx, false)
		case <-rechecks:
			h.recheckAll()
			h.pollNews(ctx, true)
		}
	}
}

func (h *Hub) poll(ctx context.Context) {
	feeds := h.all()
	if len(feeds) == 0 {
		return
	}
	versions, err := h.Store.Versions(ctx, slices.Collect(maps.Keys(feeds)))
	if err != nil {
		return // the next poll tries again
	}
	for id, f := range feeds {
		if latest, _ := f.current(); latest != nil && latest.Version != versions[id] {
			f.markStale()
		}
	}
}

func (h *Hub) refreshWhenStale(ctx context.Context, f *feed) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-f.stale:
		}
		err := h.refresh(ctx, f)
		if errors.Is(err, fault.ErrMissing) || errors.Is(err, encounter.ErrNewerFormat) {
			f.update(func(*frame) *frame { return nil })
		} else if err != nil && ctx.Err() == nil && !errors.Is(err, fault.ErrUnavailable) {
			h.Log.WarnContext(ctx, "cannot refresh a stream", "error", err)
		}
	}
}

func (h *Hub) refresh(ctx context.Context, f *feed) error {
	known, _ := f.current()
	if known == nil {
		return nil
	}
	e, err := h.Encounters.Latest(ctx, known.ID)
	if err != nil {
		return err
	}
	if e.Version < known.Version {
		return fault.ErrMissing // a backup has been restored, so followers must start again
	}
	var events []encounter.Event
	if count := min(e.LastSeq-known.LastSeq, frameEvents); count > 0 {
		if events, err = h.Store.Events(ctx, e.ID, paging.Span{After: e.LastSeq - count, Limit: count}); err != nil {
			return err
		}
	}
	f.advance(e, events)
	return nil
}
