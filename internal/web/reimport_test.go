//go:build external

package web_test

import (
	"os"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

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
