package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/quota"
)

// Import is Create for an encounter with a past, which is stored as it is read.
func (s *Store) Import(ctx context.Context, of encounter.Owned, limits quota.Limits, read func(encounter.Keep) (encounter.Change, error)) error {
	return s.write(ctx, func(tx session) error {
		// This sum takes no lock, and only spares the writing of what cannot fit.
		used, err := tx.usage(ctx, of.Owner, limits.Bytes > 0)
		if err != nil {
			return err
		}
		checkRoom := func(bytes int) error {
			return limits.Check(quota.Usage{Encounters: used.Encounters + 1, Bytes: used.Bytes + quota.Bytes(bytes)})
		}
		if err := tx.exec(ctx, `SET CONSTRAINTS ALL DEFERRED`); err != nil {
			return err
		}
		change, err := read(func(part encounter.History, bytesSoFar int) error {
			var batch pgx.Batch
			if checkRoom(bytesSoFar) == nil { // otherwise reading goes on, so that the refusal can give the whole size
				queueAdditions(&batch, encounter.Change{Record: encounter.Record{ID: of.ID}, History: part})
			}
			return tx.send(ctx, bulkTimeout, &batch)
		})
		if err != nil {
			return err
		}
		if err := checkRoom(change.Size); err != nil {
			return err
		}
		return tx.CreateEncounter(ctx, change, limits)
	})
}
