package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/paging"
)

const selectCharacters = `SELECT id, position, version, created_at, updated_at, encounter_id, concealed, concealed_there, fields FROM characters`

func scanCharacter(row pgx.CollectableRow) (r campaign.CharacterRecord, err error) {
	err = row.Scan(&r.ID, &r.Position, &r.Version, &r.CreatedAt, &r.UpdatedAt, &r.EncounterID, &r.Concealed, &r.ConcealedThere, (*[]byte)(&r.Fields))
	return r, err
}

// charactersSeenBy picks those of a campaign that are not concealed from reader.
func charactersSeenBy(reader access.Caller, campaignID uuid.UUID) (w where) {
	w.and("campaign_id = %s", campaignID)
	w.andIf(reader.Role != access.GameMaster,
		"(id = ANY (%s) OR NOT concealed AND NOT (concealed_there AND encounter_id IS NOT NULL))", reader.Characters())
	return w
}

// Character returns one character, unless it is concealed from reader.
func (s *Store) Character(ctx context.Context, campaignID uuid.UUID, id string, reader access.Caller) (campaign.CharacterRecord, error) {
	w := charactersSeenBy(reader, campaignID)
	w.and("id = %s", id)
	return only(queryWhere(ctx, s.session, scanCharacter, selectCharacters, w, "id", 1))
}

// Characters returns those that are not concealed from reader, oldest first.
func (s *Store) Characters(ctx context.Context, campaignID uuid.UUID, reader access.Caller, span paging.Span) ([]campaign.CharacterRecord, error) {
	w := charactersSeenBy(reader, campaignID)
	w.and("position > %s", span.After)
	return queryWhere(ctx, s.session, scanCharacter, selectCharacters, w, "position", span.Limit)
}

func (l lockedCampaign) Character(ctx context.Context, id string) (campaign.CharacterRecord, error) {
	return queryOne(ctx, l.session, scanCharacter, selectCharacters+` WHERE campaign_id = $1 AND id = $2`, l.id, id)
}

func (l lockedCampaign) CharacterIDs(ctx context.Context) ([]string, error) {
	return queryAll(ctx, l.session, pgx.RowTo[string], `SELECT id FROM characters WHERE campaign_id = $1`, l.id)
}

func (l lockedCampaign) SaveCharacter(ctx context.Context, r campaign.CharacterRecord) error {
	_, err := l.exec(ctx, `
		INSERT INTO characters (campaign_id, id, version, created_at, updated_at, encounter_id, concealed, concealed_there, fields, position)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, (SELECT coalesce(max(position), 0) + 1 FROM characters WHERE campaign_id = $1))
		ON CONFLICT (campaign_id, id) DO UPDATE
		SET version = $3, updated_at = $5, encounter_id = $6, concealed = $7, concealed_there = $8, fields = $9`,
		l.id, r.ID, r.Version, r.CreatedAt, r.UpdatedAt, r.EncounterID, r.Concealed, r.ConcealedThere, []byte(r.Fields))
	return err
}

func (l lockedCampaign) DeleteCharacter(ctx context.Context, id string) error {
	_, err := l.exec(ctx, `
		WITH unseated AS (UPDATE campaign_seats SET combatants = array_remove(combatants, $2) WHERE campaign_id = $1 AND $2 = ANY (combatants))
		DELETE FROM characters WHERE campaign_id = $1 AND id = $2`, l.id, id)
	return err
}
