package httpapi_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/gamestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// randomCast describes a fight in free order between these combatants.
func randomCast(game rulestest.Game, seed int, fields string, ids ...string) string {
	in := encounter.Input{Ruleset: game.Ruleset.ID, Seed: "any", Draft: engine.Draft{Options: game.Options.Example(seed)}}
	for i, id := range ids {
		in.Combatants = append(in.Combatants, json.RawMessage(fmt.Sprintf(`{"id": %q, "sheet": %s, %s}`, id, game.Sheet.Example(seed*10+i), fields)))
	}
	return asJSON(in)
}

// pickMove returns one of the moves among these combatants, or "".
func pickMove(fight apptest.Fight, random *rand.Rand, among ...string) string {
	var moves []string
	for _, action := range fight.OK("GET", "/actions?kind=play&limit=1000&actor="+among[random.IntN(len(among))], "").Get("items").Array() {
		command := action.Get("command")
		if target := command.Get("target"); !target.Exists() || slices.Contains(among, target.Str) {
			copies := 1
			if slices.Contains([]string{"grapple", "escape", "contest", "squeeze"}, command.Get("type").Str) {
				copies = 6
			}
			moves = append(moves, slices.Repeat([]string{command.Raw}, copies)...)
		}
	}
	if moves == nil {
		return ""
	}
	return moves[random.IntN(len(moves))]
}

// lane is one command, and the answers that it gets whenever they are sent.
type lane struct {
	command string
	seed    uint64
	id      int64
	random  *rand.Rand
	done    bool
}

func (l *lane) step(fight apptest.Fight) {
	body := l.command
	if l.id == 0 {
		l.random = rand.New(rand.NewPCG(l.seed, 0))
	} else {
		body = randomAnswer(fight.State().Get(fmt.Sprintf("prompts.#(command_id==%d)", l.id)), l.random)
	}
	result := fight.Do(body)
	l.id, l.done = result.Get("command_id").Int(), result.Get("status").Str == "resolved"
}

func randomAnswer(prompt gjson.Result, random *rand.Rand) string {
	if options := prompt.Get("options").Array(); len(options) > 0 {
		return withFields(answerTo(prompt), `"choice": `+options[random.IntN(len(options))].Get("id").Raw)
	}
	var faces []int
	for _, group := range prompt.Get("dice").Array() {
		for range group.Get("count").Int() {
			faces = append(faces, 1+random.IntN(int(group.Get("sides").Int())))
		}
	}
	return withFields(answerTo(prompt), `"roll": {"faces": `+asJSON(faces)+`}`)
}

// outcome is the fight but for the order in which its holds were taken.
func outcome(fight apptest.Fight) []any {
	state := fight.State()
	var holds []string
	for _, hold := range state.Get("grapples").Array() {
		holds = append(holds, asJSON(lacking(hold.Raw, "id")))
	}
	return []any{state.Get("[round,combatants,prompts]").Value(), slices.Sorted(slices.Values(holds))}
}

func TestSeparateCommandsGiveTheSameFightInAnyInterleaving(t *testing.T) {
	first := share(t)
	// A replica that has not seen a version must read it, as one does after a restart.
	replicas := []*apptest.Server{first, apptest.StartOn(t, first.DatabaseURL)}
	pairs := [][]string{{"ada", "bo"}, {"cy", "dee"}, {"eli", "fay"}}
	for _, game := range gamestest.All() {
		overlaps := 0
		for n := range *fights {
			random := rand.New(rand.NewPCG(uint64(n), 1))
			setup := randomCast(game, n, `"dice": "manual"`, slices.Concat(pairs...)...)
			inTurn, mixed := first.Create(setup), first.Create(setup)
			for range 4 {
				var lanes []*lane
				for _, pair := range pairs {
					if l := (lane{command: pickMove(inTurn, random, pair...), seed: random.Uint64()}); l.command != "" {
						for lanes = append(lanes, new(l)); !l.done; {
							l.step(inTurn)
						}
					}
				}
				for ; len(lanes) > 0; lanes = slices.DeleteFunc(lanes, func(l *lane) bool { return l.done }) {
					mixed = through(replicas[random.IntN(2)], mixed)
					switch l, chance := lanes[random.IntN(len(lanes))], random.IntN(10); {
					case chance == 0:
						mixed = first.Join(first.OK("POST", "/v1/imports/encounter", mixed.OK("GET", "/export", "").Body).Get("id").Str)
					case chance == 1 && l.id != 0:
						mixed.Do(fmt.Sprintf(`{"type": "undo", "command_id": %d}`, l.id))
						l.id = 0
					case chance == 2 && l.id == 0:
						l.step(mixed)
						mixed.Do(undoLast)
						l.id, l.done = 0, false
					default:
						l.step(mixed)
						if slices.ContainsFunc(lanes, func(other *lane) bool { return other != l && other.id != 0 }) {
							overlaps++
						}
					}
				}
				same(t, fmt.Sprint(game.Ruleset.ID, " ", n), outcome(mixed), outcome(inTurn))
				for _, fight := range []apptest.Fight{inTurn, mixed} {
					for l := (lane{command: nextRound}); !l.done; {
						l.step(fight)
					}
				}
			}
		}
		if overlaps == 0 {
			t.Errorf("no two %s commands overlapped", game.Ruleset.ID)
		}
	}
}

func TestUndoTakesBackTheCommandThatMovedLast(t *testing.T) {
	fight := newOwner(t).Create(crowd(4, `"dice": "manual"`))
	start := standing(fight)
	grapple := func(actor, target string) gjson.Result {
		return firstPrompt(fight.Do(fmt.Sprintf(`{"type": "grapple", "actor": %q, "target": %q, "dice": {%[1]q: {"attack": {"result": "hit"}}}}`, actor, target)))
	}
	early, late := grapple("c0", "c1"), grapple("c2", "c3")
	shows(t, fight.Do(withFields(answerTo(late), `"roll": {"total": 3}`)), "[status,encounter.prompts.#.combatant]", `["resolved", ["c0"]]`)
	isProblem(t, fight.Post(`{"type": "undo", "command_id": 3}`), 409, "nothing_to_undo", "not waiting")
	fight.Do(withFields(answerTo(early), `"roll": {"total": 4}`))

	shows(t, fight.Do(undoLast), "events.0.data.versions", "[2, 5]", "encounter.grapples.#.[id,holder]", `[[1, "c2"]]`)
	shows(t, fight.OK("GET", "/rolls", ""), "items.#.[combatant,undone]", `[["c0", true], ["c2", false], ["c2", false], ["c0", true]]`)
	shows(t, fight.Do(undoLast), "events.0.data.versions", "[3, 4]")
	same(t, "the fight", standing(fight), start)
	isProblem(t, fight.Post(undoLast), 409, "nothing_to_undo")
}
