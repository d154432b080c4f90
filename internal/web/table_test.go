//go:build external

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

const (
	markup = "<img src=x onerror=alert(1)>"

	gate = `{"ruleset": "perils", "name": "Gate", "seed": "table", "combatants": [
		{"id": "brenna", "name": "Brenna", "sheet": {"ocv": 9, "dcv": 6, "hth": 4, "damage_bonus": 3, "hit_points": 28}},
		{"id": "sentry", "name": "Sentry", "sheet": {"ocv": 5, "dcv": 4, "hit_points": 18}}]}`

	alley = `{"ruleset": "vampire", "name": "Alley", "seed": "table", "combatants": [
		{"id": "ilse", "name": "Ilse", "sheet": {"strength": 4, "dexterity": 2, "stamina": 3, "brawl": 3}},
		{"id": "tomas", "name": "Tomas", "dice": "manual", "sheet": {"strength": 3, "dexterity": 3, "stamina": 2, "hunger": 1}}]}`
)

// sit opens a seat's link, and waits for its stream.
func sit(t *testing.T, origin string, seat apptest.Fight, expected ...string) browsertest.Visitor {
	t.Helper()
	v := browsertest.Chromium(t).Visit(origin+"/table#token="+seat.Token, expected...)
	v.Sees(".connection", "Live")
	return v
}

func want(t *testing.T, fight apptest.Fight, path, value string) {
	t.Helper()
	if got := fight.State().Get(path).String(); got != value {
		t.Errorf("the server has %s = %q, want %q", path, got, value)
	}
}

func TestGameMasterAndPlayerShareAFight(t *testing.T) {
	server := apptest.Start(t)
	gm := browsertest.Chromium(t).Visit(server.URL + "/table#key=" + server.Key)
	gm.Presses("Play the sample")

	gm.Presses("Add combatant")
	gm.Fills("name", markup)
	gm.Fills("ocv", "7")
	gm.Fills("dcv", "5")
	gm.Fills("hit_points", "20")
	gm.Fills("damage_bonus", "2")
	gm.Ticks("Physical dice")
	gm.Presses("Add")
	gm.SeesNo("dialog", "")

	gm.Presses("Seats")
	gm.Fills("name", markup)
	gm.Ticks(markup)
	gm.Presses("Make a link")
	player := browsertest.Chromium(t).Visit(gm.Until(`document.querySelector(".link input")?.value`), "status of 401")
	gm.Presses("Close")

	player.Sees("h2", "What does "+markup+" do?")
	player.SeesNo("button", "Undo")
	player.Sees(".move .legend", "% held")
	player.Presses("Grapple Brenna")
	gm.Sees(".prompts h2", "Waiting for "+markup)
	player.Sees("input[placeholder=d100]", "")
	player.Fills("face", "25"+browsertest.Enter)
	player.Sees("input[placeholder=d6]", "")
	player.Fills("face", "5"+browsertest.Enter)
	for _, v := range []browsertest.Visitor{gm, player} {
		v.Sees(".clinch .hold", markup)
		v.Sees(".clinch > .card", "Brenna")
		v.Sees(".grip", "7 control")
		v.Sees(".log .dice", "25by hand")
		v.Sees("#news", markup+" takes hold of Brenna")
		v.SeesNo("img[src=x]", "")
	}

	gm.Presses("Undo")
	for _, v := range []browsertest.Visitor{gm, player} {
		v.Sees(".log s", markup+" takes hold of Brenna")
		v.SeesNo(".clinch", "")
	}

	gm.Presses("Seats")
	gm.Presses("Revoke")
	player.Sees("[role=alert]", "This seat link no longer works")
}

func TestKeyLeavesTheAddressAndSurvivesAReload(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key=not-the-key", "status of 401")
	gm.Sees("[role=alert]", "does not know that key")

	gm.Runs(fmt.Sprintf(`location.hash = "key=%s&encounter=%s"`, server.Key, fight.ID))
	gm.Sees("h1", "Gate")
	if got, want := gm.Until("location.hash"), "#encounter="+fight.ID; got != want {
		t.Errorf("the address ends in %q, want %q", got, want)
	}
	gm.Runs("location.reload()")
	gm.Sees("h1", "Gate")
}

func TestBothSamplesPlayAndEnd(t *testing.T) {
	server := apptest.Start(t)
	gm := browsertest.Chromium(t).Visit(server.URL + "/table")
	gm.Fills("key", server.Key+browsertest.Enter)
	for _, game := range []string{"perils", "vampire"} {
		gm.Focuses("[data-game="+game+"] button", "Play the sample")
		gm.Types(browsertest.Enter)
		gm.Presses("Pass")
		gm.Sees(".log [data-type=passed]", "")
		gm.Presses("Next round")
		gm.Sees(".stage h2", "Round 2")
		gm.Presses("End")
		gm.Presses("End the fight")
		gm.Sees("h2", "The fight is over")
		gm.Focuses(".heading a", "")
		gm.Types(browsertest.Enter)
	}
}

