package feed

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// FollowCampaign returns the encounters that are active, and a follower of the news
// from then on, which the caller must Close.
func (h *Hub) FollowCampaign(ctx context.Context, caller access.Caller, id string) ([]campaign.News, *Follower, error) {
	c, err := h.Campaigns.Get(ctx, caller, id)
	if err != nil {
		return nil, nil, err
	}
	active, seq, err := h.Store.ActiveEncounters(ctx, c.ID)
	if errors.Is(err, fault.ErrMissing) {
		return nil, nil, campaign.ErrNoCampaign
	} else if err != nil {
		return nil, nil, err
	}
	f, err := h.join(ctx, caller, c.ID, campaignNews{h.Store, c.ID}, &frame{seq: seq})
	return active, f, err
}

type campaignNews struct {
	store Store
	id    uuid.UUID
}

func (c campaignNews) latest(ctx context.Context) (*frame, error) {
	seqs, err := c.store.LastSeqs(ctx, []uuid.UUID{c.id})
	if err == nil && len(seqs) == 0 {
		err = fault.ErrMissing
	}
	return &frame{seq: seqs[c.id]}, err
}

func (c campaignNews) entries(ctx context.Context, span paging.Span) ([]entry, error) {
	news, err := c.store.News(ctx, c.id, span)
	entries := make([]entry, len(news))
	for i, item := range news {
		entries[i] = entry{seq: item.Seq, readAt: time.Now(), encodeFor: func(encounter.HistoryViewer) json.RawMessage { return jsondoc.MustEncode(item) }}
	}
	return entries, err
}
