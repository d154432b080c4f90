package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Caller finds a live key or seat. Concurrent look-ups share one query, since every
// stream of an encounter checks its token at the same moment.
func (s *Store) Caller(ctx context.Context, hash access.TokenHash) (access.Caller, error) {
	caller, err := s.callers.do(ctx, hash[:])
	if err == nil && caller.Owner == "" {
		err = fault.ErrMissing
	}
	return caller, err
}

// findCallers gives a zero caller for a hash that nobody has.
func (s *Store) findCallers(ctx context.Context, hashes [][]byte) ([]access.Caller, error) {
	callers := make([]access.Caller, len(hashes))
	_, err := queryAll(ctx, s.session, func(row pgx.CollectableRow) (c access.Caller, err error) {
		var place int
		err = row.Scan(&place, &c.Owner, (*zeronull.UUID)(&c.ID), (*zeronull.UUID)(&c.EncounterID), (*zeronull.UUID)(&c.CampaignID),
			&c.Role, &c.Name, &c.Combatants, &c.ExpiresAt, &c.CharactersMadeAt, &c.AsOf)
		callers[place] = c
		return c, err
	}, `
		SELECT place - 1, caller.* FROM unnest((SELECT $1::bytea[])) WITH ORDINALITY AS asked (hash, place), LATERAL (
			SELECT owner, NULL::uuid, NULL::uuid, NULL::uuid, 'gm', '', '{}'::text[], NULL::timestamptz, NULL::timestamptz[], 0
			FROM api_keys WHERE key_hash = hash AND revoked_at IS NULL
			UNION ALL
			SELECT owner, seats.id, encounter_id, NULL, role, seats.name, combatants, expires_at, NULL, version
			FROM seats JOIN encounters ON encounters.id = encounter_id WHERE token_hash = hash
			UNION ALL
			SELECT (SELECT owner FROM campaigns WHERE id = campaign_id), id, NULL, campaign_id, role, name, combatants, expires_at,
				ARRAY(SELECT coalesce((SELECT created_at FROM characters WHERE (campaign_id, id) = (campaign_seats.campaign_id, own)), now())
					FROM unnest(combatants) AS own), 0
			FROM campaign_seats WHERE token_hash = hash
			LIMIT 1
		) AS caller`, hashes)
	return callers, err
}
