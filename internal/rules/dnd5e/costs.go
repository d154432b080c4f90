package dnd5e

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// What a combatant has used this round.
const (
	actionSpent    engine.Mark = "action_spent"
	attacksLeft    engine.Mark = "attacks_left"
	bonusSpent     engine.Mark = "bonus_spent"
	reactionSpent  engine.Mark = "reaction_spent"
	feetSpent      engine.Mark = "feet_spent"
	grabSpent      engine.Mark = "grab_spent"
	legendarySpent engine.Mark = "legendary_spent"
)

// spent returns the mark that a cost leaves.
func (cost Cost) spent() engine.Mark {
	switch cost {
	case BonusAction:
		return bonusSpent
	case reaction:
		return reactionSpent
	case LegendaryAction:
		return legendarySpent
	default:
		return actionSpent
	}
}

// costWords has what to say once a cost is gone, and what the log says if it is not the usual one.
var costWords = map[Cost]struct{ lack, notice string }{
	OneAttack:       {"%s has no attack left this round.", ""},
	WholeAction:     {"%s has already used the action this round.", ""},
	BonusAction:     {"%s has already used the bonus action this round.", "%s takes a bonus action."},
	reaction:        {"%s has no reaction until its next turn starts.", "%s takes a reaction."},
	LegendaryAction: {"%s has no legendary action left.", "%s takes a legendary action."},
}

// isOutOfTurn reports whether the cost is one that is paid in another's turn.
func (cost Cost) isOutOfTurn() bool { return cost == reaction || cost == LegendaryAction }

func legendaryLeft(c *engine.Combatant) int {
	return max(sheetOf(c).LegendaryActions-int(c.Marks.Count(legendarySpent)), 0)
}

func spendLegendary(c *engine.Combatant, count int) {
	c.Marks.Add(legendarySpent, int64(min(count, legendaryLeft(c))))
}

func affords(c *engine.Combatant, cost Cost) bool {
	if cost == LegendaryAction {
		return legendaryLeft(c) > 0
	}
	return !c.Marks.Has(cost.spent()) || cost == OneAttack && c.Marks.Has(attacksLeft)
}

func hasAction(_ *engine.State, c *engine.Combatant) bool {
	return affords(c, OneAttack) && !sheetOf(c).is(Incapacitated)
}

// canAct is checked of every command with an actor.
func canAct(c *engine.Check) { mustBeAble(c, c.Actor) }

func mustBeAble(c *engine.Check, actor *engine.Combatant) {
	if sheetOf(actor).is(Incapacitated) {
		c.Refuse(d20.Incapacitated, ruleConditions, "%s is incapacitated, and can do nothing until that ends.", actor)
	}
}

// mustAfford is the check of dnd5e.cost.
func mustAfford(c *engine.Check, cost Cost) {
	if !affords(c.Actor, cost) {
		c.Refuse(engine.NoAction, ruleCost, costWords[cost].lack, c.Actor)
	}
	if cost == LegendaryAction && turns.Current(c.State) == c.Actor {
		c.Refuse(engine.NotYourTurn, ruleLegendary, "It is the turn of %s, and a legendary action comes only in another's.", c.Actor)
	}
	turns.MustBeInOrder(c, cost.isOutOfTurn())
}

// spend takes a cost from the actor. A forced command may find it gone.
func spend(p *engine.Play, cost Cost) {
	turns.Begin(p)
	if notice := costWords[cost].notice; notice != "" {
		p.Announce(ruleCost, p.Actor, notice)
	}
	switch marks := &p.Actor.Marks; {
	case cost == OneAttack && marks.Has(attacksLeft):
		marks.Add(attacksLeft, -1)
	case affords(p.Actor, cost):
		marks.Add(cost.spent(), 1)
		if cost == OneAttack {
			marks.Add(attacksLeft, int64(sheetOf(p.Actor).AttacksPerAction-1))
		}
	}
}

// payment is the field of the commands that may spend something else.
type payment struct {
	Using Cost `json:"using,omitempty"`
}

func (pay payment) or(usual Cost) Cost { return cmp.Or(pay.Using, usual) }

// offerPaid offers a command at its usual cost or, once that cannot be paid, for
// the bonus action and the reaction. Any legendary action is offered beside those.
func offerPaid[A any](c *engine.Check, usual Cost, label string, args func(payment) A) []engine.Offer[A] {
	offer := func(using Cost, suffix string) engine.Offer[A] {
		return engine.Offer[A]{Label: label + suffix, Args: args(payment{using})}
	}
	var offers []engine.Offer[A]
	switch {
	case usual == LegendaryAction:
	case c.Lifts(engine.NoAction) || affords(c.Actor, usual) && turns.MayActNow(c.State, c.Actor):
		offers = append(offers, offer("", ""))
	default:
		offers = append(offers, offer(BonusAction, " (bonus action)"), offer(reaction, " (reaction)"))
	}
	if usual == LegendaryAction || affords(c.Actor, LegendaryAction) {
		offers = append(offers, offer(LegendaryAction, " (legendary action)"))
	}
	return offers
}

var pass = engine.Move[engine.NoArgs]{
	Type: "pass", Summary: "Spend the action, or the attacks that are left, on something else.",
	Roles: engine.Actor, Action: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) { mustAfford(c, OneAttack) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		spend(p, WholeAction)
		p.Actor.Marks.Clear(attacksLeft)
		p.Emit(ruleCost, func(engine.Sight) engine.Story {
			return engine.Tell(engine.Passed{Actor: p.Actor.ID}, "%s passes.", p.Actor)
		})
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Pass") },
}
