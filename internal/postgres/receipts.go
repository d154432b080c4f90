package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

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

// queueReceipts passes over nil, the receipt of a request that had no key. They count
// toward an owner's bytes, unless they are given none because their encounters count them.
func queueReceipts(batch *pgx.Batch, owner zeronull.Text, receipts ...*receipt.Receipt) {
	var rows rows
	for _, r := range receipts {
		if r != nil {
			rows.add(r.Scope[:], r.Request, binaryID(r.ResourceID), r.Version, []byte(r.Reply), owner)
		}
	}
	rows.queue(batch, `
		INSERT INTO receipts (scope, request, resource_id, version, reply, owner)
		SELECT unnest($1::bytea[]), unnest($2::bytea[]), unnest($3::uuid[]), unnest($4::int[]), unnest($5::bytea[]), unnest($6::text[])`)
}

func (v venue) Keep(ctx context.Context, kept *receipt.Receipt) error {
	var batch pgx.Batch
	queueReceipts(&batch, zeronull.Text(v.owner), kept)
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

func (s *Store) sweepStep(ctx context.Context) (swept int, err error) {
	err = s.write(ctx, func(tx session) error {
		swept, err = queryOne(ctx, tx, pgx.RowTo[int], `
			WITH oldest AS (
				SELECT scope, octet_length(reply) AS size FROM receipts WHERE answered_at < now() - $1::interval
				ORDER BY answered_at LIMIT $2 FOR UPDATE SKIP LOCKED
			), running AS (SELECT scope, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before FROM oldest),
			swept AS (DELETE FROM receipts WHERE scope = ANY (ARRAY(SELECT scope FROM running WHERE before < $3)) RETURNING scope)
			SELECT count(*) FROM swept`, receipt.Lifetime, sweepRows, sweepBytes)
		return err
	})
	return swept, err
}
