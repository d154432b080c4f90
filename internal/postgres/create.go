package postgres

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/quota"
)

const (
	newColumns = `(` + recordColumns + `, deadline, size_bytes)`
	newValues  = `($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`
	// The only row that it can meet is an import's stand-in, from the same transaction.
	insertEncounter = `INSERT INTO encounters ` + newColumns + ` VALUES ` + newValues + ` ON CONFLICT (id) DO UPDATE SET ` + newColumns + ` = ` + newValues
)

// Create stores a new encounter.
func (s *Store) Create(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	return s.transact(ctx, beginWrite, func(tx session) error { return tx.CreateEncounter(ctx, change, limits) })
}

// CreateEncounter is Create, within a transaction.
func (in session) CreateEncounter(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	r, batch := &change.Record, &pgx.Batch{}
	batch.Queue(commitSettings)
	batch.Queue(insertEncounter,
		r.ID, r.Version, r.UpdatedAt, r.CreatedAt, r.Owner, r.Ruleset, r.Name, r.ExternalID,
		r.Status, r.Round, r.LastSeq, r.Format, r.Seed[:], []byte(r.Options), []byte(r.Stored),
		pgtype.UUID{Bytes: r.CampaignID, Valid: r.CampaignID != uuid.Nil}, r.Deadline, change.Size)
	queueUnguarded(batch, change)
	if err := in.send(ctx, bulkTimeout, batch); isKeyTaken(err) {
		return encounter.ErrOvertaken
	} else if err != nil {
		return err
	}
	return in.CheckQuota(ctx, r.Owner, limits)
}

// isKeyTaken reports that another request has stored a receipt under the same idempotency key.
func isKeyTaken(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == "receipts_pkey"
}
