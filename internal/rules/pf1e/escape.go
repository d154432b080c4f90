package pf1e

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
)

// The options of the choice skill.
const (
	byManeuver     = "maneuver"
	byEscapeArtist = "escape_artist"
)

var escape = engine.Move[engine.NoArgs]{
	Type: "escape", Summary: "Try to get out of a hold, or of ropes.", Roles: engine.Actor | engine.FromHolder, Action: true,
	Outcomes: []engine.Outcome{escaped, reversed, loosened, stillHeld},
	Rolls:    engine.Always(engine.By{checkRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{skillChoice: engine.Actor, reverseChoice: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) {
		if c.From != nil || !isBound(c.Actor) {
			c.HoldOnActor(ruleEscape)
		}
		mustAfford(c, standardAction)
	},
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		spend(p, standardAction)
		switch hold := holdOn(p.State, p.Actor); {
		case p.Actor.Sheet.Down(): // in a stomach, as the fight's first turns went by
			p.Announce(ruleEscape, p.Actor, "%s is overcome before it can try.")
			return stillHeld
		case hold == nil:
			return strainAtRopes(p)
		case isSwallow(hold):
			return climbOut(p, hold)
		default:
			return breakOut(p, hold, nil)
		}
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.From == nil {
			return engine.Labelled("Escape from the ropes")
		}
		return engine.Labelled(fmt.Sprintf("Escape from %s", c.From))
	},
}

var (
	reverseOptions = []engine.Option{{ID: engine.No, Label: "Break free"}, {ID: engine.Yes, Label: "Take the hold"}}
	turned         = engine.Ending{Reason: string(reversed), Text: "%[2]s turns the hold against %[1]s."}
)

// breakOut is the captive's try to leave a grapple, or to turn it round.
func breakOut(p *engine.Play, hold *engine.Hold, extra terms) engine.Outcome {
	holder, captive := p.Combatant(hold.Holder), p.Combatant(hold.Held)
	if !struggles(p, holder, captive, extra) {
		return tellEscape(p, hold, stillHeld)
	}
	if !reverses(p, holder, captive) {
		tellEscape(p, hold, escaped)
		p.EndHold(hold, engine.Escaped, ruleEscape)
		return escaped
	}
	tellEscape(p, hold, reversed)
	p.EndHold(hold, turned, ruleEscape)
	takeHold(p, ruleEscape, captive, holder, grappleWith(captive, sheetOf(captive).fists()))
	return reversed
}

// reverses asks only a captive who could hold on.
func reverses(p *engine.Play, holder, captive *engine.Combatant) bool {
	if isBound(captive) || !isWithinGrasp(p.State, captive, holder, sheetOf(captive).fists()) {
		return false
	}
	return p.Ask(engine.Question{
		Who: captive, Name: reverseChoice, Rule: ruleEscape, Options: reverseOptions, Default: engine.No,
		Text: func() string {
			return fmt.Sprintf("%s has the better of %s. Break free, or take the hold instead?", captive, holder)
		},
	}) == engine.Yes
}

var skillOptions = []engine.Option{{ID: byManeuver, Label: "Combat maneuver"}, {ID: byEscapeArtist, Label: "Escape Artist"}}

// struggles makes the captive's check against its holder's CMD.
func struggles(p *engine.Play, holder, captive *engine.Combatant, extra terms) bool {
	t, artful := escapeByManeuver(p.State, captive), escapeByArtistry(p.State, captive)
	q := engine.Question{
		Who: captive, Name: skillChoice, Rule: ruleEscape, Options: skillOptions, Default: byManeuver,
		Text: func() string { return fmt.Sprintf("How does %s try to get free of %s?", captive, holder) },
	}
	if engine.SumOf(artful.terms) > engine.SumOf(t.terms) {
		q.Default = byEscapeArtist
	}
	if p.Ask(q) == byEscapeArtist {
		t = artful
	}
	t.rule, t.purpose = ruleEscape, func() string { return fmt.Sprintf("a check to get free of %s", holder) }
	t.terms = append(t.terms, extra...)
	return t.passes(p, cmdOf(p.State, holder))
}

func escapeByManeuver(s *engine.State, c *engine.Combatant) d20Test {
	t := maneuver(s, c, "CMB", sheetOf(c).trainedCMB())
	t.terms.addBoosts(c, func(b boost) int { return b.slipping })
	return t
}

func escapeByArtistry(s *engine.State, c *engine.Combatant) d20Test {
	t := d20Test{who: c, name: checkRoll, terms: terms{{Label: "Escape Artist", Value: sheetOf(c).escapeArtist()}}, plainOne: true, plainTwenty: true}
	t.loseDexterity(s)
	t.terms.addBoosts(c, func(b boost) int { return b.skills + b.dexterity + b.slipping })
	return t
}

func tellEscape(p *engine.Play, hold *engine.Hold, outcome engine.Outcome) engine.Outcome {
	format := "%s gets the better of %s."
	if outcome == stillHeld {
		format = "%s struggles, but %s holds on."
	}
	p.Emit(ruleEscape, func(engine.Sight) engine.Story {
		return engine.Tell(d20.EscapeTried{HoldRef: hold.Ref(), Outcome: outcome}, format, p.State.Combatant(hold.Held), p.State.Combatant(hold.Holder))
	})
	return outcome
}
