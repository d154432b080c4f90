package engine_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func anyone(*engine.Combatant) error { return nil }

func TestOddsOfOneDieAgainstAnother(t *testing.T) {
	table := brawl(t, asks("bob"))
	table.HasOdds("held: 5/12, missed: 7/12", "grapple ann bob")
	table.HasOdds("held: 1/3, missed: 2/3", "grapple ann bob", faces("bob", "might", 4))
	table.HasOdds("missed: 1/1", "grapple ann bob", faces("ann", "might", 1))
	table.HasOdds("done: 1/1", "roll ann {expression: 100d1000}")

	got := table.Odds("grapple ann bob", choose("ann", "wrench", "yes"))
	equal(t, "likeliest", got.Outcomes[0].Outcome, "missed")
	equal(t, "assumed", fmt.Sprint(got.Assumed), "[{bob stance stand} {ann wrench yes}]")
	equal(t, "mean control", got.Holds[0].Mean, 35.0/36)
	equal(t, "mean damage", got.Damage[0].Mean, 35.0/24)
}

func TestOddsEqualACountOfEveryFace(t *testing.T) {
	table := brawl(t, rulestest.Options("sides: 4"), fighter("ann", "might: 2"), fighter("bob", "wounds: 17"), manual("cat"), asks("cat"))
	hold(table, "cat", "bob")
	table.OddsMatchBruteForce("grapple ann bob", choose("ann", "wrench", "yes"))
	table.OddsMatchBruteForce("grapple ann cat", choose("cat", "stance", "brace"), modifier("ann", "might", 1))
	table.OddsMatchBruteForce("grapple ann cat", choose("ann", "wrench", "yes"), faces("ann", "damage", 1, 2))
	table.OddsMatchBruteForce("strike cat ann", choose("cat", "again", "yes"))
}

func TestTheOddsOfAnAnswerAreThoseOfItsCommand(t *testing.T) {
	table := brawl(t, asks("bob"), manual("ann"), manual("bob"))
	table.Do("grapple ann bob")
	table.HasOdds("held: 5/54, missed: 49/54", answer(table, "bob", "choice: brace"))
	table.Answer("bob", "stand")
	table.AnswerRoll("ann", "faces: [4]")
	table.HasOdds("held: 1/2, missed: 1/2", answer(table, "bob", ""))
}

func TestOddsRefuseWhatPlayRefuses(t *testing.T) {
	table := brawl(t, manual("ann"), fighter("cat", "wounds: 10"))
	for _, cmd := range []engine.Command{
		table.Command("grapple cat bob"),
		table.Command("grapple ann bob", choose("bob", "stance", "shield")),
		table.Command("grapple ann bob", faces("bob", "might", 1, 2)),
		table.Command("strike ann bob", faces("ann", "damage", 1), choose("ann", "again", "yes"), faces("ann", "again", 9)),
	} {
		_, want := table.Send(cmd)
		if _, got := table.RawOdds(t.Context(), cmd, anyone); want == nil || fmt.Sprint(got) != want.Error() {
			t.Errorf("%s: odds say %v, and play says %v", asJSON(t, cmd), got, want)
		}
	}
}

func TestOddsAskAboutEachSecretCombatantThatTheyDrawOn(t *testing.T) {
	table, hidden := brawl(t, secret("bob")), errors.New("hidden")
	for line, want := range map[string]error{"strike ann bob": hidden, "strike bob ann": hidden, "strike ann cat": nil} {
		_, err := table.RawOdds(t.Context(), table.Command(line), func(*engine.Combatant) error { return hidden })
		equal(t, line, err, want)
	}
}

func TestMergeWorksAPartOutOnce(t *testing.T) {
	parts, runs := 0, 0
	strike, game := toyStrike, *toy
	strike.Do = func(p *engine.Play, _ strikeArgs) engine.Outcome {
		runs++
		toyRoll(p, p.Target, "might", "toy.strike", 1).Total(p)
		wound(p, p.Target, engine.Merge(p, "half", func() int {
			parts++
			return toyRoll(p, p.Actor, "damage", "toy.strike", 1).Total(p) / 4
		}))
		return "hit"
	}
	game.Moves = []engine.AnyMove{strike}
	table := brawl(t)
	table.Referee.Ruleset = &game
	equal(t, "mean damage", table.Odds("strike ann bob").Damage[0].Mean, 0.5)
	equal(t, "runs of the part", parts, 6)
	equal(t, "runs of the rule", runs, 6*2)
}

// tooLarge has positions in which the odds of a grapple are refused.
var tooLarge = map[string]struct {
	setup     rulestest.Setup
	mostPaths int
}{
	"too many faces":      {rulestest.All(rulestest.Options("sides: 1000"), fighter("ann", "might: 100")), 1},
	"far too many paths":  {rulestest.Options("sides: 1000"), 1},
	"just too many paths": {rulestest.Options("sides: 640"), odds.MaxSteps},
}

func TestOddsAreBounded(t *testing.T) {
	for name, c := range tooLarge {
		table, paths := brawl(t, c.setup, secret("ann")), 0
		_, err := table.RawOdds(t.Context(), table.Command("grapple ann bob"), func(*engine.Combatant) error { paths++; return nil })
		equal(t, name, fault.CodeOf(err), odds.TooLarge)
		if paths > c.mostPaths {
			t.Errorf("%s: walked %d paths before refusing", name, paths)
		}
	}
}

func TestOddsStopWhenCancelled(t *testing.T) {
	table := brawl(t, secret("bob"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	paths := 0
	_, err := table.RawOdds(ctx, table.Command("grapple ann bob"), func(*engine.Combatant) error {
		if paths++; paths == 3 {
			cancel()
		}
		return nil
	})
	equal(t, "error", err, context.Canceled)
	equal(t, "paths walked", paths, 3)
}
