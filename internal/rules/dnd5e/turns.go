package dnd5e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	// turnHad is on whoever's turn has started this round, and turnOpen until it ends.
	turnHad  engine.Mark = "turn_had"
	turnOpen engine.Mark = "turn_open"
	// orderFixed is on a fight in its first round, once initiative is no longer
	// being entered.
	orderFixed engine.Mark = "order_fixed"
)

// What can be rolled and asked as a turn starts or ends.
var (
	turnRolls   = engine.Always(engine.By{ongoingRoll: engine.Anybody, regurgitateRoll: engine.Anybody, saveRoll: engine.Anybody})
	turnChoices = engine.Always(engine.By{edgeChoice: engine.Anybody, resistChoice: engine.Anybody})
)

// settlingRolls can follow any command. A save can only where a turn may end by itself.
func settlingRolls(s *engine.State) engine.By {
	if byInitiative(s) || openTurn(s) != nil {
		return turnRolls(s)
	}
	return engine.By{ongoingRoll: engine.Anybody, regurgitateRoll: engine.Anybody}
}

func byInitiative(s *engine.State) bool { return s.Settings.Order == engine.InitiativeOrder }

func hasBegun(s *engine.State) bool { return s.Round > 1 || s.Marks.Has(orderFixed) }

func currentTurn(s *engine.State) *engine.Combatant {
	switch {
	case s.Ended:
		return nil
	case byInitiative(s) && !hasBegun(s):
		return foremost(s, func(c *engine.Combatant) bool { return !sheetOf(c).is(Incapacitated) })
	}
	return openTurn(s)
}

func stageOf(c *engine.Combatant) engine.TurnStage {
	switch {
	case c.Marks.Has(turnOpen):
		return engine.TurnOpen
	case c.Marks.Has(turnHad):
		return engine.TurnOver
	}
	return engine.TurnDue
}

func openTurn(s *engine.State) *engine.Combatant {
	return foremost(s, func(c *engine.Combatant) bool { return c.Marks.Has(turnOpen) })
}

func nextDue(s *engine.State) *engine.Combatant {
	return foremost(s, func(c *engine.Combatant) bool { return !c.Marks.Has(turnHad) && !c.Sheet.Dead() })
}

// foremost returns the eligible combatant of highest initiative, or nil.
func foremost(s *engine.State, eligible func(*engine.Combatant) bool) (first *engine.Combatant) {
	for _, c := range s.Combatants {
		if eligible(c) && (first == nil || c.Initiative > first.Initiative) {
			first = c
		}
	}
	return first
}

func mayActNow(s *engine.State, c *engine.Combatant) bool {
	return !byInitiative(s) || currentTurn(s) == c
}

// mustBeInOrder is the check of dnd5e.order, for whatever has a cost.
func mustBeInOrder(c *engine.Check, outOfTurn bool) {
	if byInitiative(c.State) {
		c.ClaimEveryone()
		if !outOfTurn {
			mustHaveTurn(c, ruleOrder)
		}
	}
}

func mustHaveTurn(c *engine.Check, rule string) {
	if turn := currentTurn(c.State); turn == nil {
		c.Refuse(engine.NotYourTurn, rule, "It is not the turn of %s; the game master must start one, or the next round.", c.Actor)
	} else if turn != c.Actor {
		c.Refuse(engine.NotYourTurn, rule, "It is the turn of %s, not of %s.", turn, c.Actor)
	}
}

// begin fixes the order, and so really starts the turn that was only shown.
func begin(p *engine.Play) {
	if p.Round > 1 {
		return
	}
	first := !hasBegun(p.State)
	// It counts every time, so that undoing one command leaves the others' mark.
	p.Marks.Add(orderFixed, 1)
	if first {
		settleTurns(p)
	}
}

// settleTurns ends a turn that its owner cannot use, and starts the next.
func settleTurns(p *engine.Play) {
	for hasBegun(p.State) {
		switch open, due := openTurn(p.State), nextDue(p.State); {
		case open != nil && sheetOf(open).is(Incapacitated):
			closeTurn(p)
		case open == nil && due != nil && byInitiative(p.State):
			giveTurn(p, due, ruleOrder)
		default:
			return
		}
	}
}

func giveTurn(p *engine.Play, c *engine.Combatant, rule string) {
	p.Emit(rule, func(engine.Sight) engine.Story { return engine.Tell(turnStarted{c.ID}, "It is the turn of %s.", c) })
	atTurnStart(p, c)
}

