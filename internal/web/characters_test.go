//go:build external

package web_test

import (
	"net/http"
	"os"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestMonstersAreSecret(t *testing.T) {
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "dnd5e"}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key="+server.Key+"&campaign="+campaign.ID, overtaken...)
	types := func(button, name string) {
		gm.Presses(button)
		gm.Fills("name", name)
		gm.Fills("sheet/hit_points", "9")
		finishes(gm, "Add")
	}
	imports := func(button string) {
		gm.Presses(button)
		pastes(gm, statBlock)
		gm.Sees("dialog .notice", "is filled in")
		finishes(gm, "Add")
	}

	types("Add a character", "Oda")
	types("Add a creature", "Rat")
	imports("Add a creature")
	if got := campaign.Seat("spectator").OK(http.MethodGet, "/characters", "").Get("items.#.name").Raw; got != `["Oda"]` {
		t.Errorf("a spectator can read %s, want only Oda", got)
	}
	gm.Presses("Start a fight")
	gm.Fills("name", "The cellar")
	gm.Focuses(".muster .field", "Rat")
	gm.Types("1" + enter)
	types("Add combatant", "Bat")
	want(t, newestFight(server).Seat("spectator"), "combatants.#(sheet.hit_points>0)#.name", `["Oda"]`)

	gm.Presses("Campaign")
	gm.Presses("Campaigns")
	gm.Focuses("[data-game=dnd5e] button", "Play the sample")
	gm.Types(enter)
	imports("Add combatant")
	want(t, newestFight(server), "combatants.#(secret==true)#.name", `["River lurker","Reed Strangler"]`)
}

func TestHalfTypedSheetIsKept(t *testing.T) {
	server := apptest.Start(t)
	fight := server.Create(`{"ruleset": "dnd5e"}`)
	gm := sit(t, server.URL, fight.Seat("gm"))

	gm.Presses("Add combatant")
	pastes(gm, statBlock)
	gm.Sees("dialog .notice", "is filled in")
	gm.Fills("sheet/hit_points", "33")
	gm.Ticks("Hide the sheet")
	for range 2 {
		gm.Runs(`document.getElementsByName("name")[0].dataset.old = true`)
		pastes(gm, "\n")
		gm.SeesNo("[data-old]", "")
	}
	gm.Runs(`document.querySelector("textarea").setSelectionRange(0, 0)`)
	pastes(gm, "Old ")
	holds(gm, "name", "Old Reed Strangler")
	gm.Types(escape + escape)
	gm.Sees("dialog[open] [role=alert]", "press Close")
	finishes(gm, "Add")
	want(t, fight, "combatants.0.[secret,sheet.hit_points,sheet.ac]", "[false,33,11]")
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
	fight := newestFight(server)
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
	if team := campaign.OK(http.MethodGet, "/characters", "").Get(`items.#(name=="Guide").team`).Str; team != "Party" {
		t.Errorf("the guide is on the team %q, want the party's", team)
	}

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

func TestImportingOverACharacterKeepsItsWounds(t *testing.T) {
	levelled, err := os.ReadFile("../importer/dnd5e/testdata/beyond-character.json")
	if err != nil {
		t.Fatal(err)
	}
	server := apptest.Start(t)
	campaign := server.Campaign(`{"ruleset": "dnd5e"}`)
	campaign.Put("ysolde", `{"name": "Ysolde", "team": "Party", "sheet": {"hit_points": 30, "damage_taken": 9, "conditions": ["poisoned"],
		"notes": ["Owes the ferryman."], "mundane_immunities": {"types": ["slashing"]}, "attacks": [{"id": "club", "to_hit": 4}]}}`)
	gm := browsertest.Chromium(t).Visit(server.URL+"/table#key="+server.Key+"&campaign="+campaign.ID, append(overtaken, "status of 422")...)

	gm.Focuses(".card button", "Import")
	gm.Types(enter)
	gm.Uploads("list.txt", "Eggs, milk, rope.")
	gm.Sees("dialog [role=alert]", "D&D Beyond")
	gm.SeesNo("dialog [role=alert]", "Progeny")
	gm.Uploads("ysolde.json", string(levelled))
	gm.Sees("dialog .notice", "The file is of Ysolde Marsh, not Ysolde")
	inspect(t, gm, "reimport")
	finishes(gm, "Update")

	const fields = "[name,team,sheet.hit_points,sheet.attacks.#.id,sheet.mundane_immunities,sheet.damage_taken,sheet.exhaustion,sheet.conditions,sheet.notes]"
	const wanted = `["Ysolde","Party",44,["glaive-1"],null,9,0,["poisoned"],["Owes the ferryman."]]`
	if got := campaign.Character("ysolde").Get(fields).Raw; got != wanted {
		t.Errorf("the character has %s, want %s", got, wanted)
	}
}
