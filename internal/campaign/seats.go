package campaign

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Seats returns a campaign's seats, oldest first.
func (s *Service) Seats(ctx context.Context, caller access.Caller, id string) ([]access.Seat, error) {
	c, err := s.Get(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	if err := caller.NeedGameMaster("list seats"); err != nil {
		return nil, err
	}
	return s.Store.CampaignSeats(ctx, c.ID)
}

// ManageSeats runs do on a campaign's seats, and then has streams check their tokens.
func (s *Service) ManageSeats(ctx context.Context, caller access.Caller, id string, do func(access.Seating) error) error {
	var streamed []uuid.UUID
	err := s.lock(ctx, caller, id, "manage seats", func(c *Campaign, locked Locked) error {
		characters, err := locked.CharacterIDs(ctx)
		if err != nil {
			return err
		}
		// The streams of ended encounters carry nothing, and can wait for their routine check.
		if streamed, err = locked.EncounterIDs(ctx, true); err != nil {
			return err
		}
		streamed = append(streamed, c.ID)
		return do(access.Seating{CampaignID: c.ID, Store: locked, CheckCombatant: func(pointer, id string) error {
			if !slices.Contains(characters, id) {
				return unknownCharacter(pointer, id)
			}
			return nil
		}})
	})
	if err != nil {
		return err
	}
	for _, id := range streamed {
		s.Changed(id)
	}
	return nil
}

func unknownCharacter(pointer, id string) error {
	return fault.At(pointer, "this campaign has no character %q; its characters route lists them, and PUT there makes one", id)
}
