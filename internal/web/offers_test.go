//go:build external

package web_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const wreck = `{"ruleset": "dnd5e", "settings": {"order": "initiative"}, "combatants": [
	{"id": "kraken", "name": "Kraken", "team": "Deep", "initiative": 5, "choices": "auto", "sheet": {
		"hit_points": 60, "size": "huge", "legendary_actions": 2, "notes": ["Amphibious."], "mundane_resistances": {"types": ["piercing"], "unless": ["silvered"]},
		"attacks": [{"id": "arm", "name": "Arm", "to_hit": 6, "reach": 20, "damage": [{"dice": "2d6", "type": "bludgeoning"}], "note": "It may fling its captive.",
			"hold": {"escape_dc": 14, "limbs": 2, "limb": {"ac": 12, "hit_points": 10}, "rescue": {"dc": 12}},
			"rider": {"conditions": ["frightened"], "until": "hold_ends"}}]}},
	{"id": "oda", "name": "Oda", "team": "Crew", "initiative": 20, "choices": "auto", "sheet": {"hit_points": 30, "attacks": [
		{"id": "bow", "name": "Bow", "to_hit": 4, "ranged": true, "damage": [{"dice": "1d8", "type": "piercing"}]}]}},
	{"id": "pell", "name": "Pell", "team": "Crew", "initiative": 10, "choices": "auto", "sheet": {"hit_points": 12}}]}`

func TestRareMovesShowWhenTheyApply(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(wreck)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Sees(".move", "75% hit")
	for _, absent := range []string{"Teleport", "death save", "limb", "Pull"} {
		gm.SeesNo(".move", absent)
	}
	gm.Fills("distance", "5")
	gm.Sees(".move:has(.carried)", "56% hit")
	gm.Fills("distance", erase)

	fight.Do(`{"type": "set_hold", "holder": "kraken", "held": "pell", "attack": "arm"}`)
	gm.Sees(".actions > .tiles .move", "Pull Pell free")
	gm.Presses("At a limb")
	gm.Sees(".rare .move", "Kraken's limb that holds Pell")
	inspect(t, gm, "rare-moves")

	actsAs(gm, "Kraken")
	gm.Sees(".actions > .tiles .move", "(legendary action)")
	gm.Sees(".move .note", "It may fling its captive.")
	gm.Sees(".actions", "Legendary actions: 2")
	gm.Presses("Notes on Kraken")
	gm.Sees("[open] .notes", "Amphibious.")
	gm.Until(`document.getElementsByName("distance").length === 0`)

	actsAs(gm, "Pell")
	gm.Presses("At any time")
	gm.Presses("Teleport")
	gm.SeesNo(".clinch", "")
	gm.Presses("Make a saving throw")
	gm.Fills("ability", "Con")
	gm.Fills("dc", "40"+enter)
	gm.Sees(".log", "Pell fails the save")

	fight.Do(`{"type": "hurt", "target": "pell", "amount": 12, "kind": "cold"}`)
	fight.Do(`{"type": "death_save", "actor": "pell", "dice": {"pell": {"save": {"faces": [4]}}}}`)
	gm.Sees(".actions > .tiles .move", "Make a death save")
	gm.Sees("[data-id=pell]", "Death saves failed: 1")
}

func TestSheetFormKeepsAllThatItWasNotAskedToChange(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(wreck)
	const rest = "combatants.0.sheet.[mundane_resistances,legendary_actions,attacks.0.[note,rider,hold.rescue,hold.limb.ac]]"
	before := fight.State().Get(rest).Raw
	gm := sit(t, server.URL, fight.Seat("gm"))

	edits(gm, "Kraken")
	gm.Presses("Edit the sheet")
	gm.Runs(`document.querySelectorAll("dialog:last-of-type details").forEach((fold) => (fold.open = true))`)
	holds(gm, "sheet/notes", "Amphibious.")
	gm.Fills("sheet/notes", "Amphibious."+enter+"Siege monster.")
	gm.Fills("sheet/exhaustion", "1")
	gm.Fills("sheet/attacks/0/hold/limb/hit_points", "15")
	inspect(t, gm, "whole-sheet")
	gm.Types(enter)
	gm.Sees("[data-id=kraken]", "Exhaustion: 1")
	want(t, fight, "combatants.0.sheet.[notes,attacks.0.hold.limb.hit_points]", `[["Amphibious.","Siege monster."],15]`)
	want(t, fight, rest, before)
}

func TestGameMasterSeesWhoWouldWin(t *testing.T) {
	server := apptest.Start(t)
	// Each blow lands, so the troll needs two rounds and the knight three.
	fight := server.Create(`{"ruleset": "dnd5e", "combatants": [
		{"id": "troll", "team": "Foes", "initiative": 2, "sheet": {"hit_points": 30, "attacks": [{"id": "club", "damage": [{"dice": "10", "type": "force"}]}]}},
		{"id": "knight", "team": "Party", "initiative": 1, "sheet": {"hit_points": 20, "attacks": [{"id": "axe", "damage": [{"dice": "10", "type": "force"}]}]}}]}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Who would win?")
	gm.Sees("dialog tr", "Win for Foes0% 100% 100%")
	gm.Sees("dialog tr", "Win for Party0% 0% 0%")
	fight.Do(`{"type": "hurt", "target": "troll", "amount": 20, "kind": "fire"}`)
	gm.Sees("dialog tr", "Win for Party100%")
	inspect(t, gm, "victory")
}

func TestPlayerIsOfferedWhatCanBeUsed(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(ferry)
	fight.Do(`{"type": "grapple", "actor": "oda", "target": "eel"}`)
	pell := sit(t, server.URL, fight.Seat("player", "pell"))

	pell.Sees(".move", "Grapple Crab")
	pell.Runs(`document.querySelector("[name=Against][value=eel]").click()`)
	pell.Sees(".actions", "Eel is busy")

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

func TestRoundThatIsOverSaysSo(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(wreck)
	for _, actor := range []string{"oda", "pell", "kraken"} {
		fight.Do(`{"type": "end_turn", "actor": "` + actor + `"}`)
	}
	sit(t, server.URL, fight.Seat("player", "pell")).Sees(".actions", "The round is over.")
}
