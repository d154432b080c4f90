package upgrade

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// bestiaries makes secret the monsters that the table page keeps in a campaign,
// which the second release left open to players.
func bestiaries(ctx context.Context, tx pgx.Tx) error {
	for campaignID, id := uuid.Nil, ""; ; {
		var fields jsondoc.Object
		err := tx.QueryRow(ctx, `
			SELECT campaign_id, id, fields FROM characters
			WHERE (campaign_id, id) > ($1, $2) AND NOT concealed AND fields::text LIKE '%"bestiary"%'
			ORDER BY campaign_id, id LIMIT 1`, campaignID, id).Scan(&campaignID, &id, &fields)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		if err == nil && string(jsondoc.AsObject(fields["metadata"])["bestiary"]) == "true" {
			fields["secret"] = json.RawMessage("true")
			_, err = tx.Exec(ctx, `UPDATE characters SET fields = $3, concealed = true, version = version + 1, updated_at = now() WHERE campaign_id = $1 AND id = $2`,
				campaignID, id, fields.Encode())
		}
		if err != nil {
			return err
		}
	}
}
