package dnd5e

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

type walkArgs struct {
	Feet int `json:"feet"`
}

var walk = engine.Move[walkArgs]{
	Type: "walk", Summary: "Spend movement, and take any captives along.", Roles: engine.Actor, EvenUnable: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, args walkArgs) { mustMove(c, args.Feet*costOfAFoot(c.State, c.Actor)) },
	Do: func(p *engine.Play, args walkArgs) engine.Outcome {
		actor, cost := p.Actor, args.Feet*costOfAFoot(p.State, p.Actor)
		spendFeet(p, cost)
		p.Emit(ruleMove, func(v engine.Sight) engine.Story { return tellWalk(v, p.State, actor, args.Feet, cost) })
		return engine.Done
	},
	Offers: func(c *engine.Check) []engine.Offer[walkArgs] {
		cost := costOfAFoot(c.State, c.Actor)
		if dragsUnseen(c) {
			cost = costUnladen(c.Actor) + 1
		}
		feet := max(feetLeft(c.State, c.Actor)/cost, 1)
		return []engine.Offer[walkArgs]{{Label: "Move " + d20.Distance(feet), Args: walkArgs{feet}, Placeholders: []string{"feet"}}}
	},
}

func tellWalk(v engine.Sight, s *engine.State, c *engine.Combatant, feet, cost int) engine.Story {
	fact, verb := d20.Walked{Actor: c.ID, Feet: feet, Dragged: d20.Captives(s.HoldsBy(c))}, "moves"
	if sheetOf(c).is(Prone) {
		verb = "crawls"
	}
	text, joint, seen := fmt.Sprintf("%s %s %s", c, verb, d20.Distance(feet)), "with", v.Sees(c)
	for _, id := range fact.Dragged {
		captive := s.Combatant(id)
		text += fmt.Sprintf(" %s %s", joint, captive)
		joint, seen = "and", seen && v.Sees(captive)
	}
	if seen {
		text += fmt.Sprintf(", for %s of movement; that leaves %d", d20.Distance(cost), feetLeft(s, c))
	}
	return engine.Story{Fact: fact, Text: text + "."}
}

var stand = engine.Move[engine.NoArgs]{
	Type: "stand", Summary: "Spend half the speed to stand up.", Roles: engine.Actor, EvenUnable: true, Outcomes: alwaysDone,

	Check: func(c *engine.Check, _ engine.NoArgs) {
		if !sheetOf(c.Actor).is(Prone) {
			c.Refuse(d20.NotProne, ruleMove, "%s is already standing.", c.Actor)
		} else if !ownSheet(c.Actor).is(Prone) {
			c.Refuse(d20.NoMovement, ruleMove, "An effect keeps %s prone; it must end first.", c.Actor)
		}
		mustMove(c, speedOf(c.State, c.Actor)/2)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		actor, cost := p.Actor, speedOf(p.State, p.Actor)/2
		spendFeet(p, cost)
		p.Emit(ruleMove, func(v engine.Sight) engine.Story {
			return engine.Tell(engine.RuleApplied{Combatant: actor.ID}, "%s stands up%s.", actor, v.Aside(actor, ", for %s of movement", d20.Distance(cost)))
		})
		p.Alter(actor, sheetOf(actor).rise)
		return engine.Done
	},
	Offers: func(*engine.Check) []engine.Offer[engine.NoArgs] { return engine.Labelled("Stand up") },
}

func feetLeft(s *engine.State, c *engine.Combatant) int {
	return max(speedOf(s, c)-int(c.Marks.Count(feetSpent)), 0)
}

func mustMove(c *engine.Check, cost int) {
	actor, sheet := c.Actor, sheetOf(c.Actor)
	switch condition := stoppedBy(c.State, actor); {
	case sheet.Down():
		c.Refuse(engine.ActorDown, engine.RuleAction, "%s is down, and cannot move until healed.", actor)
	case isInert(c.State, sheet):
		c.Refuse(d20.Incapacitated, ruleConditions, "%s is helpless, and cannot move until that ends.", actor)
	case condition != "":
		c.Refuse(d20.NoMovement, ruleMove, "%s is %s, and cannot move.", actor, condition)
	case slices.ContainsFunc(c.HoldsBy(actor), func(h *engine.Hold) bool { return stateOf(h).Attached }):
		c.Refuse(d20.NoMovement, ruleMove, "%s is attached, and goes where it is carried; release first.", actor)
	case speedOf(c.State, actor) == 0:
		c.Refuse(d20.NoMovement, ruleMove, "%s has a speed of 0.", actor)
	case cost > feetLeft(c.State, actor) && dragsUnseen(c):
		c.Refuse(d20.NoMovement, ruleMove, "%s has too little movement left this round for that.", actor)
	case cost > feetLeft(c.State, actor):
		c.Refuse(d20.NoMovement, ruleMove, "That takes %s of movement, and %s has %d left this round.", d20.Distance(cost), actor, feetLeft(c.State, actor))
	}
	// The turn of the incapacitated ends by itself, so they have none to move in.
	turns.MustBeInOrder(c, sheet.is(Incapacitated))
}

// isInert reports whether incapacity also keeps a creature from moving.
func isInert(s *engine.State, sheet *Sheet) bool {
	return sheet.is(Paralyzed) || sheet.is(Petrified) || sheet.is(Unconscious) || in2014(s) && sheet.is(Stunned)
}

// stoppedBy returns a condition that takes the speed of c away, or "".
func stoppedBy(s *engine.State, c *engine.Combatant) string {
	for _, condition := range []string{Grappled, inside, Restrained} {
		if is(s, c, condition) {
			return condition
		}
	}
	return ""
}

func spendFeet(p *engine.Play, cost int) {
	turns.Begin(p)
	p.Actor.Marks.Add(feetSpent, int64(cost))
}

// dragsUnseen reports whether the cost of moving would tell a captive's secret size.
func dragsUnseen(c *engine.Check) bool {
	return slices.ContainsFunc(c.HoldsBy(c.Actor), func(h *engine.Hold) bool { return isGrapple(h) && !c.Sees(c.Combatant(h.Held)) })
}

func costUnladen(c *engine.Combatant) int {
	if sheetOf(c).is(Prone) {
		return 2
	}
	return 1
}

func costOfAFoot(s *engine.State, c *engine.Combatant) int {
	cost := costUnladen(c)
	for _, hold := range s.HoldsBy(c) {
		if isGrapple(hold) && !dragsFreely(s, c, sizeOf(s.Combatant(hold.Held))) {
			return cost + 1
		}
	}
	return cost
}

func dragsFreely(s *engine.State, holder *engine.Combatant, captive Size) bool {
	larger := sizeOf(holder).Above(captive)
	return larger >= 2 || !in2014(s) && (captive == Tiny || sheetOf(holder).has(Grappler) && larger >= 0)
}
