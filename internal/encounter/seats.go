package encounter

import (
	"context"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// AddSeat makes a seat, and reports whether it was a replay.
func (s *Service) AddSeat(ctx context.Context, caller access.Caller, id string, in access.SeatChange, idempotencyKey string) (seat access.NewSeat, replayed bool, err error) {
	err = s.manageSeats(ctx, caller, id, func(seating access.Seating) error {
		seat, replayed, err = seating.Add(ctx, caller, in, idempotencyKey)
		return err
	})
	return seat, replayed, err
}

// ChangeSeat changes a seat. Its token stays the same.
func (s *Service) ChangeSeat(ctx context.Context, caller access.Caller, id, seatID string, change access.SeatChange) (seat access.Seat, err error) {
	err = s.manageSeats(ctx, caller, id, func(seating access.Seating) error {
		seat, err = seating.Change(ctx, seatID, change)
		return err
	})
	return seat, err
}

// RevokeSeat removes a seat, and closes its streams.
func (s *Service) RevokeSeat(ctx context.Context, caller access.Caller, id, seatID string) error {
	return s.manageSeats(ctx, caller, id, func(seating access.Seating) error { return seating.Revoke(ctx, seatID) })
}

// Seats returns a page of an encounter's seats.
func (s *Service) Seats(ctx context.Context, caller access.Caller, id string, request paging.Request) (paging.Page[access.Seat], error) {
	record, err := s.record(ctx, caller, id)
	if err != nil {
		return paging.Page[access.Seat]{}, err
	}
	if err := caller.NeedGameMaster("list seats"); err != nil {
		return paging.Page[access.Seat]{}, err
	}
	seats, err := s.store.Seats(ctx, record.ID)
	if err != nil {
		return paging.Page[access.Seat]{}, err
	}
	return paging.ByPosition(slices.Values(seats), request)
}

func (s *Service) manageSeats(ctx context.Context, caller access.Caller, encounterID string, do func(access.Seating) error) error {
	id, err := parseID(caller, encounterID)
	if err != nil {
		return err
	}
	if err := caller.NeedGameMaster("manage seats"); err != nil {
		return err
	}
	leave, err := s.queueToWrite(ctx, id)
	if err != nil {
		return err
	}
	defer leave()
	err = s.lock(ctx, caller, id, func(e *Encounter, locked Locked) error {
		return do(access.Seating{EncounterID: id, Store: locked, CheckCombatant: e.checkCombatant})
	})
	if err == nil {
		s.observer.Changed(id)
	}
	return err
}

func (e *Encounter) checkCombatant(pointer, id string) error {
	if e.State.Combatant(id) == nil {
		return e.State.UnknownCombatant(pointer, id)
	}
	return nil
}
