package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Ping checks that the database answers, has this release's schema, and takes writes.
func (s *Store) Ping(ctx context.Context) error {
	readOnly, err := queryOne(ctx, s.session, pgx.RowTo[bool], `SELECT current_setting('transaction_read_only')::boolean FROM clinch_migrations WHERE version = $1`, SchemaVersion)
	switch {
	case errors.Is(err, fault.ErrMissing):
		return errOtherSchema
	case readOnly:
		return fmt.Errorf("%w: it is read-only", fault.ErrUnavailable)
	}
	return err
}

// retireReadOnly lets the pool lend a read-only connection just once. A session
// keeps the settings and the server that it began with, so only a new one finds
// out that writes are allowed again, or that the address now leads to a primary.
func retireReadOnly(_ context.Context, conn *pgx.Conn) (usable bool, _ error) {
	const lent = "lent"
	session := conn.PgConn()
	if session.ParameterStatus("default_transaction_read_only") != "on" && session.ParameterStatus("in_hot_standby") != "on" {
		return true, nil
	}
	_, wasLent := session.CustomData()[lent]
	session.CustomData()[lent] = true
	return !wasLent, nil
}
