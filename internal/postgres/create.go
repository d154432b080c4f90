package postgres

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"golang.org/x/sync/errgroup"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/quota"
)

// Create stores a new encounter.
func (s *Store) Create(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	return s.transact(ctx, beginWrite, func(tx session) error { return tx.CreateEncounter(ctx, change, limits) })
}

// CreateEncounter is Create, within a transaction.
func (in session) CreateEncounter(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	r, batch := &change.Record, &pgx.Batch{}
	batch.Queue(commitSettings)
	batch.Queue(`INSERT INTO encounters (`+recordColumns+`, deadline, size_bytes)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`,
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

// Import is Create for an encounter with a past. Its row goes in last, because
// its state counts that history.
func (s *Store) Import(ctx context.Context, of encounter.Owned, limits quota.Limits, read func(encounter.Keep) (encounter.Change, error)) error {
	return s.transact(ctx, beginWrite+"; SET CONSTRAINTS ALL DEFERRED", func(tx session) error {
		checkRoom, err := tx.roomForEncounter(ctx, of.Owner, limits)
		if err != nil {
			return err
		}
		var change encounter.Change
		err = tx.insertWhile(ctx, of.ID, func(insert func(encounter.History) error) (err error) {
			change, err = read(func(part encounter.History, bytesSoFar int) error {
				if checkRoom(bytesSoFar) != nil {
					return nil // reading goes on, so that the refusal can give the whole size
				}
				return insert(part)
			})
			return err
		})
		if err = cmp.Or(err, checkRoom(change.Size)); err != nil {
			return err
		}
		return tx.CreateEncounter(ctx, change, limits)
	})
}

// insertWhile inserts the parts of a history while produce makes the next ones.
func (in session) insertWhile(ctx context.Context, id uuid.UUID, produce func(insert func(encounter.History) error) error) (err error) {
	const partsAhead = 16
	parts := make(chan encounter.History, partsAhead)
	inserting, ctx := errgroup.WithContext(ctx)
	inserting.Go(func() error {
		for part := range parts {
			var batch pgx.Batch
			queueUnguarded(&batch, encounter.Change{Record: encounter.Record{ID: id}, History: part})
			if err := in.send(ctx, bulkTimeout, &batch); err != nil {
				return err
			}
		}
		return nil
	})
	defer func() {
		close(parts)
		err = cmp.Or(inserting.Wait(), err)
	}()
	return produce(func(part encounter.History) error {
		select {
		case parts <- part:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}
