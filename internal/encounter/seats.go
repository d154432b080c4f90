package encounter

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/access"
)

// Seats returns an encounter's seats, oldest first.
func (s *Service) Seats(ctx context.Context, caller access.Caller, id string) ([]access.Seat, error) {
	record, err := s.record(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	if err := caller.NeedGameMaster("list seats"); err != nil {
		return nil, err
	}
	return s.store.Seats(ctx, record.ID)
}

// ManageSeats runs do on an encounter's seats, and then has its streams check their tokens.
func (s *Service) ManageSeats(ctx context.Context, caller access.Caller, encounterID string, do func(access.Seating) error) error {
	id, err := parseID(caller, encounterID)
	if err != nil {
		return err
	}
	err = s.lock(ctx, caller, id, func(e *Encounter, locked Locked) error {
		if err := caller.NeedGameMaster("manage seats"); err != nil {
			return err
		}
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
