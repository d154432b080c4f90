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
	"github.com/clinch-rpg/clinch/internal/clock"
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
	Events(ctx context.Context, id uuid.UUID, span paging.Span) ([]encounter.Event, error)
	News(ctx context.Context, campaignID uuid.UUID, span paging.Span) ([]campaign.News, error)
	// ActiveEncounters returns news of each, and the seq of the latest news.
	ActiveEncounters(ctx context.Context, campaignID uuid.UUID) (active []campaign.News, seq int, err error)
	// LastSeqs leaves out the encounters and campaigns that are gone.
	LastSeqs(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error)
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

// Hub has one feed for each encounter or campaign that this replica is streaming. It is
// the service's [encounter.Observer], and needs [Hub.Run] to hear of other replicas.
type Hub struct {
	Store         Store
	Encounters    Encounters
	Campaigns     *campaign.Service
	Authenticator access.Authenticator
	Log           *slog.Logger

	mu        sync.Mutex
	byID      map[uuid.UUID]*feed
	followers int
	places    *fair.Pool
}

// Streams returns the number of streams open on this replica.
func (h *Hub) Streams() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.followers
}

// join returns a follower that starts at a frame, unless too many streams are open.
func (h *Hub) join(ctx context.Context, caller access.Caller, id uuid.UUID, from source, start *frame) (*Follower, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byID == nil {
		h.byID = map[uuid.UUID]*feed{}
		h.places = &fair.Pool{
			Total: MaxStreams, PerOwner: MaxStreamsPerOwner, PerGroup: MaxStreamsPerRole, PerMember: MaxStreamsPerSeat,
			Busy: "Too many streams are open; close one, or try again later.",
		}
	}
	releasePlace, err := h.places.TakeNow(caller.Party(id), 1)
	if err != nil {
		return nil, err
	}
	f := h.byID[id]
	if f == nil {
		f = &feed{source: from, stale: make(chan struct{}, 1), latest: start, changed: make(chan struct{})}
		ctx, f.stop = context.WithCancel(context.WithoutCancel(ctx))
		h.byID[id] = f
		go h.refreshWhenStale(ctx, f)
		f.markStale() // something may have landed since start was read
	} else if latest, _ := f.current(); latest != nil && latest.seq < start.seq {
		f.advance(start)
	}
	f.followers++
	h.followers++
	return &Follower{hub: h, feed: f, caller: caller, id: id, releasePlace: releasePlace, seq: start.seq}, nil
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

func (h *Hub) wake(id uuid.UUID) {
	if f := h.get(id); f != nil {
		f.markStale()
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
	var loops sync.WaitGroup
	loops.Go(func() { h.Store.Listen(ctx, h.wake) })
	loops.Go(func() { clock.Every(ctx, pollInterval, func() { h.poll(ctx) }) })
	loops.Go(func() { clock.Every(ctx, recheckInterval, h.recheckAll) })
	loops.Wait()
}

func (h *Hub) poll(ctx context.Context) {
	feeds := h.all()
	if len(feeds) == 0 {
		return
	}
	seqs, err := h.Store.LastSeqs(ctx, slices.Collect(maps.Keys(feeds)))
	if err != nil {
		return // the next poll tries again
	}
	for id, f := range feeds {
		latest, _ := f.current()
		if seq, exists := seqs[id]; latest != nil && (!exists || seq != latest.seq) {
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
		err := f.refresh(ctx)
		if errors.Is(err, fault.ErrMissing) || errors.Is(err, ErrGone) {
			f.update(func(*frame) *frame { return nil })
		} else if err != nil && ctx.Err() == nil && !errors.Is(err, fault.ErrUnavailable) {
			h.Log.WarnContext(ctx, "cannot refresh a stream", "error", err)
		}
	}
}
