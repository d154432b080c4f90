package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/quota"
)

const selectEncounters = `
	SELECT id, campaign_id, owner, ruleset, created_at, seed, version, updated_at,
		name, external_id, status, round, last_seq, overhead_bytes, options, state,
		status = 'active' AND coalesce(seeded_in <> clinch_database_id(), false)
	FROM encounters`

func scanEncounter(row pgx.CollectableRow) (r encounter.Record, err error) {
	var seed []byte
	err = row.Scan(&r.ID, (*zeronull.UUID)(&r.CampaignID), &r.Owner, &r.Ruleset, &r.CreatedAt, &seed, &r.Version, &r.UpdatedAt,
		&r.Name, &r.ExternalID, &r.Status, &r.Round, &r.LastSeq, &r.OverheadBytes, (*[]byte)(&r.Options), (*[]byte)(&r.Stored), &r.Restored)
	copy(r.Seed[:], seed)
	return r, err
}

// Create stores a new encounter.
func (s *Store) Create(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	return s.write(ctx, func(tx session) error { return tx.CreateEncounter(ctx, change, limits) })
}

// CreateEncounter is Create, within a transaction.
func (in session) CreateEncounter(ctx context.Context, change encounter.Change, limits quota.Limits) error {
	var batch pgx.Batch
	r := change.Record
	batch.Queue(`
		INSERT INTO encounters (id, campaign_id, owner, ruleset, created_at, seed, version, updated_at,
			name, external_id, status, round, last_seq, deadline, size_bytes, overhead_bytes, options, state)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`,
		r.ID, zeronull.UUID(r.CampaignID), r.Owner, r.Ruleset, r.CreatedAt, r.Seed[:], r.Version, r.UpdatedAt,
		r.Name, r.ExternalID, r.Status, r.Round, r.LastSeq, change.Deadline, change.Size, r.OverheadBytes, r.Options, r.Stored)
	queueAdditions(&batch, change)
	queueNews(&batch, r, r.Status)
	if err := in.send(ctx, queryTimeout, &batch); err != nil {
		return err
	}
	return in.CheckQuota(ctx, r.Owner, limits)
}

// queueUpdates sets written for each change that it stores. It passes over an encounter that
// has moved on or been restored, whose idempotency key has been used, or that another
// transaction holds. As it never waits for a row, shared commits cannot deadlock, and one
// busy encounter cannot hold up the rest.
func queueUpdates(batch *pgx.Batch, written []bool, changes ...encounter.Change) {
	var rows rows
	for place, change := range changes {
		r := change.Record
		var scope, options []byte
		if change.Receipt != nil {
			scope = change.Receipt.Scope[:]
		}
		if change.OptionsChanged {
			options = r.Options
		}
		rows.add(place, binaryID(r.ID), change.From.Version, change.From.UpdatedAt, scope, r.Version, r.UpdatedAt, r.Name,
			r.ExternalID, r.Status, r.Round, r.LastSeq, change.Deadline, change.Size, r.OverheadBytes, options, r.Stored)
	}
	batch.Queue(`
		UPDATE encounters
		SET version = new.version, updated_at = new.updated_at, name = new.name, external_id = new.external_id, status = new.status,
			round = new.round, last_seq = new.last_seq, deadline = new.deadline, size_bytes = new.size_bytes,
			overhead_bytes = new.overhead_bytes, options = coalesce(new.options, encounters.options), state = new.state
		FROM (SELECT unnest($1::int[]), unnest($2::uuid[]), unnest($3::int[]), unnest($4::timestamptz[]), unnest($5::bytea[]),
				unnest($6::int[]), unnest($7::timestamptz[]), unnest($8::text[]), unnest($9::text[]), unnest($10::text[]), unnest($11::int[]),
				unnest($12::int[]), unnest($13::timestamptz[]), unnest($14::bigint[]), unnest($15::bigint[]), unnest($16::json[]), unnest($17::json[]))
			AS new (place, id, from_version, from_updated_at, scope, version, updated_at, name,
				external_id, status, round, last_seq, deadline, size_bytes, overhead_bytes, options, state)
		WHERE encounters.id = (
				SELECT id FROM encounters
				WHERE id = new.id AND version = new.from_version AND updated_at = new.from_updated_at AND seeded_in = (SELECT clinch_database_id())
				FOR NO KEY UPDATE SKIP LOCKED)
			AND (SELECT true FROM receipts WHERE scope = new.scope) IS NULL
		RETURNING place`, rows.arguments()...).Query(func(updated pgx.Rows) error {
		var place int
		_, err := pgx.ForEachRow(updated, []any{&place}, func() error { written[place] = true; return nil })
		return err
	})
}

