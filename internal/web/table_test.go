//go:build external

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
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
func sit(t *testing.T, origin string, seat apptest.Fight, expected ...string) visitor {
	t.Helper()
	v := visit(t, origin+"/table#token="+seat.Token, expected...)
	v.sees(".connection", "Live")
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
	gm := visit(t, server.URL+"/table#key="+server.Key)
	gm.presses("Play the sample")

	gm.presses("Add combatant")
	gm.fills("name", markup)
	gm.fills("ocv", "7")
	gm.fills("dcv", "5")
	gm.fills("hit_points", "20")
	gm.fills("damage_bonus", "2")
	gm.ticks("Physical dice")
	gm.presses("Add")
	gm.seesNo("dialog", "")

	gm.presses("Seats")
	gm.fills("name", markup)
	gm.ticks(markup)
	gm.presses("Make a link")
	player := visit(t, gm.reads(`document.querySelector(".link input")?.value`), "status of 401")
	gm.presses("Close")

	player.sees("h2", "What does "+markup+" do?")
	player.seesNo("button", "Undo")
	player.sees(".move .legend", "% held")
	player.presses("Grapple Brenna")
	gm.sees(".prompts h2", "Waiting for "+markup)
	player.sees("input[placeholder=d100]", "")
	player.fills("face", "25"+kb.Enter)
	player.sees("input[placeholder=d6]", "")
	player.fills("face", "5"+kb.Enter)
	for _, v := range []visitor{gm, player} {
		v.sees(".clinch .hold", markup)
		v.sees(".clinch > .card", "Brenna")
		v.sees(".grip", "7 control")
		v.sees(".log .dice", "25by hand")
		v.sees("#news", markup+" takes hold of Brenna")
		v.seesNo("img[src=x]", "")
	}

	gm.presses("Undo")
	for _, v := range []visitor{gm, player} {
		v.sees(".log s", markup+" takes hold of Brenna")
		v.seesNo(".clinch", "")
	}

	gm.presses("Seats")
	gm.presses("Revoke")
	player.sees("[role=alert]", "This seat link no longer works")
}

func TestKeyLeavesTheAddressAndSurvivesAReload(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := visit(t, server.URL+"/table#key=not-the-key", "status of 401")
	gm.sees("[role=alert]", "does not know that key")

	gm.do("follow the link", chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`location.hash = "key=%s&encounter=%s"`, server.Key, fight.ID)))
	gm.sees("h1", "Gate")
	if got, want := gm.reads("location.hash"), "#encounter="+fight.ID; got != want {
		t.Errorf("the address ends in %q, want %q", got, want)
	}
	gm.do("reload", chromedp.Reload())
	gm.sees("h1", "Gate")
}

func TestBothSamplesPlayAndEnd(t *testing.T) {
	server := apptest.Start(t)
	gm := visit(t, server.URL+"/table")
	gm.fills("key", server.Key+kb.Enter)
	for _, game := range []string{"perils", "vampire"} {
		gm.activate("[data-game="+game+"] button", "Play the sample", kb.Enter)
		gm.presses("Pass")
		gm.sees(".log [data-type=passed]", "")
		gm.presses("Next round")
		gm.sees(".stage h2", "Round 2")
		gm.presses("End")
		gm.presses("End the fight")
		gm.sees("h2", "The fight is over")
		gm.activate(".heading a", "", kb.Enter)
	}
}

func TestKeyboardKeepsItsPlaceThroughLiveUpdates(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	fight.Do(`{"type": "update_combatant", "target": "ilse", "patch": {"dice": "manual"}}`)
	player := sit(t, server.URL, fight.Seat("player", "tomas"))

	fight.Do(`{"type": "grapple", "actor": "ilse", "target": "tomas"}`)
	player.sees(".prompts .move .legend", "% repelled")
	player.presses("Dodge")

	// The button is gone, so Tab leads on from the new prompt's heading.
	player.sees(".faces", "")
	player.types(kb.Tab + "1" + kb.Tab + "2")
	ilsesPrompt := fight.State().Get(`prompts.#(combatant=="ilse").id`).String()
	fight.Do(fmt.Sprintf(`{"type": "answer", "prompt": %q, "roll": {"successes": 4}}`, ilsesPrompt))
	player.seesNo(".question", "Ilse rolls")
	player.types(kb.Tab + "10" + kb.Enter)

	player.sees(".log .dice", "1210by hand")
	player.sees(".log .dice [data-special]", "10")
	player.sees(".clinch > .card", "Tomas")
}

