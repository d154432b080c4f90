package pf1e

import (
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var turnRolls = engine.Always(engine.By{ongoingRoll: engine.Anybody})

var turns = d20.Turns{
	Rule: ruleTurn, OrderRule: ruleTurn,
	Able:   func(c *engine.Combatant) bool { return sheetOf(c).canAct() },
	Starts: digest, Ends: atTurnEnd, Rolls: turnRolls,
	Lasting: []engine.Mark{aided},
}

func atTurnEnd(p *engine.Play, c *engine.Combatant) {
	endFlatFooted(p, c)
	for _, hold := range p.HoldsBy(c) {
		ageHold(p, hold)
	}
}

// endFlatFooted involves c in the odds only if it has that to lose.
func endFlatFooted(p *engine.Play, c *engine.Combatant) {
	if ownSheet(p.State.Combatant(c.ID)).is(FlatFooted) {
		c = p.Combatant(c.ID)
		p.Alter(c, func() { sheetOf(c).lose(FlatFooted) })
	}
}

// isUnderWay reports whether c has acted in a turn whose end is still to come.
func isUnderWay(c *engine.Combatant) bool { return hasActed(c) && d20.StageOf(c) != engine.TurnOver }

// turnsGiven returns how many of its holder's turns must end before a grapple,
// taken or maintained now, lapses.
func turnsGiven(holder *engine.Combatant) *int { return new(1 + onlyIf(isUnderWay(holder), 1)) }

var lapsed = engine.Ending{Reason: "lapsed", Text: "%[1]s has not maintained the hold this turn, so %[2]s is free of it."}

// ageHold is pf1e.lapse, as the holder's turn ends.
func ageHold(p *engine.Play, hold *engine.Hold) {
	state, reminder := stateOf(hold), "%s must maintain the hold on %s next turn, or it lapses."
	if state.Fresh {
		reminder += " That is one check, with a bonus of five, which can also hurt, move, pin or tie."
	}
	state.Fresh = false
	if state.Swallowed {
		hold.State = state
		return
	}
	state.TurnsLeft = new(*state.TurnsLeft - 1)
	hold.State = state
	if *state.TurnsLeft == 0 {
		p.EndHold(hold, lapsed, ruleLapse)
	} else {
		tellChange(p, ruleLapse, hold, reminder)
	}
}
