package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/encounter"
)

const (
	endUnchanged = `{"type": "end", "write_back": false}`
	annLeaves    = `{"type": "remove_combatant", "target": "ann"}`
)

func TestAnEncounterStartsFromItsCampaign(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	c.Patch(`{"options": {"variant": "alternative"}, "settings": {"order": "initiative", "modifiers": "gm"}}`)
	c.TryPatchCharacter("ann", `{"defaults": {"reverse": "no"}}`).OK()
	fight := owner.Create(st.WithFields(c.Encounter(
		`{"character": "ann", "initiative": 3, "defaults": {"reverse": null}, "sheet": {"hth": 2}}`,
		`{"copy_of": "bo", "count": 2, "name": "Thug"}`,
		`{"copy_of": "ann", "id": "twin"}`,
		`{"id": "di", "character": null, "sheet": `+st.Wrestler+`}`,
	), `"settings": {"modifiers": "anyone"}`))
	fight.State().Shows(
		"[campaign_id,ruleset,options.variant,settings.order,settings.modifiers]", `["`+c.ID+`", "perils", "alternative", "initiative", "anyone"]`,
		"combatants.#.[id,name,character]", `[["ann", "ann", "ann"], ["bo-1", "Thug 1", null], ["bo-2", "Thug 2", null], ["twin", "ann", null], ["di", "di", null]]`,
		"combatants.0.[initiative,defaults,sheet.hth,sheet.ocv]", `[3, {}, 2, 9]`)
	c.Characters().Shows("items.#.encounter_id", `["`+fight.ID+`", null]`)

	owner.Create(st.Gym).State().Shows("[campaign_id,combatants.0.character]", "[null, null]")
	owner.List(encounter.Filter{CampaignID: new(uuid.MustParse(c.ID))}).Shows("items.#.id", `["`+fight.ID+`"]`)
	owner.Create(`{"copy_from": "`+fight.ID+`"}`).State().Shows("campaign_id", "null")
}

func TestMistakesInJoiningLeaveEveryoneFree(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	fight := c.Start()
	for newcomer, pointer := range map[string]string{
		`{"character": "nobody"}`: "/character", `{"copy_of": "nobody"}`: "/copy_of", `{"character": "ann", "copy_of": "bo"}`: "/copy_of",
		`{"character": "ann", "count": 2}`: "/count", `{"character": "ann", "id": "bo"}`: "/id", aWrestler: "/id",
		`{"character": "ann", "sheet": {"hunger": 1}}`: "/sheet/hunger",
	} {
		owner.TryCreate(c.Encounter(boJoins, newcomer)).IsInvalidAt("/combatants/1" + pointer)
		fight.Try(st.Adding(newcomer)).IsInvalidAt("/combatant" + pointer)
	}
	owner.TryCreate(c.Encounter(annJoins, annJoins)).IsInvalidAt("/combatants/1/id")
	owner.TryCreate(st.WithFields(c.Encounter(annJoins), `"ruleset": "vampire"`)).IsInvalidAt("/ruleset")
	c.Characters().Shows("items.#.encounter_id", `[null, null]`)

	const forged = `{"id": "ann", "character": "ann", "sheet": ` + st.Wrestler + `}`
	owner.TryCreate(`{"ruleset": "perils", "combatants": [` + forged + `]}`).IsInvalidAt("/combatants/0/character")
	owner.Create(st.Gym).Try(st.Adding(`{"copy_of": "ann"}`)).IsInvalidAt("/combatant/copy_of")
	for _, newcomer := range []string{annJoins, forged, `{"copy_of": "ann"}`} {
		fight.Seat("gm").Try(st.Adding(newcomer)).IsRefused("forbidden")
	}
	fight.Seat("gm").Do(st.Adding(`{"id": "ann", "sheet": ` + st.Wrestler + `}`))
	fight.Try(st.Patching("ann", `{"character": "ann"}`)).IsInvalidAt("/patch/character")
	fight.Do(st.Patching("ann", `{"character": "ann", "has_action": true, "name": "Ann"}`)).Shows("encounter.combatants.0.character", "null")
}

