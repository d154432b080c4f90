package encounter_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/fault"
)

func TestEveryCommandByRole(t *testing.T) {
	owner := st.NewOwner(t)
	const pair = `"combatants": [{"id": "ann", "sheet": {"hit_points": 9}}, {"id": "bo", "sheet": {"hit_points": 9}}]`
	settings := []string{st.Gym, st.Alley, `{"ruleset": "dnd5e", ` + pair + `}`, `{"ruleset": "pf1e", ` + pair + `}`}
	const own, other = `"actor": "ann"`, `"actor": "ann", "target": "bo"`
	fields := map[string]string{
		"grapple": other, "strike": other, "declare": other,
		"act": own, "improve": own, "squeeze": own, "escape": own, "recover_guard": own, "contest": own, "pass": own, "release": own,
		"activate": own + `, "power": "prowess"`, "move": own + `, "meters": 1`, "roll": own + `, "expression": "d6"`,
		"check": own + `, "pool": 3`, "rouse": own, "mend": own, "deactivate": own + `, "power": "prowess"`,
		"shove": other, "pin": other, "walk": own + `, "feet": 5`, "stand": own, "end_turn": own,
		"rescue": other, "teleport": own, "save": own + `, "ability": "wisdom", "dc": 10`, "death_save": own,
		"maintain": other, "tie": other, "swallow": other, "aid": other,

		"next_round": "", "undo": "", "end": "", "separate": `"target": "ann"`, "remove_combatant": `"target": "ann"`,
		"start_turn":       `"target": "ann"`,
		"heal":             `"target": "ann", "amount": 1, "kind": "real"`,
		"set_hold":         `"holder": "ann", "held": "bo"`,
		"hurt":             `"target": "ann", "amount": 1, "kind": "real"`,
		"add_combatant":    `"combatant": {"id": "di", "sheet": ` + st.Wrestler + `}`,
		"update_combatant": `"target": "ann", "patch": {"name": "Ann"}`,
		"apply_effect":     `"target": "ann", "effect": {"id": "luck"}`,
		"update_encounter": `"patch": {"name": "Ours"}`,
	}
	for kind := range st.Contract(t).Spec().Components.Schemas["Command"].Value.Discriminator.Mapping {
		args, listed := fields[kind]
		if kind == "answer" || kind == "end_effect" {
			continue // TestOnlyAPromptsSeatOrAGameMasterAnswers, TestAPlayerHasThePresetsOnItsOwn
		} else if !listed {
			t.Fatalf("add an entry for %s", kind)
		}
		t.Run(kind, func(t *testing.T) {
			command := fmt.Sprintf(`{"type": %q}`, kind)
			if args != "" {
				command = st.WithFields(command, args)
			}
			known := slices.IndexFunc(settings, func(setting string) bool {
				game, err := owner.Games.Get(gjson.Get(setting, "ruleset").Str)
				st.NoError(t, err)
				return slices.ContainsFunc(game.Commands, func(c catalog.CommandView) bool { return c.Type == kind })
			})
			fight := owner.In(t).Create(settings[max(0, known)])
			ann, bo, spectator, gm := fight.Seat("player", "ann"), fight.Seat("player", "bo"), fight.Seat("spectator", "ann"), fight.Seat("gm")
			for _, try := range []func(st.Fight, string) st.Reply{st.Fight.TryOdds, func(f st.Fight, command string) st.Reply { return f.Try(command) }} {
				try(spectator, command).IsRefused("forbidden")
				try(bo, command).IsRefused("forbidden")
				try(ann, st.WithFields(command, `"force": true`)).IsRefused("forbidden", "force")
				allowed := []st.Fight{gm, ann}
				if !strings.HasPrefix(args, own) {
					try(ann, command).IsRefused("forbidden")
					allowed = allowed[:1]
				}
				for _, seat := range allowed {
					err := try(seat, command).Err
					if refusal, ok := errors.AsType[*fault.Refusal](err); err != nil && (!ok || refusal.Rule == "") {
						t.Errorf("only the rules may refuse this, but got %v", err)
					}
				}
			}
		})
	}
}

