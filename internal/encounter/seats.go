package encounter

import (
	"context"
	"time"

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

// seated returns the caller as it acts and sees in the encounter now. An encounter's seat
// controls nobody who came after it was looked up, and a campaign's controls its
// characters, but no stranger that has one's id.
func (e *Encounter) seated(caller access.Caller) access.Caller {
	return e.withoutLatecomers(caller).Among(func(id string, madeAt time.Time) bool {
		if present := e.State.Combatant(id); present != nil {
			return present.Character != nil && !e.endedBefore(madeAt)
		}
		return e.keepsSecretsOf(id, madeAt)
	})
}
