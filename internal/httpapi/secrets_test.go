package httpapi_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	// The generators' first combatant is made secret, with this word on it.
	secretOne  = "ada"
	secretWord = "Zanzibar"
)

var anyName = regexp.MustCompile(`"name":"[^"]*"`)

// makeSecret gives ada a secret sheet with something on it, such as a weapon,
// that is named for the secret word.
func (f *randomFight) makeSecret(t *testing.T) {
	for n := range 100 {
		sheet := string(f.game.Sheet.Example(n))
		if !anyName.MatchString(sheet) {
			continue
		}
		patch := fmt.Sprintf(`{"patch": {"secret": true, "metadata": {"lair": %q}, "sheet": %s}}`, secretWord, anyName.ReplaceAllString(sheet, `"name":"`+secretWord+`"`))
		if _, accepted := f.send(f.Fight, engine.Command{Type: engine.UpdateCombatantCommand, Target: secretOne, Args: []byte(patch)}); accepted {
			return
		}
	}
	t.Fatal("none of the game's sheets has anything with a name")
}

// enchantInSecret puts ada under effects named for the secret word: one on every
// roll, and one that soon runs out.
func (f *randomFight) enchantInSecret() {
	modifiers := map[string]int{}
	for _, name := range f.game.Ruleset.RollNames {
		if !slices.Contains(f.game.Ruleset.Unmodified, name) {
			modifiers[name] = 1
		}
	}
	const apply = `{"type": "apply_effect", "target": "ada", "effect": {"id": "%s%d", "rounds": %[2]d, "modifiers": %s}}`
	for _, rounds := range []int{1, 99} {
		f.sendText(f.Fight, fmt.Sprintf(apply, secretWord, rounds, asJSON(modifiers)))
	}
}

// outsider is a seat from which ada is secret. It checks all that it is sent.
type outsider struct {
	apptest.Fight
	t      *testing.T
	stream *listener
	heard  []gjson.Result
}

func TestNothingHiddenReachesAPlayerOrASpectator(t *testing.T) {
	inRandomFights(t, func(t *testing.T, fight *randomFight) {
		fight.makeSecret(t)
		fight.enchantInSecret()
		fight.undoable = nil
		others := column(fight.Fight.State().Get("combatants").Array()[1:], "id")
		player, spectator := &outsider{Fight: fight.Seat("player", others...), t: t}, &outsider{Fight: fight.Seat("spectator"), t: t}
		outsiders := []*outsider{player, spectator}
		for _, o := range outsiders {
			o.stream = listen(o.Fight, "?state=true&after=0")
			o.keepUp()
		}

		for step := range 50 {
			cmd := fight.draw()
			if cmd.Target == secretOne && strings.HasSuffix(cmd.Type, "_combatant") {
				continue
			}
			// With a secret combatant of its own, the player would lose what it has heard of it.
			if gone := fight.Position.State.Combatant(cmd.Target); cmd.Type == "remove_combatant" && gone != nil && gone.Secret {
				continue
			}
			player.checkOdds(cmd)
			result, accepted := fight.send(player.Fight, cmd)
			if player.checkResult(result); result.Status == 403 {
				_, accepted = fight.send(fight.Fight, cmd)
			}
			if accepted && step%8 == 0 {
				fight.undo()
			}
			if accepted {
				player.keepUp()
				spectator.keepUp()
				player.checkActions()
			}
		}
		for len(fight.Waiting) > 0 {
			fight.sendText(fight.Fight, fmt.Sprintf(`{"type": "answer", "prompt": %q}`, fight.Prompts()[0].ID))
		}

		// What was written in secret stays so, whatever becomes of the combatant.
		for _, command := range []string{
			`{"type": "update_combatant", "target": "ada", "patch": {"secret": false}}`, undoLast,
			`{"type": "remove_combatant", "target": "ada"}`, endFight,
		} {
			fight.Do(command)
			player.checkHistory()
			spectator.checkHistory()
		}
		for _, o := range outsiders {
			shows(t, o.State(), "dice.seed", "null")
			heard := slices.Concat(o.heard, o.stream.eventsUpTo(o.State().Get("last_seq")))
			same(t, "the stream", column(heard, "[seq,text,data]"), column(o.All("events"), "[seq,text,data]"))
		}
	})
}

