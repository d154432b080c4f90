package d20

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// EndTurn returns the command end_turn.
func (t *Turns) EndTurn() engine.Move[engine.NoArgs] {
	return engine.Move[engine.NoArgs]{
		Type: "end_turn", Summary: "End the actor's turn.", Roles: engine.Actor, Outcomes: alwaysDone,
		Rolls: t.Rolls, Asks: t.Asks,

		Check: func(c *engine.Check, _ engine.NoArgs) {
			c.ClaimEveryone()
			t.mustHaveTurn(c, t.Rule)
		},
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			if t.Current(p.State) != nil {
				t.Begin(p)
				t.closeAll(p)
			}
			return engine.Done
		},
		Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("End the turn") },
	}
}

// StartTurn returns the command start_turn.
func (t *Turns) StartTurn() engine.Move[engine.NoArgs] {
	return engine.Move[engine.NoArgs]{
		Type: "start_turn", Summary: "End the open turn, and start the target's.", Roles: engine.Target, Table: true, Outcomes: alwaysDone,
		Rolls: t.Rolls, Asks: t.Asks,

		Check: func(c *engine.Check, _ engine.NoArgs) {
			c.ClaimEveryone()
			if c.Target.Sheet.Dead() {
				c.Refuse(engine.TargetDead, t.Rule, "%s is dead, and has no turn.", c.Target)
			}
			if c.Target.Marks.Has(turnHad) {
				c.Refuse(engine.OncePerRound, t.Rule, "%s has already had a turn this round; send next_round first.", c.Target)
			}
		},
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			p.Marks.Add(orderFixed, 1)
			t.closeAll(p)
			if !p.Target.Sheet.Dead() {
				t.give(p, p.Target, t.Rule)
			}
			return engine.Done
		},
		Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
			return engine.Labelled(fmt.Sprintf("Start the turn of %s", c.Target))
		},
	}
}

// NextRound returns the command next_round.
func (t *Turns) NextRound() engine.Move[engine.NoArgs] {
	kept := slices.Concat(t.UntilTurn, t.Lasting)
	return engine.Move[engine.NoArgs]{
		Type: engine.NextRoundCommand, Summary: "Run the turns that are left, and start the next round.", Table: true, Outcomes: alwaysDone,
		Rolls: t.Rolls, Asks: t.Asks,

		Check: func(c *engine.Check, _ engine.NoArgs) { c.ClaimEveryone() },
		Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
			t.closeAll(p)
			// Nobody acts in these turns, so only their effects go into the log.
			for c := nextDue(p.State); c != nil; c = nextDue(p.State) {
				t.start(p, c)
				t.end(p, c)
			}
			p.Round, p.Marks = p.Round+1, nil
			for _, c := range p.Combatants {
				var marks engine.Marks
				for _, mark := range kept {
					marks.Add(mark, c.Marks.Count(mark))
				}
				p.SetMarks(c, marks)
			}
			p.Emit(t.Rule, func(engine.Sight) engine.Story {
				return engine.Tell(engine.RoundStarted{Round: p.Round}, "Round %d begins.", p.Round)
			})
			return engine.Done
		},
		Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Next round") },
	}
}

// closeAll ends each open turn. Only a fight that a tabletop keeps can have several.
func (t *Turns) closeAll(p *engine.Play) {
	for OpenTurn(p.State) != nil {
		t.closeOpen(p)
	}
}
