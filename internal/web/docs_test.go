//go:build external

package web_test

import (
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestDocsTryOutARequestOffline(t *testing.T) {
	server := apptest.Start(t)
	reader := browsertest.Chromium(t).Visit(server.URL + "/docs")

	reader.Presses("Authorize")
	reader.Focuses("#auth-bearer-value", "")
	reader.Types(server.Key + browsertest.Enter)
	reader.Focuses(".btn-done", "Close")
	reader.Types(browsertest.Enter)
	reader.Presses("Start an encounter")
	reader.Sees("textarea", "ruleset")
	reader.Sees(".responses-table", "201") // The operation has been resolved.
	reader.Presses("Execute")
	reader.Sees(".live-responses-table .response-col_status", "201")

	if got := server.OK(http.MethodGet, "/v1/encounters", "").Get("items.#").Int(); got != 1 {
		t.Errorf("the server has %d encounters, want the example's one", got)
	}
}
