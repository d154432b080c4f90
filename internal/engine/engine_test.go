package engine_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

func TestMain(m *testing.M) { rulestest.Main(m, toy.Ruleset.AllRules()) }

var (
	brawl    = toy.Brawl
	fighter  = rulestest.Fighter
	traits   = rulestest.Traits
	settings = rulestest.Settings
	choose   = rulestest.Choose
	faces    = rulestest.Faces
	total    = rulestest.Total
	modifier = rulestest.Modifier
	force    = rulestest.Force
)

func asks(who string) rulestest.Setup   { return traits(who, "choices: ask") }
func manual(who string) rulestest.Setup { return traits(who, "dice: manual") }
func secret(who string) rulestest.Setup { return traits(who, "secret: true") }

// wins enters dice with which attacker takes hold of target with 3 control.
func wins(attacker, target string) rulestest.Input {
	return func(cmd *engine.Command) {
		total(attacker, "might", 5)(cmd)
		total(target, "might", 2)(cmd)
	}
}

func hold(table *rulestest.Table, holder, held string) {
	table.Do(fmt.Sprintf("set_hold {holder: %s, held: %s, control: 3}", holder, held))
}

// answer words an answer to who's open prompt, with these further fields.
func answer(table *rulestest.Table, who, fields string) string {
	return fmt.Sprintf("answer {prompt: %s, %s}", table.Prompt(who).ID, fields)
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	doc, err := jsondoc.Encode(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(doc)
}

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestRandomPlay(t *testing.T) {
	rulestest.RandomPlay(t, rulestest.Game{
		Ruleset: toy.Ruleset,
		Schemas: toy.Schemas{},
		Sheet: rapid.Custom(func(t *rapid.T) json.RawMessage {
			return fmt.Appendf(nil, `{"might":%d,"shield":%t}`, rapid.IntRange(1, 3).Draw(t, "might"), rapid.Bool().Draw(t, "shield"))
		}),
		Options: rapid.SampledFrom([]json.RawMessage{[]byte(`{}`), []byte(`{"sides":2}`)}),
		Entry: func(t *rapid.T, _ string) engine.Entry {
			if n := rapid.IntRange(1, 8).Draw(t, "number"); rapid.Bool().Draw(t, "as a face") {
				return engine.Entry{Faces: []int{n}}
			}
			return engine.Entry{Form: engine.AsTotal, Number: rapid.IntRange(0, 12).Draw(t, "total")}
		},
	})
}

func TestPlaythrough(t *testing.T) {
	table := brawl(t, fighter("ann", "might: 2"), asks("ann"), asks("bob"), manual("bob"))
	table.Do("grapple ann bob", faces("ann", "might", 6, 5))
	table.Answer("bob", "brace")
	table.AnswerRoll("bob", "faces: [3, 4]")
	table.Answer("ann", "yes")
	table.Do("escape bob", choose("bob", "allow", "no"))
	table.Do("hurt ann {amount: 20, kind: real}")
	table.Do("end")
	table.Playthrough("toy", "Ann holds Bob until the roof falls in")
}
