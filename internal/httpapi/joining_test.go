package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const (
	endUnchanged = `{"type": "end", "write_back": false}`
	annLeaves    = `{"type": "remove_combatant", "target": "ann"}`
)

func adding(newcomer string) string {
	return `{"type": "add_combatant", "combatant": ` + newcomer + `}`
}

func hurting(id string, amount int) string {
	return fmt.Sprintf(`{"type": "hurt", "target": %q, "amount": %d, "kind": "real"}`, id, amount)
}

func patching(id, patch string) string {
	return fmt.Sprintf(`{"type": "update_combatant", "target": %q, "patch": %s}`, id, patch)
}

func TestAnEncounterStartsFromItsCampaign(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	c.OK("PATCH", "", `{"options": {"variant": "alternative"}, "settings": {"order": "initiative", "modifiers": "gm"}}`)
	c.OK("PATCH", "/characters/ann", `{"defaults": {"reverse": "no"}}`)
	fight := server.Create(withFields(c.Encounter(
		`{"character": "ann", "initiative": 3, "defaults": {"reverse": null}, "sheet": {"hth": 2}}`,
		`{"copy_of": "bo", "count": 2, "name": "Thug"}`,
		`{"copy_of": "ann", "id": "twin"}`,
		`{"id": "di", "character": null, "sheet": `+wrestler+`}`,
	), `"settings": {"modifiers": "anyone"}`))
	shows(t, fight.State(),
		"[campaign_id,ruleset,options.variant,settings.order,settings.modifiers]", `["`+c.ID+`", "perils", "alternative", "initiative", "anyone"]`,
		"combatants.#.[id,name,character]", `[["ann", "ann", "ann"], ["bo-1", "Thug 1", null], ["bo-2", "Thug 2", null], ["twin", "ann", null], ["di", "di", null]]`,
		"combatants.0.[initiative,defaults,sheet.hth,sheet.ocv]", `[3, {}, 2, 9]`)
	shows(t, c.OK("GET", "/characters", ""), "items.#.encounter_id", `["`+fight.ID+`", null]`)

	shows(t, server.Create(gym).State(), "[campaign_id,combatants.0.character]", "[null, null]")
	shows(t, server.OK("GET", "/v1/encounters?campaign_id="+c.ID, ""), "items.#.id", `["`+fight.ID+`"]`)
	shows(t, server.Create(`{"copy_from": "`+fight.ID+`"}`).State(), "campaign_id", "null")
}

func TestMistakesInJoiningLeaveEveryoneFree(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	fight := c.Start()
	for newcomer, pointer := range map[string]string{
		`{"character": "nobody"}`: "/character", `{"copy_of": "nobody"}`: "/copy_of", `{"character": "ann", "copy_of": "bo"}`: "/copy_of",
		`{"character": "ann", "count": 2}`: "/count", `{"character": "ann", "id": "bo"}`: "/id", aWrestler: "/id",
		`{"character": "ann", "sheet": {"hunger": 1}}`: "/sheet/hunger",
	} {
		isInvalidAt(t, server.Send("POST", "/v1/encounters", c.Encounter(boJoins, newcomer)), "/combatants/1"+pointer)
		isInvalidAt(t, fight.Post(adding(newcomer)), "/combatant"+pointer)
	}
	isInvalidAt(t, server.Send("POST", "/v1/encounters", c.Encounter(annJoins, annJoins)), "/combatants/1/id")
	isInvalidAt(t, server.Send("POST", "/v1/encounters", withFields(c.Encounter(annJoins), `"ruleset": "vampire"`)), "/ruleset")
	shows(t, c.OK("GET", "/characters", ""), "items.#.encounter_id", `[null, null]`)

	const forged = `{"id": "ann", "character": "ann", "sheet": ` + wrestler + `}`
	isInvalidAt(t, server.Send("POST", "/v1/encounters", `{"ruleset": "perils", "combatants": [`+forged+`]}`), "/combatants/0/character")
	isInvalidAt(t, server.Create(gym).Post(adding(`{"copy_of": "ann"}`)), "/combatant/copy_of")
	for _, newcomer := range []string{annJoins, forged, `{"copy_of": "ann"}`} {
		isProblem(t, fight.Seat("gm").Post(adding(newcomer)), 403, "forbidden")
	}
	fight.Seat("gm").Do(adding(`{"id": "ann", "sheet": ` + wrestler + `}`))
	shows(t, fight.Do(patching("ann", `{"character": "ann"}`)), "encounter.combatants.0.character", "null")
}

