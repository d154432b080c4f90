package engine_test

import (
	"slices"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest/toy"
)

// threeActions is the toy as a game of another shape: three actions in a turn, each
// at a growing penalty; any number of holds, even mutual ones; a grab that lapses
// as its holder's next turn ends; and holds that each wound as a turn starts.
func threeActions() *engine.Ruleset {
	const spent, done engine.Mark = "spent", "done"
	lapsed := engine.Ending{Reason: "lost_grip", Text: "The grab of %[1]s on %[2]s lapses."}
	current := func(s *engine.State) *engine.Combatant {
		if i := slices.IndexFunc(s.Combatants, func(c *engine.Combatant) bool { return !c.Marks.Has(done) }); i >= 0 {
			return s.Combatants[i]
		}
		return nil
	}
	grab := engine.Move[engine.NoArgs]{
		Type: "grapple", Roles: engine.Actor | engine.Target, Action: true, Outcomes: []engine.Outcome{"held", "missed"},
		Rolls: engine.Always(engine.By{"might": engine.Actor}),
		Check: func(c *engine.Check, _ engine.NoArgs) {
			if c.ClaimEveryone(); current(c.State) != c.Actor {
				c.Refuse(engine.NotYourTurn, "toy.grapple", "It is not the turn of %s.", c.Actor)
			}
		},
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			penalty := 2 * int(p.Actor.Marks.Count(spent))
			p.Actor.Marks.Add(spent, 1)
			if toy.Roll(p, p.Actor, "might", "toy.grapple", 1).Total(p)-penalty < 2 {
				return "missed"
			}
			p.StartHold(p.Actor, p.Target, toy.Hold{Control: 1})
			return "held"
		},
	}
	nextRound := engine.Move[engine.NoArgs]{
		Type: "next_round", Table: true, Outcomes: []engine.Outcome{engine.Done},
		Rolls: engine.Always(engine.By{"damage": engine.Anybody}),
		Check: func(c *engine.Check, _ engine.NoArgs) { c.ClaimEveryone() },
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			p.Round++
			for _, c := range p.Combatants {
				p.SetMarks(c, nil)
			}
			for _, hold := range p.HoldsBy(current(p.State)) {
				toy.Wound(p, p.Combatant(hold.Held), toy.Roll(p, p.Combatant(hold.Holder), "damage", "toy.wounds", 1).Total(p))
			}
			return engine.Done
		},
	}
	game := *toy.Ruleset
	game.Moves, game.Holds.Check = []engine.AnyMove{grab, nextRound}, func(*engine.State, *engine.Hold) error { return nil }
	game.Turns = engine.Turns{
		Current:   current,
		HasAction: func(_ *engine.State, c *engine.Combatant) bool { return c.Marks.Count(spent) < 3 },
		Settle: func(p *engine.Play) {
			if c := current(p.State); c != nil && c.Marks.Count(spent) == 3 {
				p.Combatant(c.ID).Marks.Add(done, 1)
				for _, hold := range p.HoldsBy(c) {
					if hold.StartedRound < p.Round {
						p.EndHold(hold, lapsed, "toy.escape")
					}
				}
			}
		},
	}
	return &game
}

func octopus(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	table := brawl(t, parts...)
	table.Referee.Ruleset = threeActions()
	table.Do("grapple ann bob", total("ann", "might", 2)).Is("held")
	table.HasOdds("held: 1/2, missed: 1/2", "grapple ann cat")
	table.Do("grapple ann cat", total("ann", "might", 4)).Is("held")
	return table
}

func TestAGameOwnsItsTurnsAndWhoMayHoldWhom(t *testing.T) {
	table := octopus(t).HasTurn("ann").HasAction("ann", true)
	table.Refuses(engine.NotYourTurn, "grapple bob ann")
	table.Do("grapple ann bob", total("ann", "might", 5)).Is("missed")
	table.HasTurn("bob").HasAction("ann", false)
	table.Do("grapple bob ann", total("bob", "might", 6))
	table.HasHolds("ann holds bob with 1", "ann holds cat with 1", "bob holds ann with 1")

	table.ServerRolls(1, 1).Do("next_round")
	for range 3 {
		table.Do("grapple ann bob", total("ann", "might", 1))
	}
	table.HasHolds("bob holds ann with 1").HoldEnded("ann", "lost_grip")
}

func TestWhatIsSentAheadServesTheFirstRollOfAName(t *testing.T) {
	ahead := []rulestest.Input{faces("ann", "damage", 5), modifier("ann", "damage", 2)}
	table := octopus(t)
	equal(t, "mean damage of the second", table.OddsMatchBruteForce("next_round", ahead...).Damage[1].Mean, 3.5)
	table.ServerRolls(3).Do("next_round", ahead...)
	table.HasSheet("bob", "wounds: 7").HasSheet("cat", "wounds: 3")

	table = octopus(t, manual("ann"))
	table.Do("next_round").Waits("ann", "damage")
	table.AnswerRoll("ann", "faces: [4]").Waits("ann", "damage")
	table.AnswerRoll("ann", "faces: [6]").Is(engine.Done)
	table.HasSheet("bob", "wounds: 4").HasSheet("cat", "wounds: 6")
}
