//go:build external

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestModifiersAndPhysicalDice(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(gate)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Ticks("Physical dice")
	gm.Sees(".log", "manual")
	gm.Sees(".move .legend", "59% held")
	gm.SeesNo("[aria-busy]", "")
	gm.Clicks(".move", "Grapple Sentry", 2)
	gm.Sees(".faces", "")
	gm.SeesNo(".error", "")
	want(t, fight, "prompts.#.name", `["attack"]`)
	gm.Presses("Undo")
	gm.Sees(".log [data-undone] s", "Brenna")

	gm.Presses("Grapple Sentry")
	gm.Until(`document.activeElement.placeholder === "d100"`)
	gm.Types("00" + enter)
	gm.Sees(".log .dice", "100by hand")
	gm.SeesNo("[aria-busy], [aria-disabled]", "")
	gm.Clicks("button", "Next round", 2)
	gm.Sees(".round h2", "Round 2")

	// The bars follow the typing, and the modifier waits for a move that rolls an attack.
	gm.Sees(".move .legend", "59% held")
	gm.Fills("brenna/attack", "-10")
	gm.Sees(".move .legend", "69% held")
	fight.Do(`{"type": "set_hold", "holder": "brenna", "held": "sentry", "control": 7}`)
	gm.Presses("Squeeze")
	gm.Presses("Let the server roll")
	gm.Sees(".log .outcome", "squeezed")
	gm.Sees(".carried", "Attack roll: -10")
	gm.Presses("Try for a better grip")
	gm.Fills("result", "Severe")
	gm.Presses("Enter dice")
	gm.Fills("total", "25"+enter)
	gm.Sees("dialog", "This roll gives 4 to 13")
	gm.Types(escape)
	gm.Fills("total", "9"+enter)
	gm.Sees(".hold-arrow", "Control 9")
	gm.Until(`document.getElementsByName("brenna/attack")[0]?.value !== "-10"`)
	want(t, fight, "round", "2")
}

func TestBothSidesAdjustAVampireRoll(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	fight.Do(`{"type": "update_combatant", "target": "ilse", "patch": {"dice": "manual"}}`)
	ilse := sit(t, server.URL, fight.Seat("player", "ilse"))
	tomas := ilse.Visit(server.URL+"/table#token="+fight.Seat("player", "tomas").Token, overtaken...)
	tomas.Resizes(320, 640)

	ilse.Fills("ilse/surge", "Surge")
	ilse.Fills("ilse/lethal", "Hold")
	ilse.Until(browsertest.Find(".move", "Punch") + `.textContent.includes("Hold them back")`)
	ilse.Presses("Grapple Tomas")
	tomas.Sees(".prompts .move .legend", "% repelled")
	tomas.Fills("tomas/pool", "1")
	tomas.Sees(".prompts .carried", "Extra dice: 1")
	inspect(t, tomas, "phone-defense")
	tomas.Presses("Dodge")

	// Typing goes on undisturbed while the other side answers.
	tomas.Until(`document.activeElement.placeholder === "d10"`)
	tomas.Types("1" + tab + "2")
	ilse.Until(`document.querySelectorAll(".faces input").length === 9`) // Strength 4, Brawl 3 and the surge.
	ilse.Fills("successes", "5"+enter)
	tomas.SeesNo(".question", "Ilse rolls")
	tomas.Types(tab + "3" + tab + "0" + enter)
	ilse.Presses("Let the server roll") // Her Rouse check.
	tomas.Sees(".log .dice", "12310by hand")
	tomas.Sees(".log .dice [data-special]", "10")
	tomas.Sees(".clinch > .card", "Tomas")

	ilse.Presses("Make a check")
	ilse.Fills("pool", "3"+enter)
	ilse.Until(`document.querySelectorAll(".faces input").length === 3`)
	ilse.Fills("successes", "2"+enter)
	ilse.Sees(".log .outcome", "passed")

	fight.Do(fmt.Sprintf(`{"type": "update_combatant", "target": "ilse", "patch": {"name": %q}}`, strings.Repeat("W", 60)))
	fight.Do(`{"type": "next_round"}`)
	tomas.Sees(".legend", "% tied")
	inspect(t, tomas, "phone-long-name")
}
