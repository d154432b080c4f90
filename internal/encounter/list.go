package encounter

import (
	"context"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Get returns an encounter as the caller sees it.
func (s *Service) Get(ctx context.Context, caller access.Caller, id string) (View, error) {
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	return Viewer{caller}.View(e), nil
}

// Filter picks encounters. A zero field matches all.
type Filter struct {
	Status, Ruleset string
	ExternalID      *string
	CampaignID      *uuid.UUID
}

// maxListBytes ends a page of large encounters early.
const maxListBytes = 8 << 20

// List returns a page of the encounters of a key's owner or a seat's campaign, newest first.
func (s *Service) List(ctx context.Context, caller access.Caller, filter Filter, request paging.Request) (paging.Page[View], error) {
	switch {
	case caller.CampaignID == uuid.Nil:
		if err := caller.NeedKey("list encounters"); err != nil {
			return paging.Page[View]{}, err
		}
	case filter.CampaignID == nil:
		filter.CampaignID = &caller.CampaignID
	case !caller.SitsIn(*filter.CampaignID):
		return paging.Page[View]{Items: []View{}}, nil
	}
	records, err := paging.Stored[Record, paging.Place]{
		Start: paging.Request.Place,
		Read: func(after paging.Place, limit int) ([]Record, error) {
			return s.store.Encounters(ctx, caller.Owner, filter, after, limit)
		},
		Cursor: func(r Record) paging.Place { return paging.Place{CreatedAt: r.CreatedAt, ID: r.ID} },
		Size:   func(r Record) int { return r.size() }, MaxBytes: maxListBytes,
	}.Page(request)
	if err != nil {
		return paging.Page[View]{}, err
	}
	return paging.Convert(records, func(record Record) (View, error) {
		e, err := s.open(record)
		if err != nil {
			return View{}, err
		}
		return Viewer{caller}.View(e), nil
	})
}
