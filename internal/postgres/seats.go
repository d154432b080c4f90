package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
)

// seats implements [access.SeatStore] for one encounter or one campaign.
type seats struct {
	session
	// table holds them, under the id that column has.
	table, column string
	id            uuid.UUID
}

func (in session) encounterSeats(id uuid.UUID) seats { return seats{in, "seats", "encounter_id", id} }

func (in session) campaignSeats(id uuid.UUID) seats {
	return seats{in, "campaign_seats", "campaign_id", id}
}

// Seats returns an encounter's seats, oldest first.
func (s *Store) Seats(ctx context.Context, id uuid.UUID) ([]access.Seat, error) {
	return s.encounterSeats(id).Seats(ctx)
}

// CampaignSeats returns a campaign's seats, oldest first.
func (s *Store) CampaignSeats(ctx context.Context, id uuid.UUID) ([]access.Seat, error) {
	return s.campaignSeats(id).Seats(ctx)
}

func (s seats) Seats(ctx context.Context) ([]access.Seat, error) {
	return queryAll(ctx, s.session, func(row pgx.CollectableRow) (seat access.Seat, err error) {
		of := &seat.EncounterID
		if s.column == "campaign_id" {
			of = &seat.CampaignID
		}
		return seat, row.Scan(of, &seat.ID, &seat.Role, &seat.Name, &seat.Combatants, &seat.ExpiresAt, &seat.CreatedAt)
	}, `SELECT `+s.column+`, id, role, name, combatants, expires_at, created_at FROM `+s.table+` WHERE `+s.column+` = $1 ORDER BY created_at, id`, s.id)
}

func (s seats) SaveSeat(ctx context.Context, seat access.Seat, hash access.TokenHash) error {
	_, err := s.exec(ctx, `
		INSERT INTO `+s.table+` (`+s.column+`, id, role, name, combatants, expires_at, created_at, token_hash)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (`+s.column+`, id) DO UPDATE SET token_hash = $8`,
		s.id, seat.ID, seat.Role, seat.Name, seat.Combatants, seat.ExpiresAt, seat.CreatedAt, hash[:])
	return err
}

func (s seats) ChangeSeat(ctx context.Context, seat access.Seat) error {
	_, err := s.exec(ctx, `UPDATE `+s.table+` SET role = $3, name = $4, combatants = $5, expires_at = $6 WHERE `+s.column+` = $1 AND id = $2`,
		s.id, seat.ID, seat.Role, seat.Name, seat.Combatants, seat.ExpiresAt)
	return err
}

func (s seats) DeleteSeat(ctx context.Context, id uuid.UUID) error {
	_, err := s.exec(ctx, `DELETE FROM `+s.table+` WHERE `+s.column+` = $1 AND id = $2`, s.id, id)
	return err
}