func TestACharacterIsInOneFightAtATime(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	for name, free := range map[string]func(st.Fight){
		"an end without writing back": func(f st.Fight) { f.Do(endUnchanged) },
		"a delete":                    func(f st.Fight) { f.Delete() },
		"undoing the arrival":         func(f st.Fight) { f.Do(st.UndoLast); f.Do(st.UndoLast); f.Do(st.UndoLast) },
	} {
		before, fight, other := c.Character("ann").Body(), c.Start(), c.Start()
		for _, command := range []string{st.Adding(annJoins), st.Hurting("ann", 5), annLeaves} {
			fight.Do(command)
			other.Try(st.Adding(annJoins)).IsRefused("character_busy", fight.ID)
			owner.TryCreate(c.Encounter(annJoins)).IsRefused("character_busy")
			for _, change := range []st.Reply{c.TryPut("ann", aWrestler), c.TryPatchCharacter("ann", aWrestler), c.TryDeleteCharacter("ann")} {
				change.IsRefused("character_busy")
			}
		}
		other.Do(st.Adding(`{"copy_of": "ann"}`)).Shows("encounter.combatants.0.sheet.real_damage", "0")
		free(fight)
		other.Do(st.Hurting("ann", 1))
		other.Do(st.EndFight)
		st.Same(t, "the character after "+name, c.Character("ann").Body(), before)
	}
}

func TestTheOddsOfJoiningRefuseWhatTheCommandWould(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	fight, other := c.Start(), c.Start(boJoins)
	for _, newcomer := range []string{annJoins, `{"copy_of": "bo", "count": 2}`} {
		fight.TryOdds(st.Adding(newcomer)).Shows("outcomes.#.[outcome,probability]", `[["done", 1]]`)
	}
	fight.TryOdds(st.Adding(boJoins)).IsRefused("character_busy")
	fight.Seat("gm").TryOdds(st.Adding(annJoins)).IsRefused("forbidden")
	fight.TryOdds(st.Adding(`{"copy_of": "nobody"}`)).IsInvalidAt("/combatant/copy_of")
	owner.Create(st.Gym).TryOdds(st.Adding(`{"id": "di", "character": "ann", "sheet": ` + st.Wrestler + `}`)).IsInvalidAt("/combatant/character")
	c.Characters().Shows("items.#.encounter_id", `[null, "`+other.ID+`"]`)
}

func TestEndingWritesBackWhatOutlastsAScene(t *testing.T) {
	c := st.NewOwner(t).Campaign(`{"ruleset": "vampire"}`)
	c.Put("ann", `{"name": "Ann", "sheet": `+st.WithFields(st.Kindred, `"potence": 2, "powers": ["prowess"]`)+`}`)
	fight := c.Start(annJoins)
	fight.Do(`{"type": "activate", "actor": "ann", "power": "prowess", "dice": {"ann": {"rouse": {"faces": [2]}}}}`)
	fight.Do(`{"type": "hurt", "target": "ann", "amount": 2, "kind": "aggravated"}`)
	fight.Do(st.Patching("ann", `{"name": "Ann Vey", "team": "coterie", "dice": "manual", "initiative": 7, "secret": true, "choices": "auto", "defaults": {"defense": "brawl"}}`))
	c.Character("ann").Shows("[version,sheet.hunger]", "[1, 1]")

	fight.Do(st.EndFight).Shows("encounter.combatants.0.sheet.active_powers", `["prowess"]`)
	c.Character("ann").Shows(
		"sheet.[hunger,aggravated,active_powers]", "[2, 2, []]",
		"[version,encounter_id,choices,defaults,name,team,dice,initiative,secret]", `[2, null, "auto", {"defense": "brawl"}, "Ann Vey", "coterie", "manual", 0, true]`)
}

func TestALostGuardAndBeingProneLastOnlyForAScene(t *testing.T) {
	owner := st.NewOwner(t)
	for ruleset, tc := range map[string]struct{ sheet, patch, path, kept string }{
		"perils": {st.Wrestler, `{"guard_lost": true, "real_damage": 3}`, "sheet.[guard_lost,real_damage]", `[false, 3]`},
		"dnd5e":  {`{"hit_points": 20, "ac": 12}`, `{"conditions": ["prone", "poisoned"], "damage_taken": 3}`, "sheet.[conditions,damage_taken]", `[["poisoned"], 3]`},
	} {
		c := owner.Campaign(`{"ruleset": "` + ruleset + `"}`)
		c.Put("ann", `{"sheet": `+tc.sheet+`}`)
		fight := c.Start(annJoins)
		for _, command := range []string{st.Patching("ann", `{"sheet": `+tc.patch+`}`), annLeaves, st.EndFight} {
			fight.Do(command)
		}
		c.Character("ann").Shows(tc.path, tc.kept)
	}
}