func TestKeyboardKeepsItsPlaceThroughLiveUpdates(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	fight.Do(`{"type": "update_combatant", "target": "ilse", "patch": {"dice": "manual"}}`)
	player := sit(t, server.URL, fight.Seat("player", "tomas"))

	fight.Do(`{"type": "grapple", "actor": "ilse", "target": "tomas"}`)
	player.Sees(".prompts .move .legend", "% repelled")
	player.Presses("Dodge")

	// The button is gone, so Tab leads on from the new prompt's heading.
	player.Sees(".faces", "")
	player.Types(browsertest.Tab + "1" + browsertest.Tab + "2")
	ilsesPrompt := fight.State().Get(`prompts.#(combatant=="ilse").id`).String()
	fight.Do(fmt.Sprintf(`{"type": "answer", "prompt": %q, "roll": {"successes": 4}}`, ilsesPrompt))
	player.SeesNo(".question", "Ilse rolls")
	player.Types(browsertest.Tab + "10" + browsertest.Enter)

	player.Sees(".log .dice", "1210by hand")
	player.Sees(".log .dice [data-special]", "10")
	player.Sees(".clinch > .card", "Tomas")
}

func TestPhoneNeverScrollsSideways(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	long := strings.Repeat("W", 60)
	fight.Do(fmt.Sprintf(`{"type": "update_combatant", "target": "ilse", "patch": {"name": %q}}`, long))
	fight.Do(`{"type": "set_hold", "holder": "ilse", "held": "tomas", "immobilized": true}`)
	fight.Do(`{"type": "next_round"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))
	gm.Resizes(320, 640)
	fits := func() {
		t.Helper()
		gm.Until(`innerWidth === 320 && [...document.querySelectorAll("html, dialog")].every((e) => e.scrollWidth <= e.clientWidth)`)
	}

	gm.Sees(".legend", "% tied")
	fits()
	for _, dialog := range []string{"Edit", "Seats", "Settings"} {
		gm.Presses(dialog)
		gm.Sees("dialog", "")
		fits()
		gm.Types(browsertest.Escape)
		gm.SeesNo("dialog", "")
	}
	gm.Presses("Press the hold")
	gm.Sees(".faces", "")
	fits()
}

func TestSecretOpponentHasNoSheetOrOdds(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	player := sit(t, server.URL, fight.Seat("player", "brenna"), "status of 403")
	player.Sees(".odds", "held")

	fight.Do(`{"type": "update_combatant", "target": "sentry", "patch": {"secret": true}}`)
	player.Sees("[data-id=sentry]", "keeps this sheet hidden")
	player.SeesNo(".odds", "")
	player.Presses("Grapple Sentry")
	player.Sees(".log .outcome", "")
	player.SeesNo(".error", "")
}

func TestDoubleClickActsOnce(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Clicks("button", "Next round", 2)
	gm.Sees(".stage h2", "Round 2")
	gm.SeesNo("[aria-busy], [aria-disabled]", "")
	gm.Presses("Pass")
	gm.Sees(".log", "Brenna")
	want(t, fight, "round", "2")
}

func TestSavingKeepsWhatChangedMeanwhile(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 422")

	gm.Presses("Edit")
	gm.Fills("hit_points", "-3"+browsertest.Enter)
	gm.Sees("dialog .error", "hit_points")
	fight.Do(`{"type": "hurt", "target": "brenna", "amount": 5, "kind": "real"}`)
	fight.Do(`{"type": "update_combatant", "target": "brenna", "patch": {"secret": true, "name": "Stranger"}}`)
	gm.Fills("hit_points", "30"+browsertest.Enter)
	gm.Sees("[data-id=brenna]", "25 of 30 hit points")
	want(t, fight, "combatants.0.secret", "true")
	want(t, fight, "combatants.0.name", "Stranger")

	gm.Presses("Settings")
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"order": "initiative"}, "options": {"variant": "alternative"}}}`)
	gm.Fills("name", "Postern"+browsertest.Enter)
	gm.Sees("h1", "Postern")
	want(t, fight, "settings.order", "initiative")
	want(t, fight, "options.variant", "alternative")
}

func TestNewcomerNeverInheritsASeat(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))
	add := func(name string) string {
		gm.Presses("Add combatant")
		gm.Fills("name", name)
		gm.Fills("ocv", "7")
		gm.Fills("dcv", "5")
		gm.Fills("hit_points", "20"+browsertest.Enter)
		gm.Sees(".card", name)
		return fight.State().Get("combatants.2.id").String()
	}
	boris := add("Борис")
	fight.Do(fmt.Sprintf(`{"type": "remove_combatant", "target": %q}`, boris))
	if dragon := add("Дракон"); dragon == boris {
		t.Errorf("both have the id %q", boris)
	}
}
