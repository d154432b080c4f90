package rulestest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Object is a JSON object whose values are left as they were written.
type Object map[string]json.RawMessage

// Brief reads a brief: a JSON object that may leave out its quotes and its
// outer braces, as in "ocv: 9, weapon: {name: axe}". It is YAML's flow style.
func Brief(brief string) Object {
	if brief = strings.TrimSpace(brief); !strings.HasPrefix(brief, "{") {
		brief = "{" + brief + "}"
	}
	var fields Object
	if json.Unmarshal([]byte(brief), &fields) == nil {
		return fields
	}
	var value any
	if err := yaml.Unmarshal([]byte(brief), &value); err != nil {
		panic(fmt.Sprintf("rulestest: cannot read %s: %v", brief, err))
	}
	return decode[Object](Encode(value))
}

// Encode returns the JSON of a value that has one.
func Encode(value any) json.RawMessage { return must(jsondoc.Encode(value)) }

func decode[V any](doc []byte) V {
	var value V
	if err := json.Unmarshal(doc, &value); err != nil {
		panic(fmt.Sprintf("rulestest: cannot read %s as %T: %v", doc, value, err))
	}
	return value
}

// must is for errors that only a mistake in a test can cause.
func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// Command builds a command from a line: its type, the combatants that it names
// in the order actor, target, from, and then any other fields in braces.
//
//	strike hero guard {with: weapon}
//	hurt guard {amount: 3, kind: real}
//
// A line that is all in braces is the whole command.
func Command(ruleset *engine.Ruleset, line string, inputs ...Input) engine.Command {
	head, rest, hasFields := strings.Cut(line, "{")
	fields := Object{}
	if hasFields {
		fields = Brief("{" + rest)
	}
	if words := strings.Fields(head); len(words) > 0 {
		names := slices.Concat([]string{"type"}, roleNames(ruleset, words[0]))
		if len(words) > len(names) {
			panic(fmt.Sprintf("rulestest: %q names more than %v", line, names))
		}
		for i, word := range words {
			fields[names[i]] = Encode(word)
		}
	}
	cmd := decode[engine.Command](Encode(fields))
	for _, add := range inputs {
		add(&cmd)
	}
	return cmd
}

func roleNames(ruleset *engine.Ruleset, commandType string) []string {
	move := ruleset.Move(commandType)
	if move == nil {
		return []string{"actor", "target"}
	}
	var names []string
	roles := move.About().Roles
	if roles.Has(engine.Actor) {
		names = append(names, "actor")
	}
	if roles.Has(engine.Target | engine.OptionalTarget) {
		names = append(names, "target")
	}
	if roles.Has(engine.FromHolder) {
		names = append(names, "from")
	}
	return names
}

// Input is something that a command brings with it.
type Input func(*engine.Command)

// Force lifts the limits that a game master may lift.
func Force(cmd *engine.Command) { cmd.Force = true }

// Choose sends a choice ahead.
func Choose(who, name, option string) Input {
	return func(cmd *engine.Command) { cmd.Choices.Set(engine.Key{Combatant: who, Name: name}, option) }
}

// Modifier adds to a roll.
func Modifier(who, roll string, value int) Input {
	return func(cmd *engine.Command) { cmd.Modifiers.Set(engine.Key{Combatant: who, Name: roll}, value) }
}

// Faces enters a roll's dice.
func Faces(who, roll string, faces ...int) Input { return enter(who, roll, engine.Entry{Faces: faces}) }

// Result enters a roll as a table result.
func Result(who, roll, result string) Input {
	return enter(who, roll, engine.Entry{Form: "result", Word: result})
}

// Total enters a roll as its total.
func Total(who, roll string, total int) Input {
	return enter(who, roll, engine.Entry{Form: engine.AsTotal, Number: total})
}

// Successes enters a roll as its successes.
func Successes(who, roll string, successes int) Input {
	return enter(who, roll, engine.Entry{Form: "successes", Number: successes})
}

func enter(who, roll string, entry engine.Entry) Input {
	return func(cmd *engine.Command) { cmd.Dice.Set(engine.Key{Combatant: who, Name: roll}, entry) }
}
