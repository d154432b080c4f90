package upgrade

import (
	"context"
	"crypto/sha256"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/receipt"
)

// receipts unpatches replies. It also adds the second digest, which is the one that
// lasts, to those of the first release's receipts whose bodies are in the history.
func receipts(ctx context.Context, tx pgx.Tx) error {
	for scope := []byte{}; ; {
		var request, reply, base, command []byte
		err := tx.QueryRow(ctx, `
			SELECT scope, request, reply,
				(SELECT body FROM bases WHERE (encounter_id, version) = (receipts.encounter_id, receipts.base)),
				(SELECT body FROM commands WHERE (encounter_id, version) = (receipts.encounter_id, receipts.version)
					AND sha256(convert_to(body::text, 'UTF8')) = request)
			FROM receipts WHERE scope > $1 AND (base IS NOT NULL OR length(request) = 32) ORDER BY scope LIMIT 1`, scope).
			Scan(&scope, &request, &reply, &base, &command)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		if err == nil && base != nil {
			reply, err = applyPatch(base, reply)
			reply = receipt.Pack(reply)
		}
		if command != nil {
			sum := sha256.Sum256(receipt.InOrder(command))
			request = append(request, sum[:]...)
		}
		if err == nil {
			_, err = tx.Exec(ctx, `UPDATE receipts SET request = $2, reply = $3 WHERE scope = $1`, scope, request, reply)
		}
		if err != nil {
			return err
		}
	}
}
