package httpapi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

const (
	pond = `{"ruleset": "dnd5e", "combatants": [
		{"id": "frog", "secret": true, "sheet": {"hit_points": 40, "size": "large", "attacks": [
			{"id": "bite", "name": "Bite", "to_hit": 4, "hold": {"escape_dc": 14, "conditions": ["restrained"]}, "damage": [{"dice": "1", "type": "piercing"}]},
			{"id": "gulp", "to_hit": 4, "damage": [{"dice": "1", "type": "piercing"}], "swallow": {
				"ongoing": {"when": "holder_end", "damage": [{"dice": "3", "type": "acid"}]}, "regurgitate": {"damage": 4, "dc": 20}}}]}},
		{"id": "hero", "sheet": {"hit_points": 30, "athletics": 3, "strength": 16}}]}`
	bitten = `"grapples": [{"holder": "frog", "held": "hero", "attack": "bite"}]`
	ring   = `{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [
		{"id": "ann", "dice": "manual", "sheet": ` + wrestler + `}, {"id": "bo", "sheet": ` + wrestler + `}]}`
)

func resolve(c apptest.Client, kept string, fields ...string) apptest.Response {
	c.T.Helper()
	return c.Send("POST", "/v1/resolve", withFields(kept, strings.Join(fields, ", ")))
}

// postedBack is the start of the call that follows an answer.
func postedBack(ruleset string, r apptest.Response) string {
	return withFields(r.Get("{round,combatants,grapples}").Raw, fmt.Sprintf(`"ruleset": %q`, ruleset))
}

func escaping(total int) string {
	return fmt.Sprintf(`"command": {"type": "escape", "actor": "hero", "dice": {"hero": {"check": {"total": %d}}}}`, total)
}

func TestOneCallSettlesAnEscapeAndStoresNothing(t *testing.T) {
	owner := newOwner(t)
	held := resolve(owner, pond, bitten, escaping(13))
	shows(t, held, "[status,outcome,changes,prompts]", `["resolved", "still_held", [], []]`, "grapples.0.label", `"DC 14, Bite"`,
		"events.#.type", `["rolled", "escape_tried"]`, "combatants.1.conditions", `["held", "grappled", "restrained"]`)
	shows(t, resolve(owner, postedBack("dnd5e", held), escaping(14)), "[outcome,grapples]", `["escaped", []]`,
		"changes.#.[combatant,path,to]", `[["frog", "/conditions", []], ["hero", "/conditions", []]]`)
	shows(t, owner.OK("GET", "/v1/encounters", ""), "items", "[]")

	eased := strings.Replace(postedBack("dnd5e", held), `"escape_dc":14,"held"`, `"escape_dc":13,"held"`, 1)
	shows(t, resolve(owner, eased, escaping(13)), "outcome", `"escaped"`)

	shows(t, resolve(owner.As(owner.Create(gym).Seat("spectator").Token), pond, bitten, escaping(1)), "combatants.0.sheet.hit_points", "40")
	isProblem(t, resolve(owner.As(""), pond, bitten, escaping(1)), 401, "unauthorized")
}

func TestOneCallFollowsTurnsAndRounds(t *testing.T) {
	owner := newOwner(t)
	r := resolve(owner, pond, `"grapples": [{"holder": "frog", "held": "hero", "attack": "gulp"}], "round": 6, "command": {"type": "end_turn", "actor": "frog"}`)
	shows(t, r, "changes.#.[path,to]", `[["/sheet/damage_taken", 3]]`)
	next := func(command string) apptest.Response {
		r = resolve(owner, postedBack("dnd5e", r), `"command": `+command)
		return r
	}
	// The frog has had its turn, so the round's end does not repeat it.
	shows(t, next(nextRound), "[round,changes]", "[7, []]")
	next(`{"type": "strike", "actor": "hero", "target": "frog", "dice": {"hero": {"attack": {"total": 20}}}}`)
	shows(t, next(`{"type": "end_turn", "actor": "hero", "dice": {"frog": {"regurgitate": {"total": 19}}}}`),
		"grapples", "[]", "combatants.1.conditions", `["prone"]`)
}

