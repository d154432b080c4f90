package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/paging"
)

const (
	recordColumns = `id, version, updated_at, created_at, owner, ruleset, name, external_id, status, round, last_seq, format, seed, options, state, campaign_id`
	selectRecords = `SELECT ` + recordColumns + `, overhead_bytes, base, state_patch FROM encounters`
	selectRecord  = selectRecords + ` WHERE id = $1`
)

func scanRecord(row pgx.CollectableRow) (encounter.Record, error) {
	stored, err := scanStored(row)
	return stored.Record, err
}

// storedRecord has the base that a large encounter's patches lean on, or nil.
type storedRecord struct {
	encounter.Record
	base *base
}

func scanStored(row pgx.CollectableRow) (r storedRecord, err error) {
	var seed, patch []byte
	var campaignID pgtype.UUID
	var baseVersion *int
	err = row.Scan((*[16]byte)(&r.ID), &r.Version, &r.UpdatedAt, &r.CreatedAt, &r.Owner, &r.Ruleset, &r.Name, &r.ExternalID,
		&r.Status, &r.Round, &r.LastSeq, &r.Format, &seed, (*[]byte)(&r.Options), (*[]byte)(&r.Stored), &campaignID,
		&r.OverheadBytes, &baseVersion, &patch)
	copy(r.Seed[:], seed)
	r.CampaignID = campaignID.Bytes
	if err == nil && baseVersion != nil {
		if r.base = baseOf(&r.Record, *baseVersion); patch != nil {
			r.Stored, err = applyPatch(r.base.body, patch)
		}
	}
	return r, err
}

// Encounter returns one encounter.
func (in session) Encounter(ctx context.Context, id uuid.UUID) (encounter.Record, error) {
	return queryOne(ctx, in, scanRecord, selectRecord, id)
}

// Revision returns which state an encounter is in.
func (in session) Revision(ctx context.Context, id uuid.UUID) (encounter.Revision, error) {
	return queryOne(ctx, in, pgx.RowToStructByPos[encounter.Revision], `SELECT version, updated_at FROM encounters WHERE id = $1`, id)
}

// Encounters returns an owner's encounters, newest first.
func (in session) Encounters(ctx context.Context, owner string, filter encounter.EncounterFilter, after *paging.Place, limit int) ([]encounter.Record, error) {
	var w where
	w.and("owner = %s", owner)
	w.andIf(filter.CampaignID != nil, "campaign_id = %s", filter.CampaignID)
	w.andIf(filter.Status != "", "status = %s", filter.Status)
	w.andIf(filter.Ruleset != "", "ruleset = %s", filter.Ruleset)
	w.andIf(filter.ExternalID != nil, "external_id = %s", filter.ExternalID)
	if after != nil {
		w.and("(created_at, id) < (%s, %s)", after.CreatedAt, after.ID)
	}
	return queryWhere(ctx, in, scanRecord, selectRecords, w, "created_at DESC, id DESC", limit)
}

// Lapsed reads only the index of deadlines, however many encounters have none.
func (in session) Lapsed(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, in, pgx.RowTo[uuid.UUID],
		`SELECT id FROM encounters WHERE deadline <= $1 AND format <= $2 ORDER BY deadline LIMIT $3`, now, encounter.Format, limit)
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

// Versions returns the version of each encounter that still exists.
func (in session) Versions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	return in.numbersByID(ctx, `SELECT id, version FROM encounters WHERE id = ANY ($1)`, ids)
}

func (in session) numbersByID(ctx context.Context, sql string, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	numbers := make(map[uuid.UUID]int, len(ids))
	_, err := queryAll(ctx, in, func(row pgx.CollectableRow) (id uuid.UUID, err error) {
		var number int
		err = row.Scan((*[16]byte)(&id), &number)
		numbers[id] = number
		return id, err
	}, sql, ids)
	return numbers, err
}

// Frozen reads an encounter and its history from one snapshot.
func (s *Store) Frozen(ctx context.Context, id uuid.UUID, read func(encounter.Record, encounter.Histories) error) error {
	return s.transact(ctx, beginRead, func(tx session) error {
		record, err := tx.Encounter(ctx, id)
		if err != nil {
			return err
		}
		return read(record, tx)
	})
}