// closeTurn ends the open turn, if there is one.
func closeTurn(p *engine.Play) {
	if c := openTurn(p.State); c != nil {
		atTurnEnd(p, c)
		p.Emit(ruleTurn, func(engine.Sight) engine.Story { return engine.Tell(turnEnded{c.ID}, "The turn of %s ends.", c) })
	}
}

func atTurnStart(p *engine.Play, c *engine.Combatant) {
	marks := marksOf(p, c)
	marks.Add(turnHad, 1)
	marks.Add(turnOpen, 1)
	marks.Clear(reactionSpent)
	marks.Clear(legendarySpent)
	p.SetMarks(c, marks)
	p.TurnStarts(c)
	dealOngoing(p, c, HolderStart, HeldStart)
}

func atTurnEnd(p *engine.Play, c *engine.Combatant) {
	dealOngoing(p, c, HolderEnd, "")
	upsetStomach(p, c)
	shakeOff(p, c)
	p.TurnEnds(c)
	marks := marksOf(p, c)
	marks.Clear(turnOpen)
	p.SetMarks(c, marks)
}

// marksOf returns the present marks of someone whose sheet has no part in the command.
func marksOf(p *engine.Play, c *engine.Combatant) engine.Marks { return p.State.Combatant(c.ID).Marks }

// dealOngoing is dnd5e.ongoing, for the holds whose moment this is: one where c
// is the holder, and another where it is held.
func dealOngoing(p *engine.Play, c *engine.Combatant, asHolder, asHeld Moment) {
	for _, hold := range p.HoldsOf(c) {
		now := asHolder
		if hold.Held == c.ID {
			now = asHeld
		}
		if ongoing := stateOf(hold).Ongoing; ongoing != nil && ongoing.When == now && slices.Contains(p.Holds, hold) {
			blow{
				rule: ruleOngoing, name: ongoingRoll, source: p.Combatant(hold.Holder), victim: p.Combatant(hold.Held),
				from: hold, parts: ongoing.Damage.parts(),
			}.land(p)
		}
	}
}

var endTurn = engine.Move[engine.NoArgs]{
	Type: "end_turn", Summary: "End the actor's turn.", Roles: engine.Actor, Outcomes: alwaysDone,
	Rolls: turnRolls, Asks: turnChoices,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		c.ClaimEveryone()
		mustHaveTurn(c, ruleTurn)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		if currentTurn(p.State) != nil {
			begin(p)
			closeTurn(p)
		}
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("End the turn") },
}

var startTurn = engine.Move[engine.NoArgs]{
	Type: "start_turn", Summary: "End the open turn, and start the target's.", Roles: engine.Target, Table: true, Outcomes: alwaysDone,
	Rolls: turnRolls, Asks: turnChoices,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		c.ClaimEveryone()
		if c.Target.Sheet.Dead() {
			c.Refuse(engine.TargetDead, ruleTurn, "%s is dead, and has no turn.", c.Target)
		}
		if c.Target.Marks.Has(turnHad) {
			c.Refuse(engine.OncePerRound, ruleTurn, "%s has already had a turn this round; send next_round first.", c.Target)
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		p.Marks.Add(orderFixed, 1)
		closeTurn(p)
		if !p.Target.Sheet.Dead() {
			giveTurn(p, p.Target, ruleTurn)
		}
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		return engine.Labelled(fmt.Sprintf("Start the turn of %s", c.Target))
	},
}

var nextRound = engine.Move[engine.NoArgs]{
	Type: engine.NextRoundCommand, Summary: "Run the turns that are left, and start the next round.", Table: true, Outcomes: alwaysDone,
	Rolls: turnRolls, Asks: turnChoices,

	Check: func(c *engine.Check, _ engine.NoArgs) { c.ClaimEveryone() },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		closeTurn(p)
		// Nobody acts in these turns, so only their effects go into the log.
		for c := nextDue(p.State); c != nil; c = nextDue(p.State) {
			atTurnStart(p, c)
			atTurnEnd(p, c)
		}
		p.Round, p.Marks = p.Round+1, nil
		for _, c := range p.Combatants {
			var kept engine.Marks
			for _, mark := range []engine.Mark{reactionSpent, legendarySpent} {
				kept.Add(mark, c.Marks.Count(mark))
			}
			p.SetMarks(c, kept)
		}
		p.Emit(ruleTurn, func(engine.Sight) engine.Story {
			return engine.Tell(engine.RoundStarted{Round: p.Round}, "Round %d begins.", p.Round)
		})
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Next round") },
}