func TestOneCallEndsTheActorsTurnThoughAnothersIsOpen(t *testing.T) {
	owner := newOwner(t)
	r := resolve(owner, pond, `"grapples": [{"holder": "frog", "held": "hero", "attack": "gulp"}], "command": {"type": "start_turn", "target": "hero"}`)
	shows(t, resolve(owner, postedBack("dnd5e", r), `"command": {"type": "end_turn", "actor": "frog"}`),
		"changes.#.[path,to]", `[["/sheet/damage_taken", 3]]`, `events.#(type=="turn_ended")#.text`, `["The turn of frog ends.", "The turn of hero ends."]`)
}

func TestOneCallRemembersRoomToAct(t *testing.T) {
	owner := newOwner(t)
	won := resolve(owner, ring, `"grapples": [{"holder": "bo", "held": "ann", "control": 2}]`,
		`"command": {"type": "act", "actor": "ann", "dice": {"ann": {"attack": {"result": "deadly"}}}}`)
	shows(t, won, "outcome", `"may_act"`)
	shows(t, resolve(owner, postedBack("perils", won), `"command": {"type": "strike", "actor": "ann", "target": "bo", "dice": {"ann": {"attack": {"result": "miss"}}}}`),
		"outcome", `"missed"`, "combatants.0.conditions", `["held"]`)
}

func TestOneCallTakesEffectsAsTheyAreApplied(t *testing.T) {
	owner := newOwner(t)
	with := func(effects string) string {
		return strings.Replace(pond, `"id": "hero",`, `"id": "hero", "effects": `+effects+",", 1)
	}
	shows(t, resolve(owner, with(`[{"preset": "bless"}, {"id": "slime", "held_by": "frog"}]`), bitten,
		`"command": {"type": "escape", "actor": "hero", "dice": {"hero": {"check": {"total": 20}}}}`),
		"combatants.1.effects.#.[id,modifiers.save]", `[["bless", "1d4"]]`)
	isInvalidAt(t, resolve(owner, with(`[{"id": "slime", "held_by": "frog"}]`), escaping(1)), "/combatants/1/effects/0")
	isInvalidAt(t, resolve(owner, with(`[{"id": "a", "save": {"ability": "wisdom"}}]`), escaping(1)), "/combatants/1/effects/0/save/dc")
	isInvalidAt(t, resolve(owner, with(`[{"id": "a", "escape": {}}]`), escaping(1)), "/combatants/1/effects/0/escape/dc")
	isInvalidAt(t, resolve(owner, with(`[{"id": "a"}, {"id": "a"}]`), escaping(1)), "/combatants/1/effects/1/id")
}

func TestOneCallsEffectOutlastsWhoseSecretItWas(t *testing.T) {
	owner := newOwner(t)
	webbed := resolve(owner, pond, `"command": `+applying("hero", `{"id": "web", "escape": {"dc": 12}, "secret_of": "frog"}`))
	alone := resolve(owner, postedBack("dnd5e", webbed), `"command": {"type": "remove_combatant", "target": "frog"}`)
	shows(t, resolve(owner, postedBack("dnd5e", alone), `"command": `+nextRound), "combatants.#.effects.0.escape.dc", "[12]")
}

func TestOneCallWaitsForAnswers(t *testing.T) {
	owner := newOwner(t)
	call := withFields(ring, `"command": {"type": "grapple", "actor": "ann", "target": "bo"}`)
	first := owner.OK("POST", "/v1/resolve", call)
	shows(t, first, "[status,outcome]", `["waiting", null]`, "prompts.#.name", `["attack"]`)
	const hit, thirteen = `{"roll": {"result": "severe"}}`, `{"roll": {"total": 13}}`
	seed := `"seed": ` + first.Get("seed").Raw
	shows(t, resolve(owner, call, seed, `"answers": [`+hit+`]`), "prompts.#.name", `["damage"]`, "changes", "[]")
	shows(t, resolve(owner, call, seed, `"answers": [`+hit+`,`+thirteen+`]`), "outcome", `"held"`, "grapples.0.control", "13", "rolls.#.name", `["attack", "damage"]`)
	shows(t, owner.OK("POST", "/v1/resolve/odds", withFields(call, `"answers": [`+hit+`,`+thirteen+`]`)), "outcomes.#.[outcome,fraction]", `[["held", "1/1"]]`)

	isInvalidAt(t, resolve(owner, call, seed, `"answers": [{"choice": "yes"}]`), "/answers/0/choice")
	isInvalidAt(t, resolve(owner, call, seed, `"answers": [`+hit+`,`+thirteen+`, {}]`), "/answers/2")
}

