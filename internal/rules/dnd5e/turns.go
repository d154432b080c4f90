package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

var turns = d20.Turns{
	Rule: ruleTurn, OrderRule: ruleOrder,
	Able:   func(c *engine.Combatant) bool { return !sheetOf(c).is(Incapacitated) },
	Starts: atTurnStart, Ends: atTurnEnd, Rolls: turnRolls, Asks: turnChoices,
	UntilTurn: []engine.Mark{reactionSpent, legendarySpent},
}

// What can be rolled and asked as a turn starts or ends.
var (
	turnRolls   = engine.Always(engine.By{ongoingRoll: engine.Anybody, regurgitateRoll: engine.Anybody, saveRoll: engine.Anybody})
	turnChoices = engine.Always(engine.By{edgeChoice: engine.Anybody, resistChoice: engine.Anybody})
)

// settlingRolls can follow any command. A save can only where a turn may end by itself.
func settlingRolls(s *engine.State) engine.By {
	if d20.ByInitiative(s) || d20.OpenTurn(s) != nil {
		return turnRolls(s)
	}
	return engine.By{ongoingRoll: engine.Anybody, regurgitateRoll: engine.Anybody}
}

func atTurnStart(p *engine.Play, c *engine.Combatant) { dealOngoing(p, c, HolderStart, HeldStart) }

func atTurnEnd(p *engine.Play, c *engine.Combatant) {
	dealOngoing(p, c, HolderEnd, "")
	upsetStomach(p, c)
	shakeOff(p, c)
}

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
				from: hold, parts: ongoing.Damage.Parts(),
			}.land(p)
		}
	}
}