const reseedEncounter = `UPDATE encounters SET seed = $2, seeded_in = clinch_database_id() WHERE id = $1`

// Encounter returns one encounter.
func (in session) Encounter(ctx context.Context, id uuid.UUID) (encounter.Record, error) {
	return queryOne(ctx, in, scanEncounter, selectEncounters+` WHERE id = $1`, id)
}

// Encounters returns an owner's encounters, newest first.
func (s *Store) Encounters(ctx context.Context, owner string, filter encounter.Filter, after paging.Place, limit int) ([]encounter.Record, error) {
	return queryAll(ctx, s.session, scanEncounter, selectEncounters+`
		WHERE owner = $1 AND ($2::uuid IS NULL OR campaign_id = $2) AND ($3 = '' OR status = $3) AND ($4 = '' OR ruleset = $4)
			AND ($5::text IS NULL OR external_id = $5) AND (created_at, id) < ($6, $7)
		ORDER BY created_at DESC, id DESC LIMIT $8`,
		planAnew, owner, filter.CampaignID, filter.Status, filter.Ruleset, filter.ExternalID, after.CreatedAt, after.ID, limit)
}

// Lapsed reads only the index of deadlines, however many encounters have none.
func (s *Store) Lapsed(ctx context.Context, now time.Time, perOwner int) ([]encounter.Owned, error) {
	return queryAll(ctx, s.session, pgx.RowToStructByPos[encounter.Owned], `
		SELECT id, owner
		FROM (SELECT id, owner, row_number() OVER (PARTITION BY owner ORDER BY deadline) AS place FROM encounters WHERE deadline <= $1) AS lapsed
		WHERE place <= $2 ORDER BY place`, now, perOwner)
}

// Expired looks at up to count encounters whose ids follow after. It returns those
// that ended more than so many days ago, and the last id, which is nil at the end.
func (s *Store) Expired(ctx context.Context, days int, after uuid.UUID, count int) (expired []encounter.Owned, last uuid.UUID, err error) {
	// An index on updated_at would have to be written for every command.
	_, err = queryAll(ctx, s.session, func(row pgx.CollectableRow) (e encounter.Owned, err error) {
		var isExpired bool
		if err = row.Scan(&e.ID, &e.Owner, &isExpired); isExpired {
			expired = append(expired, e)
		}
		last = e.ID
		return e, err
	}, `SELECT id, owner, status = 'ended' AND updated_at < now() - $1 * interval '24 hours' FROM encounters WHERE id > $2 ORDER BY id LIMIT $3`, days, after, count)
	return expired, last, err
}

// Frozen reads an encounter and its history from one snapshot.
func (s *Store) Frozen(ctx context.Context, id uuid.UUID, read func(encounter.Record, encounter.Histories) error) error {
	return s.transact(ctx, beginSnapshot, func(tx session) error {
		record, err := tx.Encounter(ctx, id)
		if err != nil {
			return err
		}
		return read(record, tx)
	})
}

// lockedEncounter implements [encounter.Locked].
type lockedEncounter struct {
	venue
	record encounter.Record
}

// Lock runs do while it holds the encounter's row.
func (s *Store) Lock(ctx context.Context, id uuid.UUID, do func(encounter.Record, encounter.Locked) error) error {
	return s.write(ctx, func(tx session) error {
		record, err := queryOne(ctx, tx, scanEncounter, selectEncounters+` WHERE id = $1 FOR NO KEY UPDATE`, id)
		if err != nil {
			return err
		}
		return do(record, lockedEncounter{tx.encounterVenue(id, record.Owner), record})
	})
}

func (l lockedEncounter) Delete(ctx context.Context, redact func(reply []byte) []byte) error {
	var batch pgx.Batch
	// The news comes first, since a campaign is locked before its characters, which the delete frees.
	queueNews(&batch, l.record, campaign.Deleted)
	batch.Queue(`DELETE FROM encounters WHERE id = $1`, l.id)
	if err := l.send(ctx, bulkTimeout, &batch); err != nil {
		return err
	}
	return l.deleteReceipts(ctx, redact)
}
