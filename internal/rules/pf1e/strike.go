package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// reaction is what a strike uses to be an attack of opportunity.
const reaction = "reaction"

type strikeArgs struct {
	Attack    string `json:"attack,omitempty"`
	Nonlethal *bool  `json:"nonlethal,omitempty"`
	Using     string `json:"using,omitempty"`
}

var strike = engine.Move[strikeArgs]{
	Type: "strike", Summary: "Attack with fists, or with one of the sheet's attacks.",
	Roles: bothSides, Action: true, Hostile: true,
	Outcomes: []engine.Outcome{hit, held, missed, countered},
	Rolls: engine.Always(engine.By{
		attackRoll: bothSides, confirmRoll: bothSides, damageRoll: bothSides, checkRoll: engine.Actor, constrictRoll: engine.Actor,
	}),
	Asks: engine.Always(engine.By{opportunityChoice: engine.Target, grabChoice: engine.Actor}),

	Check: checkStrike, Do: doStrike, Offers: offerStrikes,
}

func checkStrike(c *engine.Check, args strikeArgs) {
	actor, reacts := c.Actor, args.Using == reaction
	if args.Using != "" && !reacts {
		c.Reject(fault.At("/using", "Pathfinder has no %s action; send %s for an attack of opportunity, or leave this out", args.Using, reaction))
	}
	a := mustHaveWeapon(c, actor, args.Attack)
	if a == nil {
		turns.MustBeInOrder(c, true)
		return
	}
	mustBeAbleToCut(c, a)
	mustNotBePinned(c, actor)
	if a.Grip == TwoHanded && is(c.State, actor, Grappled) {
		c.Refuse(engine.NoWeapon, ruleGrappled, "%s is grappled, and cannot use both hands for %s.", actor, a.Name)
	}
	if a.Rake {
		if hold := mustBeGrappling(c, ruleRake); hold != nil && stateOf(hold).Fresh {
			c.Refuse(engine.TooSoon, ruleRake, "%s took this hold in this turn, and can rake only from the next.", actor)
		}
	}
	if reacts {
		mustHaveOpportunity(c, a)
		return
	}
	mustAfford(c, costOfAStrike(actor, a))
	if !hasSwing(actor, a) {
		c.Refuse(engine.NoAction, ruleCost, "%s has no swing left with %s this round.", actor, a.Name)
	}
}

func mustHaveOpportunity(c *engine.Check, a *Attack) {
	if !a.isPlainMelee() {
		c.Refuse(engine.NoWeapon, ruleOpportunity, "An attack of opportunity is neither ranged nor a rake, so %s will not do.", a.Name)
	}
	if why := lacksOpportunity(c.State, c.Actor); why != "" {
		c.Refuse(engine.NoAction, ruleOpportunity, "There is no attack of opportunity for %s, who %s.", c.Actor, why)
	}
	turns.MustBeInOrder(c, true)
}

func doStrike(p *engine.Play, args strikeArgs) engine.Outcome {
	actor, target := p.Actor, p.Target
	a := sheetOf(actor).weapon(args.Attack)
	s := swing{Attack: a, attacker: actor, target: target, toHit: a.ToHit, nonlethal: d20.Or(args.Nonlethal, a.Nonlethal)}
	if args.Using == reaction {
		begin(p)
		takeOpportunity(p, actor)
	} else {
		s.toHit = takeSwing(p, a)
		if a.ID == fists && !sheetOf(actor).has(ImprovedUnarmedStrike) {
			provoke(p, "Punching without Improved Unarmed Strike")
		}
	}
	if actor.Sheet.Down() {
		return tellCountered(p)
	}
	if a.Rake {
		p.Explain(ruleRake, actor, func() string { return fmt.Sprintf("%s rakes its captive, which takes no action.", actor) })
	}
	if stomach := stomachOf(p.State, actor); stomach != nil {
		return s.cut(p, stomach)
	}
	b, hits := s.aim(p, armorClassOf(p.State, target, a.Ranged))
	if !hits {
		return missed
	}
	b.land(p)
	return grab(p, a)
}

// offerStrikes offers an attack as a reaction only once it cannot be paid for otherwise.
func offerStrikes(c *engine.Check) (offers []engine.Offer[strikeArgs]) {
	for _, a := range sheetOf(c.Actor).weapons() {
		usual := engine.Offer[strikeArgs]{Label: fmt.Sprintf("Strike %s with %s", c.Target, a.Name), Args: strikeArgs{Attack: a.ID}}
		payable := hasSwing(c.Actor, a) && affords(c.Actor, costOfAStrike(c.Actor, a)) && turns.MayActNow(c.State, c.Actor)
		if !payable && !c.Lifts(engine.NoAction) {
			usual.Label, usual.Args.Using = usual.Label+" (attack of opportunity)", reaction
		}
		offers = append(offers, usual)
		if other := usual; len(a.Damage) > 0 && !a.Ranged {
			other.Label, other.Args.Nonlethal = usual.Label+", for "+lethality(!a.Nonlethal)+" damage", new(!a.Nonlethal)
			offers = append(offers, other)
		}
	}
	return offers
}