func TestOneCallsSeedFixesItsDice(t *testing.T) {
	owner := newOwner(t)
	const roll = `"command": {"type": "roll", "actor": "hero", "expression": "20d100"}`
	first := resolve(owner, pond, roll)
	same(t, "the same seed's dice", resolve(owner, pond, roll, `"seed": `+first.Get("seed").Raw).Get("rolls.0.dice").Raw, first.Get("rolls.0.dice").Raw)
	if again := resolve(owner, pond, roll); again.Get("rolls.0.dice").Raw == first.Get("rolls.0.dice").Raw {
		t.Errorf("two calls with no seed both roll %s", again.Get("rolls.0.dice"))
	}
	// The server rolls the attack, which cannot miss, and the damage is asked for.
	call := withFields(ring, `"command": {"type": "grapple", "actor": "ann", "target": "bo", "modifiers": {"ann": {"attack": -100}}}`)
	isInvalidAt(t, resolve(owner, call, `"answers": [{}, {"roll": {"total": 5}}]`), "/seed")
}

func TestOneCallHasOddsAndActions(t *testing.T) {
	owner := newOwner(t)
	held := withFields(pond, bitten)
	shows(t, owner.OK("POST", "/v1/resolve/odds", withFields(held, `"command": {"type": "escape", "actor": "hero"}`)), "outcomes.#.fraction", `["1/2", "1/2"]`)
	actions := owner.OK("POST", "/v1/resolve/actions?odds=true", withFields(held, `"actor": "hero"`))
	shows(t, actions, `items.#(command.type=="escape").odds.outcomes.#.fraction`, `["1/2", "1/2"]`)
	for _, command := range actions.Get("items.#.command").Array() {
		owner.OK("POST", "/v1/resolve", withFields(held, `"command": `+command.Raw))
	}
	isInvalidAt(t, owner.Send("POST", "/v1/resolve/actions", withFields(held, `"actor": "nobody"`)), "/actor")
}

func TestOneCallPointsAtWhatIsWrong(t *testing.T) {
	owner := newOwner(t)
	const pass = `"command": {"type": "pass", "actor": "hero"}`
	for grapples, pointer := range map[string]string{
		`{"holder": "frog"}`:                                                                       "/grapples/0",
		`{"holder": "frog", "held": "nobody"}`:                                                     "/grapples/0/held",
		`{"holder": "frog", "held": "nobody", "memory": {}}`:                                       "/grapples/0/held",
		`{"holder": "frog", "held": "hero", "attack": "tail"}`:                                     "/grapples/0",
		`{"holder": "frog", "held": "hero", "control": 3}`:                                         "/grapples/0/control",
		`{"holder": "frog", "held": "hero"}, {"holder": "frog", "held": "hero"}`:                   "/grapples/1",
		`{"holder": "frog", "held": "hero", "memory": {"marks": {"dealt_inside": -1}}}`:            "/grapples/0/memory",
		`{"holder": "frog", "held": "hero", "memory": {"state": {"conditions": ["unconscious"]}}}`: "/grapples/0",
	} {
		isInvalidAt(t, resolve(owner, pond, `"grapples": [`+grapples+`]`, pass), pointer)
		isInvalidAt(t, owner.Send("POST", "/v1/encounters", withFields(pond, `"grapples": [`+grapples+`]`)), pointer)
	}
	isInvalidAt(t, resolve(owner, pond, `"command": {"type": "pass", "actor": "nobody"}`), "/command/actor")
	isInvalidAt(t, resolve(owner, pond, `"command": `+undoLast), "/command/type")
	isProblem(t, resolve(owner, pond, escaping(1)), 409, "not_held")
}

func TestAnEncounterMayStartInAHold(t *testing.T) {
	owner := newOwner(t)
	fight := owner.Create(withFields(alley, `"grapples": [{"holder": "ann", "held": "bo", "immobilized": true}]`))
	const want = `[[1, "ann", 0, "Immobilized"]]`
	shows(t, fight.OK("GET", "/grapples", ""), "items.#.[id,holder,started_round,label]", want)
	shows(t, owner.Create(fight.State().Body).State(), "grapples.#.[id,holder,started_round,label]", want)
	shows(t, owner.Import(fight.Export()).State(), "grapples.#.[id,holder,started_round,label]", want)
	fight.Do(`{"type": "contest", "actor": "bo"}`)
}
