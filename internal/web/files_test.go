//go:build external

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestLobbyKeepsKeysRulesAndArchives(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	fight.Do(`{"type": "grapple", "actor": "brenna", "target": "sentry", "dice": {"brenna": {"attack": {"faces": [23]}}}}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key=not-the-key", append(overtaken, "status of 401")...)
	gm.Sees("[role=alert]", "does not know that key")
	gm.Runs(fmt.Sprintf(`location.hash = "key=%s&encounter=%s"`, server.Key, fight.ID))
	gm.Sees("h1", "Gate")
	if got, want := gm.Runs("location.hash"), "#encounter="+fight.ID; got != want {
		t.Errorf("the address ends in %q, want %q", got, want)
	}

	gm.Sees(".warning", "combat table")
	gm.Presses("Settings")
	gm.Fills("options/damage/hit", "1d6") // The same as the approximation.
	gm.Uploads("table.csv", "Line;Deadly;Severe;Hit;Shield Hit\n0;01-04;05-13;14-40;41-55\n1;4;14;42;57\n")
	gm.Sees("dialog", "Your own combat table is loaded: 2 lines")
	finishes(gm, "Save")
	want(t, fight, "options.damage", `{"hit":"1d6","severe":"","deadly":""}`)
	gm.Presses("Settings")
	gm.Sees("dialog", "Your own combat table is loaded")
	gm.Until(`document.getElementsByName("options/damage/hit")[0].value === "1d6"`)
	inspect(t, gm, "settings")
	gm.Types(escape)

	gm.Presses("Download")
	if got := gm.Downloads("Transcript", "gate.txt"); !strings.Contains(got, "Brenna takes hold of Sentry") {
		t.Errorf("the transcript is %q", got)
	}
	if got := gm.Downloads("Rolls", "gate-rolls.csv"); !strings.Contains(got, ",23,") {
		t.Errorf("the rolls are %q", got)
	}
	archive := gm.Downloads("Archive", "gate.json")
	gm.Presses("Close")
	gm.Presses("Lobby")
	gm.Sees("h2", "Fights outside a campaign")
	gm.Uploads("gate.json", archive)
	gm.Sees(".clinch > .card", "Sentry")
	gm.Sees(".log", "Brenna takes hold of Sentry")

	gm.Presses("Lobby")
	gm.Focuses("[data-game=perils] button", "Start a campaign")
	gm.Types(enter)
	gm.Fills("name", "The watch")
	gm.Fills("model", "As in Gate")
	gm.Fills("options/figures", "Approximate")
	gm.Presses("Create")
	gm.Sees(".panel", "Your own combat table is loaded")
	gm.Sees(".panel", "A better grip: Takes an action")
	gm.Presses("Start a fight")
	gm.Fills("name", "Next"+enter)
	gm.Sees("h1", "Next")
	next := newestFight(server)
	want(t, next, "options", fight.State().Get("options").Raw)

	secondTab := gm.AlsoOpens(server.URL + "/table")
	secondTab.Sees(".campaign", "The watch")
	secondTab.Until(`[...document.querySelectorAll(".list > li")].map((e) => e.textContent.includes("Imported")).join() === "true,false"`)
	inspect(t, secondTab, "lobby")
	secondTab.Presses("Sign out")
	gm.Sees("button", "Sign in")
}

func TestEverySamplePlays(t *testing.T) {
	server := apptest.Start(t)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table", overtaken...)
	gm.Fills("key", server.Key+enter)
	for _, game := range []struct {
		id, arrow string
		holds     []string
	}{
		{"perils", "Control 8", []string{`"grapple", "actor": "brenna", "target": "sentry", "dice": {"brenna": {"attack": {"faces": [12]}, "damage": {"faces": [5]}}}`}},
		{"vampire", "Immobilized", []string{`"set_hold", "holder": "ilse", "held": "tomas"`, `"set_hold", "holder": "bouncer", "held": "tomas", "immobilized": true`}},
		{"pf1e", "Grappled", []string{`"grapple", "actor": "runa", "target": "eel", "dice": {"runa": {"check": {"faces": [18]}}}`}},
		{"dnd5e", "DC 14 Arm", []string{
			`"strike", "actor": "lurker", "target": "ferryman", "attack": "arm", "dice": {"lurker": {"attack": {"faces": [11]}, "damage": {"faces": [2]}}}`,
			`"strike", "actor": "lurker", "target": "pell", "attack": "arm", "dice": {"lurker": {"attack": {"faces": [16]}, "damage": {"faces": [5]}}}`,
			`"strike", "actor": "lurker", "target": "oda", "attack": "arm", "dice": {"lurker": {"attack": {"faces": [13]}, "damage": {"faces": [4]}}}`,
			`"end_turn", "actor": "lurker"`,
			`"apply_effect", "target": "oda", "effect": {"preset": "bless"}`,
		}},
	} {
		gm.Focuses("[data-game="+game.id+"] button", "Play the sample")
		gm.Types(enter)
		gm.Sees(".move .legend", "%")
		if asked := gm.Runs(`performance.getEntriesByType("resource").filter(({name}) => /v1.*(odds|actions)/.test(name)).length`); asked != "1" {
			t.Errorf("%s: the actions and their odds took %s requests, want 1", game.id, asked)
		}
		fight := newestFight(server)
		for _, command := range game.holds {
			fight.Do(`{"type": ` + command + `}`)
		}
		gm.Sees(fmt.Sprintf("[data-version='%s']", fight.State().Get("version")), "")
		readsAdvice(gm)
		gm.Sees(".chart", "%")
		gm.Sees(".hold-arrow", game.arrow)
		inspect(t, gm, "sample-"+game.id)
		gm.Resizes(390, 844)
		gm.Runs(`document.documentElement.style.colorScheme = "dark"`)
		inspect(t, gm, "dark-phone-"+game.id)
		gm.Resizes(1440, 900)
		gm.Presses("Next round")
		gm.Sees(".round h2", "Round 2")
		gm.Presses("Pass")
		gm.Sees(".log [data-type=passed]", "")
		gm.Presses("Lobby")
	}
}
