package httpapi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func seatPath(server *apptest.Server, seat apptest.Fight) string {
	return "/seats/" + server.In(seat.T).As(seat.Token).OK("GET", "/v1/me", "").Get("seat_id").String()
}

// revoke removes a seat, and returns its dead token.
func revoke(server *apptest.Server, gm, seat apptest.Fight) string {
	gm.OK("DELETE", seatPath(server, seat), "")
	return seat.Token
}

func TestEveryCommandByRole(t *testing.T) {
	server := newOwner(t)
	settings := []string{gym, alley, `{"ruleset": "dnd5e", "combatants": [{"id": "ann", "sheet": {"hit_points": 9}}, {"id": "bo", "sheet": {"hit_points": 9}}]}`}
	const own, other = `"actor": "ann"`, `"actor": "ann", "target": "bo"`
	fields := map[string]string{
		"grapple": other, "strike": other, "declare": other,
		"act": own, "improve": own, "squeeze": own, "escape": own, "recover_guard": own, "contest": own, "pass": own, "release": own,
		"activate": own + `, "power": "prowess"`, "move": own + `, "meters": 1`, "roll": own + `, "expression": "d6"`,
		"check": own + `, "pool": 3`, "rouse": own, "mend": own, "deactivate": own + `, "power": "prowess"`,
		"shove": other, "pin": other, "walk": own + `, "feet": 5`, "stand": own, "end_turn": own,
		"rescue": other, "teleport": own, "save": own + `, "ability": "wisdom", "dc": 10`, "death_save": own,

		"next_round": "", "undo": "", "end": "", "separate": `"target": "ann"`, "remove_combatant": `"target": "ann"`,
		"start_turn":       `"target": "ann"`,
		"heal":             `"target": "ann", "amount": 1, "kind": "real"`,
		"set_hold":         `"holder": "ann", "held": "bo"`,
		"hurt":             `"target": "ann", "amount": 1, "kind": "real"`,
		"add_combatant":    `"combatant": {"id": "di", "sheet": ` + wrestler + `}`,
		"update_combatant": `"target": "ann", "patch": {"name": "Ann"}`,
		"apply_effect":     `"target": "ann", "effect": {"id": "luck"}`,
		"update_encounter": `"patch": {"name": "Ours"}`,
	}
	for kind := range theSpec(t).Components.Schemas["Command"].Value.Discriminator.Mapping {
		args, listed := fields[kind]
		if kind == "answer" || kind == "end_effect" {
			continue // TestOnlyAPromptsSeatOrAGameMasterAnswers, TestAPlayerHasThePresetsOnItsOwn
		} else if !listed {
			t.Fatalf("add an entry for %s", kind)
		}
		t.Run(kind, func(t *testing.T) {
			command := fmt.Sprintf(`{"type": %q}`, kind)
			if args != "" {
				command = withFields(command, args)
			}
			known := slices.IndexFunc(settings, func(setting string) bool {
				return server.In(t).OK("GET", "/v1/rulesets/"+gjson.Get(setting, "ruleset").Str, "").Get(`commands.#(type=="` + kind + `")`).Exists()
			})
			fight := server.In(t).Create(settings[max(0, known)])
			ann, bo, spectator, gm := fight.Seat("player", "ann"), fight.Seat("player", "bo"), fight.Seat("spectator", "ann"), fight.Seat("gm")
			for _, route := range []string{"/odds", "/commands"} {
				isProblem(t, spectator.Send("POST", route, command), 403, "forbidden")
				isProblem(t, bo.Send("POST", route, command), 403, "forbidden")
				isProblem(t, ann.Send("POST", route, withFields(command, `"force": true`)), 403, "forbidden", "force")
				allowed := []apptest.Fight{gm, ann}
				if !strings.HasPrefix(args, own) {
					isProblem(t, ann.Send("POST", route, command), 403, "forbidden")
					allowed = allowed[:1]
				}
				for _, seat := range allowed {
					if r := seat.Send("POST", route, command); r.Status != 200 && r.Get("rule").String() == "" {
						t.Errorf("only the rules may refuse this, but got %s", r.Body)
					}
				}
			}
		})
	}
}

