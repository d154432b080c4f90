package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

// contested marks a hold that has had its contest this round.
const contested engine.Mark = "contested"

// clinch is a hold with the combatants on its two sides.
type clinch struct {
	*engine.Hold
	holder, held *engine.Combatant
}

var contest = engine.Move[engine.NoArgs]{
	Type: "contest", Summary: "Struggle for the upper hand in a hold.", Roles: engine.Actor | engine.FromHolder,
	Outcomes: []engine.Outcome{
		outcomeTied, outcomeDamaged, outcomeBitten, outcomeFed, outcomeImmobilized,
		outcomeKept, outcomeReleased, outcomeBrokeFree, outcomeTurned,
	},
	Rolls: conflictRolls(bothInHold),
	Asks: engine.Always(engine.By{
		surgeChoice: bothInHold, rerollChoice: bothInHold, maneuverChoice: bothInHold, escapeChoice: bothInHold, lethalChoice: bothInHold,
	}),
	Check: func(c *engine.Check, _ engine.NoArgs) {
		basic.MovesTurn(c)
		switch hold := holdToContest(c); {
		case hold == nil:
		case hold.StartedRound == c.Round:
			c.Refuse(engine.TooSoon, ruleContest, "This hold began in this round; its first contest comes after next_round.")
		case hold.Marks.Has(contested):
			c.Refuse(engine.OncePerRound, ruleContest, "This hold has had its contest for the round; send next_round.")
		}
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		c := actorsClinch(p)
		switch roll := c.struggle(p); {
		case roll.winner() == nil:
			return c.stays(p, ruleContest, outcomeTied, "Neither %s nor %s gains ground, and the hold stays as it is.")
		case basic.HasActed(roll.winner().who) && !p.Forced():
			p.Announce(ruleContest, roll.winner().who, "%s has already acted this round, and can make nothing of the win.")
			return c.stays(p, ruleContest, outcomeKept, "%s still holds %s.")
		case roll.winner().who == c.holder:
			return c.maneuver(p, roll.margin())
		default:
			return c.escape(p)
		}
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.From != nil {
			return engine.Labelled("Struggle against " + c.From.String())
		}
		if hold := basic.HoldBy(c.State, c.Actor); hold != nil {
			return engine.Labelled("Press the hold on " + c.Combatant(hold.Held).String())
		}
		return nil
	},
}

// holdToContest refuses, and returns nil, if the command names no hold.
func holdToContest(c *engine.Check) *engine.Hold {
	if c.From != nil || c.IsHeld(c.Actor) {
		return c.HoldOnActor(ruleContest)
	}
	hold := basic.HoldBy(c.State, c.Actor)
	if hold == nil {
		c.Refuse(engine.NotHeld, ruleContest, "%s is in no hold; a contest follows a grapple.", c.Actor)
	}
	return hold
}

func actorsClinch(p *engine.Play) clinch {
	if p.From != nil {
		return clinch{basic.HoldBy(p.State, p.From), p.From, p.Actor}
	}
	hold := basic.HoldBy(p.State, p.Actor)
	return clinch{hold, p.Actor, p.Combatant(hold.Held)}
}

// struggle takes both sides' actions, and rolls the contest.
func (c clinch) struggle(p *engine.Play) conflict {
	c.Marks.Add(contested, 1)
	basic.LoseAction(c.holder)
	basic.LoseAction(c.held)
	basic.CloseDeclarations(p)
	p.Emit(ruleContest, func(engine.Sight) engine.Story {
		return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s and %s struggle in the hold.", c.holder, c.held)
	})

	roll := conflict{actor: contending(p, c.holder)}
	if s := sheetOf(c.holder); s.hasActive(relentlessGrasp) {
		roll.actor.addSuccesses("Relentless Grasp", s.Potence)
	}
	if c.held.Sheet.Down() {
		tellHelpless(p, ruleContest, c.held, "resist")
	} else {
		roll.opponent = contending(p, c.held)
	}
	if p.Actor == c.held {
		roll.actor, roll.opponent = roll.opponent, roll.actor
	}
	roll.resolve(p)
	return roll
}

func contending(p *engine.Play, c *engine.Combatant) *side {
	s := grappling(c)
	if potence := sheetOf(c).Potence; sheetOf(c).knows(prowess) && potence/2 > 0 {
		s.addDice("Prowess", potence/2)
		p.Explain(ruleProwess, c, func() string {
			return fmt.Sprintf("Prowess gives %s %s, for Potence %d.", c, diceCount(potence/2), potence)
		})
	}
	if earlier := int(c.Marks.Count(poolsRolled)); earlier > 0 {
		p.Explain(ruleMany, c, func() string {
			return fmt.Sprintf("%s loses %s for having already defended or struggled this round.", c, diceCount(earlier))
		})
	}
	s.tire()
	return s
}

// stays reports a hold that is unchanged. The format is given the holder's name
// and then the held's.
func (c clinch) stays(p *engine.Play, rule string, outcome engine.Outcome, format string) engine.Outcome {
	p.Emit(rule, func(engine.Sight) engine.Story {
		return engine.Tell(holdKept{c.Ref(), outcome}, format, c.holder, c.held)
	})
	return outcome
}
