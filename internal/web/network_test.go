//go:build external

package web_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestBadNetworkLosesAndDoublesNothing(t *testing.T) {
	t.Parallel() // It is mostly waiting for deadlines.
	server := apptest.Start(t)
	fight := server.Create(gate)
	network := browsertest.NewNetwork(t, server.URL)
	network.Once("GET /fight.js", browsertest.BadGateway)
	network.Once("GET /me", browsertest.BadGateway)
	network.Once("GET /stream", browsertest.Hang)
	network.Once("GET /actions", browsertest.Hang)
	gm := sit(t, network.URL, fight.Seat("gm"), "status of 502", "dynamically imported")
	gm.Sees(".legend", "% held")

	network.Always("POST /commands", browsertest.DropAnswer)
	edits(gm, "Brenna")
	gm.Fills("amount", "5"+browsertest.Enter)
	gm.Sees("dialog [role=status]", "it will count only once")
	gm.Types(browsertest.Enter)
	gm.Until(`(` + browsertest.Find("dialog button", "Stop trying") + `?.click(), document.querySelector("dialog .error"))`)
	network.Recover()
	gm.Fills("amount", "5"+browsertest.Enter)
	gm.SeesNo("dialog", "")
	gm.Sees("[role=alert]", "it counted once")
	want(t, fight, "combatants.0.sheet.real_damage", "5")

	network.Once("POST /commands", browsertest.HangAnswer)
	gm.Presses("Roll")
	gm.Presses("Do it")
	gm.Sees("[role=status]", "Sending")
	gm.Presses("Next round")
	gm.Sees(".round h2", "Round 2")
	if rolls := len(fight.All("rolls")); rolls != 1 {
		t.Errorf("%d rolls are stored, want 1", rolls)
	}

	network.Always("POST /seats", browsertest.DropAnswer)
	gm.Presses("Seats")
	gm.Presses("Add a seat")
	gm.Ticks("Brenna")
	gm.Presses("Make a link")
	gm.Sees("dialog [role=status]", "No answer yet")
	network.Recover()
	gm.Sees(".link", "")
	if seats := len(fight.All("seats")); seats != 2 {
		t.Errorf("there are %d seats, want the game master's and the new one", seats)
	}
	gm.Presses("Close")

	network.Always("GET /stream", browsertest.BadGateway)
	network.CloseClientConnections()
	gm.Sees("[role=status]", "The connection is lost")
	fight.Do(`{"type": "next_round"}`)
	network.Recover()
	gm.Sees(".round h2", "Round 3")
	gm.Until(`document.querySelectorAll(".log p[data-type=round_started]").length === 2`)
	gm.SeesNo(".notices .notice, .error", "")
}

func TestStoppedMoveIsNewInTheNextRound(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	network := browsertest.NewNetwork(t, server.URL)
	brenna := sit(t, network.URL, fight.Seat("player", "brenna"))

	network.Always("POST /commands", browsertest.DropAnswer)
	brenna.Presses("Pass")
	brenna.Sees(".log [data-type=passed]", "")
	brenna.Clicks("button", "Stop trying", 1)
	brenna.Sees(".error", "may have gone through")
	network.Recover()
	fight.Do(`{"type": "next_round"}`)
	brenna.Sees(".round h2", "Round 2")
	brenna.Presses("Pass")
	brenna.Until(`document.querySelectorAll(".log p[data-type=passed]").length === 2`)
}

func TestEnteredDiceOutlastAReloadAndAClosedTab(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	fight.Do(`{"type": "update_combatant", "target": "brenna", "patch": {"dice": "manual"}}`)
	fight.Do(`{"type": "grapple", "actor": "brenna", "target": "sentry"}`)
	network := browsertest.NewNetwork(t, server.URL)
	brenna := sit(t, network.URL, fight.Seat("player", "brenna"), "status of 502")
	enters := func(face string) {
		network.Always("POST /commands", browsertest.BadGateway)
		brenna.Fills("faces/0", face+enter)
		brenna.Sees("[role=status]", "No answer yet")
	}

	enters("23")
	brenna.Reloads()
	brenna.Sees("[role=status]", "No answer yet")
	network.Recover()
	brenna.Sees("[role=alert]", "has gone through")
	brenna.Sees(".log .dice", "23by hand")

	enters("4")
	link := brenna.Runs("location.href")
	brenna.Runs(`location.assign("about:blank")`)
	brenna.Until(`location.href === "about:blank"`)
	network.Recover()
	brenna.AlsoOpens(link, overtaken...).Sees(".log .dice", "4by hand")
	if rolls := len(fight.All("rolls")); rolls != 2 {
		t.Errorf("%d rolls are stored, want the attack and the damage", rolls)
	}
}

func TestLateMoveIsRefusedForGood(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "dnd5e"}`)
	campaign.Put("oda", `{"name": "Oda", "sheet": {"hit_points": 20}}`)
	fight := campaign.Start(`{"character": "oda"}`)
	network := browsertest.NewNetwork(t, server.URL)
	oda := sit(t, network.URL, apptest.Fight{Client: campaign.Seat("player", "oda").Client}, "status of 502", "status of 409")
	passesOffline := func() {
		oda.Focuses("button", "Pass")
		network.GoDown()
		oda.Types(enter)
		oda.Sees("[role=status]", "No answer yet")
	}

	passesOffline()
	fight.Do(`{"type": "next_round"}`)
	fight.Do(`{"type": "next_round"}`)
	network.Recover()
	oda.Sees(".round h2", "Round 3")
	oda.Sees(".connection", "Live")
	oda.SeesNo(".notices [role=status] *", "")
	oda.Sees(".error", "it was meant for round 1, and this is round 3")
	want(t, fight, "combatants.0.has_action", "true")
	if streams := network.Streams(); streams != 1 {
		t.Errorf("the tab has %d streams, want 1", streams)
	}

	// The page loads the next fight as soon as it can, and the refusal goes with it.
	passesOffline()
	fight.Do(`{"type": "end"}`)
	campaign.Start(`{"character": "oda"}`)
	network.Recover()
	oda.Sees(".round h2", "Round 1")
	oda.Sees(".error", "ended")
	oda.Presses("Dismiss")
	oda.Until("localStorage.length === 0")
}
