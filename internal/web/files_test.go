//go:build external

package web_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestCharacterFileJoinsTheFight(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 400")

	gm.Presses("Add combatant")
	gm.Uploads("sheet.json", "not a character")
	gm.Sees("dialog .error", "line 1")
	gm.Ticks("Hide the sheet")
	gm.Uploads("sheet.json", `{"name": "Ilse", "attributes": {"strength": 2, "dexterity": 4, "stamina": 2},
		"skills": {"brawl": 1}, "disciplines": [{"name": "Awe", "discipline": "presence", "level": 1}]}`)
	gm.Sees("dialog .notice li", "Awe")
	gm.Sees("[data-id^=ilse-]", "Str 2 · Dex 4 · Brawl 1")
	want(t, fight, "combatants.2.secret", "true")
}

func TestCombatTableFileReplacesTheStandIn(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))
	gm.Sees(".warnings", "stand in table")

	gm.Presses("Settings")
	gm.Uploads("table.csv", "Line;Deadly;Severe;Hit;Shield Hit\n0;01-04;05-13;14-40;41-55\n1;4;14;42;57\n")
	gm.Sees("dialog .notice", "the 2 lines of table.csv")
	gm.Fills("hit", "1d8")
	gm.Presses("Save")
	gm.SeesNo("dialog", "")
	gm.SeesNo(".warnings", "stand in table")
	want(t, fight, "options.combat_table.1.hit", "42")
	want(t, fight, "options.damage.hit", "1d8")
	want(t, fight, "options.stand_in_dice", `["severe","deadly"]`)
}

func TestDownloadsAndTheArchiveImportsAgain(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	fight.Do(`{"type": "grapple", "actor": "brenna", "target": "sentry", "dice": {"brenna": {"attack": {"faces": [23]}}}}`)
	gm := browsertest.Chromium(t).Visit(server.URL + "/table#key=" + server.Key + "&encounter=" + fight.ID)

	gm.Presses("Download")
	if got := gm.Downloads("Transcript", "gate.txt"); !strings.Contains(got, "Brenna takes hold of Sentry") {
		t.Errorf("the transcript is %q", got)
	}
	if got := gm.Downloads("Rolls", "gate-rolls.csv"); !strings.Contains(got, ",23,") {
		t.Errorf("the rolls are %q", got)
	}
	archive := gm.Downloads("Archive", "gate.json")
	gm.Presses("Close")

	gm.Focuses(".heading a", "")
	gm.Types(browsertest.Enter)
	gm.Sees("h2", "Your fights")
	gm.Uploads("gate.json", archive)
	gm.Sees(".warnings", "imported")
	gm.Sees(".clinch > .card", "Sentry")
	gm.Sees(".log", "Brenna takes hold of Sentry")
}
