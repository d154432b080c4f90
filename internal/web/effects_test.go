//go:build external

package web_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestEffectsAreOneTapAndShowTheirTime(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "apply_effect", "target": "oda", "effect": {"preset": "web", "amount": 13}}`)
	oda := sit(t, server.URL, fight.Seat("player", "oda"))
	oda.Resizes(390, 844)

	oda.Sees("[data-id=oda] .effects", "Web escape DC 13")
	oda.Sees(".move:has(.odds)", "Escape from Web")
	oda.Presses("Give Oda an effect")
	oda.SeesNo("button", "Wild Shape")
	oda.Presses("Bless")
	oda.Sees(".effects", "Bless 10 rounds")
	oda.Presses("Rage")
	uses(oda, "Change Rage 2 for Oda")
	oda.Fills("amount", "3"+enter)
	oda.Sees(".effects", "Rage 3")
	fight.Do(`{"type": "next_round"}`)
	oda.Sees(".effects", "Bless 9 rounds")
	inspect(t, oda, "phone-effects")

	uses(oda, "End Bless for Oda")
	oda.SeesNo(".effects", "Bless")
	oda.SeesNo("[aria-label='End Web for Oda']", "")
	want(t, fight, "combatants.2.effects.#.[id,amount]", `[["web",13],["rage",3]]`)

	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"modifiers": "gm"}}}`)
	oda.SeesNo("summary", "an effect")
}

func TestGameMasterLendsAShapeAndAnEffectOfItsOwn(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "update_combatant", "target": "pell", "patch": {"sheet": {"wisdom": 18, "saves": {"strength": -1, "wisdom": 7}}}}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	actsAs(gm, "Pell")
	gm.Presses("Give Pell an effect")
	gm.Presses("Wild Shape")
	pastes(gm, statBlock)
	gm.Sees("dialog .notice", "Reed Strangler was read")
	finishes(gm, "Apply")
	gm.Sees(".move", "with Vine")
	gm.Sees("[data-id=pell]", "20 of 20 hit points")
	want(t, fight, "combatants.3.effects.0.sheet.[strength,saves,wisdom,dies_at_zero]", `[15,{"wisdom":7}]`)

	edits(gm, "Eel")
	gm.Presses("Give Eel an effect")
	gm.Presses("Make one up")
	gm.Fills("name", "Sand")
	gm.Fills("rounds", "1")
	gm.Fills("modifiers", "-1d4")
	gm.Presses("On its sheet")
	gm.Ticks("Blinded")
	inspect(t, gm, "own-effect")
	gm.Presses("Apply")
	gm.Sees("dialog .effects", "Sand this round")
	want(t, fight, "combatants.0.effects.0.[modifiers,sheet]", `[{"attack":"-1d4"},{"conditions":["blinded"]}]`)
}

func TestVampirePlayerRunsHerOwnRolls(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(alley)
	fight.Do(`{"type": "update_combatant", "target": "tomas", "patch": {"sheet": {"willpower": 5}}}`)
	fight.Do(`{"type": "set_hold", "holder": "ilse", "held": "tomas"}`)
	fight.Do(`{"type": "next_round"}`)
	tomas := sit(t, server.URL, fight.Seat("player", "tomas"))
	tomas.Resizes(390, 844)

	tomas.Presses("Defaults")
	tomas.Sees("dialog .field", "On winning, when held")
	tomas.Ticks("A Willpower re-roll")
	finishes(tomas, "Save")
	tomas.Presses("Give Tomas an effect")
	tomas.Presses("Extra dice")
	tomas.Fills("amount", "2"+enter)
	tomas.Sees(".effects", "Extra dice 2 this round")

	// Nobody asks how he defends in a contest.
	fight.Do(`{"type": "contest", "actor": "ilse"}`)
	tomas.Until(`document.querySelectorAll(".faces input").length === 5 && document.activeElement.placeholder === "d10"`)
	tomas.Types("2" + tab + "7" + tab + "4" + tab + "8" + tab + "3" + enter)
	tomas.Until(`document.querySelector(".prompt .last-roll .dice").innerText.replace(/\D/g, "") === "27483"`)
	tomas.Presses("Re-roll failures")
	tomas.Sees(".question", "the regular dice that show 2, 4")
	inspect(t, tomas, "phone-reroll")
}
