package odds_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

var (
	brawl    = toy.Brawl
	fighter  = rulestest.Fighter
	traits   = rulestest.Traits
	choose   = rulestest.Choose
	faces    = rulestest.Faces
	modifier = rulestest.Modifier
)

func anyone(*engine.Combatant) error { return nil }

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestOddsOfOneDieAgainstAnother(t *testing.T) {
	table := brawl(t, traits("bob", "choices: ask"))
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
	table := brawl(t, rulestest.Options("sides: 4"), fighter("ann", "might: 2"), fighter("bob", "wounds: 17"), traits("cat", "dice: manual"), traits("cat", "choices: ask"))
	table.Do("set_hold {holder: cat, held: bob, control: 3}")
	table.OddsMatchBruteForce("grapple ann bob", choose("ann", "wrench", "yes"))
	table.OddsMatchBruteForce("grapple ann cat", choose("cat", "stance", "brace"), modifier("ann", "might", 1))
	table.OddsMatchBruteForce("grapple ann cat", choose("ann", "wrench", "yes"), faces("ann", "damage", 1, 2))
	table.OddsMatchBruteForce("strike cat ann", choose("cat", "again", "yes"))
}

func TestTheOddsOfAnAnswerAreThoseOfItsCommand(t *testing.T) {
	table := brawl(t, traits("bob", "choices: ask"), traits("ann", "dice: manual"), traits("bob", "dice: manual"))
	table.Do("grapple ann bob")
	table.HasOdds("held: 5/54, missed: 49/54", "answer {choice: brace, prompt: "+table.Prompt("bob").ID+"}")
	table.Answer("bob", "stand")
	table.AnswerRoll("ann", "faces: [4]")
	table.HasOdds("held: 1/2, missed: 1/2", "answer {prompt: "+table.Prompt("bob").ID+"}")
}

func TestOddsRefuseWhatPlayRefuses(t *testing.T) {
	table := brawl(t, traits("ann", "dice: manual"), fighter("cat", "wounds: 10"))
	for _, cmd := range []engine.Command{
		table.Command("grapple cat bob"),
		table.Command("grapple ann bob", choose("bob", "stance", "shield")),
		table.Command("grapple ann bob", faces("bob", "might", 1, 2)),
		table.Command("strike ann bob", faces("ann", "damage", 1), choose("ann", "again", "yes"), faces("ann", "again", 9)),
	} {
		_, want := table.Send(cmd)
		if _, got := table.RawOdds(t.Context(), cmd, anyone); want == nil || fmt.Sprint(got) != want.Error() {
			t.Errorf("%s: odds say %v, and play says %v", rulestest.Encode(cmd), got, want)
		}
	}
}

func TestOddsAskAboutEachSecretCombatantThatTheyDrawOn(t *testing.T) {
	table, hidden := brawl(t, traits("bob", "secret: true")), errors.New("hidden")
	for line, want := range map[string]error{"strike ann bob": hidden, "strike bob ann": hidden, "strike ann cat": nil} {
		_, err := table.RawOdds(t.Context(), table.Command(line), func(*engine.Combatant) error { return hidden })
		equal(t, line, err, want)
	}
}

func TestMergeWorksAPartOutOnce(t *testing.T) {
	parts, runs := 0, 0
	strike, game := toy.Strike, *toy.Ruleset
	strike.Do = func(p *engine.Play, _ toy.StrikeArgs) engine.Outcome {
		runs++
		toy.Roll(p, p.Target, "might", "toy.strike", 1).Total(p)
		toy.Wound(p, p.Target, engine.Merge(p, "half", func() int {
			parts++
			return toy.Roll(p, p.Actor, "damage", "toy.strike", 1).Total(p) / 4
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
var tooLarge = map[string]rulestest.Setup{
	"too many faces":      rulestest.All(rulestest.Options("sides: 1000"), fighter("ann", "might: 100")),
	"far too many paths":  rulestest.Options("sides: 1000"),
	"just too many paths": rulestest.Options("sides: 640"),
}

func TestOddsAreBounded(t *testing.T) {
	for _, c := range []struct {
		name             string
		setup            rulestest.Setup
		steps, mostPaths int
	}{
		{"too many faces", tooLarge["too many faces"], odds.MaxSteps, 1},
		{"far too many paths", tooLarge["far too many paths"], odds.MaxSteps, 1},
		// A tenth of the sides, for a hundredth of the paths.
		{"just too many paths", rulestest.Options("sides: 64"), odds.MaxSteps / 100, odds.MaxSteps / 100},
	} {
		table, paths := brawl(t, c.setup, traits("ann", "secret: true")), 0
		job, err := table.Referee.Prepare(table.Position, engine.Request{Command: table.Command("grapple ann bob")})
		equal(t, "error", err, nil)
		_, err = odds.Of(odds.BudgetOf(t.Context(), c.steps), job, func(*engine.Combatant) error { paths++; return nil })
		equal(t, c.name, fault.CodeOf(err), odds.TooLarge)
		if paths > c.mostPaths {
			t.Errorf("%s: walked %d paths before refusing", c.name, paths)
		}
	}
}

func TestOddsStopWhenCancelled(t *testing.T) {
	table := brawl(t, traits("bob", "secret: true"))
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

// BenchmarkOddsTooLarge is the wait for a refusal; just too many paths is the longest.
func BenchmarkOddsTooLarge(b *testing.B) {
	for name, setup := range tooLarge {
		b.Run(name, func(b *testing.B) {
			table := brawl(b, setup)
			cmd := table.Command("grapple ann bob")
			for b.Loop() {
				if _, err := table.RawOdds(b.Context(), cmd, anyone); fault.CodeOf(err) != odds.TooLarge {
					b.Fatal(err)
				}
			}
		})
	}
}
