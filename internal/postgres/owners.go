package postgres

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/quota"
)

// These add up the usage of the owner called who.
const (
	selectCounts = `(SELECT count(*) FROM encounters WHERE owner = who), (SELECT count(*) FROM campaigns WHERE owner = who)`
	selectBytes  = `(
		(SELECT coalesce(sum(overhead_bytes + size_bytes), 0) FROM encounters WHERE owner = who) +
		(SELECT coalesce(sum(pg_column_size(fields)), 0) FROM departures JOIN encounters ON id = encounter_id WHERE owner = who) +
		(SELECT coalesce(sum(pg_column_size(seat_ids)), 0) FROM unseatings JOIN encounters ON id = encounter_id WHERE owner = who) +
		(SELECT coalesce(sum(pg_column_size(setup)), 0) FROM campaigns WHERE owner = who) +
		(SELECT coalesce(sum(pg_column_size(fields)), 0) FROM characters JOIN campaigns ON campaigns.id = campaign_id WHERE owner = who) +
		(SELECT coalesce(sum(octet_length(reply)), 0) FROM receipts WHERE owner = who))::bigint`
)

// Usage returns what an owner has stored.
func (s *Store) Usage(ctx context.Context, owner string) (quota.Usage, error) {
	return s.usage(ctx, owner, true)
}

func (in session) usage(ctx context.Context, owner string, withBytes bool) (quota.Usage, error) {
	return queryOne(ctx, in, pgx.RowToStructByPos[quota.Usage],
		`SELECT `+selectCounts+`, CASE WHEN $2 THEN `+selectBytes+` ELSE 0 END FROM (VALUES ($1::text)) AS owners (who)`, owner, withBytes)
}

// quotaLock and the hash of an owner's name are the keys of an advisory lock.
const quotaLock = 0x71756f74 // "quot"

// CheckQuota refuses what this transaction has written, if that takes an owner
// past its limits. One owner's checks queue until they commit, so each sees
// all that the others let through.
func (in session) CheckQuota(ctx context.Context, owner string, limits quota.Limits) error {
	if limits == (quota.Limits{}) {
		return nil
	}
	if err := in.exec(ctx, `SELECT pg_advisory_xact_lock($1, hashtext($2))`, quotaLock, owner); err != nil {
		return err
	}
	usage, err := in.usage(ctx, owner, limits.Bytes > 0)
	if err != nil {
		return err
	}
	return limits.Check(usage)
}

// Owner is someone who has a key, or anything stored.
type Owner struct {
	Name     string
	LiveKeys int
	quota.Usage
}

// Owners returns every owner, by name.
func (s *Store) Owners(ctx context.Context) (owners []Owner, err error) {
	var batch pgx.Batch
	batch.Queue(`
		SELECT who, (SELECT count(*) FROM api_keys WHERE owner = who AND revoked_at IS NULL), ` + selectCounts + `, ` + selectBytes + `
		FROM (
			SELECT owner FROM api_keys UNION SELECT owner FROM encounters UNION SELECT owner FROM campaigns
			UNION SELECT owner FROM receipts WHERE owner IS NOT NULL
		) AS owners (who) ORDER BY who`).Query(func(rows pgx.Rows) error {
		owners, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Owner])
		return err
	})
	err = s.send(ctx, bulkTimeout, &batch)
	return owners, err
}

// Purge removes everything of an owner's, one encounter or campaign at a time.
// If it is interrupted, running it again finishes the work.
func (s *Store) Purge(ctx context.Context, owner string) error {
	// First go the tokens that could make more.
	err := s.write(ctx, func(tx session) error {
		return tx.exec(ctx, `
			WITH keys AS (DELETE FROM api_keys WHERE owner = $1)
			DELETE FROM campaign_seats WHERE campaign_id IN (SELECT id FROM campaigns WHERE owner = $1)`, owner)
	})
	for err == nil {
		err = s.purgeOne(ctx, owner)
	}
	if !errors.Is(err, fault.ErrMissing) {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`DELETE FROM receipts WHERE owner = $1`, owner)
	return s.write(ctx, func(tx session) error { return tx.send(ctx, bulkTimeout, &batch) })
}

// purgeOne returns fault.ErrMissing when there is nothing left.
func (s *Store) purgeOne(ctx context.Context, owner string) error {
	type thing struct {
		ID         uuid.UUID
		IsCampaign bool
	}
	next, err := queryOne(ctx, s.session, pgx.RowToStructByPos[thing], `
		(SELECT id, false FROM encounters WHERE owner = $1 LIMIT 1) UNION ALL (SELECT id, true FROM campaigns WHERE owner = $1 LIMIT 1)
		ORDER BY 2 LIMIT 1`, owner)
	if err != nil {
		return err
	}
	nothing := func([]byte) []byte { return nil }
	if next.IsCampaign {
		err = s.LockCampaign(ctx, next.ID, func(_ campaign.Record, locked campaign.Locked) error {
			if started, err := locked.EncounterIDs(ctx, false); err != nil || len(started) > 0 {
				return err // a request that was under way has made one, which goes first
			}
			return locked.Delete(ctx, nothing)
		})
	} else {
		err = s.Lock(ctx, next.ID, func(_ encounter.Record, locked encounter.Locked) error { return locked.Delete(ctx, nothing) })
	}
	if errors.Is(err, fault.ErrMissing) { // someone else has just deleted it
		return nil
	}
	return err
}
