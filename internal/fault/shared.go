package fault

import "errors"

// Refusals that any resource may give.
const (
	NotFound        Code = "not_found"
	Busy            Code = "rate_limited"
	VersionMismatch Code = "version_mismatch"
)

// Errors that a store returns, perhaps wrapped.
var (
	ErrMissing     = errors.New("not stored")
	ErrUnavailable = errors.New("the database is unavailable")
)
