//go:build external

package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

const ferry = `{"ruleset": "dnd5e", "combatants": [
	{"id": "eel", "name": "Eel", "team": "River", "sheet": {"hit_points": 20, "attacks": [
		{"id": "bite", "name": "Bite", "to_hit": 4, "damage": [{"dice": "1d6", "type": "piercing"}]},
		{"id": "tail", "name": "Tail", "to_hit": 4, "damage": [{"dice": "1d4", "type": "bludgeoning"}]}]}},
	{"id": "crab", "name": "Crab", "team": "River", "sheet": {"hit_points": 20}},
	{"id": "oda", "name": "Oda", "team": "Ferry", "sheet": {"hit_points": 20}},
	{"id": "pell", "name": "Pell", "team": "Ferry", "sheet": {"hit_points": 20}}]}`

// holds waits for the field with this name to hold a value.
func holds(v visitor, name, value string) {
	v.Until(fmt.Sprintf(`document.getElementsByName(%q)[0]?.value === %q`, name, value))
}

func TestNoExampleIsSentUnseen(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	fight.Do(`{"type": "update_combatant", "target": "ilse", "patch": {"dice": "manual"}}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Make a check")
	gm.Fills("pool", "3"+enter)
	gm.Fills("successes", "1"+enter)
	gm.Sees(".log .outcome", "passed")

	edits(gm, "Ilse")
	gm.Fills("amount", "1")
	gm.Fills("kind", "Willpower a")
	finishes(gm, "Hurt")
	want(t, fight, "combatants.0.sheet.willpower_aggravated", "1")
}

func TestPlayerIsOfferedWhatCanBeUsed(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "grapple", "actor": "oda", "target": "eel"}`)
	pell := sit(t, server.URL, fight.Seat("player", "pell"))

	pell.Sees(".move", "Grapple Crab")
	pell.Runs(`document.querySelector("[name=Against][value=eel]").click()`)
	pell.Sees(".actions", "Eel is busy")
	pell.Resizes(320, 640)
	pell.Runs(`document.documentElement.style.fontSize = "200%"`)
	pell.Until(`((words) => (words.selectNodeContents(document.querySelector(".picker > span")), words.getClientRects().length === 1 &&
		words.getBoundingClientRect().right <= document.querySelector(".picker > div").getBoundingClientRect().left))(new Range())`)

	fight.Do(`{"type": "set_hold", "holder": "crab", "held": "pell", "escape_dc": 12}`)
	pell.Sees(".move", "Escape")
	pell.Fills("pell/check", "2")
	pell.Presses("Escape")
	pell.Sees(".prompt .adjusters", "Roll with")
	pell.SeesNo(".prompt .adjusters", "Save")
	pell.Sees(".prompt .move", "55% escaped")
	fight.Do(`{"type": "undo"}`)
	holds(pell, "pell/check", "2")
}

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

func TestErrorLeadsToTheRightAttack(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 422")
	gm.Resizes(390, 640)

	edits(gm, "Eel")
	gm.Presses("Edit the sheet")
	gm.Focuses("dialog summary", "Bite")
	gm.Types(enter)
	gm.Ticks("Remove this attack")
	for i, name := range []string{"Spit", "Coil"} {
		gm.Presses("New attack")
		gm.Types(name)
		gm.Fills(fmt.Sprintf("sheet/attacks/%d/damage", i+2), "1d4 acid")
	}
	gm.Fills("sheet/attacks/2/to_hit", "999"+enter)
	gm.Until(`document.activeElement.matches("[name='sheet/attacks/2/to_hit'][aria-invalid]")`)
	gm.Until(`[document.activeElement, ...document.querySelectorAll("dialog:last-of-type .top :is(h2, button)")].every((e) => {
		const { x, y, width, height } = e.getBoundingClientRect();
		return document.elementFromPoint(x + width / 2, y + height / 2) === e;
	})`)
	inspect(t, gm, "phone-mistake")
	gm.Fills("sheet/attacks/2/to_hit", "3"+enter)
	gm.Sees(".move", "with Spit")
	want(t, fight, "combatants.0.sheet.attacks.#.id", `["tail","spit","coil"]`)
}

func TestCampaignLosesNobody(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "dnd5e"}`)
	campaign.Put("oda", `{"name": "Oda", "sheet": {"hit_points": 20, "conditions": ["poisoned"]}}`)
	campaign.Put("pell", `{"name": "Pell", "sheet": {"hit_points": 20, "damage_taken": 20, "dead": true}}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key="+server.Key+"&campaign="+campaign.ID, overtaken...)
	pell := gm.Visit(server.URL+"/table#token="+campaign.Seat("player", "pell").Token, "status of 401")

	gm.Sees("[data-id=oda] .tags", "poisoned")
	gm.Sees("[data-id=pell] .tags", "dead")
	gm.Presses("Start a fight")
	gm.Fills("name", "The ford")
	gm.Fills("initiative oda", "17")
	inspect(t, gm, "muster")
	gm.Types(enter)
	pell.Sees(".play", "Your character is not in this fight")
	fight := group{server: server}.fight()
	want(t, fight, "combatants.#.[id,initiative]", `[["oda",17]]`)

	gm.Presses("Campaign")
	gm.Presses("Change the rules")
	gm.Ticks("Players edit their own sheets")
	finishes(gm, "Save")
	gm.Sees("[role=alert]", "These rules start with the next fight")
	uses(gm, "Delete The ford")
	gm.Sees("dialog", "the party's wounds from it are lost")
	gm.Presses("Close")
	gm.Presses("The ford")

	fight.Do(`{"type": "remove_combatant", "target": "oda"}`)
	fight.Do(`{"type": "add_combatant", "combatant": {"id": "guide", "name": "Guide", "sheet": {"hit_points": 9, "damage_taken": 2}}}`)
	gm.Sees(".card", "Guide")
	gm.Presses("Add combatant")
	gm.Presses("From the party or bestiary")
	gm.Ticks("Oda")
	finishes(gm, "Bring them in")
	gm.Sees(".card", "Oda")

	gm.Focuses("nav button", "End")
	gm.Types(enter)
	gm.Ticks("Guide")
	finishes(gm, "End the fight")
	gm.Presses("Campaign")
	gm.Sees("[aria-label='The party'] [data-id^=guide-]", "7 of 9 hit points")

	gm.Presses("Seats")
	gm.Sees("dialog li", "Plays Pell")
	uses(gm, "Edit: Pell")
	gm.Until(`document.getElementsByName("expires_at")[0].value = "2099-01-02T03:04"`)
	gm.Presses("Save")
	gm.Sees("dialog li", "until Jan 2, 2099")
	uses(gm, "Edit: Pell")
	holds(gm, "expires_at", "2099-01-02T03:04")

	gm.Runs(`location.assign("about:blank")`)
	gm.Until(`location.href === "about:blank"`)
	campaign.OK(http.MethodDelete, "", "")
	pell.Sees("[role=alert]", "may have been deleted")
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