// keepUp follows the stream to the present, where it must agree with the state.
func (o *outsider) keepUp() {
	state := o.State()
	// The last event may be one that this seat does not get, so it reads on to the state.
	for {
		m := o.stream.data()
		if data := gjson.Parse(m["data"]); m["event"] != "state" {
			o.heard = append(o.heard, data)
		} else if data.Get("version").Int() == state.Get("version").Int() {
			same(o.t, "the stream's state", lacking(data.Raw), lacking(state.Body))
			break
		}
	}
	o.checkState(gjson.Parse(state.Body))
}

func (o *outsider) checkWords(text string) {
	if strings.Contains(text, secretWord) {
		o.t.Errorf("the secret word is in %s", text)
	}
}

func (o *outsider) checkAbsent(item gjson.Result, paths ...string) {
	for _, path := range paths {
		if item.Get(path).Exists() {
			o.t.Errorf("%s is in %s", path, item.Raw)
		}
	}
}

// figure matches a number, but for the 5 feet of any push.
var figure = regexp.MustCompile(`\d($|\S| [^f])`)

func (o *outsider) checkNoFigures(item gjson.Result) {
	if figure.MatchString(item.Get("text").String()) {
		o.t.Errorf("a figure is in %s", item.Raw)
	}
}

func isSecret(item gjson.Result, path string) bool { return item.Get(path).String() == secretOne }

func (o *outsider) checkState(state gjson.Result) {
	o.checkWords(state.Raw)
	o.checkAbsent(state.Get(`combatants.#(id=="ada")`), "sheet", "effects", "metadata", "defaults")
	for _, grapple := range state.Get(`grapples.#(holder=="ada")#`).Array() {
		o.checkAbsent(grapple, "control", "attack", "escape_dc")
	}
	for _, prompt := range state.Get(`prompts.#(combatant=="ada")#`).Array() {
		o.checkAbsent(prompt, "options", "default", "dice")
		o.checkNoFigures(prompt)
	}
}

func (o *outsider) checkResult(result apptest.Response) {
	o.checkWords(result.Body)
	o.checkState(result.Get("encounter"))
	o.checkRecords(result.Get("events").Array(), result.Get("rolls").Array())
}

func (o *outsider) checkRecords(events, rolls []gjson.Result) {
	facingSecret := map[string]bool{}
	for _, event := range events {
		data := event.Get("data")
		switch kind := event.Get("type").String(); {
		case isSecret(data, "combatant"), isSecret(data, "holder"):
			o.checkAbsent(data, "effect_id", "faces", "total", "result", "amount", "choice", "control", "attack", "escape_dc", "needed", "power", "hunger", "superficial")
			o.checkNoFigures(event)
			same(o.t, "tells of the guard", kind == "guard_changed", false)
		case kind == "escape_tried" && isSecret(data, "held"):
			o.checkAbsent(data, "points")
		case kind == "conflict" && strings.Contains(data.Raw, `"ada"`):
			o.checkAbsent(data, "margin", "sides.ada")
		case kind == "rolled" && strings.HasSuffix(data.Get("name").String(), "attack") && strings.Contains(event.Get("text").String(), " ada:"):
			facingSecret[event.Get("[version,data.combatant,data.name]").Raw] = true
		}
	}
	for _, roll := range rolls {
		if isSecret(roll, "combatant") {
			o.checkAbsent(roll, "expression", "dice", "terms", "line", "total", "result", "counter")
		} else if facingSecret[roll.Get("[version,combatant,name]").Raw] {
			o.checkAbsent(roll, "line", `terms.#(label%"opponent*")`)
		}
	}
}

