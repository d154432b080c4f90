package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// keptNews is how far a campaign's stream may fall behind.
const keptNews = 1000

// queueNews tells an encounter's campaign, if it has one, of a new status.
func queueNews(batch *pgx.Batch, of encounter.Record, status string) {
	if of.CampaignID == uuid.Nil {
		return
	}
	batch.Queue(`
		WITH latest AS (UPDATE campaigns SET last_seq = last_seq + 1 WHERE id = $1 RETURNING last_seq),
			forgotten AS (DELETE FROM campaign_news USING latest WHERE campaign_id = $1 AND seq = last_seq - $4)
		INSERT INTO campaign_news (campaign_id, seq, encounter_id, status) SELECT $1, last_seq, $2, $3 FROM latest`,
		of.CampaignID, of.ID, status, keptNews)
}

// ActiveEncounters returns news of each, oldest first, and the seq of the latest news.
func (s *Store) ActiveEncounters(ctx context.Context, campaignID uuid.UUID) (active []campaign.News, seq int, err error) {
	ids, err := queryOne(ctx, s.session, func(row pgx.CollectableRow) (ids []uuid.UUID, err error) {
		err = row.Scan(&seq, &ids)
		return ids, err
	}, `SELECT last_seq, ARRAY(SELECT id FROM encounters WHERE campaign_id = $1 AND status = 'active' ORDER BY created_at, id)
		FROM campaigns WHERE id = $1`, campaignID)
	for _, id := range ids {
		active = append(active, campaign.News{EncounterID: id, Status: encounter.Active})
	}
	return active, seq, err
}

// News returns what is still kept of part of a campaign's news.
func (s *Store) News(ctx context.Context, campaignID uuid.UUID, span paging.Span) ([]campaign.News, error) {
	return queryAll(ctx, s.session, pgx.RowToStructByPos[campaign.News],
		`SELECT seq, encounter_id, status FROM campaign_news WHERE campaign_id = $1 AND seq > $2 ORDER BY seq LIMIT $3`, campaignID, span.After, span.Limit)
}

// LastSeqs returns how far the log or the news has come, for each encounter or campaign that still exists.
func (s *Store) LastSeqs(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	seqs := make(map[uuid.UUID]int, len(ids))
	_, err := queryAll(ctx, s.session, func(row pgx.CollectableRow) (id uuid.UUID, err error) {
		var seq int
		err = row.Scan(&id, &seq)
		seqs[id] = seq
		return id, err
	}, `SELECT id, last_seq FROM encounters WHERE id = ANY ($1) UNION ALL SELECT id, last_seq FROM campaigns WHERE id = ANY ($1)`, ids)
	return seqs, err
}