func TestAnImportedArchiveBelongsToNoCampaign(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	fight := c.Start(annJoins)
	fight.Do(st.Adding(boJoins))
	fight.Do(st.Patching("ann", `{"dice": "manual"}`))
	fight.Do(st.AnnGrapples)
	imported := owner.TryImport(fight.Export())
	imported.Shows("[campaign_id,combatants.#.character]", "[null, [null, null]]")
	copied := owner.Join(imported.Get("id").String())
	copied.Do(st.AnswerTo(imported.Get("prompts.0"))).Shows("encounter.combatants.#.character", "[null, null]")
	copied.Do(st.EndFight)
	c.Character("ann").Shows("[version,encounter_id]", `[1, "`+fight.ID+`"]`)
}

func TestARemovalThatWaitsCanBeUndoneOrEnded(t *testing.T) {
	owner := st.NewOwner(t)
	c := owner.Campaign(`{"ruleset": "dnd5e", "settings": {"order": "initiative"}}`)
	c.Put("ann", `{"initiative": 5, "sheet": {"hit_points": 20, "ac": 12}}`)
	c.Put("ogre", `{"initiative": 9, "dice": "manual", "sheet": {"hit_points": 20, "ac": 12, "attacks": [
		{"id": "grab", "hold": {"ongoing": {"when": "holder_start", "damage": [{"dice": "1d6", "type": "acid"}]}}}]}}`)
	fight := c.Start(annJoins, `{"copy_of": "ogre"}`, `{"copy_of": "ann", "id": "cy"}`)
	for _, command := range []string{
		`{"type": "strike", "actor": "ogre", "target": "cy", "attack": "grab"}`,
		st.Patching("ann", `{"initiative": 20, "sheet": {"damage_taken": 2}}`), st.NextRound,
	} {
		fight.Do(command)
	}
	// The turn passes to the ogre, whose acid must be rolled.
	takeBack := `{"type": "undo", "command_id": ` + fight.Do(annLeaves).Get("command_id").String() + `}`
	imported := owner.TryImport(fight.Export())
	owner.Join(imported.Get("id").String()).Do(takeBack).Shows("encounter.combatants.0.[id,character]", `["ann", null]`)
	fight.Do(takeBack).Shows("encounter.combatants.0.[id,character]", `["ann", "ann"]`)

	fight.Do(annLeaves).Shows("status", `"waiting"`)
	fight.Do(st.EndFight)
	c.Character("ann").Shows("[encounter_id,sheet.damage_taken]", "[null, 2]")
}

// A character that comes, goes, is hurt and has all of that undone at random is
// compared with a plain stack of what has happened to it.
func TestACharacterReturnsAndIsWrittenBackAsItLeft(t *testing.T) {
	c := club(st.NewOwner(t))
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
				fight.Do(st.UndoLast)
				past = slices.Clip(past[:len(past)-1])
			case !now.present:
				fight.Do(st.Adding(annJoins)).Shows("encounter.combatants.0.sheet.real_damage", fmt.Sprint(now.damage))
				past = append(past, stage{true, true, now.damage})
			case move%2 == 0:
				fight.Do(st.Hurting("ann", 1))
				past = append(past, stage{true, true, now.damage + 1})
			default:
				fight.Do(annLeaves)
				past = append(past, stage{true, false, now.damage})
			}
			st.Same(t, "ann is busy", c.Character("ann").Get("encounter_id").String() == fight.ID, past[len(past)-1].busy)
		}
		fight.Do(st.EndFight)
		kept = past[len(past)-1].damage
		c.Character("ann").Shows("[encounter_id,sheet.real_damage]", fmt.Sprintf("[null, %d]", kept))
	}
	st.Same(t, "some wounds were kept", kept > 0, true)
}
