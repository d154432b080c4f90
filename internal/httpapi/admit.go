package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// admit authenticates a request, waits for a slot and checks it against the
// contract, before the generated code binds it.
func (s *server) admit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := callOf(r.Context())
		c.operation = s.operations[route{routedAs(r.Method), chi.RouteContext(r.Context()).RoutePattern()}]
		if timeout := c.operation.timeout(); timeout > 0 {
			ctx, cancel := context.WithTimeout(r.Context(), timeout)
			defer cancel()
			r = r.WithContext(ctx)
			if timeout > RequestTimeout {
				_ = http.NewResponseController(c).SetWriteDeadline(time.Now().Add(timeout)) // fails only on a closed connection
			}
		}
		if strings.HasPrefix(r.URL.Path, "/v1/") {
			c.slot = new(fair.Slot)
			defer c.releaseAll()
		}
		r = r.WithContext(fair.WithSlot(r.Context(), c.slot))
		c.request = r
		if err := s.check(c); err != nil {
			s.fail(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) check(c *call) (err error) {
	op, r := c.operation, c.request
	if !op.public {
		c.Header().Set("Cache-Control", "private, no-cache")
		c.Header().Add("Vary", "Authorization")
		if c.caller, err = s.authenticate(r, op); err != nil {
			return err
		}
	}
	if c.slot == nil {
		return nil
	}
	c.slot.Party = c.party()
	joinListLines(r.Header)
	if err := s.Contract.CheckParameters(op.id, r); err != nil {
		return err
	}
	if op.id == "importEncounter" { // before a seat can make the server read 64 MiB
		if err := c.caller.NeedKey("import an encounter"); err != nil {
			return err
		}
	}
	if op.hasBody {
		if c.body, err = c.readBody(); err != nil {
			return err
		}
	}
	c.slot.Pool = s.shares.poolFor(c)
	if err := c.slot.Await(r.Context()); err != nil {
		// A queue also stands still while the database is silent, which is not the caller's doing.
		return cmp.Or(s.checkReady(r.Context()), err)
	}
	if !op.hasBody || op.isImport {
		return nil
	}
	// The content type is not looked at: curl's default is not JSON's.
	if c.body, err = contract.Clean(c.body); err != nil {
		return err
	}
	r.Body = io.NopCloser(bytes.NewReader(c.body))
	return s.checkBody(c)
}

// checkBody words any mistakes in the terms of the encounter's game, or of the one
// that the body names.
func (s *server) checkBody(c *call) error {
	err := s.Contract.CheckRequest(c.operation.schema, c.body, nil)
	if err == nil {
		return nil
	}
	ruleset := jsondoc.AsObject(c.body).Text("ruleset")
	if id := chi.URLParam(c.request, "encounter_id"); id != "" {
		if e, unreached := s.Encounters.Load(c.request.Context(), c.caller, id); unreached == nil {
			ruleset = e.Ruleset
		}
	}
	if referee, unknown := s.Games.Referee(ruleset); unknown == nil {
		return s.Contract.CheckRequest(c.operation.schema, c.body, referee)
	}
	return err
}

func (s *server) authenticate(r *http.Request, op *operation) (access.Caller, error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	token = strings.TrimSpace(token)
	inURL := scheme == "" && op.isStream()
	if inURL {
		token = r.URL.Query().Get("token")
	} else if !strings.EqualFold(scheme, "Bearer") {
		token = ""
	}
	return s.limits.guard(r, token, func() (access.Caller, error) {
		if token == "" {
			return access.Caller{}, fault.Refuse(access.Unauthorized, "Send an API key or a seat's token as Authorization: Bearer <token>.")
		}
		caller, err := s.Authenticator.Authenticate(r.Context(), token)
		if err == nil && inURL && caller.IsKey() {
			return access.Caller{}, fault.Refuse(access.Unauthorized, "An API key must not go in a URL; send it in the Authorization header, or use a seat's token.")
		}
		return caller, err
	})
}
