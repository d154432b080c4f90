//go:build external

package web_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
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
	hero.Sees(".outlook .hint", "Rug will fight by the game's routine")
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
	hero.Sees(".outlook", "someone's sheet is hidden")
	hero.SeesNo(".chart", "")
}
