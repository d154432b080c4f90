package postgres

import (
	"bytes"
	"context"
	"errors"
	"sync"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/s2"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Compressing here costs a fraction of what PostgreSQL's own would.
func compress(reply []byte) []byte {
	scratch, _ := scratches.Get().(*[]byte)
	defer scratches.Put(scratch)
	*scratch = s2.EncodeSnappy(*scratch, reply)
	return bytes.Clone(*scratch)
}

// The encoder needs room for the worst case, which is several times the usual.
var scratches = sync.Pool{New: func() any { return new([]byte) }}

// Receipt returns a stored reply. It removes one that has expired but has not
// been swept, so that its key can be used again.
func (in session) Receipt(ctx context.Context, scope receipt.Digest) (*receipt.Receipt, error) {
	found, err := queryOne(ctx, in, scanReceipt, `
		WITH expired AS (DELETE FROM receipts WHERE scope = $1 AND created_at + $2 < now() RETURNING scope)
		SELECT encounter_id, version, request, reply,
			(SELECT body FROM bases WHERE encounter_id = receipts.encounter_id AND version = receipts.base)
		FROM receipts WHERE scope = $1 AND NOT EXISTS (SELECT FROM expired)`,
		scope[:], receipt.Lifetime)
	if errors.Is(err, fault.ErrMissing) {
		return nil, nil
	}
	return found, err
}

// Keep stores a receipt, unless it is nil.
func (in session) Keep(ctx context.Context, kept *receipt.Receipt) error {
	if kept == nil {
		return nil
	}
	var batch pgx.Batch
	queueUnguarded(&batch, encounter.Change{Record: encounter.Record{ID: kept.ResourceID}, Receipt: kept})
	return in.send(ctx, queryTimeout, &batch)
}

func scanReceipt(row pgx.CollectableRow) (found *receipt.Receipt, err error) {
	found = &receipt.Receipt{}
	var request, reply, baseBody []byte
	if err := row.Scan(&found.ResourceID, &found.Version, &request, &reply, &baseBody); err != nil {
		return nil, err
	}
	// The column has both digests, or from the first release only one.
	copy(found.Sorted[:], request[copy(found.Request[:], request):])
	if baseBody != nil {
		found.Body, err = applyPatch(baseBody, reply)
	} else {
		found.Body, err = s2.Decode(nil, reply)
	}
	return found, err
}

// deleteReceipts removes the receipts of an encounter or campaign. The earliest may be that of its
// creation, which a retry must still find: it keeps what redact leaves, if anything.
func (in session) deleteReceipts(ctx context.Context, id uuid.UUID, owner string, redact func(reply []byte) []byte) error {
	type earliest struct{ Scope, Reply []byte }
	first, err := queryOne(ctx, in, pgx.RowToStructByPos[earliest],
		`SELECT scope, reply FROM receipts WHERE encounter_id = $1 ORDER BY base NULLS FIRST, created_at LIMIT 1`, id)
	if errors.Is(err, fault.ErrMissing) {
		return nil
	} else if err != nil {
		return err
	}
	var batch pgx.Batch
	var spared []byte
	if reply, err := s2.Decode(nil, first.Reply); err == nil {
		if reply = redact(reply); reply != nil {
			spared = first.Scope
			batch.Queue(`UPDATE receipts SET reply = $2, owner = $3 WHERE scope = $1`, spared, compress(reply), owner)
		}
	}
	batch.Queue(`DELETE FROM receipts WHERE encounter_id = $1 AND scope IS DISTINCT FROM $2`, id, spared)
	return in.send(ctx, bulkTimeout, &batch)
}

// One step of a sweep ends at either bound, so that it is quick and is kept.
const (
	sweepRows  = 1000
	sweepBytes = 8 << 20
)

// SweepReceipts removes the receipts that have expired.
func (s *Store) SweepReceipts(ctx context.Context) error {
	for {
		if swept, err := s.sweepStep(ctx); err != nil || swept == 0 {
			return err
		}
	}
}

func (s *Store) sweepStep(ctx context.Context) (swept int64, err error) {
	return s.exec(ctx, `
		WITH oldest AS (
			SELECT scope, octet_length(reply) AS size FROM receipts WHERE created_at < now() - $1::interval
			ORDER BY created_at LIMIT $2 FOR UPDATE SKIP LOCKED
		), running AS (SELECT scope, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before FROM oldest)
		DELETE FROM receipts WHERE scope = ANY (ARRAY(SELECT scope FROM running WHERE before < $3))`,
		receipt.Lifetime, sweepRows, sweepBytes)
}