func TestOnlyAPromptsSeatOrAGameMasterAnswers(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Alley)
	ann, bo := fight.Seat("player", "ann"), fight.Seat("player", "bo")
	ann.Try(st.WithFields(st.AnnGrapples, `"choices": {"bo": {"defense": "dodge"}}`)).IsRefused("forbidden")
	for _, answerer := range []st.Fight{bo, fight.Seat("gm")} {
		answer := st.AnswerTo(ann.Do(st.AnnGrapples).FirstPrompt())
		ann.Try(answer).IsRefused("forbidden")
		fight.Seat("spectator", "bo").Try(answer).IsRefused("forbidden")
		answerer.Do(answer)
		fight.Do(st.UndoLast)
	}

	const boActs = `{"type": "act", "actor": "bo", "description": "Dominate"}`
	fight.Do(st.WithFields(st.AnnHoldsBo, `"immobilized": true`))
	bo.Try(st.WithFields(boActs, `"choices": {"bo": {"allow": "yes"}}`)).IsRefused("forbidden")
	ruling := st.AnswerTo(bo.Do(boActs).FirstPrompt())
	bo.Try(ruling).IsRefused("forbidden", "game master")
	fight.Do(ruling)
}

func TestSettingsSayWhoEntersDiceAndModifiers(t *testing.T) {
	owner := st.NewOwner(t)
	const dice, modifier = `"dice": {%q: {"attack": {"result": "miss"}}}`, `"modifiers": {%q: {"attack": 5}}`
	for _, tc := range []struct {
		settings, entry                   string
		gm, ownServer, ownManual, another bool
	}{
		{`{}`, dice, true, false, true, false},
		{`{"manual_dice": "anyone"}`, dice, true, true, true, false},
		{`{"manual_dice": "nobody"}`, dice, false, false, false, false},
		{`{}`, modifier, true, true, true, false},
		{`{"modifiers": "gm"}`, modifier, true, false, false, false},
	} {
		accepts := func(role, actor, enteredFor string) bool {
			seat := owner.Create(st.WithFields(st.Gym, `"settings": `+tc.settings)).Seat(role, "ann", "cy")
			reply := seat.Try(fmt.Sprintf(`{"type": "strike", "actor": %q, "target": "bo", `+tc.entry+`}`, actor, enteredFor))
			if reply.Err != nil {
				reply.IsRefused("forbidden")
			}
			return reply.Err == nil
		}
		st.Same(t, tc.settings+" with "+tc.entry,
			[]bool{accepts("gm", "ann", "ann"), accepts("player", "ann", "ann"), accepts("player", "cy", "cy"), accepts("player", "ann", "bo")},
			[]bool{tc.gm, tc.ownServer, tc.ownManual, tc.another})
	}
	serverOnly := owner.Create(st.WithFields(st.Gym, `"settings": {"manual_dice": "nobody"}`))
	serverOnly.Do(st.CyGrapples).Shows("rolls.0.source", `"server"`)
}

func TestAPlayersModifierIsInPlainSight(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	fight.Seat("player", "ann").Do(st.WithFields(st.AnnGrapples, `"modifiers": {"ann": {"attack": -20}}`))
	fight.Seat("spectator").Rolls().Shows("items.0.terms", `[{"label": "modifier", "value": -20}]`)
}

func TestAPlayersAnswerCannotReplaceTheGameMastersModifier(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Alley)
	waiting := fight.Do(st.WithFields(st.AnnGrapples, `"modifiers": {"bo": {"pool": -2}}`))
	answer := st.WithFields(st.AnswerTo(waiting.FirstPrompt()), `"modifiers": {"bo": {"pool": 3}}`)
	fight.Seat("player", "bo").Try(answer).IsRefused("forbidden", "/modifiers/bo/pool")
}
