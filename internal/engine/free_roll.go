package engine

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
)

const (
	freeRoll = "free"
	// maxWaitingRolls bounds what no claim does, for each combatant.
	maxWaitingRolls = 5
)

type rollArgs struct {
	Expression string `json:"expression"`
	Label      string `json:"label,omitempty"`
}

var roll = Move[rollArgs]{
	Type: RollCommand, Summary: "Roll any dice into the history.", Roles: Actor, Table: true, Outcomes: alwaysDone,
	Rolls: Always(By{freeRoll: Actor}),
	Check: func(c *Check, args rollArgs) {
		if _, err := dice.Parse(args.Expression); err != nil {
			c.Reject(fault.At("/expression", "%v", err))
		}
		waiting := slices.DeleteFunc(slices.Clone(c.waiting), func(w *Waiting) bool { return w.Type != RollCommand || w.Command.Actor != c.Actor.ID })
		if len(waiting) < maxWaitingRolls {
			c.goesThrough()
		}
	},
	Do: func(p *Play, args rollArgs) Outcome {
		expression, _ := dice.Parse(args.Expression)
		sum := Sum{Who: p.Actor, Name: freeRoll, Rule: RuleGameMaster, Dice: expression, Purpose: args.Label, Label: args.Label}
		// Nothing depends on the total, so odds have no need to branch on it.
		p.Together(new(sum.Roll(p)))
		return Done
	},
	Offers: func(c *Check) []Offer[rollArgs] {
		return []Offer[rollArgs]{{Label: "Roll " + c.referee.UsualRoll, Args: rollArgs{Expression: c.referee.UsualRoll}, Placeholders: []string{"expression"}}}
	},
}
