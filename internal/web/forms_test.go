//go:build external

package web_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestFormsSendWhatWasChangedAndNoMore(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	fight.Do(`{"type": "update_combatant", "target": "brenna", "patch": {"sheet": {"size": 4}}}`)
	fight.Do(`{"type": "set_hold", "holder": "brenna", "held": "sentry", "control": 7}`)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 422")

	edits(gm, "Brenna")
	gm.Sees("dialog li", "Brenna holds SentryControl 7")
	gm.Fills("amount", "2")
	gm.Presses("Edit the sheet")
	gm.Fills("sheet/dtv", "5"+enter)
	gm.Sees("dialog .error", "Death threshold must be a whole number from -99999 to 0.")
	gm.Until(`document.activeElement.matches("[name='sheet/dtv'][aria-invalid]")`)
	inspect(t, gm, "mistake")
	fight.Do(`{"type": "hurt", "target": "brenna", "amount": 5, "kind": "real"}`)
	fight.Do(`{"type": "update_combatant", "target": "brenna", "patch": {"secret": true, "name": "Stranger"}}`)
	gm.Fills("sheet/dtv", "-5")
	gm.Fills("sheet/size", erase)
	gm.Ticks("Has a weapon")
	gm.Fills("sheet/weapon/skill", "3")
	gm.Fills("sheet/hit_points", "30"+enter)
	gm.Sees("dialog", "25 of 30 hit points")
	gm.Presses("Hurt") // For what was typed before.
	gm.Sees("[data-id=brenna]", "23 of 30 hit points")
	want(t, fight, "combatants.0.[name,secret,sheet.size,sheet.weapon.skill]", `["Stranger",true,2,3]`)

	gm.Presses("Settings")
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"declarations": true}, "options": {"variant": "alternative"}}}`)
	gm.Fills("name", "Postern"+enter)
	gm.Sees("h1", "Postern")
	want(t, fight, "[settings.declarations,options.variant]", `[true,"alternative"]`)

	add := func(name string) string {
		gm.Presses("Add combatant")
		gm.Fills("name", name)
		gm.Fills("sheet/ocv", "7")
		gm.Fills("sheet/dcv", "5")
		gm.Fills("sheet/hit_points", "20"+enter)
		gm.Sees(".card", name)
		return fight.State().Get("combatants.2.id").String()
	}
	boris := add("Борис")
	fight.Do(fmt.Sprintf(`{"type": "remove_combatant", "target": %q}`, boris))
	if dragon := add("Дракон"); dragon == boris {
		t.Errorf("both have the id %q, and so the same seats", boris)
	}
	add(markup)
	gm.Sees("#news", markup)
	gm.SeesNo("img[src=x]", "")

	gm.Presses("Seats")
	gm.Presses("Add a seat")
	gm.Presses("Make a link")
	gm.Sees("dialog .error", "Tick at least one combatant")
	gm.Ticks("Sentry")
	gm.Presses("Make a link")
	player := gm.Visit(gm.Until(`document.querySelector(".link input")?.value`), append(overtaken, "status of 401")...)
	player.Sees("[data-id=brenna]", "Its sheet is hidden")
	player.Sees(".no-odds", "No odds: Stranger's sheet is hidden.")
	player.SeesNo(".move", "No odds")
	player.SeesNo("button", "Undo")
	uses(gm, "Revoke: Sentry")
	gm.Presses("Revoke the seat")
	player.Sees("[role=alert]", "This seat link no longer works")
}

func TestImportsKeepWhatWasTicked(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	gm := sit(t, server.URL, fight.Seat("gm"), "status of 4")

	gm.Presses("Add combatant")
	gm.Uploads("sheet.json", "{not a character")
	gm.Sees("dialog .error", "line 1")
	gm.Ticks("Hide the sheet")
	gm.Uploads("sheet.json", `{"name": "Mira", "attributes": {"strength": 2, "dexterity": 4, "stamina": 2},
		"skills": {"brawl": 1}, "disciplines": [{"name": "Awe", "discipline": "presence", "level": 1}], "maxHealth": 5, "bloodPotency": 1}`)
	gm.Sees("dialog .notice li", "Awe")
	finishes(gm, "Add")
	gm.Sees("[data-id^=mira-]", "Str 2\u00a0· Dex 4\u00a0· Brawl 1")
	want(t, fight, "combatants.2.secret", "true")

	edits(gm, "Mira")
	gm.Presses("Edit the sheet")
	gm.Fills("sheet/stamina", "5")
	gm.Fills("sheet/health", erase+enter)
	gm.Sees("[data-id^=mira-]", "8 of 8 health")
}

func TestMonsterIsPastedSixTimesAndCorrected(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "dnd5e"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Add combatant")
	gm.Fills("count", "6")
	gm.Fills("team", "Weeds")
	gm.Uploads("strangler.txt", statBlock)
	gm.Sees("dialog .notice", "Reed Strangler")
	gm.Presses("Vine")
	gm.Fills("sheet/attacks/0/hold/escape_dc", "15")
	gm.Presses("New attack")
	gm.Fills("sheet/attacks/1/name", "Thorn")
	gm.Fills("sheet/attacks/1/damage", "1d4 + 1 Piercing, 2 poison")
	inspect(t, gm, "attacks")
	finishes(gm, "Add")
	gm.Sees(".team", "Weeds · 6")
	want(t, fight, "combatants.5.sheet.attacks.#.[id,hold.escape_dc,hold.limbs,damage.#.type]",
		`[["vine",15,2,["bludgeoning"]],["thorn",["piercing","poison"]]]`)

	gm.Sees(".move", "Shove Reed Strangler 2") // A teammate, since there is nobody else.
	gm.Presses("Defaults")
	gm.Fills("defaults/ability", "Dex")
	finishes(gm, "Save")
	want(t, fight, "combatants.0.defaults", `{"ability":"dexterity"}`)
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
