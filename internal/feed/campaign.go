package feed

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// NewsStore is what a campaign's streams need of storage.
type NewsStore interface {
	// ActiveEncounters returns news of each, and the seq of the latest news.
	ActiveEncounters(ctx context.Context, campaignID uuid.UUID) (active []campaign.News, seq int, err error)
	News(ctx context.Context, campaignID uuid.UUID, after int) ([]campaign.News, error)
	// NewsSeqs leaves out the campaigns that are gone.
	NewsSeqs(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error)
}

// newsFeed tells a campaign's followers when to look. News is rare, so each
// reads it for itself. Hub.mu guards everything in it.
type newsFeed struct {
	followers int
	// seq is that of the latest news that the hub knows of, or unknownSeq.
	seq     int
	changed chan struct{}
}

const unknownSeq = -1

func (f *newsFeed) tell(seq int) {
	close(f.changed)
	f.seq, f.changed = seq, make(chan struct{})
}

// CampaignFollower reads how a campaign's encounters stand, and then each change.
type CampaignFollower struct {
	// Active has the encounters that were active when it began.
	Active []campaign.News

	hub          *Hub
	feed         *newsFeed
	caller       access.Caller
	id           uuid.UUID
	releasePlace func()

	seq     int
	changed <-chan struct{}
}

// FollowCampaign returns a follower, which the caller must Close.
func (h *Hub) FollowCampaign(ctx context.Context, caller access.Caller, id string) (*CampaignFollower, error) {
	c, err := h.Campaigns.Get(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	active, seq, err := h.Store.ActiveEncounters(ctx, c.ID)
	if errors.Is(err, fault.ErrMissing) {
		return nil, campaign.ErrNoCampaign
	} else if err != nil {
		return nil, err
	}
	releasePlace, err := h.takePlace(caller, c.ID)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	f := h.news[c.ID]
	if f == nil {
		f = &newsFeed{seq: unknownSeq, changed: make(chan struct{})}
	}
	f.followers++
	h.followers++
	if h.news == nil {
		h.news = map[uuid.UUID]*newsFeed{}
	}
	h.news[c.ID] = f
	return &CampaignFollower{Active: active, hub: h, feed: f, caller: caller, id: c.ID, releasePlace: releasePlace, seq: seq}, nil
}

// Close gives up the follower's place.
func (f *CampaignFollower) Close() {
	f.releasePlace()
	f.hub.mu.Lock()
	defer f.hub.mu.Unlock()
	f.hub.followers--
	if f.feed.followers--; f.feed.followers == 0 {
		delete(f.hub.news, f.id)
	}
}

// Next waits for news, or for idle to fire. It waits out a database that is
// away, and fails when the token no longer works or the campaign is deleted.
func (f *CampaignFollower) Next(ctx context.Context, idle <-chan time.Time) ([]campaign.News, error) {
	var retry <-chan time.Time
	for {
		if f.changed != nil {
			select {
			case <-ctx.Done():
				return nil, ctx.Err()
			case <-idle:
				return nil, nil
			case <-f.changed:
			case <-retry:
			case <-expiry(f.caller):
			}
		}
		news, err := f.read(ctx)
		if errors.Is(err, fault.ErrUnavailable) {
			retry = time.After(retryDelay)
		} else if err != nil || len(news) > 0 {
			return news, err
		}
	}
}

func (f *CampaignFollower) read(ctx context.Context) (news []campaign.News, err error) {
	f.hub.mu.Lock()
	latest := f.feed.seq
	f.changed = f.feed.changed
	f.hub.mu.Unlock()

	seq := f.seq
	if seq != latest {
		if news, seq, err = f.newsSince(ctx); err != nil {
			return nil, err
		}
	}
	// Checked last, so that nothing committed after a seat was revoked goes out.
	caller, err := f.hub.Authenticator.Recheck(ctx, f.caller)
	if err != nil {
		return nil, err
	}
	f.seq, f.caller.ExpiresAt = seq, caller.ExpiresAt
	return news, nil
}

// errLostNews ends a stream whose reader must start again: the campaign is
// deleted, a backup is restored, or the news that it lacks is no longer kept.
var errLostNews = errors.New("the campaign's news does not go on from here")

func (f *CampaignFollower) newsSince(ctx context.Context) (news []campaign.News, seq int, err error) {
	seqs, err := f.hub.Store.NewsSeqs(ctx, []uuid.UUID{f.id})
	if err != nil {
		return nil, 0, err
	}
	if latest, exists := seqs[f.id]; exists && latest == f.seq {
		return nil, f.seq, nil
	}
	if news, err = f.hub.Store.News(ctx, f.id, f.seq); err != nil {
		return nil, 0, err
	}
	if len(news) == 0 || news[0].Seq != f.seq+1 {
		return nil, 0, errLostNews
	}
	return news, news[len(news)-1].Seq, nil
}

// pollNews wakes the followers of each campaign that has changed. With recheck
// it wakes them all, to check their tokens.
func (h *Hub) pollNews(ctx context.Context, recheck bool) {
	h.mu.Lock()
	feeds := maps.Clone(h.news)
	h.mu.Unlock()
	if len(feeds) == 0 {
		return
	}
	seqs, err := h.Store.NewsSeqs(ctx, slices.Collect(maps.Keys(feeds)))
	if err != nil {
		return // the next poll tries again
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, f := range feeds {
		if seq, exists := seqs[id]; !exists {
			f.tell(unknownSeq)
		} else if recheck || seq != f.seq {
			f.tell(seq)
		}
	}
}

// expiry fires when the caller's seat expires, if it ever does.
func expiry(caller access.Caller) <-chan time.Time {
	if caller.ExpiresAt == nil {
		return nil
	}
	return time.After(max(time.Until(*caller.ExpiresAt), retryDelay)) // without spinning while the database is away
}
