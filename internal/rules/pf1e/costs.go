package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// What a combatant has used this round.
const (
	standardSpent      engine.Mark = "standard_spent"
	moveSpent          engine.Mark = "move_spent"
	strikesMade        engine.Mark = "strikes_made"
	opportunitiesSpent engine.Mark = "opportunities_spent"
	hasteSpent         engine.Mark = "haste_spent"
)

// cost is the action that a command uses up.
type cost int

const (
	free cost = iota
	moveAction
	standardAction
)

func hasActed(c *engine.Combatant) bool { return c.Marks.Has(standardSpent) || c.Marks.Has(moveSpent) }

// paysWith returns the mark of the action with which c would pay, or "" if it has none.
func (k cost) paysWith(c *engine.Combatant) engine.Mark {
	switch {
	case k == free, hasActed(c) && sheetOf(c).is(Staggered):
	case k == moveAction && !c.Marks.Has(moveSpent):
		return moveSpent
	case !c.Marks.Has(standardSpent):
		return standardSpent
	}
	return ""
}

func affords(c *engine.Combatant, k cost) bool { return k == free || k.paysWith(c) != "" }

func hasAction(_ *engine.State, c *engine.Combatant) bool {
	return affords(c, moveAction) && sheetOf(c).canAct()
}

// mustAfford is the check of pf1e.cost.
func mustAfford(c *engine.Check, k cost) {
	switch {
	case affords(c.Actor, k):
	case sheetOf(c.Actor).is(Staggered):
		c.Refuse(engine.NoAction, ruleCost, "%s is staggered, and has had its one action this round.", c.Actor)
	case k == standardAction:
		c.Refuse(engine.NoAction, ruleCost, "%s has already used the standard action this round.", c.Actor)
	default:
		c.Refuse(engine.NoAction, ruleCost, "%s has no action left this round.", c.Actor)
	}
	turns.MustBeInOrder(c, false)
}

// begin comes before whatever has a cost.
func begin(p *engine.Play) {
	turns.Begin(p)
	forgetAid(p.State, p.Actor, p.Target)
}

// spend takes a cost from the actor. A forced command may find it gone.
func spend(p *engine.Play, k cost) {
	begin(p)
	actor, mark := p.Actor, k.paysWith(p.Actor)
	if mark == "" {
		return
	}
	actor.Marks.Add(mark, 1)
	p.Explain(ruleCost, actor, func() string {
		action := map[engine.Mark]string{standardSpent: "standard", moveSpent: "move"}[mark]
		return fmt.Sprintf("%s uses the %s action.", actor, action)
	})
	endFlatFooted(p, actor)
}

var pass = engine.Move[engine.NoArgs]{
	Type: "pass", Summary: "Spend the actions that are left on something else.",
	Roles: engine.Actor, Action: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) { mustAfford(c, moveAction) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		begin(p)
		p.Actor.Marks.Add(standardSpent, 1)
		p.Actor.Marks.Add(moveSpent, 1)
		p.Emit(ruleCost, func(engine.Sight) engine.Story {
			return engine.Tell(engine.Passed{Actor: p.Actor.ID}, "%s passes.", p.Actor)
		})
		endFlatFooted(p, p.Actor)
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Pass") },
}