func TestOnlyAPromptsSeatOrAGameMasterAnswers(t *testing.T) {
	fight := newOwner(t).Create(alley)
	ann, bo := fight.Seat("player", "ann"), fight.Seat("player", "bo")
	isProblem(t, ann.Post(withFields(annGrapples, `"choices": {"bo": {"defense": "dodge"}}`)), 403, "forbidden")
	for _, answerer := range []apptest.Fight{bo, fight.Seat("gm")} {
		answer := answerTo(firstPrompt(ann.Do(annGrapples)))
		isProblem(t, ann.Post(answer), 403, "forbidden")
		isProblem(t, fight.Seat("spectator", "bo").Post(answer), 403, "forbidden")
		answerer.Do(answer)
		fight.Do(undoLast)
	}

	const boActs = `{"type": "act", "actor": "bo", "description": "Dominate"}`
	fight.Do(withFields(annHoldsBo, `"immobilized": true`))
	isProblem(t, bo.Post(withFields(boActs, `"choices": {"bo": {"allow": "yes"}}`)), 403, "forbidden")
	ruling := answerTo(firstPrompt(bo.Do(boActs)))
	isProblem(t, bo.Post(ruling), 403, "forbidden", "game master")
	fight.Do(ruling)
}

func TestSettingsSayWhoEntersDiceAndModifiers(t *testing.T) {
	server := newOwner(t)
	const dice, modifier = `"dice": {%q: {"attack": {"result": "miss"}}}`, `"modifiers": {%q: {"attack": 5}}`
	for _, tc := range []struct {
		settings, entry                   string
		gm, ownServer, ownManual, another int
	}{
		{`{}`, dice, 200, 403, 200, 403},
		{`{"manual_dice": "anyone"}`, dice, 200, 200, 200, 403},
		{`{"manual_dice": "nobody"}`, dice, 403, 403, 403, 403},
		{`{}`, modifier, 200, 200, 200, 403},
		{`{"modifiers": "gm"}`, modifier, 200, 403, 403, 403},
	} {
		status := func(role, actor, enteredFor string) int {
			seat := server.Create(withFields(gym, `"settings": `+tc.settings)).Seat(role, "ann", "cy")
			return seat.Post(fmt.Sprintf(`{"type": "strike", "actor": %q, "target": "bo", `+tc.entry+`}`, actor, enteredFor)).Status
		}
		same(t, tc.settings+" with "+tc.entry,
			[]int{status("gm", "ann", "ann"), status("player", "ann", "ann"), status("player", "cy", "cy"), status("player", "ann", "bo")},
			[]int{tc.gm, tc.ownServer, tc.ownManual, tc.another})
	}
	serverOnly := server.Create(withFields(gym, `"settings": {"manual_dice": "nobody"}`))
	shows(t, serverOnly.Do(cyGrapples), "rolls.0.source", `"server"`)
}

func TestAPlayersModifierIsInPlainSight(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Seat("player", "ann").Do(withFields(annGrapples, `"modifiers": {"ann": {"attack": -20}}`))
	shows(t, fight.Seat("spectator").OK("GET", "/rolls", ""), "items.0.terms", `[{"label": "modifier", "value": -20}]`)
}

func TestAPlayersAnswerCannotReplaceTheGameMastersModifier(t *testing.T) {
	fight := newOwner(t).Create(alley)
	waiting := fight.Do(withFields(annGrapples, `"modifiers": {"bo": {"pool": -2}}`))
	answer := withFields(answerTo(firstPrompt(waiting)), `"modifiers": {"bo": {"pool": 3}}`)
	isProblem(t, fight.Seat("player", "bo").Post(answer), 403, "forbidden", "/modifiers/bo/pool")
}
