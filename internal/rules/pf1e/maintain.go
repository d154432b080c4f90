package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// What maintain can do with a success.
const (
	dealDamage = "damage"
	moveBoth   = "move"
	intoHazard = "hazard"
	holdOnly   = "none"
)

type maintainArgs struct {
	Effect string `json:"effect,omitempty"`
	// These count only for damage.
	Attack    string `json:"attack,omitempty"`
	Nonlethal *bool  `json:"nonlethal,omitempty"`
}

func (args maintainArgs) dealsDamage() bool { return args.Effect == "" || args.Effect == dealDamage }

var maintainingRolls = engine.Always(engine.By{checkRoll: engine.Actor, damageRoll: engine.Actor, constrictRoll: engine.Actor})

var maintain = engine.Move[maintainArgs]{
	Type: "maintain", Summary: "Keep up a grapple, and hurt or move the captive.", Roles: bothSides, Action: true,
	Outcomes: []engine.Outcome{kept, lostGrip, resisted, escaped, reversed},
	Rolls:    engine.Always(engine.By{checkRoll: bothSides, damageRoll: engine.Actor, constrictRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{skillChoice: engine.Target, reverseChoice: engine.Target}),

	Check: func(c *engine.Check, args maintainArgs) {
		hold := mustMaintain(c)
		var a *Attack
		switch {
		case !args.dealsDamage():
		case args.Attack != "":
			a = mustHaveWeapon(c, c.Actor, args.Attack)
		case hold != nil:
			a = stateOf(hold).With
		}
		if a != nil && !a.servesInAHold() {
			c.Refuse(engine.NoWeapon, ruleEffects, "%s is two-handed, ranged or a rake, and deals no damage in a hold; name another attack.", a.Name)
		}
	},
	Do: func(p *engine.Play, args maintainArgs) engine.Outcome {
		hold := p.HoldBetween(p.Actor, p.Target)
		a := stateOf(hold).With
		if args.dealsDamage() && args.Attack != "" {
			a = sheetOf(p.Actor).weapon(args.Attack)
		}
		if !keepsUp(p, hold, "keep hold of", nil) {
			return falter(p, hold)
		}
		tellChange(p, ruleEffects, hold, "%s keeps hold of %s.")
		switch args.Effect {
		case moveBoth:
			tellDragging(p)
		case intoHazard:
			tellDragging(p)
			if outcome := resistHazard(p, hold); outcome != stillHeld {
				return outcome
			}
		case holdOnly:
		default:
			b := blowWith(p.Actor, p.Target, a)
			b.nonlethal = d20.Or(args.Nonlethal, a.Nonlethal)
			b.land(p)
			constrict(p)
			return kept
		}
		dealUpkeepDamage(p, stateOf(hold))
		return kept
	},
	Offers: offerMaintaining,
}

func (a *Attack) servesInAHold() bool { return a.isPlainMelee() && a.Grip != TwoHanded }

func costOfMaintaining(c *engine.Combatant) cost {
	if sheetOf(c).has(GreaterGrapple) {
		return moveAction
	}
	return standardAction
}

// mustMaintain is the check of all four ways to maintain. It returns the hold, or nil.
func mustMaintain(c *engine.Check) *engine.Hold {
	mustBeOutside(c, c.Actor, c.Target)
	mustNotBePinned(c, c.Actor)
	mustAfford(c, costOfMaintaining(c.Actor))
	return mustBeGrappling(c, ruleMaintain)
}

// keepsUp is pf1e.maintain: it pays for the grapple check, and makes it.
func keepsUp(p *engine.Play, hold *engine.Hold, aim string, extra terms) bool {
	spend(p, costOfMaintaining(p.Actor))
	state := stateOf(hold)
	extra.add("held since last turn", onlyIf(!state.Fresh, 5))
	if !overpowers(p, ruleMaintain, aim, append(extra, state.limbTerms()...)) {
		return false
	}
	state.TurnsLeft = turnsGiven(p.Actor)
	hold.State = state
	return true
}

var slipped = engine.Ending{Reason: string(lostGrip), Text: "%[1]s loses the grip, and %[2]s is free."}

// falter follows a failed check to maintain.
func falter(p *engine.Play, hold *engine.Hold) engine.Outcome {
	actor := p.Actor
	if sheetOf(actor).has(GreaterGrapple) && (*stateOf(hold).TurnsLeft == 2 || hasAction(p.State, actor)) {
		p.Explain(ruleMaintain, actor, func() string { return "With Greater Grapple, one success in a turn is enough to keep a hold." })
		return p.Fail(ruleMaintain, resisted, "%[2]s resists, but %[1]s holds on.")
	}
	p.EndHold(hold, slipped, ruleMaintain)
	return lostGrip
}

func tellDragging(p *engine.Play) {
	p.Emit(ruleEffects, func(v engine.Sight) engine.Story {
		return engine.Tell(engine.RuleApplied{Combatant: p.Actor.ID}, "%s may move at half speed with %s%s.",
			p.Actor, p.Target, v.Aside(p.Actor, ": up to %s", d20.Distance(speedOf(p.Actor)/2)))
	})
}

// resistHazard is the free escape of a captive who is moved into danger.
func resistHazard(p *engine.Play, hold *engine.Hold) engine.Outcome {
	if !sheetOf(p.Target).canAct() {
		return stillHeld
	}
	p.Announce(ruleEffects, p.Target, "The move is into danger, so %s has a free try to escape, with a bonus of four.")
	return breakOut(p, hold, terms{{Label: "in danger", Value: 4}})
}

func offerMaintaining(c *engine.Check) (offers []engine.Offer[maintainArgs]) {
	hold := c.HoldBetween(c.Actor, c.Target)
	if !isGrapple(hold) {
		return nil
	}
	offer := func(args maintainArgs, format string, more ...any) {
		offers = append(offers, engine.Offer[maintainArgs]{Label: fmt.Sprintf("Hold %s", c.Target) + fmt.Sprintf(format, more...), Args: args})
	}
	damage := func(a *Attack, id string) {
		offer(maintainArgs{Attack: id}, ", and deal damage with %s", a.Name)
		offer(maintainArgs{Attack: id, Nonlethal: new(!a.Nonlethal)}, ", and deal %s damage with %s", lethality(!a.Nonlethal), a.Name)
	}
	own := stateOf(hold).With
	damage(own, "")
	for _, a := range sheetOf(c.Actor).weapons() {
		if a.ID != own.ID && len(a.Damage) > 0 {
			damage(a, a.ID)
		}
	}
	offer(maintainArgs{Effect: moveBoth}, ", and move")
	offer(maintainArgs{Effect: intoHazard}, ", and move into danger")
	offer(maintainArgs{Effect: holdOnly}, ", and no more")
	return offers
}