func TestPhoneNeverScrollsSideways(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	long := strings.Repeat("W", 60)
	fight.Do(fmt.Sprintf(`{"type": "update_combatant", "target": "ilse", "patch": {"name": %q}}`, long))
	fight.Do(`{"type": "set_hold", "holder": "ilse", "held": "tomas", "immobilized": true}`)
	fight.Do(`{"type": "next_round"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))
	gm.do("shrink", chromedp.EmulateViewport(320, 640))
	fits := func() {
		t.Helper()
		gm.until(`innerWidth === 320 && [...document.querySelectorAll("html, dialog")].every((e) => e.scrollWidth <= e.clientWidth)`)
	}

	gm.sees(".legend", "% tied")
	fits()
	for _, dialog := range []string{"Edit", "Seats", "Settings"} {
		gm.presses(dialog)
		gm.sees("dialog", "")
		fits()
		gm.types(kb.Escape)
		gm.seesNo("dialog", "")
	}
	gm.presses("Press the hold")
	gm.sees(".faces", "")
	fits()
}

func TestSecretOpponentHasNoSheetOrOdds(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	player := sit(t, server.URL, fight.Seat("player", "brenna"), "status of 403")
	player.sees(".odds", "held")

	fight.Do(`{"type": "update_combatant", "target": "sentry", "patch": {"secret": true}}`)
	player.sees("[data-id=sentry]", "keeps this sheet hidden")
	player.seesNo(".odds", "")
	player.presses("Grapple Sentry")
	player.sees(".log .outcome", "")
	player.seesNo(".error", "")
}

func TestDoubleClickActsOnce(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))

	nextRound := chromedp.CSS(".stage .primary")
	gm.do("click", chromedp.Click(nextRound))
	gm.sees(".stage h2", "Round 2")
	gm.seesNo("[aria-busy], [aria-disabled]", "")
	gm.do("click again", chromedp.MouseClickNode(run(gm, "find the button", chromedp.Nodes(nextRound))[0], chromedp.ClickCount(2)))
	gm.presses("Pass")
	gm.sees(".log", "Brenna")
	want(t, fight, "round", "2")

	fight.Do(`{"type": "update_combatant", "target": "sentry", "patch": {"dice": "manual"}}`)
	fight.Do(`{"type": "grapple", "actor": "sentry", "target": "brenna"}`)
	gm.fills("face", "25")
	gm.do("end a double click on the prompt", chromedp.MouseClickNode(run(gm, "find it", chromedp.Nodes(chromedp.CSS(".faces button")))[0], chromedp.ClickCount(2)))
	gm.fills("face", "99"+kb.Enter)
	gm.sees(".log .dice", "99by hand")
}

func TestSavingKeepsWhatChangedMeanwhile(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 422")

	gm.presses("Edit")
	gm.fills("hit_points", "-3"+kb.Enter)
	gm.sees("dialog .error", "hit_points")
	fight.Do(`{"type": "hurt", "target": "brenna", "amount": 5, "kind": "real"}`)
	fight.Do(`{"type": "update_combatant", "target": "brenna", "patch": {"secret": true, "name": "Stranger"}}`)
	gm.fills("hit_points", "30"+kb.Enter)
	gm.sees("[data-id=brenna]", "25 of 30 hit points")
	want(t, fight, "combatants.0.secret", "true")
	want(t, fight, "combatants.0.name", "Stranger")

	gm.presses("Settings")
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"order": "initiative"}, "options": {"variant": "alternative"}}}`)
	gm.fills("name", "Postern"+kb.Enter)
	gm.sees("h1", "Postern")
	want(t, fight, "settings.order", "initiative")
	want(t, fight, "options.variant", "alternative")
}

func TestNewcomerNeverInheritsASeat(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))
	add := func(name string) string {
		gm.presses("Add combatant")
		gm.fills("name", name)
		gm.fills("ocv", "7")
		gm.fills("dcv", "5")
		gm.fills("hit_points", "20"+kb.Enter)
		gm.sees(".card", name)
		return fight.State().Get("combatants.2.id").String()
	}
	boris := add("Борис")
	fight.Do(fmt.Sprintf(`{"type": "remove_combatant", "target": %q}`, boris))
	if dragon := add("Дракон"); dragon == boris {
		t.Errorf("both have the id %q", boris)
	}
}
