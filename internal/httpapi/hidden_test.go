package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
)

// numbering is what the manual says still shows that something happened, and what
// differs between any two encounters.
var numbering = regexp.MustCompile(`"(version|last_seq|seq|command_id|counter|id)":\d+|"versions":\[[\d,]*\]|"[a-z]+_at":"[^"]*"|` +
	`\bp\d+-\d+\b|[0-9a-f]{8}-[0-9a-f-]{27}|(?m)^\d+,\d+,|\d{4}-\d\d-\d\dT[\d:.]+Z|"request_id":"[^"]*"`)

// wholeView is all that a player of ada can find out.
func wholeView(player apptest.Fight) (view []string) {
	grab := `{"type": "grapple", "actor": "ada", "target": "lurker"}`
	for _, request := range [][3]string{
		{"GET", ""}, {"GET", "/events?limit=1000"}, {"GET", "/events?format=text"}, {"GET", "/rolls?limit=1000"}, {"GET", "/rolls?combatant=lurker"},
		{"GET", "/grapples"}, {"GET", "/grapples?combatant=lurker"}, {"GET", "/actions?limit=1000"}, {"GET", "/actions?actor=lurker"}, {"GET", "/actions?target=lurker"},
		{"GET", "/seats"}, {"GET", "/export"}, {"POST", "/odds", grab}, {"POST", "/commands", grab}, {"POST", "/commands", `{"type": "pass", "actor": "lurker"}`},
		{"POST", "/commands", `{"type": "grapple", "actor": "ada", "target": "nobody"}`}, {"POST", "/commands", `{"type": "answer", "prompt": "none"}`},
		{"POST", "/commands", `{"type": "update_combatant", "target": "lurker", "patch": {"choices": "auto"}}`},
		{"POST", "/odds", `{"type": "grapple", "actor": "ada", "target": "bo"}`},
	} {
		r := player.Send(request[0], request[1], request[2])
		view = append(view, fmt.Sprint(request, r.Status, numbering.ReplaceAllString(r.Body, "")))
	}
	csv := player.OK("GET", "/rolls?format=csv", "").Body
	return append(view, fmt.Sprint(strings.Count(csv, "\n"), strings.Contains(csv, "lurker")))
}

func TestAHiddenCombatantWhoActsAloneLeavesAPlayersViewTheSame(t *testing.T) {
	server := newOwner(t)
	for _, game := range gamestest.All() {
		for n := range *fights {
			random, setup := rand.New(rand.NewPCG(uint64(n), 2)), randomCast(game, n, `"name": "Guard"`, "ada", "bo")
			plain, haunted := server.Create(setup), server.Create(setup)
			players := []apptest.Fight{plain.Seat("player", "ada"), haunted.Seat("player", "ada")}
			streams := []*listener{listen(players[0], ""), listen(players[1], "")}
			// It rolls real dice, so that the server's stay in step for the others.
			haunted.Do(fmt.Sprintf(`{"type": "add_combatant", "combatant": {"id": "lurker", "name": "Guard", "hidden": true, "dice": "manual", "sheet": %s}}`, game.Sheet.Example(n)))
			for step := range 6 {
				alone := lane{seed: random.Uint64(), command: []string{
					pickMove(haunted, random, "lurker"), `{"type": "roll", "actor": "lurker", "expression": "d20", "force": true}`,
					fmt.Sprintf(`{"type": "hurt", "target": "lurker", "amount": 1, "kind": %q}`, game.Ruleset.DamageKinds[0]),
					`{"type": "update_combatant", "target": "lurker", "patch": {"initiative": 5}}`,
				}[random.IntN(4)]}
				if alone.command == "" || haunted.Send("POST", "/odds", alone.command).Status != 200 {
					continue
				}
				alone.step(haunted)
				move := nextRound
				if step%3 != 2 || !alone.done {
					move = pickMove(plain, random, "ada", "bo")
				}
				for _, fight := range []apptest.Fight{plain, haunted} {
					for l := (lane{command: move, seed: alone.seed}); move != "" && !l.done; {
						l.step(fight)
					}
				}
				same(t, game.Ruleset.ID, wholeView(players[1]), wholeView(players[0]))
				if !alone.done && step%2 == 0 {
					haunted.Do(fmt.Sprintf(`{"type": "undo", "command_id": %d}`, alone.id))
					continue
				}
				for !alone.done {
					alone.step(haunted)
				}
			}
			haunted.Do(`{"type": "remove_combatant", "target": "lurker"}`)
			haunted.Do(undoLast)
			var streamed [2][]string
			for i, fight := range []apptest.Fight{plain, haunted} {
				for _, event := range streams[i].eventsUpTo(fight.Do(`{"type": "update_encounter", "patch": {}}`).Get("encounter.last_seq")) {
					streamed[i] = append(streamed[i], numbering.ReplaceAllString(event.Raw, ""))
				}
				streams[i].hangUp()
			}
			same(t, "the stream", streamed[1], streamed[0])
			same(t, game.Ruleset.ID, wholeView(players[1]), wholeView(players[0]))
		}
	}
}

