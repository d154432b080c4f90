//go:build external

package web_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// The rug holds the hero, who takes 10 as each of its turns starts, and escapes 1 time in 2.
// It dies of the second 10, and needs two blows to destroy the rug.
const smothering = `{"ruleset": "dnd5e", "settings": {"order": "initiative"}, "combatants": [
	{"id": "rug", "name": "Rug", "initiative": 20, "sheet": {"hit_points": 40, "size": "gargantuan", "strength": 1, "attacks": [
		{"id": "wrap", "hold": {"escape_dc": 11, "ongoing": {"when": "held_start", "damage": [{"dice": "10", "type": "bludgeoning"}]}}}]}},
	{"id": "hero", "name": "Hero", "initiative": 10, "choices": "auto", "sheet": {"hit_points": 20, "dies_at_zero": true, "attacks": [
		{"id": "axe", "name": "Axe", "damage": [{"dice": "20", "type": "slashing"}]}]}}]}`

func TestTheChartShowsTheServersAdvice(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(smothering)
	fight.Do(`{"type": "strike", "actor": "rug", "target": "hero", "attack": "wrap"}`)
	fight.Do(`{"type": "update_combatant", "target": "rug", "patch": {"sheet": {"attacks": []}}}`)
	fight.Do(`{"type": "end_turn", "actor": "rug"}`)
	hero := sit(t, server.URL, fight.Seat("player", "hero"))

	hero.Sees(".options tr:has(.best)", "Escape from Rug")
	hero.Sees(".chart [data-measure=free]", "Free50% 50% 50% 50% 50%")
	hero.Sees(".chart [data-measure=down]", "Down0% 50% 50% 50% 50%")
	hero.Sees(".advice .hint", "If Hero keeps at it on each turn, and nobody else joins in. Rug will fight by the game's routine, as will Hero")
	inspect(t, hero, "advice")
	hero.Runs(`[...document.querySelectorAll(".options label")].find((e) => e.textContent.includes("Axe")).click()`)
	hero.Sees(".chart caption", "Strike Rug with Axe")
	hero.Sees(".chart [data-measure=down]", "Down0% 100%")

	// One blow now does it, and no figure is shown for a state that has passed.
	hero.Runs(`new MutationObserver(() => {
		const table = document.querySelector("main");
		window.wasStale ||= table.dataset.version === "5" && table.querySelector(".chart [data-measure=down]").textContent.includes("100%");
	}).observe(document.body, {subtree: true, attributes: true, characterData: true, childList: true})`)
	fight.Do(`{"type": "hurt", "target": "rug", "amount": 20, "kind": "fire"}`)
	hero.Sees("[data-version='5'] .options tr:has(.best)", "Strike Rug with Axe")
	hero.Sees(".chart [data-measure=foes_down]", "Foe down100%")
	if hero.Runs("window.wasStale") != "false" {
		t.Error("the chart kept its old figures after the rug was hurt")
	}

	fight.Do(`{"type": "update_combatant", "target": "rug", "patch": {"secret": true}}`)
	hero.Sees(".no-odds", "Rug's sheet is hidden")
	hero.SeesNo(".advice", "")
}

func TestAdviceIsAskedForOnlyWhileItCanBeRead(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	network := browsertest.NewNetwork(t, server.URL)
	oda := sit(t, network.URL, fight.Seat("player", "oda"))
	oda.Runs(`window.requests = [];
		const plainFetch = fetch;
		window.fetch = (url, call) => (url.includes("/advice") && requests.push(call.signal), plainFetch(url, call));`)
	// plays waits until a command is on show, and for longer than the page lets one settle.
	plays := func(command string) {
		fight.Do(command)
		oda.Sees(fmt.Sprintf("[data-version='%s']", fight.State().Get("version")), "")
		oda.Runs(`new Promise((resolve) => setTimeout(resolve, 800))`)
	}
	wantRequests := func(want, when string) {
		t.Helper()
		if got := oda.Runs("requests.splice(0).length"); got != want {
			t.Errorf("advice was asked for %s times %s, want %s", got, when, want)
		}
	}
	const hurt = `{"type": "hurt", "target": "eel", "amount": 1, "kind": "fire"}`

	plays(`{"type": "set_hold", "holder": "eel", "held": "oda", "escape_dc": 12}`)
	readsAdvice(oda)
	wantRequests("1", "at first")

	plays(`{"type": "escape", "actor": "oda"}`)
	oda.Sees(".chart", "…")
	wantRequests("0", "while a prompt was open")

	oda.Resizes(390, 600)
	oda.Runs("scrollTo(0, 0)")
	plays(`{"type": "undo"}`)
	plays(hurt)
	wantRequests("0", "while out of sight")
	readsAdvice(oda)
	wantRequests("1", "once in sight")

	network.Once("GET /advice", browsertest.Hang)
	plays(hurt)
	oda.Until("requests.length === 1")
	plays(hurt)
	if oda.Runs("requests[0].aborted") != "true" {
		t.Error("the request for a past state was not canceled")
	}
	readsAdvice(oda)
}
