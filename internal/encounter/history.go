package encounter

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// History is a run of an encounter's records.
type History struct {
	Commands []CommandRecord  `json:"commands"`
	Events   []Event          `json:"events"`
	Rolls    []Roll           `json:"rolls"`
	Grapples []engine.Grapple `json:"grapples"`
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
	read := func(id uuid.UUID, span paging.Span) ([]Event, error) { return s.store.Events(ctx, id, span) }
	return readHistory(ctx, s, caller, id, request, read, func(e Event) int { return e.Seq }, Viewer{caller}.Event)
}

// Rolls returns a page of the roll history, as the caller may read it.
func (s *Service) Rolls(ctx context.Context, caller access.Caller, id string, filter RollFilter, request paging.Request) (paging.Page[Roll], error) {
	read := func(id uuid.UUID, span paging.Span) ([]Roll, error) { return s.store.Rolls(ctx, id, filter, span) }
	return readHistory(ctx, s, caller, id, request, read, func(r Roll) int { return r.ID }, Viewer{caller}.roll)
}

// Grapples returns a page of every grapple so far, as the caller may read it.
func (s *Service) Grapples(ctx context.Context, caller access.Caller, id string, filter GrappleFilter, request paging.Request) (paging.Page[engine.Grapple], error) {
	read := func(id uuid.UUID, span paging.Span) ([]engine.Grapple, error) {
		return s.store.Grapples(ctx, id, filter, span)
	}
	return readHistory(ctx, s, caller, id, request, read, func(g engine.Grapple) int { return g.ID }, Viewer{caller}.grapple)
}

// readHistory reads on until the page is full of what the caller may see.
func readHistory[T any](
	ctx context.Context, s *Service, caller access.Caller, id string, request paging.Request,
	read func(uuid.UUID, paging.Span) ([]T, error), number func(T) int, filter func(T) (T, bool),
) (paging.Page[T], error) {
	span, err := request.Span()
	if err != nil {
		return paging.Page[T]{}, err
	}
	record, err := s.record(ctx, caller, id)
	if err != nil {
		return paging.Page[T]{}, err
	}
	var items []T
	for len(items) < span.Limit {
		stored, err := read(record.ID, span)
		if err != nil {
			return paging.Page[T]{}, err
		}
		items = append(items, visible(stored, filter)...)
		if len(stored) < span.Limit {
			break
		}
		span.After = number(stored[len(stored)-1])
	}
	return paging.Of(items, request.Size(), func(item T) string { return strconv.Itoa(number(item)) }), nil
}