func TestUndoingARevealHidesAgainWhatHasBeenSeen(t *testing.T) {
	fight := newOwner(t).Create(withFields(gym, `"settings": {"order": "initiative"}`))
	player, owner := fight.Seat("player", "bo"), fight.Seat("player", "ann")
	fight.Do(`{"type": "update_combatant", "target": "ann", "patch": {"hidden": true}}`)
	fight.Do(annRolls)
	shows(t, player.State(), "[turn,combatants.#.id]", `[null, ["bo", "cy"]]`)
	shows(t, owner.State(), "[turn,combatants.0.hidden]", `["ann", true]`)

	owner.Do(withFields(annGrapples, `"modifiers": {"ann": {"attack": 100}}`))
	shows(t, player.State(), "combatants.0.[id,hidden,secret,sheet]", `["ann", false, true]`)
	fight.Do(undoLast)
	shows(t, player.State(), "combatants.#.id", `["bo", "cy"]`)
	same(t, "the log", column(player.All("events"), "type"), []string{"encounter_created", "combatant_revealed", "rolled", "attack_failed", "undone"})
	same(t, "the rolls", column(player.All("rolls"), "name"), []string{"attack"})
}

func TestWhoeverReadsOfAHiddenCombatantsCommandGetsItsOutcomeAndItsUndo(t *testing.T) {
	server := newOwner(t)
	const startTurn = `{"type": "start_turn", "target": %q}`
	for name, c := range map[string]struct{ order, first, command string }{
		"a turn that ends another": {"free", fmt.Sprintf(startTurn, "ana"), fmt.Sprintf(startTurn, "lurker")},
		"the end of its turn":      {"initiative", nextRound, `{"type": "end_turn", "actor": "lurker"}`},
		"its removal":              {"initiative", nextRound, `{"type": "remove_combatant", "target": "lurker"}`},
	} {
		fight := server.Create(fmt.Sprintf(`{"ruleset": "dnd5e", "settings": {"order": %q}, "combatants": [{"id": "ana", "sheet": {"hit_points": 9}},
			{"id": "lurker", "hidden": true, "initiative": 9, "sheet": {"hit_points": 9}}]}`, c.order))
		since := "/events?after=" + fight.Do(c.first).Get("encounter.last_seq").Raw
		fight.Do(c.command)
		shows(t, fight.Do(undoLast), "events.0.data.command", gjson.Get(c.command, "type").Raw)
		log := fight.Seat("spectator").OK("GET", since, "")
		same(t, name, log.Get(`items.@reverse.[0.type,0.data.command,1.outcome]`).Raw, `["undone","secret","done"]`)
		same(t, name+" is named", strings.Contains(log.Body, "lurker") || strings.Contains(log.Body, gjson.Get(c.command, "type").Raw), false)
	}
}

