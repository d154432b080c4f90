package httpapi_test

import (
	"fmt"
	"strings"
	"testing"
)

// The snake holds the hero, who takes 4 as each of its turns starts, and escapes 1 time in 2.
const pit = `{"ruleset": "dnd5e", "combatants": [
	{"id": "snake", "team": "wild", "sheet": {"hit_points": 40, "size": "gargantuan", "attacks": [
		{"id": "coil", "name": "Crushing coil", "to_hit": 2, "damage": [{"dice": "2d6", "type": "bludgeoning"}],
		 "hold": {"escape_dc": 11, "ongoing": {"when": "held_start", "damage": [{"dice": "4", "type": "bludgeoning"}]}}}]}},
	{"id": "hero", "team": "party", "sheet": {"hit_points": 45, "attacks_per_action": 2, "attacks": [
		{"id": "axe", "to_hit": 6, "damage": [{"dice": "1d12+4", "type": "slashing"}]}]}},
	{"id": "friend", "team": "party", "sheet": {"hit_points": 20}}]}`

const snakeHoldsHero = `{"type": "set_hold", "holder": "snake", "held": "hero", "attack": "coil"}`

func TestEachOptionHasTheFiguresOfItsForecast(t *testing.T) {
	fight := newOwner(t).Create(pit)
	fight.Do(snakeHoldsHero)
	advice := fight.OK("GET", "/advice?actor=hero&goal=win", "")
	shows(t, advice, "foes", `["snake"]`, "options.0.command.attack", `"axe"`, "options.0.rounds.#.round", "[1, 2, 3, 4, 5]")
	methods := map[string]bool{}
	for _, option := range advice.Get("options").Array() {
		methods[option.Get("method").Str] = true
		forecast := fight.OK("POST", "/forecast", option.Get("forecast").Raw)
		shows(t, forecast, "[method,margin]", option.Get("[method,margin]").Raw, "rounds.0.combatants.#.id", `["snake", "hero"]`,
			"rounds.#.combatants.1.free", option.Get("rounds.#.free").Raw, "rounds.#.teams.0.down", option.Get("rounds.#.foes_down").Raw)
	}
	same(t, "whether any is sampled", methods["sampled"], true)
	fight.Do(advice.Get("options.0.command").Raw)
}

func TestAdviceSaysWhatItNeeds(t *testing.T) {
	fight := newOwner(t).Create(pit)
	shows(t, fight.OK("GET", "/advice?actor=hero&rounds=1", ""), "goal", `"win"`, "foes", `["snake"]`)
	for query, mistake := range map[string]string{
		"":                         "actor",
		"actor=zed":                "zed",
		"actor=hero&target=zed":    "zed",
		"actor=hero&target=hero":   "itself",
		"actor=hero&rounds=11":     "rounds",
		"actor=hero&goal=fame":     "survive",
		"actor=snake&goal=survive": "hero, friend",
	} {
		isProblem(t, fight.Send("GET", "/advice?"+query, ""), 422, "invalid_request", mistake)
	}
	fight.Do(endFight)
	isProblem(t, fight.Send("GET", "/advice?actor=hero", ""), 409, "encounter_ended")
}

func TestAdviceKeepsSecrets(t *testing.T) {
	fight := newOwner(t).Create(pit)
	fight.Do(snakeHoldsHero)
	player, forHero, routines := fight.Seat("player", "hero"), "/advice?actor=hero&rounds=2", `{"rounds": 1, "plan": [], "others": "routine"}`
	open := player.OK("GET", forHero, "").Body

	fight.Do(patchOf("friend", `"hidden": true`))
	same(t, "advice beside someone hidden", player.OK("GET", forHero, "").Body, open)
	shows(t, player.OK("POST", "/forecast", routines), "rounds.0.combatants.#.id", `["snake", "hero"]`)
	for _, query := range []string{"actor=%s", "actor=hero&target=%s"} {
		about := func(id string) string {
			return player.Send("GET", "/advice?"+fmt.Sprintf(query, id), "").Get("detail").Str
		}
		same(t, query, strings.ReplaceAll(about("friend"), "friend", "zed"), about("zed"))
	}

	fight.Do(`{"type": "apply_effect", "target": "hero", "effect": {"preset": "web", "amount": 17, "source": "friend"}}`)
	isProblem(t, player.Send("GET", forHero, ""), 403, "forbidden", "effect")
	fight.Do(undoLast)

	fight.Do(patchOf("snake", `"secret": true`))
	isProblem(t, player.Send("GET", forHero, ""), 403, "forbidden")
	isProblem(t, player.Send("POST", "/forecast", routines), 403, "forbidden")
	fight.Do(oddsForAnyone)
	if body := player.OK("GET", forHero, "").Body; strings.Contains(body, "oil") {
		t.Errorf("the advice names a secret attack: %s", body)
	}
	isProblem(t, player.Send("GET", "/advice?actor=snake", ""), 403, "forbidden")
}
