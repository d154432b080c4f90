// Package basic has the common rules in their plainest form, for the games that
// keep to them: one action a round, and one hold at a time.
package basic

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Turns gives each combatant one action a round.
var Turns = engine.Turns{
	Current:   current,
	HasAction: func(_ *engine.State, c *engine.Combatant) bool { return HasAction(c) },
	Join:      func(_ *engine.State, c *engine.Combatant) { c.Marks = freshMarks(c) },
}

// A combatant's marks last for the round.
const (
	noAction  engine.Mark = "no_action"
	acted     engine.Mark = "acted"
	declared  engine.Mark = "declared"
	outOfTurn engine.Mark = "out_of_turn"
	// MayAct marks someone held who has won room to use its action, and goes with it.
	MayAct engine.Mark = "may_act"
)

// actions counts the whole fight's in this round.
const actions engine.Mark = "actions"

func freshMarks(c *engine.Combatant) engine.Marks {
	if c.Sheet.Down() {
		return engine.Marked(noAction)
	}
	return nil
}

// HasAction reports whether c still has this round's action.
func HasAction(c *engine.Combatant) bool { return !c.Marks.Has(noAction) }

// HasActed reports whether c has spent an action of its own choosing this round.
func HasActed(c *engine.Combatant) bool { return c.Marks.Has(acted) }

func current(s *engine.State) (next *engine.Combatant) {
	if s.Settings.Order != engine.InitiativeOrder || s.Ended {
		return nil
	}
	for _, c := range s.Combatants {
		if HasAction(c) && (next == nil || c.Initiative > next.Initiative) {
			next = c
		}
	}
	return next
}

// NeedAction checks that the actor has its action, and the turn.
func NeedAction(c *engine.Check) {
	NeedActionOutOfTurn(c)
	if turn := current(c.State); turn != nil && turn != c.Actor && !c.Actor.Marks.Has(outOfTurn) {
		c.Refuse(engine.NotYourTurn, engine.RuleOrder, "It is the turn of %s, who must act or pass before %s.", turn, c.Actor)
	}
}

// NeedActionOutOfTurn checks that the actor has its action.
func NeedActionOutOfTurn(c *engine.Check) {
	MovesTurn(c)
	if !HasAction(c.Actor) {
		c.Refuse(engine.NoAction, engine.RuleAction, "%s has no action left this round; send next_round.", c.Actor)
	}
}

// MovesTurn notes that the command takes someone's action.
func MovesTurn(c *engine.Check) {
	if c.Settings.Order == engine.InitiativeOrder {
		c.ClaimEveryone()
	}
}

// SpendAction uses c's action on something of its own choosing.
func SpendAction(p *engine.Play, c *engine.Combatant) {
	c.Marks.Add(acted, 1)
	LoseAction(c)
	// What nobody has seen cannot make it too late to declare.
	if !c.Hidden {
		CloseDeclarations(p)
	}
}

// CloseDeclarations notes that the round's first action has been taken.
func CloseDeclarations(p *engine.Play) { p.Marks.Add(actions, 1) }

// LoseAction takes c's action away.
func LoseAction(c *engine.Combatant) {
	if HasAction(c) {
		c.Marks.Add(noAction, 1)
	}
	c.Marks.Clear(outOfTurn)
	c.Marks.Clear(MayAct)
}

// GrantAction gives c an action that it may use out of turn.
func GrantAction(c *engine.Combatant) {
	c.Marks.Clear(noAction)
	c.Marks.Add(outOfTurn, 1)
}

var alwaysDone = []engine.Outcome{engine.Done}

// Pass spends the action on nothing.
var Pass = engine.Move[engine.NoArgs]{
	Type: "pass", Summary: "Spend the action on nothing.", Roles: engine.Actor, Action: true, Outcomes: alwaysDone,
	Check: func(c *engine.Check, _ engine.NoArgs) { NeedAction(c) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		SpendAction(p, p.Actor)
		p.Emit(engine.RuleAction, func(engine.Sight) engine.Story {
			return engine.Tell(engine.Passed{Actor: p.Actor.ID}, "%s passes.", p.Actor)
		})
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Pass") },
}

// NextRound clears every mark.
var NextRound = engine.Move[engine.NoArgs]{
	Type: engine.NextRoundCommand, Summary: "Start the next round.", Table: true, Outcomes: alwaysDone,
	Check: func(c *engine.Check, _ engine.NoArgs) { c.ClaimEveryone() },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.Round, p.Marks = p.Round+1, nil
		for _, c := range p.Combatants {
			if fresh := freshMarks(c); !slices.Equal(c.Marks, fresh) {
				p.SetMarks(c, fresh)
			}
		}
		for _, hold := range p.Holds {
			hold.Marks = nil
		}
		p.Emit(engine.RuleRound, func(engine.Sight) engine.Story {
			return engine.Tell(engine.RoundStarted{Round: p.Round}, "Round %d begins.", p.Round)
		})
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Next round") },
}
