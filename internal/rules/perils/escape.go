package perils

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/basic"
)

var escape = engine.Move[engine.NoArgs]{
	Type: "escape", Summary: "Try to break a hold that is on the actor.",
	Roles: engine.Actor | engine.FromHolder, Action: true,
	Outcomes: []engine.Outcome{missed, stillHeld, loosened, shed, escaped, reversed},
	Rolls:    engine.Always(engine.By{attackRoll: engine.Actor, damageRoll: engine.Actor, reversalAttackRoll: engine.Actor, reversalDamageRoll: engine.Actor}),
	Asks:     engine.Always(engine.By{resultChoice: engine.Actor, reverseChoice: engine.Actor, secondHolderChoice: engine.Actor}),

	Check: func(c *engine.Check, _ engine.NoArgs) { canStruggle(c, ruleEscape) },
	Do: func(p *engine.Play, _ engine.NoArgs) engine.Outcome {
		basic.SpendAction(p, p.Actor)
		s := newStruggle(p)

		// Many rolls have the same upshot, so odds follow each just once.
		u := engine.Merge(p, ruleEscape, func() upshot { return s.roll(p) })
		switch u.outcome {
		case missed, stillHeld:
			return u.outcome
		case loosened:
			changeControl(p, s.rule(), s.hold, u.controlLeft, true, func() string {
				return fmt.Sprintf("The hold that %s has on %s slips", s.holder, s.captive)
			})
			return loosened
		default:
			p.EndHold(s.hold, engine.Escaped, s.rule())
		}
		switch {
		case u.double && s.againstMany():
			throwOffSecond(p, s.captive)
		case u.double:
			return offerReversal(p, s.hold, s.captive, s.holder)
		}
		return u.outcome
	},
	Offers: func(c *engine.Check) []engine.Offer[engine.NoArgs] {
		if c.From == nil {
			return nil
		}
		return engine.Labelled("Escape from " + c.From.String())
	},
}

// struggle is one escape, aimed at one hold.
type struggle struct {
	wording         wording
	captive, holder *engine.Combatant
	hold            *engine.Hold
	// holders are all who hold the captive, and control is their total.
	holders []*engine.Combatant
	control int
}

func newStruggle(p *engine.Play) struggle {
	s := struggle{wording: optionsOf(p).Variant, captive: p.Actor, holder: p.From, hold: p.HoldBetween(p.From, p.Actor)}
	for _, hold := range p.HoldsOn(s.captive) {
		s.holders = append(s.holders, p.Combatant(hold.Holder))
		s.control += controlOf(hold)
	}
	return s
}

// upshot is what an escape's dice decide.
type upshot struct {
	outcome engine.Outcome
	// controlLeft is that of a loosened hold.
	controlLeft int
	double      bool
}

func (s struggle) roll(p *engine.Play) upshot {
	hit := closeRoll(p, attackRoll, s.captive, "escape from", s.holder)
	if hit == miss {
		s.tell(p, missed, nil)
		return upshot{outcome: missed}
	}
	points := s.addSize(p, rollDamage(p, damageRoll, s.captive, hit, nil))
	u := s.upshotOf(points)
	s.tell(p, u.outcome, &points)
	if u.double {
		s.explainDouble(p, points)
	}
	return u
}

// addSize is perils.size, for an escape.
func (s struggle) addSize(p *engine.Play, rolled int) int {
	largest := s.largestHolder()
	advantage := sizeOver(s.captive, largest)
	if advantage > 0 {
		p.Explain(ruleSize, s.captive, func() string {
			return fmt.Sprintf("%s is larger than %s by %d, which raises the escape points from %d to %d.",
				s.captive, largest, advantage, rolled, rolled+advantage)
		}, s.holders...)
	}
	return rolled + advantage
}

// needed is the fewest escape points that have any effect.
func (s struggle) needed() int {
	if s.wording == alternative {
		return (s.control + 3) / 4
	}
	return s.control + 1
}

func (s struggle) upshotOf(points int) upshot {
	double, thrownOff := points >= 2*s.control, 1
	switch {
	case double:
		thrownOff = 2
	case points < s.needed():
		return upshot{outcome: stillHeld}
	case points < controlOf(s.hold): // only the alternative wording needs so few
		return upshot{outcome: loosened, controlLeft: controlOf(s.hold) - points}
	}
	if len(s.holders) > thrownOff {
		return upshot{outcome: shed, double: double}
	}
	return upshot{outcome: escaped, double: double}
}

// escapeNews has a sentence for each outcome: 1 is the captive, 2 the holder.
var escapeNews = map[engine.Outcome]string{
	missed:    "%[1]s finds no leverage against %[2]s",
	stillHeld: "%[1]s strains against %[2]s in vain",
	loosened:  "%[1]s gains ground against %[2]s",
	shed:      "%[1]s overpowers %[2]s",
	escaped:   "%[1]s overpowers %[2]s",
}

// tell reports the attempt. A miss has no points.
func (s struggle) tell(p *engine.Play, outcome engine.Outcome, points *int) {
	p.Emit(s.rule(), func(v engine.Sight) engine.Story {
		fact := escapeTried{HoldRef: s.hold.Ref(), Outcome: outcome}
		news := fmt.Sprintf(escapeNews[outcome], s.captive, s.holder)
		if !v.Sees(controlOwners(p, s.captive)...) {
			return engine.Tell(fact, "%s.", news)
		}
		fact.Control, fact.Needed = new(s.control), new(s.needed())
		if points == nil || !v.Sees(s.captive) {
			return engine.Tell(fact, "%s.", news)
		}
		fact.Points = points
		return engine.Tell(fact, "%s, with an escape of %d against %s (%d needed).", news, *points, s.controlWords(), s.needed())
	})
}

func (s struggle) explainDouble(p *engine.Play, points int) {
	rule, reward := ruleReverse, "may try to reverse the hold"
	if s.againstMany() {
		rule, reward = ruleMany, "throws off two holders"
	}
	p.Explain(rule, s.captive, func() string {
		return fmt.Sprintf("%d is at least double %d, so %s %s.", points, s.control, s.captive, reward)
	}, s.holders...)
}
