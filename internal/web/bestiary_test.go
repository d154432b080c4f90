//go:build external

package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func pastes(v visitor, text string) {
	v.Focuses("textarea", "")
	v.Runs(fmt.Sprintf(`document.execCommand("insertText", false, %q)`, text))
}

func TestMonstersAreSecret(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "dnd5e"}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key="+server.Key+"&campaign="+campaign.ID, overtaken...)
	types := func(button, name string) {
		gm.Presses(button)
		gm.Fills("name", name)
		gm.Fills("sheet/hit_points", "9")
		finishes(gm, "Add")
	}
	imports := func(button string) {
		gm.Presses(button)
		pastes(gm, statBlock)
		gm.Sees("dialog .notice", "is filled in")
		finishes(gm, "Add")
	}

	types("Add a character", "Oda")
	types("Add a creature", "Rat")
	imports("Add a creature")
	if got := campaign.Seat("spectator").OK(http.MethodGet, "/characters", "").Get("items.#.name").Raw; got != `["Oda"]` {
		t.Errorf("a spectator can read %s, want only Oda", got)
	}
	gm.Presses("Start a fight")
	gm.Fills("name", "The cellar")
	gm.Focuses(".muster .field", "Rat")
	gm.Types("1" + enter)
	types("Add combatant", "Bat")
	want(t, group{server: server}.fight().Seat("spectator"), "combatants.#(sheet.hit_points>0)#.name", `["Oda"]`)

	gm.Presses("Campaign")
	gm.Presses("Campaigns")
	gm.Focuses("[data-game=dnd5e] button", "Play the sample")
	gm.Types(enter)
	imports("Add combatant")
	want(t, group{server: server}.fight(), "combatants.#(secret==true)#.name", `["River lurker","Reed Strangler"]`)
}

func TestHalfTypedSheetIsKept(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "dnd5e"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Add combatant")
	pastes(gm, statBlock)
	gm.Sees("dialog .notice", "is filled in")
	gm.Fills("sheet/hit_points", "33")
	gm.Ticks("Hide the sheet")
	for range 2 {
		gm.Runs(`document.getElementsByName("name")[0].dataset.old = true`)
		pastes(gm, "\n")
		gm.SeesNo("[data-old]", "")
	}
	gm.Types(escape + escape)
	gm.Sees("dialog[open] [role=alert]", "press Close")
	finishes(gm, "Add")
	want(t, fight, "combatants.0.[secret,sheet.hit_points,sheet.ac]", "[false,33,11]")
}
