//go:build external

package web_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestTimeToAnswerIsTheServers(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"prompt_timeout_seconds": 1200}}}`)
	browser := browsertest.Chromium(t)
	browser.Call("script.addPreloadScript", map[string]any{"functionDeclaration": `() => { const { now } = Date; Date.now = () => now() + 600_000; }`})
	network := browsertest.NewNetwork(t, server.URL)
	oda := browser.Visit(network.URL+"/table#token="+fight.Seat("player", "oda").Token, append(overtaken, "status of 502", "status of 409")...)

	oda.Presses("Defaults")
	fight.Do(`{"type": "grapple", "actor": "eel", "target": "oda"}`)
	oda.Sees("dialog [role=timer]", "Waiting for Oda: 20 min left")
	oda.Presses("Close")
	oda.Sees(".prompt .move", "(the default)")

	network.Always("POST /commands", browsertest.BadGateway)
	oda.Presses("Dexterity")
	fight.Do(fmt.Sprintf(`{"type": "answer", "prompt": %s, "choice": "strength"}`, fight.State().Get("prompts.0.id").Raw))
	oda.SeesNo(".prompt", "")
	network.Recover()
	oda.Sees(".error", "Your answer came too late. Oda chooses: Strength.")

	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"prompt_timeout_seconds": 5}}}`)
	fight.Do(`{"type": "grapple", "actor": "crab", "target": "oda"}`)
	oda.Sees("[role=alert]", "Time runs out for Oda, who takes the default")
}

func TestTotalIsQueriedOnlyOutsideItsRange(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "dnd5e", "combatants": [
		{"id": "oda", "dice": "manual", "sheet": {"hit_points": 9, "attacks": [{"id": "axe", "to_hit": 7, "damage": [{"dice": "1d6+2", "type": "slashing"}]}]}},
		{"id": "eel", "sheet": {"hit_points": 20}}]}`)
	oda := sit(t, server.URL, fight.Seat("player", "oda"))

	oda.Presses("with axe")
	oda.Fills("total", "24"+enter)
	oda.Until(`document.activeElement.placeholder === "d6"`)
	oda.Fills("total", "1"+enter)
	oda.Sees("dialog", "This roll gives 3 to 8")
}

func TestGameMasterIsCalledForAMonsterUnlessChoosingAMove(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	for _, monster := range []string{"eel", "crab"} {
		fight.Do(`{"type": "update_combatant", "target": "` + monster + `", "patch": {"secret": true}}`)
	}
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Sees("#play", "Eel")
	fight.Do(`{"type": "grapple", "actor": "oda", "target": "crab"}`)
	gm.Sees(".actions + .prompts", "Waiting for Crab")
	gm.Presses("Pass")
	gm.Sees(".prompts[data-mine]:has(+ .actions)", "Waiting for Crab")

	gm.Presses("Take the move back")
	gm.SeesNo(".prompts", "")
	fight.Do(`{"type": "grapple", "actor": "oda", "target": "pell"}`)
	gm.Sees(".actions + .prompts", "Waiting for Pell")
}

func TestGameMastersToolsMentionAWaitingMove(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "grapple", "actor": "eel", "target": "oda"}`)
	gm := sit(t, server.URL, fight.Seat("gm"), "/forecast: status of 409")

	gm.Presses("Who would win?")
	gm.Sees("dialog", "No odds until the open question is answered.")
	gm.Presses("Close")
	gm.Focuses("nav button", "End")
	gm.Types(enter)
	gm.Sees("dialog", "A move is still waiting for an answer")
}