func TestACharacterIsInOneFightAtATime(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	for name, free := range map[string]func(apptest.Fight){
		"an end without writing back": func(f apptest.Fight) { f.Do(endUnchanged) },
		"a delete":                    func(f apptest.Fight) { f.OK("DELETE", "", "") },
		"undoing the arrival":         func(f apptest.Fight) { f.Do(undoLast); f.Do(undoLast); f.Do(undoLast) },
	} {
		before, fight, other := c.Character("ann").Body, c.Start(), c.Start()
		for _, command := range []string{adding(annJoins), hurting("ann", 5), annLeaves} {
			fight.Do(command)
			isProblem(t, other.Post(adding(annJoins)), 409, "character_busy", fight.ID)
			isProblem(t, server.Send("POST", "/v1/encounters", c.Encounter(annJoins)), 409, "character_busy")
			for _, method := range []string{"PUT", "PATCH", "DELETE"} {
				isProblem(t, c.Send(method, "/characters/ann", aWrestler), 409, "character_busy")
			}
		}
		shows(t, other.Do(adding(`{"copy_of": "ann"}`)), "encounter.combatants.0.sheet.real_damage", "0")
		free(fight)
		other.Do(hurting("ann", 1))
		other.Do(endFight)
		same(t, "the character after "+name, c.Character("ann").Body, before)
	}
}

func TestTheOddsOfJoiningRefuseWhatTheCommandWould(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	fight, other := c.Start(), c.Start(boJoins)
	for _, newcomer := range []string{annJoins, `{"copy_of": "bo", "count": 2}`} {
		shows(t, fight.OK("POST", "/odds", adding(newcomer)), "outcomes.#.[outcome,probability]", `[["done", 1]]`)
	}
	isProblem(t, fight.Send("POST", "/odds", adding(boJoins)), 409, "character_busy")
	isProblem(t, fight.Seat("gm").Send("POST", "/odds", adding(annJoins)), 403, "forbidden")
	isInvalidAt(t, fight.Send("POST", "/odds", adding(`{"copy_of": "nobody"}`)), "/combatant/copy_of")
	isInvalidAt(t, server.Create(gym).Send("POST", "/odds", adding(`{"id": "di", "character": "ann", "sheet": `+wrestler+`}`)), "/combatant/character")
	shows(t, c.OK("GET", "/characters", ""), "items.#.encounter_id", `[null, "`+other.ID+`"]`)
}

func TestEndingWritesBackWhatOutlastsAScene(t *testing.T) {
	c := newOwner(t).Campaign(`{"ruleset": "vampire"}`)
	c.Put("ann", `{"name": "Ann", "sheet": `+withFields(kindred, `"potence": 2, "powers": ["prowess"]`)+`}`)
	fight := c.Start(annJoins)
	fight.Do(`{"type": "activate", "actor": "ann", "power": "prowess", "dice": {"ann": {"rouse": {"faces": [2]}}}}`)
	fight.Do(`{"type": "hurt", "target": "ann", "amount": 2, "kind": "aggravated"}`)
	fight.Do(patching("ann", `{"name": "Ann Vey", "team": "coterie", "dice": "manual", "initiative": 7, "secret": true, "choices": "auto", "defaults": {"defense": "brawl"}}`))
	shows(t, c.Character("ann"), "[version,sheet.hunger]", "[1, 1]")

	shows(t, fight.Do(endFight), "encounter.combatants.0.sheet.active_powers", `["prowess"]`)
	shows(t, c.Character("ann"),
		"sheet.[hunger,aggravated,active_powers]", "[2, 2, []]",
		"[version,encounter_id,choices,defaults,name,team,dice,initiative,secret]", `[2, null, "auto", {"defense": "brawl"}, "Ann Vey", "coterie", "manual", 0, true]`)
}

func TestALostGuardAndBeingProneLastOnlyForAScene(t *testing.T) {
	server := newOwner(t)
	for ruleset, tc := range map[string]struct{ sheet, patch, path, kept string }{
		"perils": {wrestler, `{"guard_lost": true, "real_damage": 3}`, "sheet.[guard_lost,real_damage]", `[false, 3]`},
		"dnd5e":  {`{"hit_points": 20, "ac": 12}`, `{"conditions": ["prone", "poisoned"], "damage_taken": 3}`, "sheet.[conditions,damage_taken]", `[["poisoned"], 3]`},
	} {
		c := server.Campaign(`{"ruleset": "` + ruleset + `"}`)
		c.Put("ann", `{"sheet": `+tc.sheet+`}`)
		fight := c.Start(annJoins)
		for _, command := range []string{patching("ann", `{"sheet": `+tc.patch+`}`), annLeaves, endFight} {
			fight.Do(command)
		}
		shows(t, c.Character("ann"), tc.path, tc.kept)
	}
}

