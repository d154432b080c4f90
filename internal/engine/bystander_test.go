package engine_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

// guarded is the toy with another strike: it comes twice, and each time cat, whom
// the command does not name, may step in and take 1 damage for the target.
func guarded(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	strike := engine.Move[engine.NoArgs]{
		Type: "strike", Roles: engine.Actor | engine.Target, Outcomes: []engine.Outcome{"hit"},
		Asks:  engine.Always(engine.By{"again": engine.Anybody}),
		Check: func(c *engine.Check, _ engine.NoArgs) { c.ClaimBystander(c.Combatant("cat")) },
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			for range 2 {
				victim, cat := p.Target, p.Combatant("cat")
				if p.Ask(engine.Question{
					Who: cat, Name: "again", Rule: "toy.strike", Options: engine.YesOrNo("Step in", "Stay"), Default: engine.No,
					Text: func() string { return "Does " + cat.String() + " step in?" },
				}) == engine.Yes {
					p.Reveal(cat.ID)
					victim = cat
				}
				toy.Wound(p, victim, 1)
			}
			return "hit"
		},
	}
	table, game := brawl(t, parts...), *toy.Ruleset
	game.Moves = append([]engine.AnyMove{strike}, game.Moves...)
	table.Referee.Ruleset = &game
	return table
}

func TestAChoiceThatComesUpTwiceIsAskedTwice(t *testing.T) {
	ahead := choose("cat", "again", engine.Yes)
	table := guarded(t, asks("cat"))
	table.Do("strike ann bob").Waits("cat", "again")
	table.Answer("cat", engine.Yes).Waits("cat", "again")
	table.Answer("cat", engine.No).Is("hit")
	table.HasSheet("cat", "wounds: 1").HasSheet("bob", "wounds: 1")

	table.OddsMatchBruteForce("strike ann bob", ahead)
	table.Do("strike ann bob", ahead).Waits("cat", "again")
	table.Answer("cat", engine.Yes)
	table.HasSheet("cat", "wounds: 3")

	table = guarded(t)
	table.Do("strike ann bob", ahead).Is("hit")
	table.HasSheet("cat", "wounds: 1").HasSheet("bob", "wounds: 1")
}

func TestABystanderIsClaimedAndStaysHiddenUntilItStepsIn(t *testing.T) {
	table := guarded(t, traits("cat", "choices: ask, name: Lurker, hidden: true"))
	table.Do("strike ann bob").Waits("cat", "again").Hides("Lurker", "cat")
	table.Refuses(engine.PromptPending, "pass cat")
	table.Answer("cat", engine.No).Hides("Lurker", "cat")
	table.Answer("cat", engine.Yes).Says("Lurker appears.")
}
