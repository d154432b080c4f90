//go:build external

package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestCharacterFileJoinsTheFight(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 400")

	gm.presses("Add combatant")
	gm.uploads("sheet.json", "not a character")
	gm.sees("dialog .error", "line 1")
	gm.ticks("Hide the sheet")
	gm.uploads("sheet.json", `{"name": "Ilse", "attributes": {"strength": 2, "dexterity": 4, "stamina": 2},
		"skills": {"brawl": 1}, "disciplines": [{"name": "Awe", "discipline": "presence", "level": 1}]}`)
	gm.sees("dialog .notice li", "Awe")
	gm.sees("[data-id^=ilse-]", "Str 2 · Dex 4 · Brawl 1")
	want(t, fight, "combatants.2.secret", "true")
}

func TestCombatTableFileReplacesTheStandIn(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))
	gm.sees(".warnings", "stand in table")

	gm.presses("Settings")
	gm.uploads("table.csv", "Line;Deadly;Severe;Hit;Shield Hit\n0;01-04;05-13;14-40;41-55\n1;4;14;42;57\n")
	gm.sees("dialog .notice", "the 2 lines of table.csv")
	gm.fills("hit", "1d8")
	gm.presses("Save")
	gm.seesNo("dialog", "")
	gm.seesNo(".warnings", "stand in table")
	want(t, fight, "options.combat_table.1.hit", "42")
	want(t, fight, "options.damage.hit", "1d8")
	want(t, fight, "options.stand_in_dice", `["severe","deadly"]`)
}

func TestDownloadsAndTheArchiveImportsAgain(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	fight.Do(`{"type": "grapple", "actor": "brenna", "target": "sentry", "dice": {"brenna": {"attack": {"faces": [23]}}}}`)
	gm := visit(t, server.URL+"/table#key="+server.Key+"&encounter="+fight.ID)

	gm.presses("Download")
	if got := gm.downloads("Transcript", "gate.txt"); !strings.Contains(got, "Brenna takes hold of Sentry") {
		t.Errorf("the transcript is %q", got)
	}
	if got := gm.downloads("Rolls", "gate-rolls.csv"); !strings.Contains(got, ",23,") {
		t.Errorf("the rolls are %q", got)
	}
	archive := gm.downloads("Archive", "gate.json")
	gm.presses("Close")

	gm.activate(".heading a", "", kb.Enter)
	gm.sees("h2", "Your fights")
	gm.uploads("gate.json", archive)
	gm.sees(".warnings", "imported")
	gm.sees(".clinch > .card", "Sentry")
	gm.sees(".log", "Brenna takes hold of Sentry")
}
