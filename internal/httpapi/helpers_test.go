package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app"
	"github.com/clinch-rpg/clinch/internal/app/apptest"
	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

const (
	wrestler    = st.Wrestler
	kindred     = st.Kindred
	gym         = st.Gym
	alley       = st.Alley
	nextRound   = st.NextRound
	undoLast    = st.UndoLast
	endFight    = st.EndFight
	annRolls    = st.AnnRolls
	annGrapples = st.AnnGrapples
	cyGrapples  = st.CyGrapples
	annHoldsBo  = st.AnnHoldsBo
	annSeizesBo = st.AnnSeizesBo
)

var (
	noError    = st.NoError
	asJSON     = st.AsJSON
	withFields = st.WithFields
	lacking    = st.Lacking
	column     = st.Column
	answerTo   = st.AnswerTo
	crowd      = st.Crowd
	adding     = st.Adding
	hurting    = st.Hurting
	patching   = st.Patching
	noise      = st.Noise
	noisyCrowd = st.NoisyCrowd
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
	return st.Contract(t).Spec()
}

func same[V any](t testing.TB, what string, got, want V) {
	t.Helper()
	st.Same(t, what, got, want)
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

func firstPrompt(result apptest.Response) gjson.Result { return result.Get("encounter.prompts.0") }

// inDatabase runs a statement behind the server's back, and returns its one column.
func inDatabase(t testing.TB, server *apptest.Server, statement string) []string {
	t.Helper()
	return st.SQL(t, server.DatabaseURL, statement)
}

// statusOf sends a request that apptest's client cannot make.
func statusOf(t testing.TB, request *http.Request) int {
	t.Helper()
	response, err := streamClient.Do(request)
	noError(t, err)
	noError(t, response.Body.Close())
	return response.StatusCode
}
