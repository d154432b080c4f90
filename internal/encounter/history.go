package encounter

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// History is a run of an encounter's records.
type History struct {
	Commands []CommandRecord     `json:"commands"`
	Events   []Event             `json:"events"`
	Rolls    []Roll              `json:"rolls"`
	Grapples []engine.HoldRecord `json:"grapples"`
}

// Stamp ties a record to the version that wrote it.
type Stamp struct {
	// CommandID is the version that the command first made; answers share it.
	CommandID int       `json:"command_id"`
	Version   int       `json:"version"`
	Undone    bool      `json:"undone"`
	CreatedAt time.Time `json:"created_at"`
}

// Sender says who sent a command.
type Sender struct {
	Role   access.Role `json:"role"`
	SeatID uuid.UUID   `json:"seat_id,omitzero"`
	Name   string      `json:"name,omitempty"`
}

func senderOf(c access.Caller) Sender { return Sender{Role: c.Role, SeatID: c.ID, Name: c.Name} }

// CommandRecord is an accepted command or answer.
type CommandRecord struct {
	Stamp
	Type    string          `json:"type"`
	Body    json.RawMessage `json:"body"`
	Outcome *engine.Outcome `json:"outcome"`
	SentBy  Sender          `json:"sent_by"`
	// UndoPoint is written with the command, and read by [Locked.UndoPoint].
	UndoPoint json.RawMessage `json:"-"`
}

// Event is an entry in the log.
type Event struct {
	Seq int `json:"seq"`
	engine.Event
	Outcome engine.Outcome `json:"outcome,omitempty"`
	Round   int            `json:"round"`
	SentBy  Sender         `json:"sent_by"`
	Stamp
}

// Roll is an entry in the roll history.
type Roll struct {
	ID int `json:"id"`
	engine.RollRecord
	// CombatantName is as it was then.
	CombatantName string `json:"combatant_name,omitempty"`
	// Commitment names the seed that a server roll came from.
	Commitment string `json:"commitment,omitempty"`
	Round      int    `json:"round"`
	Stamp
}

// RollFilter picks rolls. A zero field matches all.
type RollFilter struct {
	Combatant, Source string
	Round             int
}

// GrappleFilter picks grapples. A zero field matches all.
type GrappleFilter struct {
	Active    *bool
	Combatant string
}

// Events returns a page of the log, as the caller may read it.
func (s *Service) Events(ctx context.Context, caller access.Caller, id string, request paging.Request) (paging.Page[Event], error) {
	return readHistory(ctx, s, caller, id, request, s.store.Events, HistoryViewer.Event, paging.Stored[Event, int]{
		Cursor: func(e Event) int { return e.Seq }, Size: Event.size,
	})
}

// Rolls returns a page of the roll history, as the caller may read it.
func (s *Service) Rolls(ctx context.Context, caller access.Caller, id string, filter RollFilter, request paging.Request) (paging.Page[Roll], error) {
	read := func(ctx context.Context, id uuid.UUID, span paging.Span) ([]Roll, error) {
		return s.store.Rolls(ctx, id, filter, span)
	}
	return readHistory(ctx, s, caller, id, request, read, HistoryViewer.roll, paging.Stored[Roll, int]{
		Cursor: func(r Roll) int { return r.ID }, Size: Roll.size,
	})
}

// Grapples returns a page of every grapple so far, as the caller may read it.
func (s *Service) Grapples(ctx context.Context, caller access.Caller, id string, filter GrappleFilter, request paging.Request) (paging.Page[engine.HoldRecord], error) {
	read := func(ctx context.Context, id uuid.UUID, span paging.Span) ([]engine.HoldRecord, error) {
		return s.store.Grapples(ctx, id, filter, span)
	}
	e, err := s.Load(ctx, caller, id)
	if err != nil {
		return paging.Page[engine.HoldRecord]{}, err
	}
	show := func(v HistoryViewer, g engine.HoldRecord) (engine.HoldRecord, bool) {
		return v.grapple(e, g), true
	}
	return readHistory(ctx, s, caller, id, request, read, show, paging.Stored[engine.HoldRecord, int]{
		Cursor: func(g engine.HoldRecord) int { return g.ID }, Size: func(engine.HoldRecord) int { return recordBytes },
	})
}

func readHistory[T any](
	ctx context.Context, s *Service, caller access.Caller, id string, request paging.Request,
	read func(context.Context, uuid.UUID, paging.Span) ([]T, error), show func(HistoryViewer, T) (T, bool), list paging.Stored[T, int],
) (paging.Page[T], error) {
	record, err := s.record(ctx, caller, id)
	if err != nil {
		return paging.Page[T]{}, err
	}
	viewer := HistoryViewer{caller: caller}
	list.Start = paging.Request.Number
	list.Show = func(item T) (T, bool) { return show(viewer, item) }
	list.Read = func(after, limit int) ([]T, error) {
		items, err := read(ctx, record.ID, paging.Span{After: after, Limit: limit})
		if err != nil || caller.Role != access.Player {
			return items, err
		}
		// Read after the items, so that it knows of everyone in them.
		e, err := s.Load(ctx, caller, id)
		if err == nil {
			viewer = e.HistoryViewer(caller)
		}
		return items, err
	}
	return list.Page(request)
}

// The room that a record's fixed fields take as JSON, and that each die or term adds.
const recordBytes, partBytes = 350, 42

func (e Event) size() int { return recordBytes + len(e.Text) + len(e.Data) }

func (r Roll) size() int { return recordBytes + len(r.Label) + partBytes*(len(r.Dice)+len(r.Terms)) }