func TestAnImportedArchiveBelongsToNoCampaign(t *testing.T) {
	server := newOwner(t)
	c := club(server)
	fight := c.Start(annJoins)
	fight.Do(adding(boJoins))
	fight.Do(patching("ann", `{"dice": "manual"}`))
	fight.Do(annGrapples)
	imported := server.OK("POST", "/v1/imports/encounter", fight.OK("GET", "/export", "").Body)
	shows(t, imported, "[campaign_id,combatants.#.character]", "[null, [null, null]]")
	copied := server.Join(imported.Get("id").String())
	shows(t, copied.Do(answerTo(imported.Get("prompts.0"))), "encounter.combatants.#.character", "[null, null]")
	copied.Do(endFight)
	shows(t, c.Character("ann"), "[version,encounter_id]", `[1, "`+fight.ID+`"]`)
}

func TestARemovalThatWaitsCanBeUndoneOrEnded(t *testing.T) {
	server := newOwner(t)
	c := server.Campaign(`{"ruleset": "dnd5e", "settings": {"order": "initiative"}}`)
	c.Put("ann", `{"initiative": 5, "sheet": {"hit_points": 20, "ac": 12}}`)
	c.Put("ogre", `{"initiative": 9, "dice": "manual", "sheet": {"hit_points": 20, "ac": 12, "attacks": [
		{"id": "grab", "hold": {"ongoing": {"when": "holder_start", "damage": [{"dice": "1d6", "type": "acid"}]}}}]}}`)
	fight := c.Start(annJoins, `{"copy_of": "ogre"}`, `{"copy_of": "ann", "id": "cy"}`)
	for _, command := range []string{
		`{"type": "strike", "actor": "ogre", "target": "cy", "attack": "grab"}`,
		patching("ann", `{"initiative": 20, "sheet": {"damage_taken": 2}}`), nextRound,
	} {
		fight.Do(command)
	}
	// The turn passes to the ogre, whose acid must be rolled.
	takeBack := `{"type": "undo", "command_id": ` + fight.Do(annLeaves).Get("command_id").String() + `}`
	imported := server.OK("POST", "/v1/imports/encounter", fight.OK("GET", "/export", "").Body)
	shows(t, server.Join(imported.Get("id").String()).Do(takeBack), "encounter.combatants.0.[id,character]", `["ann", null]`)
	shows(t, fight.Do(takeBack), "encounter.combatants.0.[id,character]", `["ann", "ann"]`)

	shows(t, fight.Do(annLeaves), "status", `"waiting"`)
	fight.Do(endFight)
	shows(t, c.Character("ann"), "[encounter_id,sheet.damage_taken]", "[null, 2]")
}

// A character that comes, goes, is hurt and has all of that undone at random is
// compared with a plain stack of what has happened to it.
func TestACharacterReturnsAndIsWrittenBackAsItLeft(t *testing.T) {
	c := club(newOwner(t))
	type stage struct {
		busy, present bool
		damage        int
	}
	random, kept := rand.New(rand.NewPCG(1, 2)), 0
	for range 12 {
		fight, past := c.Start(), []stage{{damage: kept}}
		for range 14 {
			now := past[len(past)-1]
			switch move := random.IntN(5); {
			case move < 2 && len(past) > 1:
				fight.Do(undoLast)
				past = slices.Clip(past[:len(past)-1])
			case !now.present:
				shows(t, fight.Do(adding(annJoins)), "encounter.combatants.0.sheet.real_damage", fmt.Sprint(now.damage))
				past = append(past, stage{true, true, now.damage})
			case move%2 == 0:
				fight.Do(hurting("ann", 1))
				past = append(past, stage{true, true, now.damage + 1})
			default:
				fight.Do(annLeaves)
				past = append(past, stage{true, false, now.damage})
			}
			same(t, "ann is busy", c.Character("ann").Get("encounter_id").String() == fight.ID, past[len(past)-1].busy)
		}
		fight.Do(endFight)
		kept = past[len(past)-1].damage
		shows(t, c.Character("ann"), "[encounter_id,sheet.real_damage]", fmt.Sprintf("[null, %d]", kept))
	}
	same(t, "some wounds were kept", kept > 0, true)
}
