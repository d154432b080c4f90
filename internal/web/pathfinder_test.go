//go:build external

package web_test

import (
	"os"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestPathfinderMonsterIsTypedInAndPlayed(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "pf1e", "combatants": [
		{"id": "runa", "name": "Runa", "team": "Delvers", "sheet": {"hit_points": 30}},
		{"id": "nib", "name": "Nib", "team": "Delvers", "sheet": {"hit_points": 20}}]}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Add combatant")
	gm.Fills("name", "Eel")
	gm.Fills("sheet/hit_points", "40")
	gm.Fills("sheet/constrict", "1d6 bludgeoning")
	gm.Presses("New attack")
	gm.Types("Bite")
	gm.Fills("sheet/attacks/0/follow_ups", "+3, -2")
	gm.Ticks("Grabs")
	gm.Presses("Defenses")
	gm.Fills("sheet/resistances", "Cold ten"+enter)
	gm.Sees("dialog .error", "such as cold 10, fire 5")
	gm.Fills("sheet/resistances", "Cold 10,")
	inspect(t, gm, "pathfinder-sheet")
	finishes(gm, "Add")
	gm.Sees(".card", "40 of 40 hit points")
	want(t, fight, "combatants.2.sheet.[resistances,constrict.0.dice,attacks.0.follow_ups,attacks.0.hold.limbs]", `[[{"type":"cold","amount":10}],"1d6",[3,-2],1]`)

	fight.Do(`{"type": "set_hold", "holder": ` + fight.State().Get("combatants.2.id").Raw + `, "held": "nib"}`)
	gm.Sees(".actions > .tiles .move", "Aid Nib")
	gm.Sees(".actions", "Standard action: 1")
	gm.SeesNo(".card", "Standard action")

	fight.Do(`{"type": "hurt", "target": "nib", "amount": 3, "kind": "fire"}`)
	fight.Do(`{"type": "hurt", "target": "nib", "amount": 2, "kind": "nonlethal"}`)
	gm.Sees("[data-id=nib] .stats", "2 nonlethal")
	gm.SeesNo(".card", "untyped")
}

func TestPathfinderStatBlockFillsInTheForm(t *testing.T) {
	text, err := os.ReadFile("../importer/pf1e/testdata/silt-maw.txt")
	if err != nil {
		t.Fatal(err)
	}
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "pf1e"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Add combatant")
	gm.Uploads("monster.txt", string(text))
	holds(gm, "sheet/resistances", "cold 10, fire 5")
	finishes(gm, "Add")
	gm.Sees(".card", "114 of 114 hit points")
	want(t, fight, "combatants.0.[secret,sheet.damage_reduction.except]", `[true,["cold iron","magic"]]`)
}
