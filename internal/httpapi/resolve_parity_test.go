package httpapi_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A tabletop that posts back what it is given has the same fight as the server would keep.
func TestOneCallAtATimeEqualsAStoredEncounter(t *testing.T) {
	inRandomFights(t, func(t *testing.T, stored *randomFight) {
		stored.sendText(stored.Fight, `{"type": "update_encounter", "patch": {"settings": {"order": "free", "declarations": false}}}`)
		for _, id := range stored.Position.State.IDs() {
			stored.sendText(stored.Fight, patching(id, `{"dice": "manual"}`))
		}
		root := stored.Client
		root.URL, _, _ = strings.Cut(root.URL, "/v1/")
		f := twinFights{
			stored: stored, root: root, random: rand.New(rand.NewPCG(uint64(stored.draws), 0)),
			setup: stored.Fight.State().Get("{ruleset,options}").Raw, kept: stored.Fight.State().Get("{round,combatants}").Raw,
		}
		for range 20 {
			f.playRound()
		}
		if f.withHolds == 0 || f.withEffects == 0 {
			t.Errorf("%d calls had a hold posted back, and %d an effect", f.withHolds, f.withEffects)
		}
	})
}

type twinFights struct {
	stored                 *randomFight
	root                   apptest.Client
	random                 *rand.Rand
	setup, kept            string
	withHolds, withEffects int
}

// playRound has one command, since one call does not count what a round allows.
func (f *twinFights) playRound() {
	if s := f.stored.Position.State; len(s.Holds) == 0 {
		// Not everyone can hold, or be held, so each round tries another pair.
		pair := f.random.Perm(len(s.Combatants))
		f.play(engine.Command{Type: "set_hold", Args: jsondoc.MustEncode(map[string]string{"holder": s.Combatants[pair[0]].ID, "held": s.Combatants[pair[1]].ID})})
		f.play(engine.Command{Type: engine.NextRoundCommand})
	}
	cmd := f.stored.draw()
	for slices.Contains([]string{"add_combatant", "remove_combatant", "update_encounter", "end_turn"}, cmd.Type) || jsondoc.Has(jsondoc.AsObject(cmd.Args)["patch"], "dice") {
		cmd = f.stored.draw()
	}
	if cmd.Actor != "" && f.stored.game.Ruleset.Move("start_turn") != nil {
		f.play(engine.Command{Type: "start_turn", Target: cmd.Actor})
	}
	f.play(cmd)
	f.play(engine.Command{Type: engine.NextRoundCommand})
}

func (f *twinFights) play(cmd engine.Command) {
	t := f.stored.T
	t.Helper()
	cmd.Force = true
	want, accepted := f.stored.send(f.stored.Fight, cmd)
	story, answers := storyOf(want), []string{}
	for accepted && want.Get("status").String() == "waiting" {
		answers = append(answers, f.answer(firstPrompt(want)))
		want = f.stored.sendText(f.stored.Fight, withFields(answers[len(answers)-1], `"type": "answer", "prompt": `+firstPrompt(want).Get("id").Raw))
		story = append(story, storyOf(want)...)
	}
	got := resolve(f.root, f.kept, f.setup[1:len(f.setup)-1], `"command": `+asJSON(cmd), `"answers": [`+strings.Join(answers, ",")+`]`)
	if got.Status != want.Status || got.Get("code").Str != want.Get("code").Str {
		t.Fatalf("to %s a stored encounter says %s, and one call %s", asJSON(cmd), want.Body, got.Body)
	} else if !accepted {
		return
	}
	same(t, "the story of "+asJSON(cmd), storyOf(got), story)
	shows(t, got, "outcome", want.Get("outcome").Raw)
	if len(answers) == 0 {
		shows(t, got, "changes", want.Get("changes").Raw)
	}
	const fight = "[round,combatants.#.[id,sheet,effects,conditions,secret,hidden,defaults,metadata],grapples.#.[holder,held,label,tight]]"
	if shows(t, got, fight, want.Get("encounter|"+fight).Raw); t.Failed() {
		t.FailNow()
	}
	f.kept = got.Get("{round,combatants,grapples}").Raw
	f.checkHolds()
	f.withHolds += min(len(got.Get("grapples").Array()), 1)
	f.withEffects += min(len(got.Get("combatants.#.effects.0").Array()), 1)
}

// checkHolds compares what no client is shown.
func (f *twinFights) checkHolds() {
	t := f.stored.T
	t.Helper()
	var kept engine.Kept
	noError(t, f.stored.game.Ruleset.Decode([]byte(withFields(f.kept, f.setup[1:len(f.setup)-1])), &kept))
	s, err := f.stored.game.Referee().TakeOver(kept, engine.Command{})
	noError(t, err)
	for i, hold := range f.stored.Position.State.Holds {
		same(t, "what a hold remembers", asJSON(s.Holds[i].State), asJSON(hold.State))
	}
}

func (f *twinFights) answer(prompt gjson.Result) string {
	if options := prompt.Get("options.#.id").Array(); len(options) > 0 {
		return `{"choice": ` + options[f.random.IntN(len(options))].Raw + `}`
	}
	var faces []int
	for _, group := range prompt.Get("dice").Array() {
		for range group.Get("count").Int() {
			faces = append(faces, 1+f.random.IntN(int(group.Get("sides").Int())))
		}
	}
	if faces == nil {
		return fmt.Sprintf(`{"roll": {"total": %d}}`, 1+f.random.IntN(10))
	}
	return `{"roll": {"faces": ` + asJSON(faces) + `}}`
}

func storyOf(r apptest.Response) (lines []string) {
	for _, text := range r.Get(`events.#(type!="forced")#.text`).Array() {
		lines = append(lines, text.Str)
	}
	return lines
}
