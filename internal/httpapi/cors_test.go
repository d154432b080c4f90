package httpapi_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app"
)

const (
	somePage    = "https://tabletop.example"
	allowOrigin = "Access-Control-Allow-Origin"
)

func TestAnyPageMayCallEveryOperation(t *testing.T) {
	anyone := newOwner(t).As("")
	for path, route := range theSpec(t).Paths.Map() {
		for method, operation := range route.Operations() {
			names := []string{"authorization", "content-type"}
			for _, parameter := range operation.Parameters {
				if parameter.Value.In == "header" {
					names = append(names, strings.ToLower(parameter.Value.Name))
				}
			}
			headers := strings.Join(names, ",")
			preflight := anyone.OK("OPTIONS", path, "", "Origin", somePage, "Access-Control-Request-Method", method, "Access-Control-Request-Headers", headers)
			same(t, operation.OperationID+" with "+headers, preflight.Header.Get(allowOrigin), "*")
		}
	}
	refusal := anyone.Send("GET", "/v1/me", "", "Origin", somePage).Header
	same(t, "who may read a refusal", refusal.Get(allowOrigin), "*")
	for _, name := range []string{"etag", "location", "retry-after", "idempotent-replayed"} {
		same(t, name+" is exposed", strings.Contains(strings.ToLower(refusal.Get("Access-Control-Expose-Headers")), name), true)
	}
}

func TestOriginsCanBeNarrowed(t *testing.T) {
	server := serve(t, func(a *app.App) { a.Origins = []string{somePage} })
	for origin, want := range map[string]string{somePage: somePage, somePage + ".other.example": "", "null": ""} {
		same(t, origin, server.OK("GET", "/v1/me", "", "Origin", origin).Header.Get(allowOrigin), want)
	}
}
