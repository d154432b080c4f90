package httpapi_test

import "testing"

const (
	shore = `{"ruleset": "dnd5e", "combatants": [
		{"id": "crab", "secret": true, "sheet": {"hit_points": 13, "attacks": [
			{"id": "claw", "name": "Claw", "to_hit": 4, "damage": [{"dice": "1d6", "type": "slashing"}], "hold": {"escape_dc": 14}}]}},
		{"id": "hero", "sheet": {"hit_points": 30, "attacks_per_action": 2}}]}`
	pinch = `{"type": "strike", "actor": "crab", "target": "hero", "attack": "claw", "dice": {"crab": {"attack": {"total": 15}, "damage": {"faces": [4]}}}}`
)

func TestGaugesLabelsAndChangesKeepSecrets(t *testing.T) {
	fight := newOwner(t).Create(shore)
	hero := fight.Seat("player", "hero")
	shows(t, fight.Do(pinch),
		"encounter.grapples.0.label", `"DC 14, Claw"`,
		"encounter.combatants.1.gauges.#.[id,value,max]", `[["health", 26, 30], ["attacks", 2, 2], ["feet", 0, 30]]`,
		"encounter.combatants.1.gauges.#(of_turn==true)#.id", `["attacks", "feet"]`,
		"encounter.combatants.1.stats", `"Medium · AC 10 · Str 10 · Dex 10"`,
		"changes.#.[combatant,path,from,to]", `[["crab", "/conditions", [], ["holding"]],
			["hero", "/sheet/damage_taken", 0, 4], ["hero", "/conditions", [], ["held", "grappled"]]]`)
	shows(t, fight.OK("GET", "/grapples", ""), "items.0.label", `"DC 14, Claw"`)
	shows(t, hero.OK("GET", "/grapples", ""), "items.0.label", `"Grappled"`)

	fight.Do(`{"type": "update_combatant", "target": "hero", "patch": {"dice": "manual"}}`)
	shows(t, hero.Do(`{"type": "strike", "actor": "hero", "target": "crab", "dice": {"hero": {"attack": {"total": 20}}}}`),
		"outcome", `"hit"`, "changes", "[]", "encounter.grapples.0.label", `"Grappled"`,
		"encounter.combatants.#.gauges.1.value", "[1]", "encounter.combatants.#.stats|#", "1")

	shows(t, fight.Do(`{"type": "update_combatant", "target": "hero", "patch": {"sheet": {"saves": {"wisdom": 3}}}}`),
		"changes", `[{"combatant": "hero", "path": "/sheet/saves/wisdom", "from": null, "to": 3}]`)
	shows(t, fight.Do(`{"type": "undo"}`), "changes.#.[from,to]", "[[3, null]]")
}

func TestAdjustmentsAreThoseThatTheCallerCanUse(t *testing.T) {
	fight := newOwner(t).Create(shore)
	hero := fight.Seat("player", "hero")
	const offered = "items.0.adjustments.#.[combatant,field,name]"
	shows(t, fight.OK("GET", "/actions?type=grapple&actor=crab", ""), offered, `[["hero", "choices", "edge"], ["hero", "modifiers", "save"]]`)
	shows(t, hero.OK("GET", "/actions?type=grapple", ""), "items.#.adjustments", "[]")
	shows(t, hero.OK("GET", "/actions?type=strike", ""), offered, `[["hero", "choices", "edge"], ["hero", "modifiers", "attack"], ["hero", "modifiers", "damage"]]`)

	fight.Do(`{"type": "grapple", "actor": "crab", "target": "hero", "modifiers": {"hero": {"save": 1}}}`)
	shows(t, hero.State(), "prompts.0.adjustments.#.name", `["edge"]`)
	fight.Do(`{"type": "undo"}`)
	fight.Do(`{"type": "grapple", "actor": "hero", "target": "crab"}`)
	shows(t, hero.State(), "prompts.#", "1", "prompts.#.adjustments", "[]")
	fight.Do(`{"type": "undo"}`)

	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"modifiers": "gm"}}}`)
	shows(t, hero.OK("GET", "/actions?type=strike", ""), "items.#", "1", "items.#.adjustments", "[]")
}

func TestDistanceAndTeleportingAreOfferedWhereTheyCount(t *testing.T) {
	fight := newOwner(t).Create(shore)
	fight.Do(patching("hero", `{"sheet": {"attacks": [{"id": "bow", "to_hit": 4, "ranged": true}, {"id": "pike", "to_hit": 4, "reach": 10}]}}`))
	const strikes, withDistance = "/actions?type=strike&actor=hero", `items.#(extras.0.name=="distance")#.command.attack`
	shows(t, fight.OK("GET", strikes, ""), withDistance, `["bow"]`)
	shows(t, fight.OK("GET", "/actions?type=teleport", ""), "items.#", "0")

	fight.Do(patching("crab", `{"sheet": {"conditions": ["prone"]}}`))
	fight.Do(`{"type": "set_hold", "holder": "crab", "held": "hero"}`)
	shows(t, fight.OK("GET", strikes, ""), withDistance, `["bow", "pike"]`)
	shows(t, fight.OK("GET", "/actions?type=teleport", ""), "items.#.fold", `["At any time", "At any time"]`)
}

func TestAPromptListsItsWords(t *testing.T) {
	fight := newOwner(t).Create(`{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [
		{"id": "a", "dice": "manual", "sheet": {"ocv": 5, "dcv": 5, "hit_points": 20}}, {"id": "b", "sheet": {"ocv": 5, "dcv": 5, "hit_points": 20}}]}`)
	shows(t, fight.Do(`{"type": "grapple", "actor": "a", "target": "b"}`),
		"encounter.prompts.0.accepts", `["faces", "result"]`, "encounter.prompts.0.words.#.id", `["deadly", "severe", "hit", "shield", "miss"]`)
	shows(t, fight.Do(withFields(`{"roll": {"result": "hit"}}`, `"type": "answer", "prompt": "p2-1"`)), "encounter.prompts.0.name", `"damage"`, "encounter.prompts.#.words", "[]")
}

func TestAPromptGivesTheRangeOfItsNumber(t *testing.T) {
	owner := newOwner(t)
	fight := owner.Create(shore)
	fight.Do(patching("crab", `{"dice": "manual"}`))
	shows(t, fight.Do(`{"type": "roll", "actor": "crab", "expression": "4d6kh3-1d4+2"}`), "encounter.prompts.0.range", `{"min": 1, "max": 19}`)
	shows(t, fight.Seat("spectator").State(), "prompts.#.range", "[]")
	fight.Do(undoLast)
	shows(t, fight.Do(`{"type": "strike", "actor": "crab", "target": "hero", "attack": "claw", "choices": {"crab": {"edge": "advantage"}}}`),
		"encounter.prompts.0.range", `{"min": 5, "max": 24}`)
	fight.Do(undoLast)
	shows(t, fight.Do(`{"type": "strike", "actor": "crab", "target": "hero", "attack": "claw", "dice": {"crab": {"attack": {"total": 15}}}, "modifiers": {"crab": {"damage": 2}}}`),
		"encounter.prompts.0.range", `{"min": 3, "max": 8}`)
}
