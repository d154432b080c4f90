package contracttest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/contract/contracttest"
)

// spy keeps a failure, in place of failing.
type spy struct {
	testing.TB
	failure string
}

func (s *spy) Errorf(format string, args ...any) { s.failure = fmt.Sprintf(format, args...) }

func (s *spy) expect(t *testing.T, want string) {
	t.Helper()
	if (want == "") != (s.failure == "") || !strings.Contains(s.failure, want) {
		t.Errorf("got the failure %q, want %q", s.failure, want)
	}
}

func event(kind, data string) string {
	return `{"seq":1,"command_id":1,"version":1,"round":1,"rule":"common.round","text":"Round 2.","sent_by":{"role":"gm"},` +
		`"undone":false,"created_at":"2030-01-31T20:00:00Z","type":"` + kind + `","data":` + data + `}`
}

func problem(status int, code string) string {
	return fmt.Sprintf(`{"type":"about:blank","title":"No","status":%d,"code":%q,"detail":"No.","request_id":"1"}`, status, code)
}

func TestCheckValueIsStricterThanAClient(t *testing.T) {
	c, err := contract.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		doc, want   string
		clientTakes bool
	}{
		{event("round_started", `{"round":2}`), "", true},
		{event("round_started", `{"round":2,"phase":2}`), "/data/phase", true},
		{event("encounter_imported", `{"from":"x"}`), "/data/from", true},
		{event("forced", `{"command":"castle"}`), "/data/command", true},
		{event("sneezed", `{"loudly":true}`), "/type", true},
		{event("round_started", `{}`), "/data/round", false},
	} {
		for _, schema := range []string{"Event", "ArchivedEvent"} {
			s := &spy{TB: t}
			contracttest.CheckValue(s, schema, []byte(tc.doc))
			s.expect(t, tc.want)
			if err := c.Check(schema, []byte(tc.doc)); (err == nil) != tc.clientTakes {
				t.Errorf("Check(%s) = %v", tc.doc, err)
			}
		}
	}
}

func TestCheckResponse(t *testing.T) {
	const (
		asJSON    = "application/json; charset=utf-8"
		asProblem = "application/problem+json"
		asStream  = "text/event-stream"
	)
	for _, tc := range []struct {
		request                 string
		status                  int
		contentType, body, want string
	}{
		{"GET /healthz", 200, asJSON, `{"status":"ok"}`, ""},
		{"GET /healthz", 200, asJSON, `{"status":"ok","uptime":1}`, "/uptime"},
		{"GET /healthz", 200, "text/plain", "ok", "content type"},
		{"GET /healthz", 418, asProblem, problem(418, "internal"), "does not list"},
		{"GET /healthz", 500, asProblem, problem(500, "internal"), ""},
		{"GET /v1/nothing", 404, asProblem, problem(404, "not_found"), ""},
		{"GET /v1/nothing", 200, asJSON, "{}", "must be 404"},
		{"PUT /v1/encounters/1", 405, asProblem, problem(405, "method_not_allowed"), ""},
		{"GET /v1/encounters/1", 404, asProblem, problem(403, "not_found"), "repeat the HTTP status"},
		{"GET /v1/encounters/1", 404, asProblem, problem(404, "gone"), "/code"},
		{"POST /v1/encounters", 201, asJSON, "{}", "Location is missing"},
		{"DELETE /v1/encounters/1", 204, "", "", ""},
		{"DELETE /v1/encounters/1", 204, asJSON, "{}", "no body"},
		{"GET /v1/encounters/1/rolls", 200, "text/csv", "id\n", ""},
		{"GET /v1/encounters/1/stream", 200, asStream, "id: 0\n\n: hello\n\nid: 1\ndata: " + event("round_started", `{"round":2}`) + "\n\ndata: {", ""},
		{"GET /v1/encounters/1/stream", 200, asStream, "event: state\ndata: {}\n\n", "/ruleset"},
	} {
		method, target, _ := strings.Cut(tc.request, " ")
		s := &spy{TB: t}
		request := httptest.NewRequestWithContext(t.Context(), method, target, nil)
		contracttest.CheckResponse(s, request, tc.status, http.Header{"Content-Type": {tc.contentType}}, []byte(tc.body))
		s.expect(t, tc.want)
	}
}
