package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
)

// venue is one encounter or one campaign, and implements [access.SeatStore].
type venue struct {
	session
	id    uuid.UUID
	owner string
	// table holds its seats, under the id that column has.
	table, column string
}

func (in session) encounterVenue(id uuid.UUID, owner string) venue {
	return venue{in, id, owner, "seats", "encounter_id"}
}

func (in session) campaignVenue(id uuid.UUID, owner string) venue {
	return venue{in, id, owner, "campaign_seats", "campaign_id"}
}

// Seats returns an encounter's seats, oldest first.
func (s *Store) Seats(ctx context.Context, id uuid.UUID) ([]access.Seat, error) {
	return s.encounterVenue(id, "").Seats(ctx)
}

// CampaignSeats returns a campaign's seats, oldest first.
func (s *Store) CampaignSeats(ctx context.Context, id uuid.UUID) ([]access.Seat, error) {
	return s.campaignVenue(id, "").Seats(ctx)
}

func (v venue) Seats(ctx context.Context) ([]access.Seat, error) {
	return queryAll(ctx, v.session, func(row pgx.CollectableRow) (seat access.Seat, err error) {
		of := &seat.EncounterID
		if v.column == "campaign_id" {
			of = &seat.CampaignID
		}
		return seat, row.Scan(of, &seat.ID, &seat.Role, &seat.Name, &seat.Combatants, &seat.ExpiresAt, &seat.CreatedAt)
	}, `SELECT `+v.column+`, id, role, name, combatants, expires_at, created_at FROM `+v.table+` WHERE `+v.column+` = $1 ORDER BY created_at, id`, v.id)
}

func (v venue) SaveSeat(ctx context.Context, seat access.Seat, hash access.TokenHash) error {
	return v.exec(ctx, `
		INSERT INTO `+v.table+` (`+v.column+`, id, role, name, combatants, expires_at, created_at, token_hash)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (`+v.column+`, id) DO UPDATE SET token_hash = $8`,
		v.id, seat.ID, seat.Role, seat.Name, seat.Combatants, seat.ExpiresAt, seat.CreatedAt, hash[:])
}

func (v venue) ChangeSeat(ctx context.Context, seat access.Seat) error {
	return v.exec(ctx, `UPDATE `+v.table+` SET role = $3, name = $4, combatants = $5, expires_at = $6 WHERE `+v.column+` = $1 AND id = $2`,
		v.id, seat.ID, seat.Role, seat.Name, seat.Combatants, seat.ExpiresAt)
}

func (v venue) DeleteSeat(ctx context.Context, id uuid.UUID) error {
	return v.exec(ctx, `DELETE FROM `+v.table+` WHERE `+v.column+` = $1 AND id = $2`, v.id, id)
}
