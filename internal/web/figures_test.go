//go:build external

package web_test

import (
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestTheBooksTableFillsInThroughPlay(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "perils", "name": "The watch"}`)
	campaign.Put("brenna", `{"name": "Brenna", "sheet": {"ocv": 9, "dcv": 6, "hit_points": 28}}`)
	campaign.Put("wick", `{"name": "Wick", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 18}}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#token="+campaign.Seat("gm").Token, append(overtaken, "/commands: status of 422")...)
	gm.Presses("Start a fight")
	gm.Sees("dialog", "From the book")
	gm.Fills("name", "The yard"+enter)
	gm.Sees(".no-odds", "The combat table has no row for line +5.")
	gm.Sees(".actions .figures", "Approximate instead")
	fight := newestFight(server)
	entersRow := func(where string) {
		gm.Focuses(where+" .figures button", "Enter the book's row")
		gm.Types(enter)
		for column, highest := range map[string]string{"deadly": "0", "severe": "12", "hit": "60", "shield": "70"} {
			gm.Fills(column, highest)
		}
	}

	// The row is entered at its prompt, and the damage is read out once.
	fight.Do(`{"type": "grapple", "actor": "brenna", "target": "wick", "dice": {"brenna": {"attack": {"faces": [12]}}}}`)
	gm.Sees(".prompt", "for 12 on line +5")
	gm.SeesNo("main", "options.")
	gm.SeesNo(".tags", "awaited")
	inspect(t, gm, "missing-row")
	entersRow(".prompt")
	gm.SeesNo("dialog", "Close this to answer")
	gm.Fills("hit", "6"+enter)
	gm.Until(`document.activeElement.matches("[name=hit][aria-invalid]")`)
	gm.Fills("hit", "60")
	inspect(t, gm, "entering-a-row")
	finishes(gm, "Save")
	gm.Sees(".prompt", "for a severe hit. What is the total?")
	gm.SeesNo(".prompt", "Let the server roll")
	gm.Fills("total", "13"+enter)
	gm.Sees(".log li:first-child", "with 13 control")

	// The captive's chart lacks its line.
	gm.Presses("Wick")
	gm.Sees(".advice", "no row for line -1.")
	entersRow(".advice")
	gm.Fills("damage/hit", "1d4")
	finishes(gm, "Save")
	kept := campaign.OK(http.MethodGet, "", "").Get("options.[figures,combat_table.#.[line,severe],damage.hit]").Raw
	if want := `["book",[[-1,12],[5,12]],"1d4"]`; kept != want {
		t.Errorf("the campaign has %s, want %s", kept, want)
	}

	gm.Presses("Defaults")
	gm.Sees("dialog .field", "Seize the holder after an escape")
	gm.SeesNo("[name='defaults/second_holder']", "") // It has nothing to pick from.
	gm.Presses("Close")

	fight.Do(`{"type": "escape", "actor": "wick", "dice": {"wick": {"attack": {"faces": [5]}}}}`)
	gm.Focuses(".prompt .figures button", "Approximate instead")
	gm.Types(enter)
	gm.Sees(".log", "1d10 for a severe hit (approximate dice)")
	readsAdvice(gm)
	gm.Sees(".chart", "%")
	gm.Sees(".warning", "approximate")
}

func TestAnEmptyFightStartsWithTheChoiceOfFigures(t *testing.T) {
	server := apptest.Start(t)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key="+server.Key, overtaken...)
	gm.Sees("[data-game=perils]", "approximate figures")
	gm.Focuses("[data-game=perils] button", "Start empty")
	gm.Types(enter)
	gm.Fills("options/figures", "Approximate")
	finishes(gm, "Start")
	gm.Sees("h1", "New fight")
	want(t, newestFight(server), "options.figures", "approximate")
}

func TestCombatTableChangesOnlyOnSave(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "perils", "options": {"combat_table": [{"line": 0, "deadly": 2, "severe": 9, "hit": 30, "shield": 45}]}}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	for _, step := range []struct{ button, rows string }{{"Close", "1"}, {"Save", "0"}} {
		gm.Presses("Settings")
		gm.Presses("Clear the table")
		gm.Sees("dialog", "Save to keep this change")
		gm.Presses(step.button)
		gm.SeesNo("dialog", "")
		want(t, fight, "options.combat_table.#", step.rows)
	}
}

func TestWhoWouldWinOffersToApproximate(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "perils", "combatants": [
		{"id": "brenna", "team": "Party", "sheet": {"ocv": 9, "dcv": 6, "hit_points": 28}},
		{"id": "sentry", "team": "Watch", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 18}}]}`)
	gm := sit(t, server.URL, fight.Seat("gm"), "/forecast: status of 409")

	gm.Presses("Who would win?")
	gm.Presses("Approximate instead")
	gm.Sees("dialog .chart", "Win for Party")
}
