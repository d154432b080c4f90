package httpapi

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// The codes that only HTTP gives.
const (
	malformedJSON    fault.Code = "malformed_json"
	invalidRequest   fault.Code = "invalid_request"
	methodNotAllowed fault.Code = "method_not_allowed"
	tooLarge         fault.Code = "too_large"
	unavailable      fault.Code = "unavailable"
	internal         fault.Code = "internal"
)

// statuses maps codes to statuses. Any other refusal is a 409.
var statuses = map[fault.Code]int{
	malformedJSON:         http.StatusBadRequest,
	access.Unauthorized:   http.StatusUnauthorized,
	access.Forbidden:      http.StatusForbidden,
	fault.NotFound:        http.StatusNotFound,
	methodNotAllowed:      http.StatusMethodNotAllowed,
	fault.VersionMismatch: http.StatusPreconditionFailed,
	tooLarge:              http.StatusRequestEntityTooLarge,
	invalidRequest:        http.StatusUnprocessableEntity,
	receipt.KeyReused:     http.StatusUnprocessableEntity,
	odds.TooLarge:         http.StatusUnprocessableEntity,
	fault.Busy:            http.StatusTooManyRequests,
	internal:              http.StatusInternalServerError,
	unavailable:           http.StatusServiceUnavailable,
}

// statusClientLeft is nginx's, for logs and metrics only.
const statusClientLeft = 499

// fail answers with problem details (RFC 9457).
func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	c := callOf(r.Context())
	clientLeft := c.unread || errors.Is(r.Context().Err(), context.Canceled)
	problem := problemFor(err)
	if c.code = fault.Code(problem.Code); !clientLeft && (c.code == internal || c.code == unavailable) {
		s.Log.ErrorContext(r.Context(), "request failed", "request_id", c.id, "error", err)
	}
	if clientLeft && problem.Status >= http.StatusInternalServerError {
		defer func() { c.status, c.code = statusClientLeft, "" }()
	}
	if c.answering {
		// Break the connection, so that half an answer cannot pass for a whole one.
		panic(http.ErrAbortHandler)
	}

	w.Header().Del("ETag")
	w.Header().Del("Content-Disposition")
	if c.isUploading(r) {
		w.Header().Set("Connection", "close")
		defer c.drain(r)
	}
	switch problem.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
		if c.operation.isStream() {
			openStream(w).retryLater()
			return
		}
	}
	problem.RequestID = c.id
	_ = writeJSON(w, problem.Status, "application/problem+json", append(jsondoc.MustEncode(problem), '\n'))
}

func problemFor(err error) oapi.Problem {
	problem := oapi.Problem{Type: "about:blank", Detail: err.Error()}
	var code fault.Code
	if refusal, ok := errors.AsType[*fault.Refusal](err); ok {
		if code = refusal.Code; refusal.Rule != "" {
			problem.Rule = &refusal.Rule
		}
	} else if invalid, ok := errors.AsType[*fault.Invalid](err); ok {
		code, problem.Errors = invalidRequest, &invalid.Fields
	} else if malformed, ok := errors.AsType[*fault.Malformed](err); ok {
		code, problem.Line, problem.Column = malformedJSON, &malformed.Line, &malformed.Column
	} else if errors.Is(err, fault.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		code, problem.Detail = unavailable, "The database is away, too slow, read-only or full; retry shortly, with the same Idempotency-Key."
	} else {
		code, problem.Detail = internal, "The server failed; retry with the same Idempotency-Key, and report the request_id if it goes on."
	}
	problem.Code, problem.Status = string(code), cmp.Or(statuses[code], http.StatusConflict)
	if problem.Rule != nil {
		// A game may use a code that means something else to HTTP, as too_large does.
		problem.Status = http.StatusConflict
	}
	problem.Title = http.StatusText(problem.Status)
	return problem
}
