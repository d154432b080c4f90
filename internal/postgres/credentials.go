package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// A replica trusts an API key for keyLease from when it began to look it up,
// which spares a busy integration nearly every query. RevokeKey waits that out.
const (
	keyLease      = 100 * time.Millisecond
	maxLeasedKeys = 1024
)

type leasedKey struct {
	access.Caller
	until time.Time
}

// Caller finds a live key or seat. Concurrent look-ups share one query.
func (s *Store) Caller(ctx context.Context, hash access.TokenHash) (access.Caller, error) {
	began := time.Now()
	if key, ok := s.leasedKeys.Peek(hash); ok && began.Before(key.until) {
		return key.Caller, nil
	}
	caller, err := s.callers.do(ctx, hash)
	switch {
	case err != nil:
		return access.Caller{}, err
	case caller == nil:
		return access.Caller{}, fault.ErrMissing
	case caller.IsKey():
		s.leasedKeys.Add(hash, leasedKey{*caller, began.Add(keyLease)})
	}
	return *caller, nil
}

func (s *Store) findCallers(ctx context.Context, hashes []access.TokenHash) ([]*access.Caller, error) {
	found := make(map[access.TokenHash]*access.Caller, len(hashes))
	var distinct [][]byte
	for i, hash := range hashes {
		if _, seen := found[hash]; !seen {
			found[hash], distinct = nil, append(distinct, hashes[i][:])
		}
	}
	_, err := queryAll(ctx, s.session, func(row pgx.CollectableRow) (*access.Caller, error) {
		var hash []byte
		c := &access.Caller{}
		if err := row.Scan(&hash, &c.Owner, (*[16]byte)(&c.ID), (*[16]byte)(&c.EncounterID), (*[16]byte)(&c.CampaignID),
			&c.Role, &c.Name, &c.Combatants, &c.ExpiresAt, &c.CharactersMadeAt); err != nil {
			return nil, err
		}
		found[access.TokenHash(hash)] = c
		return c, nil
	}, `
		SELECT hash, caller.* FROM unnest((SELECT $1::bytea[])) AS hash, LATERAL (
			SELECT owner, $2::uuid, $2::uuid, $2::uuid, 'gm', '', '{}'::text[], NULL::timestamptz, NULL::timestamptz[]
			FROM api_keys WHERE token_hash = hash AND revoked_at IS NULL
			UNION ALL
			SELECT (SELECT owner FROM encounters WHERE id = encounter_id), id, encounter_id, $2, role, name, combatants, expires_at, NULL
			FROM seats WHERE token_hash IN (hash, hash || `+expiryMark+`)
			UNION ALL
			SELECT (SELECT owner FROM campaigns WHERE id = campaign_id), id, $2, campaign_id, role, name, combatants, expires_at,
				ARRAY(SELECT coalesce((SELECT created_at FROM characters WHERE (campaign_id, id) = (campaign_seats.campaign_id, own)), now())
					FROM unnest(combatants) AS own)
			FROM campaign_seats WHERE token_hash IN (hash, hash || `+expiryMark+`)
			LIMIT 1
		) AS caller`, distinct, [16]byte{})
	callers := make([]*access.Caller, len(hashes))
	for i, hash := range hashes {
		callers[i] = found[hash]
	}
	return callers, err
}

// AddKey stores an API key's hash, unless it is already stored, live or revoked.
func (s *Store) AddKey(ctx context.Context, owner, key string) error {
	hash := access.HashToken(key)
	_, err := s.exec(ctx, `INSERT INTO api_keys (id, owner, token_hash) VALUES ($1, $2, $3) ON CONFLICT (token_hash) DO NOTHING`,
		uuid.New(), owner, hash[:])
	return err
}

// Keys returns every API key, oldest first.
func (s *Store) Keys(ctx context.Context) ([]access.Key, error) {
	return queryAll(ctx, s.session, pgx.RowToStructByPos[access.Key], `SELECT id, owner, created_at, revoked_at FROM api_keys ORDER BY created_at, id`)
}

// HasKeys reports whether any stored API key is live.
func (s *Store) HasKeys(ctx context.Context) (bool, error) {
	return queryOne(ctx, s.session, pgx.RowTo[bool], `SELECT EXISTS (SELECT FROM api_keys WHERE revoked_at IS NULL)`)
}

// RevokeKey revokes an API key, given its id or the key itself. When it
// returns, no replica accepts the key.
func (s *Store) RevokeKey(ctx context.Context, idOrKey string) error {
	hash := access.HashToken(idOrKey)
	id, _ := uuid.Parse(idOrKey) // a key parses as the nil id, which none has
	revoked, err := s.exec(ctx, `UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $1 OR token_hash = $2`, id, hash[:])
	if err == nil && revoked == 0 {
		return fault.ErrMissing
	}
	time.Sleep(keyLease)
	return err
}
