package postgres

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const lastDeparture = ` FROM departures WHERE encounter_id = $1 AND character_id = $2 ORDER BY version DESC LIMIT 1`

func (l lockedCampaign) AddDeparture(ctx context.Context, encounterID uuid.UUID, id string, version int, fields json.RawMessage) error {
	return l.exec(ctx, `INSERT INTO departures (encounter_id, character_id, version, fields) VALUES ($1, $2, $3, $4)`, encounterID, id, version, fields)
}

func (l lockedCampaign) LastDeparture(ctx context.Context, encounterID uuid.UUID, id string) (json.RawMessage, error) {
	return queryOne(ctx, l.session, pgx.RowTo[[]byte], `SELECT fields`+lastDeparture, encounterID, id)
}

func (l lockedCampaign) DropLastDeparture(ctx context.Context, encounterID uuid.UUID, id string) error {
	return l.exec(ctx, `DELETE FROM departures WHERE encounter_id = $1 AND character_id = $2 AND version = (SELECT version`+lastDeparture+`)`, encounterID, id)
}

func (l lockedCampaign) DropDepartures(ctx context.Context, encounterID uuid.UUID) error {
	return l.exec(ctx, `DELETE FROM departures WHERE encounter_id = $1`, encounterID)
}
