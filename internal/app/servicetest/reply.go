package servicetest

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/contract/contracttest"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Reply is what a service returned: a body, or an error.
type Reply struct {
	Err      error
	Replayed bool

	t    testing.TB
	body string
}

// call authenticates the caller anew, as each request does, and checks what do returns against a schema.
func (c Caller) call(schema string, do func(context.Context, access.Caller) (any, error)) Reply {
	c.T.Helper()
	caller, err := access.NewAuthenticator(c.Store, "").Authenticate(c.T.Context(), c.token)
	var result any
	if err == nil {
		result, err = do(c.T.Context(), caller)
	}
	if err != nil || result == nil {
		return Reply{Err: err, t: c.T}
	}
	reply, isEncoded := result.(receipt.Reply)
	if !isEncoded {
		reply.Body = jsondoc.MustEncode(result)
	}
	contracttest.CheckValue(c.T, schema, reply.Body)
	return Reply{Replayed: reply.Replayed, t: c.T, body: string(reply.Body)}
}

// send is call for a request with a body, which the services expect to fit its schema.
func send[In any](c Caller, inSchema, body, outSchema string, do func(context.Context, access.Caller, In) (any, error)) Reply {
	c.T.Helper()
	doc, err := contract.Clean([]byte(body))
	NoError(c.T, err)
	if err := Contract(c.T).CheckRequest(inSchema, doc, nil); err != nil {
		return Reply{Err: err, t: c.T}
	}
	var in In
	NoError(c.T, json.Unmarshal(doc, &in))
	return c.call(outSchema, func(ctx context.Context, caller access.Caller) (any, error) { return do(ctx, caller, in) })
}

// OK fails the test for an error.
func (r Reply) OK() Reply {
	r.t.Helper()
	NoError(r.t, r.Err)
	return r
}

// Body returns the reply as JSON.
func (r Reply) Body() string {
	r.t.Helper()
	return r.OK().body
}

// Get returns the part of the body at a gjson path, such as "events.0.text".
func (r Reply) Get(path string) gjson.Result {
	r.t.Helper()
	return gjson.Get(r.Body(), path)
}

// Items returns a page that is the whole of its list.
func (r Reply) Items() []gjson.Result {
	r.t.Helper()
	r.Shows("next", "null")
	return r.Get("items").Array()
}

// FirstPrompt returns the first prompt that is open after a command.
func (r Reply) FirstPrompt() gjson.Result { return r.Get("encounter.prompts.0") }

// Shows checks parts of the body, given as path, JSON, path, JSON.
func (r Reply) Shows(pairs ...string) {
	r.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		Same(r.t, pair[0], r.Get(pair[0]).Value(), gjson.Parse(pair[1]).Value())
	}
}

// IsRefused checks that the error is a refusal with a code of the contract's, and mentions each hint.
func (r Reply) IsRefused(code fault.Code, hints ...string) {
	r.t.Helper()
	contracttest.CheckValue(r.t, "ProblemCode", jsondoc.MustEncode(code))
	if fault.CodeOf(r.Err) != code {
		r.t.Fatalf("got %q (%v) %.400s, want %s", fault.CodeOf(r.Err), r.Err, r.body, code)
	}
	for _, hint := range hints {
		if !strings.Contains(r.Err.Error(), hint) {
			r.t.Errorf("%q does not mention %s", r.Err, hint)
		}
	}
}

// IsInvalidAt checks that the error points to a field of the request.
func (r Reply) IsInvalidAt(pointer string) {
	r.t.Helper()
	invalid, ok := errors.AsType[*fault.Invalid](r.Err)
	if !ok || !slices.ContainsFunc(invalid.Fields, func(f fault.Field) bool { return f.Pointer == pointer }) {
		r.t.Errorf("got %v %.400s, want a mistake at %s", r.Err, r.body, pointer)
	}
}
