//go:build external

package web_test

import (
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestDocsTryOutRequestsOffline(t *testing.T) {
	server := apptest.Start(t)
	reader := browsertest.Chromium(t).Visit(server.URL + "/docs")

	reader.Presses("Authorize")
	reader.Focuses("#auth-bearer-value", "")
	reader.Types(server.Key + browsertest.Enter)
	reader.Focuses(".btn-done", "Close")
	reader.Types(browsertest.Enter)

	// try sends an operation as the page has filled it in, but for the encounter's id.
	try := func(operation, encounterID, status, shown string) {
		t.Helper()
		block := "[id$='-" + operation + "'] "
		reader.Clicks(block+".opblock-summary-control", "", 1)
		reader.Sees(block+".responses-table", status) // The operation has been resolved.
		if encounterID != "" {
			reader.Focuses(block+"[placeholder=encounter_id]", "")
			reader.Types(encounterID)
			reader.Until(`document.activeElement.getAttribute("value") === "` + encounterID + `"`)
		}
		reader.Until(`(` + browsertest.Find(block+".execute", "") + `?.click(), ` + browsertest.Find(block+".live-responses-table, "+block+".loading-container", "") + `)`)
		reader.Sees(block+".live-responses-table .response-col_status", status)
		reader.Sees(block+".live-responses-table", shown)
	}

	try("createEncounter", "", "201", "Brenna")
	id := server.OK(http.MethodGet, "/v1/encounters", "").Get("items.0.id").String()
	try("listActions", id, "200", "grapple")
	try("streamEvents", id, "200", "encounter_created")
	try("createSeat", id, "201", "token")
	try("importEncounter", "", "201", "imported")
	try("importCharacter", "", "200", "Reef Eel")
	try("importCombatTable", "", "200", "combat_table")

	reader.Clicks("[id$='-getCharacter'] .opblock-summary-control", "", 1)
	reader.Until(`document.querySelector("[placeholder=character_id]")?.value === "brenna"`)
}
