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

// Create stores a new encounter with its history. An imported history can be
// long, so it is sent in parts, within one transaction.
func (s *Store) Create(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	return s.transact(ctx, beginWrite, func(tx session) error { return tx.CreateEncounter(ctx, change, limits) })
}

// CreateEncounter is Create, within a transaction.
func (in session) CreateEncounter(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	r, batch := &change.Record, &pgx.Batch{}
	batch.Queue(commitSettings)
	batch.Queue(`INSERT INTO encounters (`+recordColumns+`, deadline, size)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`,
		r.ID, r.Version, r.UpdatedAt, r.CreatedAt, r.Owner, r.Ruleset, r.Name, r.ExternalID,
		r.Status, r.Round, r.LastSeq, r.Format, r.Seed[:], []byte(r.Options), []byte(r.Stored),
		pgtype.UUID{Bytes: r.CampaignID, Valid: r.CampaignID != uuid.Nil}, r.Deadline, change.Size)
	for rest, isFirst := change.History, true; ; batch, change.Receipt, isFirst = &(pgx.Batch{}), nil, false {
		change.History = encounter.History{
			Commands: takePart(&rest.Commands), Events: takePart(&rest.Events),
			Rolls: takePart(&rest.Rolls), Grapples: takePart(&rest.Grapples),
		}
		queueUnguarded(batch, change)
		err := in.send(ctx, bulkTimeout, batch)
		if isKeyTaken(err) {
			return encounter.ErrOvertaken
		}
		if err != nil {
			return err
		}
		if len(rest.Commands)+len(rest.Events)+len(rest.Rolls)+len(rest.Grapples) == 0 {
			return in.CheckQuota(ctx, r.Owner, limits)
		}
		// The row already has the whole size, so an import that cannot fit stops here.
		if isFirst {
			if err := in.glanceAtQuota(ctx, r.Owner, limits); err != nil {
				return err
			}
		}
	}
}

// isKeyTaken reports that another request has stored a receipt under the same idempotency key.
func isKeyTaken(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == "receipts_pkey"
}

const rowsPerPart = 500

func takePart[T any](rows *[]T) (part []T) {
	count := min(len(*rows), rowsPerPart)
	part, *rows = (*rows)[:count], (*rows)[count:]
	return part
}
