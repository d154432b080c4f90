package engine_test

import (
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

// failure stops a table at its first complaint.
type failure string

type watcher struct{}

func (watcher) Helper() {}

func (watcher) Fatalf(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

func complaint(table *rulestest.Table, play func(*rulestest.Table)) (text string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			text = string(cause)
		default:
			panic(cause)
		}
	}()
	play(table.Fork(watcher{}))
	return ""
}

// Every ruleset's tests rest on the table's checks, so they must be able to fail.
func TestTheTableCatchesAFaultyRule(t *testing.T) {
	say := func(p *engine.Play, rule, text string) { p.Explain(rule, p.Actor, func() string { return text }) }
	for want, slip := range map[string]func(p *engine.Play){
		"changed its own input": func(p *engine.Play) { toy.SheetOf(p.State.Combatant("cat")).Wounds++ },
		"not described":         func(p *engine.Play) { say(p, "toy.unknown", "So it goes.") },
		"not a clean sentence":  func(p *engine.Play) { say(p, "toy.strike", "It deals %!d(string=x).") },
		"has an action while":   func(p *engine.Play) { toy.SheetOf(p.Target).Wounds = 10 },
		"while being held":      func(p *engine.Play) { p.StartHold(p.Target, p.Actor, toy.Hold{Control: 1}) },
		"on record as ended":    func(p *engine.Play) { p.Holds = nil },
		"does not fit": func(p *engine.Play) {
			p.Emit("toy.strike", func(engine.Sight) engine.Story { return engine.Tell(engine.HoldEnded{}, "Gone.") })
		},
	} {
		strike, game := toy.Strike, *toy.Ruleset
		strike.Do = func(p *engine.Play, _ toy.StrikeArgs) engine.Outcome { slip(p); return "hit" }
		game.Moves = []engine.AnyMove{strike}
		table := brawl(t)
		hold(table, "cat", "bob")
		table.Referee.Ruleset = &game
		contains(t, complaint(table, func(tb *rulestest.Table) { tb.Do("strike ann bob") }), want)
	}
}

func TestTheTableCatchesAWrongExpectation(t *testing.T) {
	for want, expect := range map[string]func(*rulestest.Table){
		"want missed":      func(tb *rulestest.Table) { tb.Do("strike ann bob").Is("missed") },
		"want a prompt":    func(tb *rulestest.Table) { tb.Do("pass ann").Waits("ann", "stance") },
		"want an event":    func(tb *rulestest.Table) { tb.Do("pass ann").Cites(engine.RuleForce) },
		"want a passed":    func(tb *rulestest.Table) { tb.Do("pass ann").Emits("passed", "actor: bob") },
		"kept out of":      func(tb *rulestest.Table) { tb.Do("pass ann").Hides("passes") },
		"got not_holding":  func(tb *rulestest.Table) { tb.Do("release ann") },
		"want the refusal": func(tb *rulestest.Table) { tb.Refuses(engine.NoAction, "release ann") },
		"want a mistake":   func(tb *rulestest.Table) { tb.Rejects("/actor", "strike ann ann") },
		"the holds are":    func(tb *rulestest.Table) { tb.HasHolds("ann holds bob with 3") },
		"the sheet of ann": func(tb *rulestest.Table) { tb.HasSheet("ann", "might: 2") },
		"want [down]":      func(tb *rulestest.Table) { tb.HasConditions("ann", "down") },
		"the odds of":      func(tb *rulestest.Table) { tb.HasOdds("held: 1/2, missed: 1/2", "grapple ann bob") },
	} {
		contains(t, complaint(brawl(t), expect), want)
	}
}
