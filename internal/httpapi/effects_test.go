package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
)

func applying(target, effect string) string {
	return fmt.Sprintf(`{"type": "apply_effect", "target": %q, "effect": %s}`, target, effect)
}

func ending(target, id string) string {
	return fmt.Sprintf(`{"type": "end_effect", "target": %q, "effect_id": %q}`, target, id)
}

const frenzy = `{"preset": "frenzy"}`

func TestAPlayerHasThePresetsOnItsOwn(t *testing.T) {
	fight := newOwner(t).Create(alley)
	ann := fight.Seat("player", "ann")
	fight.Do(applying("ann", `{"id": "sand", "modifiers": {"pool": -2}}`))
	fight.Do(applying("bo", frenzy))
	shows(t, ann.Do(applying("ann", frenzy)), "encounter.combatants.0.effects.1", `{"id": "frenzy", "name": "Frenzy", "preset": "frenzy", "by_player": true}`)
	ann.Do(applying("ann", `{"preset": "frenzy", "rounds": 3}`))
	shows(t, ann.OK("GET", "/actions?type=end_effect", ""), "items.#.label", `["End Frenzy for ann"]`)
	shows(t, fight.OK("GET", "/actions?type=end_effect", ""), "items.#", "3")

	for _, command := range []string{
		applying("bo", frenzy), ending("bo", "frenzy"), ending("ann", "sand"),
		applying("ann", `{"id": "luck"}`), applying("ann", `{"id": "sand", "preset": "frenzy"}`),
		applying("ann", `{"preset": "frenzy", "modifiers": {"pool": 1}}`), applying("ann", `{"preset": "frenzy", "sheet": {"brawl": 9}}`),
	} {
		isProblem(t, ann.Post(command), 403, "forbidden")
	}
	isProblem(t, fight.Seat("spectator", "ann").Post(ending("ann", "frenzy")), 403, "forbidden")

	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"modifiers": "gm"}}}`)
	isProblem(t, ann.Post(applying("ann", frenzy)), 403, "forbidden")
	ann.Do(ending("ann", "frenzy"))
	fight.Do(applying("ann", frenzy))
	isProblem(t, ann.Post(ending("ann", "frenzy")), 403, "forbidden")
	fight.Do(applying("ann", `{"preset": "frenzy", "by_player": true}`))
	ann.Do(ending("ann", "frenzy"))
}

func TestAHiddenSourceIsNotNamed(t *testing.T) {
	fight := newOwner(t).Create(strings.Replace(alley, `"id": "bo"`, `"id": "bo", "name": "Lurker", "hidden": true`, 1))
	ann := fight.Seat("player", "ann")
	isInvalidAt(t, ann.Post(applying("ann", `{"preset": "frenzy", "source": "bo"}`)), "/effect/source")
	applied := fight.Do(applying("ann", `{"id": "dread", "source": "bo"}`))
	shows(t, applied, "encounter.combatants.0.effects.0.source", `"bo"`, "encounter.combatants.1.hidden", "true")
	shows(t, ann.State(), "combatants.0.effects", `[{"id": "dread", "name": "dread"}]`)

	fight.Do(`{"type": "hurt", "target": "bo", "amount": 9, "kind": "aggravated"}`)
	shows(t, ann.State(), "combatants.0.effects", "[]")
	if log := ann.OK("GET", "/events", "").Body; strings.Contains(log, "Lurker") || strings.Contains(log, `"bo"`) || !strings.Contains(log, "source_lost") {
		t.Errorf("ann reads %s", log)
	}
}

func TestASecretSourcesDCIsItsOwn(t *testing.T) {
	fight := newOwner(t).Create(`{"ruleset": "dnd5e", "combatants": [{"id": "ann", "sheet": {"hit_points": 9}},
		{"id": "mage", "secret": true, "sheet": {"hit_points": 9}}]}`)
	ann := fight.Seat("player", "ann")
	fetched := fight.Do(applying("ann", `{"preset": "web", "amount": 77, "source": "mage"}`)).Get("encounter.combatants.0.effects.0").Raw
	same(t, "the effect posted back", fight.Do(applying("ann", fetched)).Get("encounter.combatants.0.effects.0").Raw, fetched)
	shows(t, fight.Seat("player", "mage").State(), "combatants.0.effects.0.[amount,escape.dc,secret_of]", `[77, 77, "mage"]`)

	const escape = `{"type": "escape", "actor": "ann", "effect_id": "web"}`
	isProblem(t, ann.Send("POST", "/odds", escape), 403, "forbidden", "secret")
	tried := ann.Do(escape)
	shows(t, tried, "encounter.combatants.0.effects.0.[source,amount,escape.dc,secret_of]", `["mage"]`)
	if text := tried.Get("events.#.text").Raw + ann.OK("GET", "/actions", "").Body; strings.Contains(text, "77") {
		t.Errorf("ann reads %s", text)
	}
}

func TestASecretDCOutlastsItsOwnerAndPassesToNoNewcomer(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(`{"ruleset": "dnd5e", "combatants": [{"id": "ann", "sheet": {"hit_points": 9}},
		{"id": "mage", "hidden": true, "sheet": {"hit_points": 9}}]}`)
	const (
		web     = `{"preset": "web", "amount": 77, "secret_of": "mage"}`
		escape  = `{"type": "escape", "actor": "ann", "effect_id": "web"}`
		remove  = `{"type": "remove_combatant", "target": "mage"}`
		figures = "combatants.0.effects.0.[amount,secret_of]"
	)
	isInvalidAt(t, fight.Seat("player", "ann").Post(applying("ann", web)), "/effect/secret_of")
	fight.Do(applying("ann", web))
	fight.Do(`{"type": "update_combatant", "target": "mage", "patch": {"hidden": false, "secret": false}}`)
	shows(t, fight.Seat("player", "ann").State(), figures, `[77, "mage"]`)
	fight.Do(undoLast)
	fight.Do(remove)
	shows(t, fight.Do(undoLast), "encounter."+figures, `[77, "mage"]`)

	fight.Do(remove)
	fight.Do(`{"type": "add_combatant", "combatant": {"id": "mage", "sheet": {"hit_points": 9}}}`)
	both := fight.Seat("player", "ann", "mage")
	isProblem(t, both.Send("POST", "/odds", escape), 403, "forbidden", "secret")
	tried := both.Do(escape)
	shows(t, tried, "encounter."+figures, "[]")
	if text := tried.Get("events.#.text").Raw; strings.Contains(text, "77") {
		t.Errorf("the newcomer reads %s", text)
	}
	shows(t, server.Import(fight.Export()).State(), figures, `[77, "(removed)"]`)
}

func TestASecretBearerDoesNotShowThroughItsSourceOrAnUndo(t *testing.T) {
	fight := newOwner(t).Create(strings.Replace(gym, `"id": "cy"`, `"id": "cy", "secret": true`, 1))
	ann := fight.Seat("player", "ann")
	fight.Do(`{"type": "hurt", "target": "bo", "amount": 499, "kind": "real"}`)
	fight.Do(applying("cy", `{"id": "ward", "source": "bo"}`))
	ann.OK("POST", "/odds", `{"type": "strike", "actor": "ann", "target": "bo"}`)
	fight.Do(undoLast)
	if log := ann.OK("GET", "/events", "").Body; strings.Contains(log, "effect") {
		t.Errorf("ann reads %s", log)
	}
}

func TestNoEffectIsWrittenBack(t *testing.T) {
	campaign := newOwner(t).Campaign(`{"ruleset": "vampire"}`)
	for _, id := range []string{"ann", "bo"} {
		campaign.Put(id, `{"sheet": `+kindred+`}`)
	}
	fight := campaign.Start(`{"character": "ann"}`, `{"character": "bo"}`)
	for _, id := range []string{"ann", "bo"} {
		fight.Do(applying(id, `{"id": "wolf", "sheet": {"strength": 6, "powers": ["prowess"]}}`))
		fight.Do(fmt.Sprintf(`{"type": "hurt", "target": %q, "amount": 2, "kind": "aggravated"}`, id))
	}
	fetched := fight.State().Get("combatants.0").Raw
	fight.Do(`{"type": "update_combatant", "target": "ann", "patch": ` + fetched + `}`)
	shows(t, fight.Do(`{"type": "remove_combatant", "target": "bo"}`), "encounter.combatants.0.effects.#.id", `["wolf"]`)
	shows(t, fight.Do(endFight), "encounter.combatants.0.effects", "[]")
	for _, id := range []string{"ann", "bo"} {
		shows(t, campaign.Character(id), "sheet.[strength,powers,aggravated]", "[3, [], 2]")
	}
}

func TestAnArchiveKeepsEffectsAndRefusesThoseThatCannotBe(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(alley)
	fight.Seat("player", "ann").Do(applying("ann", frenzy))
	fight.Do(applying("ann", `{"id": "wolf", "sheet": {"strength": 6}, "modifiers": {"pool": 1}, "rounds": 2, "source": "bo"}`))
	archive := fight.Export()
	again := server.Import(archive)
	same(t, "the effects", again.State().Get("combatants.#.effects").Raw, fight.State().Get("combatants.#.effects").Raw)
	shows(t, again.Do(withFields(annGrapples, `"choices": {"bo": {"defense": "none"}}`)), "rolls.0.dice.#", "10")

	for was, edit := range map[string][2]string{
		`"strength":6`:  {`"health":6`, "/sheet/health"},
		`"source":"bo"`: {`"source":"cy"`, "/source"},
		`"id":"wolf"`:   {`"id":"frenzy"`, "/id"},
	} {
		isInvalidAt(t, server.Send("POST", "/v1/imports/encounter", strings.ReplaceAll(archive, was, edit[0])), "/encounter/combatants/0/effects/1"+edit[1])
	}
}

func TestARulesetListsItsPresetsAndFixedFields(t *testing.T) {
	shows(t, newOwner(t).OK("GET", "/v1/rulesets/vampire", ""), "presets.#.id", `["frenzy", "extra_dice"]`, "fixed_fields.0", `"health"`)
}
