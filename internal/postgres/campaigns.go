package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

var _ campaign.Store = (*Store)(nil)

const (
	campaignColumns = `id, owner, ruleset, external_id, version, created_at, updated_at, setup`
	selectCampaign  = `SELECT ` + campaignColumns + ` FROM campaigns WHERE id = $1`
)

func scanCampaign(row pgx.CollectableRow) (r campaign.Record, err error) {
	err = row.Scan(&r.ID, &r.Owner, &r.Ruleset, &r.ExternalID, &r.Version, &r.CreatedAt, &r.UpdatedAt, (*[]byte)(&r.Setup))
	return r, err
}

// CreateCampaign stores a new campaign with its receipt.
func (s *Store) CreateCampaign(ctx context.Context, r campaign.Record, kept *receipt.Receipt, limits quota.Limits) error {
	return s.write(ctx, func(tx session) error {
		var batch pgx.Batch
		batch.Queue(`INSERT INTO campaigns (`+campaignColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			r.ID, r.Owner, r.Ruleset, r.ExternalID, r.Version, r.CreatedAt, r.UpdatedAt, r.Setup)
		queueReceipts(&batch, zeronull.Text(r.Owner), kept)
		if err := tx.send(ctx, queryTimeout, &batch); err != nil {
			return err
		}
		return tx.CheckQuota(ctx, r.Owner, limits)
	})
}

// Campaign returns one campaign.
func (s *Store) Campaign(ctx context.Context, id uuid.UUID) (campaign.Record, error) {
	return queryOne(ctx, s.session, scanCampaign, selectCampaign, id)
}

// Campaigns returns an owner's campaigns, newest first.
func (s *Store) Campaigns(ctx context.Context, owner string, filter campaign.Filter, after paging.Place, limit int) ([]campaign.Record, error) {
	return queryAll(ctx, s.session, scanCampaign, `
		SELECT `+campaignColumns+` FROM campaigns
		WHERE owner = $1 AND ($2 = '' OR ruleset = $2) AND ($3::text IS NULL OR external_id = $3) AND (created_at, id) < ($4, $5)
		ORDER BY created_at DESC, id DESC LIMIT $6`, planAnew, owner, filter.Ruleset, filter.ExternalID, after.CreatedAt, after.ID, limit)
}

// lockedCampaign implements [campaign.Locked].
type lockedCampaign struct{ venue }

// LockCampaign runs do while it holds the campaign's row.
func (s *Store) LockCampaign(ctx context.Context, id uuid.UUID, do func(campaign.Record, campaign.Locked) error) error {
	return s.LockCampaignToCreate(ctx, id, func(record campaign.Record, locked encounter.CampaignLocked) error { return do(record, locked) })
}

// LockCampaignToCreate is LockCampaign, for starting an encounter.
func (s *Store) LockCampaignToCreate(ctx context.Context, id uuid.UUID, do func(campaign.Record, encounter.CampaignLocked) error) error {
	return s.write(ctx, func(tx session) error {
		record, locked, err := tx.lockCampaign(ctx, id)
		if err != nil {
			return err
		}
		return do(record, locked)
	})
}

func (l lockedEncounter) LockCampaign(ctx context.Context, id uuid.UUID) (campaign.Record, campaign.Locked, error) {
	return l.lockCampaign(ctx, id)
}

func (in session) lockCampaign(ctx context.Context, id uuid.UUID) (campaign.Record, lockedCampaign, error) {
	record, err := queryOne(ctx, in, scanCampaign, selectCampaign+` FOR NO KEY UPDATE`, id)
	return record, lockedCampaign{in.campaignVenue(id, record.Owner)}, err
}

func (l lockedCampaign) Update(ctx context.Context, r campaign.Record) error {
	return l.exec(ctx, `UPDATE campaigns SET external_id = $2, version = $3, updated_at = $4, setup = $5 WHERE id = $1`,
		l.id, r.ExternalID, r.Version, r.UpdatedAt, r.Setup)
}

func (l lockedCampaign) Delete(ctx context.Context, redact func(reply []byte) []byte) error {
	if err := l.exec(ctx, `DELETE FROM campaigns WHERE id = $1`, l.id); err != nil {
		return err
	}
	return l.deleteReceipts(ctx, redact)
}

func (l lockedCampaign) EncounterIDs(ctx context.Context, onlyActive bool) ([]uuid.UUID, error) {
	return queryAll(ctx, l.session, pgx.RowTo[uuid.UUID], `SELECT id FROM encounters WHERE campaign_id = $1 AND (status = 'active' OR NOT $2)`, l.id, onlyActive)
}
