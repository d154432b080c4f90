package feed

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Following says where the follower of an encounter starts, and what it gets.
type Following struct {
	// After is a seq, or nil for now.
	After     *int
	WithState bool
	// Resumed is set for a reader whose connection broke, perhaps between an
	// event and its state.
	Resumed bool
}

// Follow returns a follower of an encounter's events, which the caller must Close.
func (h *Hub) Follow(ctx context.Context, caller access.Caller, id string, how Following) (*Follower, error) {
	e, err := h.Encounters.Load(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	f, err := h.join(ctx, caller, e.ID, encounterLog{h, e.ID}, frameOf(e, nil))
	if err != nil {
		return nil, err
	}
	f.withState, f.owesState = how.WithState, how.Resumed
	if how.After != nil {
		f.seq = min(*how.After, e.LastSeq)
	}
	return f, nil
}

// Advanced hands a version that this replica has committed straight to its feed.
func (h *Hub) Advanced(e *encounter.Encounter, events []encounter.Event) {
	if f := h.get(e.ID); f != nil {
		f.advance(frameOf(e, events))
	}
	h.Store.Announce(e.ID)
}

type encounterLog struct {
	hub *Hub
	id  uuid.UUID
}

func (l encounterLog) latest(ctx context.Context) (*frame, error) {
	e, err := l.hub.Encounters.Latest(ctx, l.id)
	if err != nil {
		return nil, err
	}
	return frameOf(e, nil), nil
}

func (l encounterLog) entries(ctx context.Context, span paging.Span) ([]entry, error) {
	events, err := l.hub.Store.Events(ctx, l.id, span)
	return entriesOf(events), err
}

func frameOf(e *encounter.Encounter, lastEvents []encounter.Event) *frame {
	return &frame{seq: e.LastSeq, entries: entriesOf(lastEvents), encounter: e}
}

func entriesOf(events []encounter.Event) []entry {
	entries := make([]entry, len(events))
	for i, event := range events {
		entries[i] = entry{seq: event.Seq, readAt: time.Now(), undoes: event.IsUndo(), encodeFor: func(viewer encounter.HistoryViewer) json.RawMessage {
			if seen, ok := viewer.Event(event); ok {
				return jsondoc.MustEncode(&seen)
			}
			return nil
		}}
	}
	return entries
}