func (o *outsider) checkHistory() {
	events, rolls := o.All("events"), o.All("rolls")
	o.checkRecords(events, rolls)
	o.checkWords(fmt.Sprint(events, rolls))
	for _, grapple := range o.All("grapples") {
		if isSecret(grapple, "holder") && grapple.Get("end_reason").Type != gjson.Null {
			o.checkAbsent(grapple, "control", "attack", "escape_dc")
		}
	}

	var sentences []string
	for _, match := range regexp.MustCompile(`(?m)^(?:\(undone\) )?(.*) \[[\w.-]+\]$`).FindAllStringSubmatch(o.OK("GET", "/events?format=text", "").Body, -1) {
		sentences = append(sentences, match[1])
	}
	same(o.t, "the transcript", sentences, column(events, "text"))
	rows := spreadsheet(o.Fight)
	same(o.t, "rows", len(rows), len(rolls))
	for i, row := range rows {
		for _, name := range []string{"id", "expression", "line", "total", "result", "counter"} {
			same(o.t, "the cell "+name, row[name], rolls[i].Get(name).String())
		}
		same(o.t, "has faces and terms", []bool{row["faces"] != "", row["terms"] != ""}, []bool{rolls[i].Get("dice.0").Exists(), rolls[i].Get("terms.0").Exists()})
	}
}

func (o *outsider) checkActions() {
	o.checkWords(fmt.Sprint(o.All("actions")))
	shows(o.t, o.OK("GET", "/actions?actor=ada", ""), "items", "[]")
}

func (o *outsider) checkOdds(cmd engine.Command) {
	odds := o.Send("POST", "/odds", asJSON(cmd))
	o.checkWords(odds.Body)
	if odds.Status == 200 && (slices.Contains([]string{cmd.Actor, cmd.Target, cmd.From}, secretOne) || strings.Contains(odds.Body, `"ada"`)) {
		o.t.Errorf("%s has the odds %s", asJSON(cmd), odds.Body)
	}
}

func TestASecretCombatantsOwnSeatSeesWhatTheGameMasterSees(t *testing.T) {
	fight := newOwner(t).Create(strings.Replace(gym, `"id": "ann"`, `"id": "ann", "secret": true`, 1))
	owner := fight.Seat("player", "ann")
	owner.OK("POST", "/odds", annGrapples)
	fight.Do(annSeizesBo)
	isProblem(t, fight.Seat("player", "bo").Send("POST", "/odds", `{"type": "escape", "actor": "bo"}`), 403, "forbidden", "secret")
	fight.Do(endFight)
	for _, path := range []string{"", "/events", "/rolls", "/grapples"} {
		same(t, path, owner.OK("GET", path, "").Body, fight.OK("GET", path, "").Body)
	}
}

func TestRefusalsCannotBeUsedToMeasureASecretSheet(t *testing.T) {
	fight := newOwner(t).Create(gym)
	fight.Do(`{"type": "update_combatant", "target": "bo", "patch": {"secret": true}}`)
	probe := withFields(cyGrapples, `"dice": {"cy": {"attack": {"faces": [30]}, "damage": {"faces": [1, 1, 1]}}}`)
	isInvalidAt(t, fight.Post(probe), "/dice/cy/damage/faces")
	cy := fight.Seat("player", "cy")
	for _, hitOrMiss := range []string{probe, strings.Replace(probe, "[30]", "[100]", 1)} {
		isProblem(t, cy.Send("POST", "/odds", hitOrMiss), 403, "forbidden", "secret")
	}
	fight.Do(`{"type": "update_encounter", "patch": {"settings": {"secret_odds": "anyone"}}}`)
	cy.OK("POST", "/odds", probe)
	shows(t, cy.Do(probe), "status", `"waiting"`, "rolls.#.name", `["attack"]`, "encounter.prompts.0.name", `"damage"`)
}

func TestTheBoundOnOddsCannotBeUsedToMeasureASecretSheet(t *testing.T) {
	fight := serve(t).Create(`{"ruleset": "dnd5e", "combatants": [{"id": "bo", "secret": true, "sheet": {"hit_points": 9, "ac": 15}},
		{"id": "cy", "dice": "manual", "sheet": {"hit_points": 9, "attacks": [{"id": "maul", "to_hit": 0, "damage": [
			{"dice": "25d1000", "type": "fire"}, {"dice": "25d1000", "type": "cold"}]}]}}]}`)
	const probe = `{"type": "strike", "actor": "cy", "target": "bo", "attack": "maul", "dice": {"cy": {"attack": {"total": %d}}}}`
	isProblem(t, fight.Send("POST", "/odds", fmt.Sprintf(probe, 15)), 422, "odds_too_large")
	cy := fight.Seat("player", "cy")
	for _, total := range []int{14, 15} {
		isProblem(t, cy.Send("POST", "/odds", fmt.Sprintf(probe, total)), 403, "forbidden", "secret")
	}
}
