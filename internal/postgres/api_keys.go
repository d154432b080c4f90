package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/access"
)

// AddKey stores an API key's hash, unless it is already stored, live or revoked.
func (s *Store) AddKey(ctx context.Context, owner, key string) error {
	hash := access.HashToken(key)
	return s.write(ctx, func(tx session) error {
		return tx.exec(ctx, `INSERT INTO api_keys (id, owner, key_hash) VALUES ($1, $2, $3) ON CONFLICT (key_hash) DO NOTHING`, uuid.New(), owner, hash[:])
	})
}

// Keys returns every API key, oldest first.
func (s *Store) Keys(ctx context.Context) ([]access.Key, error) {
	return queryAll(ctx, s.session, pgx.RowToStructByPos[access.Key], `SELECT id, owner, created_at, revoked_at FROM api_keys ORDER BY created_at, id`)
}

// RevokeKey revokes an API key, given its id or the key itself, or returns fault.ErrMissing.
func (s *Store) RevokeKey(ctx context.Context, idOrKey string) error {
	hash := access.HashToken(idOrKey)
	id, _ := uuid.Parse(idOrKey) // a key parses as the nil id, which none has
	return s.write(ctx, func(tx session) error {
		_, err := queryOne(ctx, tx, pgx.RowTo[uuid.UUID], `
			UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $1 OR key_hash = $2 RETURNING id`, id, hash[:])
		return err
	})
}
