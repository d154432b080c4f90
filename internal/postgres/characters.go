package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/paging"
)

const selectCharacters = `
	SELECT id, position, version, created_at, updated_at, encounter_id, concealed, concealed_there, fields
	FROM characters WHERE campaign_id = $1`

func scanCharacter(row pgx.CollectableRow) (r campaign.CharacterRecord, err error) {
	err = row.Scan(&r.ID, &r.Position, &r.Version, &r.CreatedAt, &r.UpdatedAt, &r.EncounterID, &r.Concealed, &r.ConcealedThere, (*[]byte)(&r.Fields))
	return r, err
}

// Character returns one character.
func (in session) Character(ctx context.Context, campaignID uuid.UUID, id string) (campaign.CharacterRecord, error) {
	return queryOne(ctx, in, scanCharacter, selectCharacters+` AND id = $2`, campaignID, id)
}

// Characters returns a campaign's characters, oldest first.
func (s *Store) Characters(ctx context.Context, campaignID uuid.UUID, span paging.Span) ([]campaign.CharacterRecord, error) {
	return queryAll(ctx, s.session, scanCharacter, selectCharacters+` AND position > $2 ORDER BY position LIMIT $3`, campaignID, span.After, span.Limit)
}

func (l lockedCampaign) Character(ctx context.Context, id string) (campaign.CharacterRecord, error) {
	return l.session.Character(ctx, l.id, id)
}

func (l lockedCampaign) CharactersIn(ctx context.Context, encounterID uuid.UUID) ([]campaign.CharacterRecord, error) {
	return queryAll(ctx, l.session, scanCharacter, selectCharacters+` AND encounter_id = $2`, l.id, encounterID)
}

func (l lockedCampaign) PlaceCharacter(ctx context.Context, id string, encounterID *uuid.UUID, concealedThere bool) error {
	return l.exec(ctx, `UPDATE characters SET encounter_id = $3, concealed_there = $4 WHERE campaign_id = $1 AND id = $2`, l.id, id, encounterID, concealedThere)
}

func (l lockedCampaign) CharacterIDs(ctx context.Context) ([]string, error) {
	return queryAll(ctx, l.session, pgx.RowTo[string], `SELECT id FROM characters WHERE campaign_id = $1`, l.id)
}

func (l lockedCampaign) SaveCharacter(ctx context.Context, r campaign.CharacterRecord) error {
	return l.exec(ctx, `
		INSERT INTO characters (campaign_id, id, version, created_at, updated_at, encounter_id, concealed, concealed_there, fields, position)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, (SELECT coalesce(max(position), 0) + 1 FROM characters WHERE campaign_id = $1))
		ON CONFLICT (campaign_id, id) DO UPDATE
		SET version = $3, updated_at = $5, encounter_id = $6, concealed = $7, concealed_there = $8, fields = $9`,
		l.id, r.ID, r.Version, r.CreatedAt, r.UpdatedAt, r.EncounterID, r.Concealed, r.ConcealedThere, r.Fields)
}

func (l lockedCampaign) DeleteCharacter(ctx context.Context, id string) error {
	return l.exec(ctx, `
		WITH unseated AS (UPDATE campaign_seats SET combatants = array_remove(combatants, $2) WHERE campaign_id = $1 AND $2 = ANY (combatants)),
			deleted AS (DELETE FROM characters WHERE campaign_id = $1 AND id = $2 RETURNING version)
		UPDATE campaigns SET deleted_version = greatest(deleted_version, deleted.version) FROM deleted WHERE id = $1`, l.id, id)
}

func (l lockedCampaign) DeletedVersion(ctx context.Context) (int, error) {
	return queryOne(ctx, l.session, pgx.RowTo[int], `SELECT deleted_version FROM campaigns WHERE id = $1`, l.id)
}
