package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// SQLSTATE codes.
const (
	protocolViolation = "08P01"
	undefinedTable    = "42P01"
	lockNotAvailable  = "55P03"
	queryCanceled     = "57014"
)

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// classify marks the errors that a caller can do something about.
func classify(err error) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "receipts_pkey" {
		return fmt.Errorf("%w: %w", receipt.ErrTaken, err)
	}
	if err == nil || errors.Is(err, context.Canceled) || !transient(err) {
		return err
	}
	return fmt.Errorf("%w: %w", fault.ErrUnavailable, err)
}

// transient reports whether retrying later, or on another replica, can cure an error.
func transient(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if code := sqlState(err); code != "" {
		const connection, transactionState, rollback, resources, operator, system = "08", "25", "40", "53", "57", "58"
		return slices.Contains([]string{connection, transactionState, rollback, resources, operator, system}, code[:min(2, len(code))]) ||
			code == lockNotAvailable || code == undefinedTable
	}
	_, isNetwork := errors.AsType[net.Error](err)
	return isNetwork || pgconn.SafeToRetry(err) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, pgconn.ErrConnClosed)
}
