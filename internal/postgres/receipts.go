package postgres

import (
	"context"
	"errors"

	"github.com/golang/snappy"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Receipt returns a stored reply. It removes one that has expired but has not
// been swept, so that its key can be used again.
func (in session) Receipt(ctx context.Context, scope receipt.Digest) (*receipt.Receipt, error) {
	found, err := queryOne(ctx, in, scanReceipt, `
		WITH expired AS (DELETE FROM receipts WHERE scope = $1 AND created_at + $2 < now() RETURNING scope)
		SELECT encounter_id, version, request, reply FROM receipts WHERE scope = $1 AND NOT EXISTS (SELECT FROM expired)`,
		scope[:], receipt.Lifetime)
	if errors.Is(err, fault.ErrMissing) {
		return nil, nil
	}
	return found, err
}

func scanReceipt(row pgx.CollectableRow) (found *receipt.Receipt, err error) {
	found = &receipt.Receipt{}
	var request, reply []byte
	if err := row.Scan(&found.EncounterID, &found.Version, &request, &reply); err != nil {
		return nil, err
	}
	copy(found.Request[:], request)
	found.Body, err = snappy.Decode(nil, reply)
	return found, err
}

const sweepChunk = 5000

// SweepReceipts removes expired receipts, in chunks that keep transactions short.
func (s *Store) SweepReceipts(ctx context.Context) error {
	for {
		swept, err := s.exec(ctx, `
			DELETE FROM receipts WHERE scope = ANY (ARRAY(
				SELECT scope FROM receipts WHERE created_at < now() - $1::interval
				ORDER BY created_at LIMIT $2 FOR UPDATE SKIP LOCKED))`,
			receipt.Lifetime, sweepChunk)
		if err != nil || swept < sweepChunk {
			return err
		}
	}
}
