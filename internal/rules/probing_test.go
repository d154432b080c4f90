package rules_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// A player's commands are also tried with another sheet behind the screen. That
// may change what is allowed, but never the words of a refusal, the figures in a
// listed action, or a prompt's default.
func TestASecretSheetDoesNotShowInWhatAPlayerIsTold(t *testing.T) {
	inEveryGame(t, func(t *testing.T, game rulestest.Game) {
		referee := game.Referee()
		rapid.Check(t, func(t *rapid.T) {
			state, err := referee.Start(game.Draft().Draw(t, "draft"))
			if err != nil {
				t.Fatal(err)
			}
			state.Combatants[0].Secret = true
			at, number := engine.Position{State: state}, 0
			t.Repeat(map[string]func(*rapid.T){"command": func(t *rapid.T) {
				number++
				req := request(game.Command(at).Draw(t, "command"), number, rapid.Int().Draw(t, "seed"))
				twin := toldToPlayer(referee, withOtherSecrets(t, game, at), req)
				for what, words := range toldToPlayer(referee, at, req) {
					if other := twin[what]; len(other) == len(words) && !slices.Equal(words, other) {
						t.Fatalf("%s differs:\n%s", what, cmp.Diff(words, other))
					}
				}
				if step, err := referee.Apply(at, req); err == nil {
					at = step.Position
				}
			}})
		})
	})
}

// toldToPlayer is for one who controls everybody that is not secret.
func toldToPlayer(referee engine.Referee, at engine.Position, req engine.Request) map[string][]string {
	req.Sender = func(id string) bool { c := at.State.Combatant(id); return c != nil && !c.Secret }
	told := map[string][]string{}
	for action := range referee.Actions(at, req.Sender, engine.ActionFilter{Kind: engine.PlayKind}) {
		what := fmt.Sprintf("the action %s by %s on %q", action.Command.Type, action.Command.Actor, action.Command.Target)
		told[what] = append(told[what], string(rulestest.Encode(action)))
	}
	if !req.Sender(req.Command.Actor) {
		return told
	}
	step, err := referee.Apply(at, req)
	if refusal, ok := errors.AsType[*fault.Refusal](err); ok {
		told[fmt.Sprintf("the refusal %s by %s", refusal.Code, refusal.Rule)] = []string{refusal.Detail}
	}
	for _, prompt := range step.Prompts() {
		if prompt.Kind == engine.ChoicePrompt && req.Sender(prompt.Combatant) {
			told[fmt.Sprintf("the choice %s of %s among %v", prompt.Name, prompt.Combatant, prompt.Options)] = []string{prompt.Text, prompt.Default}
		}
	}
	return told
}
