package httpapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

const (
	wrestler = `{"ocv": 9, "dcv": 6, "hit_points": 500}`
	kindred  = `{"strength": 3, "dexterity": 2, "stamina": 3, "brawl": 3, "athletics": 1}`

	// In the gym the server rolls for ann and bo, and cy rolls real dice.
	gym = `{"ruleset": "perils", "options": {"figures": "approximate"},
		"combatants": [{"id": "ann", "sheet": ` + wrestler + `}, {"id": "bo", "sheet": ` + wrestler + `},
		{"id": "cy", "dice": "manual", "sheet": ` + wrestler + `}]}`
	alley = `{"ruleset": "vampire", "combatants": [{"id": "ann", "sheet": ` + kindred + `}, {"id": "bo", "sheet": ` + kindred + `}]}`

	nextRound   = `{"type": "next_round"}`
	undoLast    = `{"type": "undo"}`
	endFight    = `{"type": "end"}`
	annRolls    = `{"type": "roll", "actor": "ann", "expression": "3d1000"}`
	annGrapples = `{"type": "grapple", "actor": "ann", "target": "bo"}`
	cyGrapples  = `{"type": "grapple", "actor": "cy", "target": "bo"}`
	annHoldsBo  = `{"type": "set_hold", "holder": "ann", "held": "bo"}`
)

// serve starts a server for a test that runs in parallel with the others.
func serve(t *testing.T, adjust ...func(*app.App)) *apptest.Server {
	t.Helper()
	t.Parallel()
	return apptest.Start(t, adjust...)
}

// newOwner is serve for a test that needs only the API, and no long odds, which
// would keep other tests waiting.
func newOwner(t *testing.T) apptest.Client {
	t.Helper()
	t.Parallel()
	return apptest.NewOwner(t)
}

// share is newOwner for a test that also starts another replica, or makes keys.
func share(t *testing.T) *apptest.Server {
	t.Helper()
	t.Parallel()
	return apptest.Shared(t)
}

// through returns the same caller's client for the encounter on another replica.
func through(replica *apptest.Server, fight apptest.Fight) apptest.Fight {
	return replica.As(fight.Token).Join(fight.ID)
}

func theSpec(t testing.TB) *openapi3.T {
	t.Helper()
	c, err := contract.Load()
	noError(t, err)
	return c.Spec()
}

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[V any](t testing.TB, what string, got, want V) {
	t.Helper()
	if reflect.DeepEqual(want, got) { // far quicker
		return
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// shows checks parts of a response, given as path, JSON, path, JSON.
func shows(t testing.TB, r apptest.Response, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		same(t, pairs[i], r.Get(pairs[i]).Value(), gjson.Parse(pairs[i+1]).Value())
	}
}

// isProblem checks a refusal, and that its body mentions each hint.
func isProblem(t testing.TB, r apptest.Response, status int, code string, hints ...string) {
	t.Helper()
	if r.Status != status || r.Get("code").String() != code {
		t.Errorf("got %d %.400s, want %d %s", r.Status, r.Body, status, code)
	}
	for _, hint := range hints {
		if !strings.Contains(r.Body, hint) {
			t.Errorf("%.400s does not mention %s", r.Body, hint)
		}
	}
}

func isInvalidAt(t testing.TB, r apptest.Response, pointer string) {
	t.Helper()
	isProblem(t, r, 422, "invalid_request", `"pointer":"`+pointer+`"`)
}

func asJSON(value any) string {
	doc, err := jsondoc.Encode(value)
	if err != nil {
		panic(err)
	}
	return string(doc)
}

// withFields merges fields into a JSON object.
func withFields(object, fields string) string {
	merged, err := jsondoc.MergePatch([]byte(object), []byte("{"+fields+"}"))
	if err != nil {
		panic(err)
	}
	return string(merged)
}

// lacking returns an object's fields, but for those named.
func lacking(object string, names ...string) map[string]any {
	var fields map[string]any
	_ = json.Unmarshal([]byte(object), &fields) // the client has checked it
	for _, name := range names {
		delete(fields, name)
	}
	return fields
}

// column returns one part of each item, as text.
func column(items []gjson.Result, path string) []string {
	values := []string{}
	for _, item := range items {
		value := item.Get(path)
		if value.Type == gjson.JSON {
			values = append(values, asJSON(value.Value())) // one spelling for each value
		} else {
			values = append(values, value.String())
		}
	}
	return values
}

func answerTo(prompt gjson.Result) string {
	return fmt.Sprintf(`{"type": "answer", "prompt": %s}`, prompt.Get("id").Raw)
}

func firstPrompt(result apptest.Response) gjson.Result { return result.Get("encounter.prompts.0") }

// crowd is a Powers & Perils encounter of many combatants with these fields.
func crowd(size int, fields string) string {
	combatants := make([]string, size)
	for i := range combatants {
		combatants[i] = fmt.Sprintf(`{"id": "c%d", "sheet": %s, %s}`, i, wrestler, fields)
	}
	return `{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [` + strings.Join(combatants, ",") + `]}`
}

// inDatabase runs a statement behind the server's back, and returns its one column.
func inDatabase(t testing.TB, server *apptest.Server, statement string) []string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), server.DatabaseURL)
	noError(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	rows, _ := conn.Query(t.Context(), statement)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	noError(t, err)
	return values
}

// statusOf sends a request that apptest's client cannot make.
func statusOf(t testing.TB, request *http.Request) int {
	t.Helper()
	response, err := streamClient.Do(request)
	noError(t, err)
	noError(t, response.Body.Close())
	return response.StatusCode
}
