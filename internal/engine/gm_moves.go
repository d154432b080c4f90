package engine

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// ownMoves are the same in every game. Their checks read each document in full,
// so that their rules, which read it again, cannot fail.
var ownMoves = []AnyMove{roll, separate, hurt, heal, applyEffect, endEffect, addCombatant, updateCombatant, removeCombatant, updateEncounter, end}

var alwaysDone = []Outcome{Done}

type damageArgs struct {
	Amount int    `json:"amount"`
	Kind   string `json:"kind"`
}

func checkDamageKind(c *Check, args damageArgs) {
	if kinds := c.referee.DamageKinds; !slices.Contains(kinds, args.Kind) {
		c.Reject(fault.At("/kind", "damage in this ruleset is %s, not %q", either(kinds), args.Kind))
	}
}

var hurt = Move[damageArgs]{
	Type: "hurt", Summary: "Deal damage from outside, past armor.", Roles: Target, Table: true, Outcomes: alwaysDone,
	Check: checkDamageKind,
	Do: func(p *Play, args damageArgs) Outcome {
		p.job.referee.Hurt(p, p.Target, args.Kind, args.Amount)
		return Done
	},
}

var heal = Move[damageArgs]{
	Type: "heal", Summary: "Take damage off a combatant.", Roles: Target, Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, args damageArgs) {
		checkDamageKind(c, args)
		if canHeal := c.referee.CanHeal; canHeal != nil {
			canHeal(c)
		}
	},
	Do: func(p *Play, args damageArgs) Outcome {
		p.job.referee.Heal(p, p.Target, args.Kind, args.Amount)
		return Done
	},
}

// AddCombatantCommand is the one command that brings newcomers.
const AddCombatantCommand = "add_combatant"

// AddArgs are the fields of an add_combatant.
type AddArgs struct {
	Combatant json.RawMessage `json:"combatant"`
}

var addCombatant = Move[AddArgs]{
	Type: AddCombatantCommand, Summary: "Bring a combatant into the fight.", Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, args AddArgs) {
		c.goesThrough()
		joining, err := c.referee.newcomers(c.State, args.Combatant)
		for _, newcomer := range joining {
			// A waiting command may have removed it, and yet be taken back.
			if slices.ContainsFunc(c.waiting, func(w *Waiting) bool { return slices.Contains(w.Claim.IDs, newcomer.ID) }) {
				err = errIDTaken(newcomer.ID)
			}
		}
		c.Reject(fault.Under("/combatant", err))
	},
	Do: func(p *Play, args AddArgs) Outcome {
		joining, _ := p.job.referee.newcomers(p.State, args.Combatant)
		p.Combatants = append(p.Combatants, joining...)
		p.findNamesakes()
		for _, c := range p.Combatants[len(p.Combatants)-len(joining):] {
			p.Emit(RuleRound, func(Sight) Story { return Tell(CombatantAdded{c.ID}, "%s joins the fight.", c) })
		}
		return Done
	},
}

var removeCombatant = Move[NoArgs]{
	Type: "remove_combatant", Summary: "Take a combatant out of the fight.", Roles: Target, Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, _ NoArgs) { c.claimBearersOfSecrets(c.Target) },
	Do: func(p *Play, _ NoArgs) Outcome {
		gone := p.Target
		p.EndHoldsOf(gone, Removed, RuleDown)
		p.EndEffectsFrom(gone)
		p.endEffectsAwaiting(gone)
		p.disownSecrets(gone)
		p.Combatants = slices.DeleteFunc(p.Combatants, func(c *Combatant) bool { return c == gone })
		for _, c := range p.Combatants {
			marks := c.Marks
			for mark := range c.Marks.All() {
				if mark.isAgainst(gone.ID) {
					marks.Clear(mark)
					p.SetMarks(c, marks)
				}
			}
		}
		p.Emit(RuleGameMaster, func(Sight) Story { return Tell(CombatantRemoved{gone.ID}, "%s leaves the fight.", gone) })
		p.findNamesakes()
		return Done
	},
}

// EndArgs are the fields of an end.
type EndArgs struct {
	// WriteBack is for the encounter's campaign to read.
	WriteBack *bool `json:"write_back,omitempty"`
}

var end = Move[EndArgs]{
	Type: EndCommand, Summary: "End the encounter for good, and reveal its dice seed.", Table: true, Outcomes: alwaysDone,
	Check: func(c *Check, _ EndArgs) { c.goesThrough() },
	Do: func(p *Play, _ EndArgs) Outcome {
		for _, hold := range slices.Clone(p.Holds) {
			p.EndHold(hold, FightOver, RuleDown)
		}
		p.endEffectsWhere(sceneOver, func(*Combatant, *Effect) bool { return true })
		if closing := p.job.referee.Closing; closing != nil {
			closing(p)
		}
		p.Ended = true
		p.Emit(RuleGameMaster, func(Sight) Story { return Tell(EncounterFinished{}, "The encounter ends in round %d.", p.Round) })
		return Done
	},
	Offers: func(*Check) []Offer[EndArgs] { return []Offer[EndArgs]{{Label: "End the encounter"}} },
}