func TestAHiddenCombatantsCommandStaysNoticedWhileItWaits(t *testing.T) {
	server := newOwner(t)
	fight := server.Create(`{"ruleset": "dnd5e", "combatants": [{"id": "bo", "sheet": {"hit_points": 50}},
		{"id": "lurker", "hidden": true, "sheet": {"hit_points": 9}},
		{"id": "ana", "dice": "manual", "sheet": {"hit_points": 9, "attacks": [{"id": "claw", "hold": {"ongoing": {"when": "holder_end", "damage": [{"dice": "1d4", "type": "acid"}]}}}]}}]}`)
	fight.Do(`{"type": "start_turn", "target": "ana"}`)
	fight.Do(`{"type": "strike", "actor": "ana", "target": "bo", "attack": "claw"}`)
	waiting := fight.Do(`{"type": "start_turn", "target": "lurker"}`)
	imported := server.Import(fight.Export())
	for _, each := range []apptest.Fight{fight, imported} {
		each.Do(fmt.Sprintf(`{"type": "undo", "command_id": %s}`, waiting.Get("encounter.prompts.0.command_id")))
		shows(t, each.Seat("spectator").OK("GET", "/events", ""), "items.@reverse.0.[type,data.command]", `["undone", "secret"]`)
	}
}

func TestAPlayerPatchesOnlyWhatIsItsOwn(t *testing.T) {
	fight := newOwner(t).Create(alley)
	bo := fight.Seat("player", "bo")
	patch := func(target, fields string) string {
		return fmt.Sprintf(`{"type": "update_combatant", "target": %q, "patch": {%s}}`, target, fields)
	}
	shows(t, bo.Do(patch("bo", `"defaults": {"defense": "brawl"}`)), "events.0.text", `"A player updates bo: defaults defense from none to “brawl”."`)
	for _, refused := range []string{patch("ann", `"choices": "auto"`), patch("bo", `"sheet": {"brawl": 5}`), patch("bo", `"choices": "auto", "secret": true`)} {
		isProblem(t, bo.Post(refused), 403, "forbidden")
	}
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"sheets": "anyone"}}}`)
	bo.Do(patch("bo", `"sheet": {"brawl": 5}`))

	fight.Do(patch("bo", `"secret": true`))
	same(t, "a secret combatant's defaults", fight.Seat("spectator").State().Get("combatants.1.defaults"), gjson.Result{})
}

func TestUndoingARevealHidesThePromptsOfLaterRollsToo(t *testing.T) {
	fight := newOwner(t).Create(gym)
	watcher := fight.Seat("spectator")
	fight.Do(`{"type": "update_combatant", "target": "cy", "patch": {"hidden": true}}`)
	fight.Do(cyGrapples)
	fight.Do(`{"type": "roll", "actor": "cy", "expression": "d6"}`)
	shows(t, fight.Do(`{"type": "undo", "command_id": 3}`), "encounter.prompts.#.name", `["free"]`)
	shows(t, watcher.State(), "prompts", "[]")
}

func TestNoEventNamesACommandThatTellsOfASecretSheet(t *testing.T) {
	fight := newOwner(t).Create(alley)
	watcher := fight.Seat("spectator")
	fight.Do(`{"type": "update_combatant", "target": "ann", "patch": {"secret": true, "dice": "manual"}}`)
	fight.Do(answerTo(firstPrompt(fight.Do(`{"type": "mend", "actor": "ann", "force": true}`))))
	shows(t, fight.Do(undoLast), "events.0.data.command", `"mend"`)
	shows(t, watcher.OK("GET", "/events?after=2", ""), "items.#.type", `["prompt_opened", "prompt_closed", "undone"]`,
		"items.#.data.command", `["secret"]`, "items.1.outcome", `"done"`, "items.2.text", `"The game master takes back the last command (secret)."`)
}

func TestAnUpdateDoesNotTakeWhatWasAbsentForZero(t *testing.T) {
	armed := newOwner(t).Create(gym).Do(`{"type": "update_combatant", "target": "ann", "patch": {"sheet": {"weapon": {"name": "Axe"}}}}`)
	shows(t, armed, "events.0.text", `"The game master updates ann: weapon damage bonus from none to 0; weapon name from none to “Axe”; weapon skill from none to 0."`)
}
