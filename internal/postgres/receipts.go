package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Receipt returns a stored reply. It removes one that has expired but has not
// been swept, so that its key can be used again.
func (in session) Receipt(ctx context.Context, scope receipt.Digest) (receipt.Receipt, error) {
	return queryOne(ctx, in, func(row pgx.CollectableRow) (r receipt.Receipt, err error) {
		err = row.Scan(&r.Request, &r.ResourceID, &r.Version, &r.Reply)
		return r, err
	}, `
		WITH expired AS (DELETE FROM receipts WHERE scope = $1 AND answered_at + $2 < now() RETURNING scope)
		SELECT request, resource_id, version, reply FROM receipts WHERE scope = $1 AND NOT EXISTS (SELECT FROM expired)`,
		scope[:], receipt.Lifetime)
}

// queueReceipt does nothing with nil, the receipt of a request that had no key. It counts
// toward an owner's bytes, unless it is given none because its encounter counts it.
func queueReceipt(batch *pgx.Batch, kept *receipt.Receipt, owner string) {
	if kept != nil {
		batch.Queue(`INSERT INTO receipts (scope, request, resource_id, version, reply, owner) VALUES ($1, $2, $3, $4, $5, nullif($6, ''))`,
			kept.Scope[:], kept.Request, kept.ResourceID, kept.Version, kept.Reply, owner)
	}
}

func (v venue) Keep(ctx context.Context, kept *receipt.Receipt) error {
	var batch pgx.Batch
	queueReceipt(&batch, kept, v.owner)
	return v.send(ctx, queryTimeout, &batch)
}

// KeptTokens counts the receipts of seats, which alone have no version.
func (v venue) KeptTokens(ctx context.Context) (int, error) {
	return queryOne(ctx, v.session, pgx.RowTo[int], `SELECT count(*) FROM receipts WHERE resource_id = $1 AND version = 0`, v.id)
}

// deleteReceipts removes the receipts of an encounter or campaign. The earliest may be that of its
// creation, which a retry must still find: it keeps what redact leaves, if anything.
func (v venue) deleteReceipts(ctx context.Context, redact func(reply []byte) []byte) error {
	type earliest struct {
		Scope []byte
		Reply receipt.Packed
	}
	first, err := queryOne(ctx, v.session, pgx.RowToStructByPos[earliest], `SELECT scope, reply FROM receipts WHERE resource_id = $1 ORDER BY answered_at LIMIT 1`, v.id)
	if errors.Is(err, fault.ErrMissing) {
		return nil
	} else if err != nil {
		return err
	}
	var batch pgx.Batch
	var spared []byte
	if reply, err := first.Reply.Unpack(); err == nil {
		if reply = redact(reply); reply != nil {
			spared = first.Scope
			batch.Queue(`UPDATE receipts SET reply = $2, owner = $3 WHERE scope = $1`, spared, receipt.Pack(reply), v.owner)
		}
	}
	batch.Queue(`DELETE FROM receipts WHERE resource_id = $1 AND scope IS DISTINCT FROM $2`, v.id, spared)
	return v.send(ctx, bulkTimeout, &batch)
}

// One step of a sweep ends at either bound, so that it is quick and is kept.
const (
	sweepRows  = 1000
	sweepBytes = 8 << 20
)

// KeepReceiptsSwept sweeps once a minute, until ctx ends.
func (s *Store) KeepReceiptsSwept(ctx context.Context) {
	clock.Every(ctx, time.Minute, func() {
		if err := s.SweepReceipts(ctx); err != nil && ctx.Err() == nil {
			s.log.WarnContext(ctx, "cannot sweep idempotency keys", "error", err)
		}
	})
}

// SweepReceipts removes the receipts that have expired.
func (s *Store) SweepReceipts(ctx context.Context) error {
	for {
		if swept, err := s.sweepStep(ctx); err != nil || swept == 0 {
			return err
		}
	}
}

func (s *Store) sweepStep(ctx context.Context) (swept int64, err error) {
	err = s.write(ctx, func(tx session) error {
		swept, err = tx.exec(ctx, `
			WITH oldest AS (
				SELECT scope, octet_length(reply) AS size FROM receipts WHERE answered_at < now() - $1::interval
				ORDER BY answered_at LIMIT $2 FOR UPDATE SKIP LOCKED
			), running AS (SELECT scope, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before FROM oldest)
			DELETE FROM receipts WHERE scope = ANY (ARRAY(SELECT scope FROM running WHERE before < $3))`,
			receipt.Lifetime, sweepRows, sweepBytes)
		return err
	})
	return swept, err
}
